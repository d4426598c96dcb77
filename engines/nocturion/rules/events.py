"""What the rules' events share."""

from engines.core import Event, who

WHO = tuple(who(seat) for seat in range(4))
SEAT_MARKS = tuple((f"seat:{seat}",) for seat in range(4))
MINOR, USUAL, NOTABLE, MAJOR = range(4)
"""The weights of briefs."""


def seat_event(
    seat: int,
    deed: str,
    brief: str = "",
    weight: int = USUAL,
    *,
    uses: tuple[str, ...] = (),
    marks: tuple[str, ...] = (),
    reveals: bool = False,
) -> Event:
    """A public event that marks the seat's own board. `deed` follows the name: "takes the Hammer"."""
    return Event(f"{WHO[seat]} {deed}.", None, marks + SEAT_MARKS[seat], reveals, uses, brief, seat, weight)
