"""Game nights and leagues. Like the tables, they know nothing of Discord."""
