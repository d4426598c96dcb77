"""A server's rules on who may play what, and where."""

from bot.store.guilds import Guild
from bot.store.records import Status, Table
from bot.store.store import Store
from bot.tables import reasons
from bot.tables.errors import Refused
from bot.tables.reasons import Reason
from engines import GAMES

_OPEN = [status for status in Status if status.holds_channel]


async def admit_player(store: Store, guild_id: int, user_id: int, table_id: int | None = None) -> None:
    guild = await store.guilds.get(guild_id)
    if user_id in guild.barred:
        raise Refused(Reason.BARRED)
    listings = await store.tables.of_player(user_id)
    # Nobody can finish or leave a table whose game is not installed, so it does not count.
    seated = [
        each.id for each in listings if each.guild_id == guild_id and each.status.holds_channel and each.game in GAMES
    ]
    if table_id not in seated and len(seated) >= guild.most_tables_per_user:
        raise Refused(reasons.TooManyTablesForPlayer(guild.most_tables_per_user))


async def require_unblocked(store: Store, table: Table, user_id: int) -> None:
    """Nobody sits down with a person who has blocked them."""
    if table.seat_of(user_id) is None and not (await store.blocks.blocking(user_id)).isdisjoint(table.people()):
        raise Refused(Reason.BLOCKED)


async def admit_table(store: Store, guild_id: int, game: str, channel_id: int, parent_id: int | None) -> Guild:
    guild = await store.guilds.get(guild_id)
    require_allowed(guild, game, channel_id, parent_id)
    await require_room(store, guild_id)
    return guild


def require_allowed(guild: Guild, game: str, channel_id: int, parent_id: int | None) -> None:
    if guild.channels and channel_id not in guild.channels and parent_id not in guild.channels:
        raise Refused(reasons.ChannelNotAllowed(tuple(guild.channels)))
    if guild.games and game not in guild.games:
        titles = [GAMES[key].title for key in guild.games if key in GAMES]
        raise Refused(reasons.GameNotAllowed(tuple(titles or guild.games)))


async def open_tables(store: Store, guild_id: int) -> int:
    return len(await store.tables.of_guild(guild_id, _OPEN))


async def require_room(store: Store, guild_id: int) -> None:
    guild = await store.guilds.get(guild_id)
    if await open_tables(store, guild_id) >= guild.most_tables:
        raise Refused(reasons.TooManyTablesOnServer(guild.most_tables))
