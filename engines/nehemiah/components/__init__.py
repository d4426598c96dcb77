"""What is in the box: cards, leaders, gates and scoring tables."""
