"""Mastermind on the screen: its board, its own menu, and its pegs."""
