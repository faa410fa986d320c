"""Things to draw, each into the region that it is given."""
