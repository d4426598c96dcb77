"""A small frozen class for each button and menu, grouped by subject. Sent messages keep their ids, so none changes."""
