"""A state machine over the table host: `acts` are what can happen, and `checks` what must hold whatever does."""
