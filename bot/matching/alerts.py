"""Makes a new lobby known to those who asked, and in the server's channel for open tables."""

from bot.matching.open_seats import open_to_all
from bot.matching.wishes import table_sizes
from bot.store.alerts import Alert, put_off
from bot.store.guilds import Guild
from bot.store.letters import About, Letter, write_letters
from bot.store.queue import Ticket
from bot.store.store import Store
from bot.tables import lobby
from bot.tables.errors import Refused
from bot.tables.host import Host
from bot.tables.paces import DAY, MINUTE
from bot.tables.pings import Limits
from bot.tables.snapshot import Snapshot

DAILY_LIMITS = 1, 3, 5, 10
ROLE_PINGS: Limits = (1, 15 * MINUTE), (12, DAY)


async def make_known(host: Host) -> float | None:
    """Write the letters for the tables that are due. Returns the Unix time at which the next is."""
    store, now = host.store, host.clock.unix_time()
    for table_id, due in (await store.alerts.new_tables()).items():
        if due > now:
            continue
        try:
            snapshot = await host.get(table_id)
        except Refused:
            snapshot = None
        async with store.database.transaction() as db:
            if snapshot is not None and snapshot.table.ready_by is not None and not snapshot.table.status.over:
                await put_off(db, table_id, now + MINUTE)  # The ready check may free a seat.
                continue
            await put_off(db, table_id, None)
            if snapshot is not None and open_to_all(snapshot):
                await write_letters(db, await _letters(store, snapshot), now)
    return min((await store.alerts.new_tables()).values(), default=None)


async def wants(store: Store, snapshot: Snapshot, user_id: int) -> bool:
    """They asked for such alerts, or wait in the queue for such a table."""
    guild_id = snapshot.table.guild_id or 0
    guild, ticket = await store.guilds.get(guild_id), await store.queue.get(guild_id, user_id)
    asked = _asked_for(await store.alerts.get(guild_id, user_id), snapshot)
    return asked or (ticket is not None and _waits_for(guild, ticket, snapshot))


async def _letters(store: Store, snapshot: Snapshot) -> list[Letter]:
    table = snapshot.table
    guild_id = table.guild_id or 0
    guild = await store.guilds.get(guild_id)
    users = [each.user_id for each in await store.queue.waiting(guild_id) if _waits_for(guild, each, snapshot)]
    users += [each for each, alert in (await store.alerts.of_guild(guild_id)).items() if _asked_for(alert, snapshot)]
    letters = [Letter(About.ALERT, guild_id, each, table.channel_id or 0, table.id) for each in dict.fromkeys(users)]
    if guild.tables_channel_id is not None:
        letters.insert(0, Letter(About.POST, guild_id, None, guild.tables_channel_id, table.id))
    return letters


def _asked_for(alert: Alert, snapshot: Snapshot) -> bool:
    return snapshot.table.game in alert.games and alert.pace in (None, snapshot.table.pace)


def _waits_for(guild: Guild, ticket: Ticket, snapshot: Snapshot) -> bool:
    table = snapshot.table
    sizes = table_sizes(guild, ticket).get(table.game, frozenset())
    room = lobby.capacity(snapshot) - len(table.seats) >= len(ticket.people)
    fits = table.seats_wanted in sizes if table.seats_wanted else bool(sizes)
    return ticket.since is not None and ticket.wish.pace is table.pace and fits and room
