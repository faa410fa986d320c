"""Find the layout of decoded text, and take the words out of it."""
