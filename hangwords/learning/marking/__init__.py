"""Which answers a word has, and how near to them a typed answer is."""
