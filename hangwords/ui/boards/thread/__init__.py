"""Thread's board."""
