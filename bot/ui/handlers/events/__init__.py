"""`/event`, and the buttons of events."""
