"""Solvers that advise from what the player can see, and never from the secret."""
