"""Turns queued in advance: when one is played, offered or dropped."""

import logging

from msgspec.structs import replace

from bot.store.plans import Fate, QueuedTurn
from bot.store.records import Kind
from bot.tables import computers, moves
from bot.tables.change import Change
from bot.tables.errors import Stale
from bot.tables.foresight import checked, occasion_of
from bot.tables.snapshot import Snapshot

log = logging.getLogger(__name__)


def is_waiting(snapshot: Snapshot, seat: int) -> bool:
    return seat in snapshot.queued and snapshot.queued[seat].fate is Fate.WAITING


def is_due(snapshot: Snapshot, seat: int) -> bool:
    """A question out of turn for which nothing was queued leaves the queued turn waiting."""
    if not (is_waiting(snapshot, seat) and snapshot.running and seat in snapshot.state.waiting_for()):
        return False
    return occasion_of(snapshot.state, seat) in ("", snapshot.queued[seat].occasion)


def play_offered(change: Change, click: moves.PanelClick, serial: int) -> None:
    moves.require_current(change, click, serial)
    if not is_due(change, click.seat):
        raise Stale
    change.touch(click.seat)
    change.queued[click.seat] = replace(change.queued[click.seat], offered=False)


async def respond(change: Change) -> None:
    """Make every move that needs no click. Computers and standing answers reply before and after each queued turn."""
    _drop_overtaken(change)
    await computers.respond(change)
    while any(_settle(change, seat) for seat in sorted(change.queued)):
        await computers.respond(change)


def _drop_overtaken(change: Change) -> None:
    table, before = change.table, change.before
    movers = {entry.actor for entry in change.writes.entries if entry.kind is Kind.MOVE}
    for index, turn in list(change.queued.items()):
        seat, waiting = table.seats[index], turn.fate is Fate.WAITING
        undid = change.writes.back_to is not None and change.actor == index and not change.rewound
        moved = seat.computer_decides or index in movers
        if table.status.over or seat.user_id != turn.user_id or seat.resigned or undid:
            del change.queued[index]
        elif change.rewound and waiting:
            change.queued[index] = replace(turn, fate=Fate.REWOUND)
        elif waiting and not seat.in_person:
            change.queued[index] = replace(turn, fate=Fate.HANDED_OVER)
        elif change.rewound or (moved and (not waiting or is_due(before, index))):
            del change.queued[index]


def _settle(change: Change, seat: int) -> bool:
    """Says whether it played the seat's turn."""
    if not is_due(change, seat):
        return False
    turn = change.queued[seat] = _verdict(change, seat)
    if turn.fate is not Fate.WAITING or turn.offered:
        return False
    for step in turn.steps:
        moves.play(change, seat, change.game.parse_move(step.key))
    change.queued[seat] = replace(turn, fate=Fate.PLAYED)
    return True


def _verdict(change: Change, seat: int) -> QueuedTurn:
    """A fault in the check must not cost the rival whose move brought the turn."""
    try:
        turn = checked(change.game, change.state, seat, change.queued[seat])
        rehearsal = change.state.copy()  # Fails only in a game whose resampling changes what is legal.
        for step in turn.steps if turn.fate is Fate.WAITING else ():
            rehearsal.apply(seat, change.game.parse_move(step.key))
    except Exception:
        log.exception("Table %d: a queued turn could not be checked", change.table.id)
        return replace(change.queued[seat], fate=Fate.ILLEGAL, now="It could not be checked.")
    return turn
