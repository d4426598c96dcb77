"""A player's private copy of a game, in which to try turns out. It knows nothing of Discord."""
