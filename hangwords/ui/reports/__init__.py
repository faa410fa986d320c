"""Reports as lines of text, for the screens and the command line, and the pages that show them."""
