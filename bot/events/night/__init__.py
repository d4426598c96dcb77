"""A game night: one evening, at which those who came are split into tables."""
