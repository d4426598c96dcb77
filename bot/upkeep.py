"""What the bot does by the clock: the heartbeat, packing closed tables, and the daily backup and purge."""

import asyncio
import logging
import threading
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from bot.daily import days
from bot.store.backups import BackupError, back_up
from bot.store.database import NotSaved
from bot.tables import alone
from bot.tables.host import Host
from bot.tables.paces import DAY, HOUR
from bot.tables.snapshot import Snapshot
from bot.tasks import Chore, Tasks

log = logging.getLogger(__name__)

PACK_AFTER = 60.0
"""Seconds from a table's end, or the bot's start, until packing begins, so that their messages go first."""
_PACK_GAP = 0.5
"""Seconds between tables, so that an older database's games take a small share of a core."""


class Packer:
    """Hears of the tables that close, and packs all that are not packed yet."""

    def __init__(self, host: Host, tasks: Tasks) -> None:
        self._host, self._tasks = host, tasks
        self._chore = Chore(tasks, host.clock.sleep, self._pack)
        self._waiting = False

    def changed(self, snapshot: Snapshot, only: Collection[int] | None = None, *, recovering: bool = False) -> None:
        if snapshot.table.status.over:
            self.wake()

    def forget(self, table_id: int) -> None:
        pass

    def wake(self) -> None:
        if not self._waiting:
            self._waiting = True
            self._tasks.start(self._wait())

    async def _wait(self) -> None:
        await self._host.clock.sleep(PACK_AFTER)
        self._waiting = False
        self._chore.wake()

    async def _pack(self) -> float | None:
        return _PACK_GAP if await self._host.store.packs.pack_next() else None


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
            await host.store.boxes.purge(clock.unix_time())
            await host.store.daily.purge(days.last_closed(clock.unix_time()) + 1)
            await host.store.invitations.purge(clock.unix_time())
            await host.store.letters.purge(clock.unix_time())
            await host.store.alerts.purge()
            log.info("Backed up to %s", await _back_up(database.path))
            await database.set_meta("upkeep_at", due := clock.unix_time() + DAY)
        except (BackupError, NotSaved) as error:
            log.error("The daily backup failed, and will be tried again in an hour: %s", error)
            due = clock.unix_time() + HOUR


async def _back_up(database: Path) -> Path:
    """Cancelling does not end a thread, and the process would wait for it."""
    stop = threading.Event()
    try:
        return await asyncio.to_thread(back_up, database, "daily", stop)
    finally:
        stop.set()
