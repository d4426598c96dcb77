"""Finds the game or the table that a command or a control names."""

from bot.store.records import Status
from bot.tables.snapshot import Snapshot
from bot.ui.call import Call
from bot.ui.errors import Declined
from engines import GAMES
from engines.core import AnyGame, listed


def find_game(key: str) -> AnyGame:
    if key not in GAMES:
        raise Declined(f"I do not know that game. I host {listed(game.title for game in GAMES.values())}.")
    return GAMES[key]


def require_seats(game: AnyGame, seats: int) -> None:
    """`seats` is 0 if the command left it out."""
    if seats and seats not in game.players:
        raise Declined(f"{game.title} seats {listed(map(str, game.players), 'or')}.")


async def find_table(call: Call, table_id: int | None, *, to_play: bool = False) -> int:
    """The table that a command means: the one named, the game in this channel, or the user's most pressing one.

    A lobby has nothing to show yet, and nor has somebody else's game `to_play`, so these come last.
    """
    if table_id is not None:
        return table_id
    here, guild_id = await call.store.tables.in_channel(call.channel_id), call.interaction.guild_id
    own = [
        listing.id
        for listing in await call.store.tables.of_player(call.user_id)
        if listing.status is not Status.LOBBY and (guild_id is None or listing.guild_id in (guild_id, None))
    ]
    if here is not None and (not own or here.id in own or (here.status is not Status.LOBBY and not to_play)):
        return here.id
    if not own:
        raise Declined("There is no game here, and you are in none. Start one with `/play`, or try `/learn`.")
    return own[0]


async def latest_finished(call: Call) -> int:
    """The last game that finished in this channel, or else the last that the user may see. A DM has their own."""
    if call.interaction.guild_id is None:
        if not (own := await call.store.private_games.finished(call.user_id)):
            raise Declined("You have finished no private game yet. For a server's game, use `/replay` there.")
        return own[0]
    finished = await call.store.tables.of_guild(call.guild_id, [Status.FINISHED], 100)
    for listing in sorted(finished, key=lambda listing: listing.channel_id != call.channel_id):
        if await call.access.sees(listing):
            return listing.id
    raise Declined("No game has finished on this server yet, in the channels that you can see.")


async def finished_table(call: Call, table_id: int) -> Snapshot:
    snapshot = await call.table(table_id)
    if snapshot.table.status is not Status.FINISHED:
        raise Declined("Only a finished game can be replayed or exported, since any other still has its secrets.")
    return snapshot


def viewer_seat(snapshot: Snapshot, user_id: int) -> int | None:
    """The user's seat, or None for a spectator."""
    return snapshot.table.seat_of(user_id) if user_id in snapshot.table.people() else None


async def table_of_panel(call: Call, table_id: int) -> Snapshot:
    """The table of a clicked panel, which is redrawn once the handler ends, even if it refuses."""
    snapshot, message = await call.table(table_id), call.interaction.message
    if message is None or not (message.flags.ephemeral or call.interaction.guild_id is None):
        snapshot.seat(call.user_id)
        return snapshot
    if snapshot.started and (snapshot.table.seat_of(call.user_id) is not None or call.interaction.guild_id is None):
        call.redraw_panel_afterwards(snapshot)
    return snapshot
