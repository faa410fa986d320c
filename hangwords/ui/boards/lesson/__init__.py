"""A lesson's board."""
