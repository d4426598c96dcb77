"""A private game against computers: its lobby, and clearing it away."""

from collections.abc import Collection

from bot.store.private_games import Purpose
from bot.store.records import Pace, Person, Status, Table
from bot.tables import lobby, private, reasons
from bot.tables.change import Change
from bot.tables.errors import Refused
from bot.tables.host import Host
from bot.tables.reasons import Reason
from bot.tables.snapshot import Snapshot
from engines import GAMES
from engines.computer.players import Level

LEVELS = tuple(level for level in Level if level is not Level.RANDOM)


async def open_lobby(
    host: Host, person: Person, game: str, seats: int = 0, level: Level = Level.EASY, switches: Collection[str] = ()
) -> Snapshot:
    """With no `seats`, it has the fewest that the game allows."""
    if list((await host.store.private_games.unfinished(person.id)).values()).count(Purpose.ALONE) >= private.MOST_GAMES:
        raise Refused(reasons.TooManyPrivateGames(private.MOST_GAMES))
    async with host.create(lobby.new_table(game, None, None, person)) as change:
        change.table.alone = True
        await lobby.set_up(change, Pace.LIVE)
        set_rivals(change, person.id, seats or change.game.players[0], level)
        set_switches(change, person.id, switches)
    return change.result()


def level_of(table: Table) -> Level:
    return next((seat.computer for seat in table.seats if seat.user_id is None and seat.computer), Level.EASY)


def set_rivals(change: Change, user_id: int, seats: int, level: Level) -> None:
    table = _own_lobby(change, user_id)
    if seats not in change.game.players or level not in LEVELS:
        raise Refused(Reason.SEATS_NOT_OFFERED)
    del table.seats[1:]
    while len(table.seats) < seats:
        lobby.seat_computer(table, level)


def set_switches(change: Change, user_id: int, on: Collection[str]) -> None:
    _own_lobby(change, user_id)
    lobby.set_switches(change, user_id, on)


def close_lobby(change: Change, user_id: int) -> None:
    _own_lobby(change, user_id)
    change.set_status(Status.ENDED)


def _own_lobby(change: Change, user_id: int) -> Table:
    table = lobby.require_host(change, user_id)
    if not table.alone:
        raise Refused(Reason.NO_SUCH_TABLE)
    change.touch(0)
    return table


async def clear_abandoned(host: Host) -> None:
    """A table whose game is not installed stays, since nobody could play it."""
    for table_id, game in await host.store.private_games.abandoned(host.clock.now() - private.KEPT):
        if game in GAMES:
            await host.delete(table_id)
