"""config.yaml as checked, frozen settings, and the folders where things are kept."""
