"""A player's private note. It lies in their seat, so it goes when the seat changes hands, and enters no log."""

from bot.store.records import Table
from bot.tables import reasons
from bot.tables.change import Change
from bot.tables.errors import Refused

LONGEST = 300
"""Characters."""


def write(change: Change, user_id: int, text: str) -> None:
    """An empty text deletes it. It does not count as activity, which rivals could notice."""
    _, seat = change.seat(user_id)
    change.require_unfinished()
    if len(text) > LONGEST:
        raise Refused(reasons.NoteTooLong(len(text), LONGEST))
    seat.note = text


def drop_unused(table: Table) -> None:
    for seat in table.seats:
        if table.status.over or seat.resigned or seat.user_id is None:
            seat.note = ""
