"""The settings, how they are read from config.yaml, and the folders where things are kept."""
