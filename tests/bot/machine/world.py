"""One server, its people and the real host of its tables."""

import asyncio
import itertools
import logging
import sqlite3
from collections import Counter, defaultdict
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.events.keeper import Events
from bot.events.kinds import KINDS
from bot.store.event_records import OPENINGS
from bot.store.records import Person
from bot.store.store import Store
from bot.tables.change import TableServices
from bot.tables.host import Host
from bot.tables.service_clock import ServiceClock
from bot.tasks import Tasks
from bot.timing import Timing
from bot.ui.wording.news import news_text
from tests.bot.machine.clock import Clock
from tests.bot.machine.database import empty_database, open_database
from tests.bot.machine.opener import OpenerWithoutDiscord
from tests.bot.machine.registry import ON_CHANGE, ON_DEED

GUILD, MODERATOR, CHANNELS = 1, 99, (11, 12, 13)
NAMES = ("Annika", "Benedikt", "Cordelia", "Dmitri", "Eleanor", "Farouk")


class Unable(Exception):
    """The act has nobody to do it, or Discord would not pass it on."""


@dataclass
class Member:
    id: int
    name: str
    banned: bool = False
    timed_out_until: float = 0.0
    silent: bool = False

    @property
    def person(self):
        return Person(self.id, self.name)

    def __str__(self):
        return NAMES[self.id % 100]


@dataclass
class Step:
    """What the checks know of the cause of a change."""

    act: str = ""
    by: int | None = None
    changed: set = field(default_factory=set)


class HostWithoutSearch(Host):
    async def advice(self, snapshot, seat, level=None):
        return None


class _NoThreads(ThreadPoolExecutor):
    """Does a thread's job at once, so that a run repeats exactly."""

    def submit(self, job, /, *args):
        (done := Future()).set_result(job(*args))
        return done


class _LoggedFaults(logging.Handler):
    """The host logs what goes wrong in its own tasks, and carries on."""

    def __init__(self, faults):
        super().__init__(logging.WARNING)
        self.faults = faults

    def emit(self, record):
        self.faults.append(record.exc_info[1] if record.exc_info else AssertionError(f"Logged: {record.getMessage()}"))


class World:
    def __init__(self, path, seed):
        path.write_bytes(empty_database())
        self.path, self.time, self._seeds = path, Clock(), itertools.count(seed * 1000)
        self.members = {each.id: each for each in (Member(7 * 10**17 + n, name) for n, name in enumerate(NAMES))}
        self.tables = {}
        """By id, the snapshot that the messages last heard of."""
        self.private = {}
        """The same, for the tables on no server."""
        self.step, self.story, self.reached, self.faults = Step(), [], Counter(), []
        self._memories = defaultdict(dict)
        self._sqlite = sqlite3.connect(path, isolation_level=None)
        self._log = _LoggedFaults(self.faults)
        logging.getLogger("bot").addHandler(self._log)

    async def start_bot(self):
        asyncio.get_running_loop().set_default_executor(_NoThreads())
        database = open_database(self.path)
        self.clock = ServiceClock(lambda: self.time.unix_time, self.time.sleep, await database.meta("clock"))
        database.now, self.store = self.clock.now, Store(database)
        timing = Timing(edit_gap=0)
        self.host = HostWithoutSearch(TableServices(self.store, self.clock, timing, self._seeds.__next__, news_text))
        self.tasks = Tasks()
        self.opener = OpenerWithoutDiscord(self, self.tasks)
        self.events = Events(self.host, KINDS, self.opener.wake)
        self.opener.watch(OPENINGS, self.events.table_changed)
        self.host.listeners += [self, self.opener]
        self.host.rosters.append(self.events)
        self.clock.start()
        await self.host.open()
        self.opener.wake()
        self.events.open()

    async def stop_bot(self, *, cleanly):
        await self.tasks.close()
        await self.events.close()
        await self.host.close()
        if cleanly:
            await self.store.database.flush()
        await self.store.database.close()

    async def close(self):
        logging.getLogger("bot").removeHandler(self._log)
        await self.stop_bot(cleanly=False)
        self._sqlite.close()

    # What the host tells its listeners

    def changed(self, snapshot, only=None, *, recovering=False):
        table, before = snapshot.table, self.tables.get(snapshot.table.id)
        self.store.tables.mark_shown(table.id, table.version)
        if table.private:
            self._changed_in_private(snapshot)
            return
        if before is not None and before.table.version == table.version:
            return
        self.tables[table.id] = snapshot
        self.step.changed.add(table.id)
        self.reached["changes"] += 1
        try:
            for check in ON_CHANGE:
                check(self, before, snapshot)
        except Exception as fault:
            self.faults.append(fault)  # The host must not see it, or it would handle it as its own.

    def _changed_in_private(self, snapshot):
        before, self.private[snapshot.table.id] = self.private.get(snapshot.table.id), snapshot
        try:
            self.did("changed in private", before, snapshot)
        except Exception as fault:
            self.faults.append(fault)

    def forget(self, table_id):
        pass

    # For acts

    def able(self, member):
        return not (member.silent or member.banned or member.timed_out_until > self.time.unix_time)

    def somebody(self, dice, among=None):
        """Now and then it is not one of `among`, as when an outsider presses a button."""
        ids = self.members if among is None or dice.random() < 0.04 else among
        able = [self.members[each] for each in ids if each in self.members and self.able(self.members[each])]
        if not able:
            raise Unable
        return dice.choice(able)

    def anybody(self, dice, among=None):
        """To whom something is done."""
        return self.members[dice.choice([each for each in among or () if each] or list(self.members))]

    def tell(self, line):
        self.story.append(line)

    @asynccontextmanager
    async def edit(self, table, member, doing):
        """With no member, a moderator does it."""
        self.tell(f"Table {table.id}: {member or 'a moderator'} {doing}")
        self.step.by = member.id if member else MODERATOR
        try:
            async with self.host.edit(table.id) as change:
                yield change
        finally:
            self.step.by = None

    def did(self, deed, *details):
        for check in ON_DEED[deed]:
            check(self, *details)

    # For checks

    def memory(self, subject):
        """A dict that lasts for the run, restarts included."""
        return self._memories[subject]

    def rows(self, sql, *values):
        return self._sqlite.execute(sql, values).fetchall()

    def changed_tables(self):
        return [self.tables[each] for each in sorted(self.step.changed)]
