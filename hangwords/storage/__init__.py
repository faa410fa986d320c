"""One SQLite file: games, the words each player has met, and menu choices."""
