"""Brings people to a table: open seats, the queue and alerts. It knows nothing of Discord."""
