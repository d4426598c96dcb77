"""What a league shows."""
