"""The expert's opinion of a finished game. It is seeded, and counts its work in positions."""
