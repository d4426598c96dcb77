"""The cards: their file, its checks, and what they are called."""
