"""Thread: five words that share a hidden link, and one pool of lives."""
