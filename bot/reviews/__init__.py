"""Reviews of finished games, and trying a decision again. It knows nothing of Discord."""
