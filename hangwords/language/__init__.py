"""Alphabets, keyboards, Latin spelling, and the translation of what the game says."""
