"""What the messages of events show."""
