"""What the bot does by the clock: the heartbeat, and each day a backup and the purge of old data."""

import asyncio
import logging
from contextlib import suppress

from bot.daily import days
from bot.store.backups import BackupError, back_up
from bot.store.database import NotSaved
from bot.tables import alone
from bot.tables.host import Host
from bot.tables.paces import DAY, HOUR

log = logging.getLogger(__name__)


async def heartbeat(host: Host, seconds: float) -> None:
    """Drop idle tables from memory, and save the clock's reading and the writes that are waiting."""
    while True:
        await host.clock.sleep(seconds)
        host.drop_idle()
        with suppress(NotSaved):
            await host.store.database.flush()


async def daily(host: Host) -> None:
    database, clock = host.store.database, host.clock
    due = await database.meta("upkeep_at")
    if due is None:
        due = clock.unix_time() + DAY
        database.write_later("upkeep_at", "INSERT OR IGNORE INTO meta VALUES ('upkeep_at', ?)", due)
    while True:
        await clock.sleep(min(max(due - clock.unix_time(), 60), DAY))
        try:
            for table_id in await host.store.guilds.purge(clock.unix_time()):
                host.drop(table_id)
            await alone.clear_abandoned(host)
            await host.store.daily.purge(days.last_closed(clock.unix_time()) + 1)
            await host.store.invitations.purge(clock.unix_time())
            await host.store.letters.purge(clock.unix_time())
            await host.store.alerts.purge()
            log.info("Backed up to %s", await asyncio.to_thread(back_up, database.path, "daily"))
            await database.set_meta("upkeep_at", due := clock.unix_time() + DAY)
        except (BackupError, NotSaved) as error:
            log.error("The daily backup failed, and will be tried again in an hour: %s", error)
            due = clock.unix_time() + HOUR
