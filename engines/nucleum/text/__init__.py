"""All that the game says to people."""
