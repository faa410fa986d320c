"""What the player is told or asked when a game is first dealt from their file."""
