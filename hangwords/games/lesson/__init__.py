"""A lesson: each word is asked with its clue, and the first answer decides its grade."""
