"""What a player agrees to by joining: the pace, the turn limit, the variants, hints, holidays, and whether it is rated.

The components are a term too, but never change: a table keeps those that its lobby opened with.
"""

import hashlib

import msgspec

from bot.store.records import Pace, Table

_RATED, _UNRATED = "r", "u"


def can_be_rated(table: Table) -> bool:
    return not table.hints and not table.private and all(seat.user_id is not None for seat in table.seats)


def has_holidays(table: Table) -> bool:
    return table.holidays and table.pace is Pace.DAYS and not table.private


def key(table: Table) -> str:
    """A short name for the lobby's present terms, which a button can carry."""
    chosen = msgspec.json.encode((table.pace, table.turn_limit, sorted(table.options), table.hints, table.rated))
    chosen += b"holidays" if has_holidays(table) else b""
    return hashlib.sha256(chosen).hexdigest()[:8] + (_RATED if table.rated and can_be_rated(table) else _UNRATED)


def yet_to_accept(table: Table) -> list[int]:
    """The seats whose players joined on other terms. A host who starts the game accepts by that.

    Seating a computer asks nobody, though the game is then unrated. Removing it puts ratings at stake, which does.
    """
    now = key(table)
    good = {now, now[:-1] + _RATED, None}
    starter = None if table.starts_itself else table.host_id
    return [
        index
        for index, seat in enumerate(table.seats)
        if seat.user_id not in (None, starter) and seat.accepted not in good
    ]
