"""The seats that somebody could take: in a lobby, or as a substitute."""

from collections.abc import AsyncIterator

from bot.store.records import Pace, Status
from bot.store.store import Store
from bot.tables import lobby, substitutes
from bot.tables.errors import Refused
from bot.tables.host import Host
from bot.tables.snapshot import Snapshot


async def open_to(host: Host, guild_id: int, user_id: int, game: str, pace: Pace | None) -> AsyncIterator[Snapshot]:
    """Lobbies first, the oldest first. Whether the user can see a table's channel is the caller's to ask."""
    for table_id in await host.store.tables.with_open_seats(guild_id, game):
        try:
            snapshot = await host.get(table_id)
        except Refused:
            continue
        if pace in (None, snapshot.table.pace) and await may_sit(host.store, snapshot, user_id, host.clock.unix_time()):
            yield snapshot


async def may_sit(store: Store, snapshot: Snapshot, user_id: int, now: float) -> bool:
    """Nobody is sent to a table with a person whom they block, or who blocks them."""
    table = snapshot.table
    if table.seat_of(user_id) is not None or not table.status.holds_channel or snapshot.damaged:
        return False
    try:
        if table.status is Status.LOBBY:
            lobby.require_may_join(snapshot, user_id)
        else:
            substitutes.seat_for(table, user_id, now)
    except Refused:
        return False
    avoided = {*await store.blocks.blocked_by(user_id), *await store.blocks.blocking(user_id)}
    return avoided.isdisjoint(table.people())


def open_to_all(snapshot: Snapshot) -> bool:
    table = snapshot.table
    closed = table.invitation_only or table.short_handed
    return table.status is Status.LOBBY and not closed and not lobby.is_full(snapshot)
