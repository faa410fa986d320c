"""Reports as lines of text, shared by the screens and the command line."""
