"""One module for each screen, or family of screens."""
