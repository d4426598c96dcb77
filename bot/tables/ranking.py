"""A game's one result: the places that every message, the statistics and the ratings use, and whether it is rated."""

import msgspec

from bot.store.records import Person, Placing, Seat, Table
from bot.tables.snapshot import Snapshot
from engines.core import Outcome

TURNS_TO_RATE = 5
"""The turns that two people must each have played themselves."""
REAL_TIME_TURN = 20
"""In real time, a move in each span of this many seconds counts as a turn."""


def gone_for_good(table: Table, seat: Seat) -> bool:
    """Its player resigned, or lost the seat and has no successor."""
    return seat.resigned or (seat.user_id is None and seat.computer is not None and (seat.open or table.rated))


def has_left(table: Table, seat: Seat) -> bool:
    return gone_for_good(table, seat) or (table.rated and seat.computer is not None)


def last_one_left(table: Table) -> int | None:
    """The seat of a player whose rivals have all gone for good."""
    stayed = [index for index, seat in enumerate(table.seats) if not gone_for_good(table, seat)]
    alone = len(stayed) == 1 < len(table.seats) and table.seats[stayed[0]].in_person
    return stayed[0] if alone and not table.status.over else None


def ranked(table: Table, outcome: Outcome) -> Outcome:
    """Whatever the computer scored for them, those gone for good share the last place, and those away the one above."""
    last = len(table.seats)
    gone = [gone_for_good(table, seat) for seat in table.seats]
    left = [has_left(table, seat) for seat in table.seats]
    stayed = [rank for rank, away in zip(outcome.ranks, left, strict=True) if not away]
    ranks = tuple(
        last if for_good else last - sum(gone) if away else 1 + sum(other < rank for other in stayed)
        for rank, away, for_good in zip(outcome.ranks, left, gone, strict=True)
    )
    return msgspec.structs.replace(outcome, ranks=ranks)


def placings(table: Table, outcome: Outcome) -> list[Placing]:
    """A player who erased their data still counts, without a name, so that the others keep what they earned."""
    departed = {gone.seat for gone in table.departures}
    seated = [
        Placing(
            None if seat.user_id is None else Person(seat.user_id, seat.name),
            outcome.ranks[index],
            outcome.scores[index],
            seat.substitute,
            has_left(table, seat),
        )
        for index, seat in enumerate(table.seats)
        if seat.user_id is not None or (table.rated and index not in departed)
    ]
    last = len(table.seats)
    return seated + [
        Placing(gone.person, last, outcome.scores[gone.seat], gone.substitute, True) for gone in table.departures
    ]


def barely_played(snapshot: Snapshot) -> bool:
    """Whether the game is too short to be rated, if it ends here."""
    table, state, players = snapshot.table, snapshot.state, len(snapshot.table.seats)
    needed = TURNS_TO_RATE
    if (outcome := state.outcome()) is not None and not outcome.stalled:
        needed = min(needed, max(1, state.turn // (2 * players)))  # A whole game of another title may be that short.
    if table.turns_played is None:
        return (state.clock // REAL_TIME_TURN if snapshot.game.realtime else state.turn // players) < needed
    return sum(turns >= needed for turns, _ in table.turns_played) < 2
