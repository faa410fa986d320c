"""The game's own plugins. They use the same two hooks as anyone else's."""
