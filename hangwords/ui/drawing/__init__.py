"""The canvas, and the things that are drawn on it. Nothing here knows curses or a game."""
