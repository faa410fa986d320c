"""Bytes to text and text to trees, for word lists and config.yaml alike."""
