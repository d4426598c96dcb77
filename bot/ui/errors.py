"""How a handler says no."""


class Declined(Exception):
    """Nothing changed. The message tells the user why and what to do, and may name seats by `who(seat)`."""
