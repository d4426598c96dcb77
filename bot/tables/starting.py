"""A lobby that starts without its host: when it is full or at its time, and live after a ready check."""

from bot.store.records import Pace, Status, Table
from bot.tables import lobby, news, terms
from bot.tables.change import Change
from bot.tables.errors import Refused
from bot.tables.paces import MINUTE
from bot.tables.reasons import Reason
from bot.tables.seats import leave_lobby
from engines.computer.players import Level

READY_CHECK = 3 * MINUTE


async def follow(change: Change) -> None:
    """Every change ends with this, whatever filled or freed a seat."""
    table = change.table
    if table.status is not Status.LOBBY:
        return
    if not table.starts_itself:
        _tell_host_if_filled(change)
    elif table.ready_by is not None:
        await _follow_ready_check(change)
    elif _is_due(change):
        if table.pace is Pace.LIVE and table.present() != [change.actor]:
            call_ready_check(change)
        elif not terms.yet_to_accept(table):
            await start_as_seated(change)


def alarm(change: Change) -> float | None:
    table = change.table
    if table.status is not Status.LOBBY:
        return None
    if table.starts_at is not None and table.starts_at > change.writes.unix_time:
        return change.now + table.starts_at - change.writes.unix_time
    return table.ready_by


def call_ready_check(change: Change, note: str = "") -> None:
    table = change.table
    table.ready_by, table.active_at = change.now + READY_CHECK, change.now
    change.announce(news.ReadyCheck(note, READY_CHECK), table.people())


def be_ready(change: Change, user_id: int, seen: str) -> None:
    """`seen` is the key of the terms that they were shown."""
    table = lobby.require_lobby(change)
    if table.ready_by is None:
        raise Refused(Reason.NO_READY_CHECK)
    if table.seat_of(user_id) is None:
        raise Refused(Reason.NOT_IN_READY_CHECK)
    lobby.accept(change, user_id, seen)
    change.seat(user_id)[1].ready = True


def not_ready(table: Table) -> list[int]:
    undecided = terms.yet_to_accept(table)
    return [index for index in table.present() if not table.seats[index].ready or index in undecided]


async def start_as_seated(change: Change, note: str = "") -> None:
    """Computers make up the game's least number of players."""
    table = change.table
    while len(table.seats) < change.game.players[0]:
        lobby.seat_computer(table, Level.EASY)
    called = [table.seats[index] for index in table.present() if index != change.actor]
    change.announce(f"{note} The game begins.".strip(), [each.user_id or 0 for each in called if not each.ready])
    table.active_at = change.now
    await lobby.begin(change)


def _is_due(change: Change) -> bool:
    """At its time, a lobby with too few players becomes one that starts when it is full."""
    table = change.table
    if table.starts_at is None:
        return lobby.is_full(change)
    if change.writes.unix_time < table.starts_at:
        return False
    if len(table.seats) < change.game.players[0]:
        _wait_until_full(change)
        return False
    return True


def _wait_until_full(change: Change) -> None:
    table = change.table
    table.starts_at, table.active_at = None, change.now
    change.announce("It is time, but there are too few players. The game now starts when it is full.", table.people())


async def _follow_ready_check(change: Change) -> None:
    table = change.table
    missing = not_ready(table)
    if missing and change.now < (table.ready_by or 0):
        return
    missed = [table.seats[index].user_id or 0 for index in missing]
    for index in reversed(missing):
        leave_lobby(change, index)
    if missing:
        change.actor = None
    table.ready_by = None
    if table.status.over:
        table.why = "Nobody answered the ready check."
        return
    if missed:
        change.announce(news.ReadyCheckMissed(len(missed)))
    enough = table.starts_at is not None and len(table.seats) >= change.game.players[0]
    if enough or table.short_handed or lobby.is_full(change):
        await start_as_seated(change)
        return
    lobby.call_off_ready_check(table)
    if table.starts_at is not None:
        _wait_until_full(change)


def _tell_host_if_filled(change: Change) -> None:
    table = change.table
    filled = lobby.is_full(change) and len(table.seats) > len(change.before.table.seats)
    if filled and table.host_id is not None and table.seat_of(table.host_id) != change.actor:
        change.announce(news.LobbyFilled(), [table.host_id])
