"""What the rules' events share."""

from engines.core import Event, who

WHO = tuple(who(seat) for seat in range(4))
SEAT_MARKS = tuple((f"seat:{seat}",) for seat in range(4))


def seat_event(seat: int, deed: str, *uses: str) -> Event:
    """A public event that marks the seat's own board. `deed` follows the name: "takes the Hammer"."""
    return Event(f"{WHO[seat]} {deed}.", None, SEAT_MARKS[seat], False, uses)
