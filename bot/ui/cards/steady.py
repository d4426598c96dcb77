"""What keeps a real-time game's controls in their places."""

from copy import copy

from msgspec.structs import replace

from bot.tables.snapshot import Snapshot
from bot.ui.cards.recap import brief_recap
from bot.ui.text import Formatter, small
from engines.core import Decision
from render.kit import Weight, shorten

_NAME = 68
_FONT = 16
"""Both in pixels on a phone."""


def with_short_names(formatter: Formatter) -> Formatter:
    """For lines that must not wrap. The seat's symbol still tells two such names apart."""
    short = copy(formatter)
    short.names = tuple(shorten(name, _FONT, _NAME, Weight.MEDIUM) for name in formatter.names)
    return short


def seat_lines(snapshot: Snapshot, formatter: Formatter) -> list[str]:
    """One line for each seat, whatever has happened: that it is awaited, or the last thing that it did."""
    short, awaited = with_short_names(formatter), snapshot.state.waiting_for()
    latest = {each.actor if each.by is None else each.by: each for each in snapshot.visible(None) if each.brief}

    def line(seat: int) -> str:
        if awaited:
            return small(f"{short.name(seat)}: {'Not ready' if seat in awaited else 'Ready'}")
        if seat not in latest:
            return small(f"{short.name(seat)}: No news")
        return brief_recap(snapshot, short, [latest[seat]], None)

    return [line(seat) for seat in range(len(snapshot.table.seats))]


def disabled(decision: Decision) -> Decision:
    """The same controls for a seat that cannot use them just now."""
    groups = tuple(
        replace(group, choices=tuple(replace(each, move=None, then=None, detail="") for each in group.choices))
        for group in decision.groups
    )
    return replace(decision, groups=groups)
