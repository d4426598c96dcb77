"""Keeps the tables: one lock each, every change saved before anybody hears of it, and idle ones out of memory."""

import asyncio
import logging
import math
import secrets
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Protocol
from weakref import WeakValueDictionary

from bot.lines import Claim, Line, Room, Urgency
from bot.store.database import NotSaved
from bot.store.plans import QueuedTurn
from bot.store.records import Kind, Pace, Person, Status, Table
from bot.store.tables import Due
from bot.tables import (
    clocks,
    computers,
    holidays,
    lifecycle,
    news,
    notes,
    pings,
    private,
    queued,
    starting,
    uninstalled,
    votes,
)
from bot.tables.alarms import Alarms
from bot.tables.change import Change, TableServices
from bot.tables.errors import Damaged, NotInstalled, Refused, Stale
from bot.tables.reasons import Reason
from bot.tables.saves import read_snapshot
from bot.tables.searches import Searches
from bot.tables.snapshot import Snapshot
from bot.tables.workers import WorkerFailed, search
from bot.tasks import Tasks
from engines import GAMES
from engines.computer.players import Level
from engines.core import Advice

log = logging.getLogger(__name__)

IDLE = 15 * 60
"""Seconds until an untouched table leaves memory."""
_SOON = 10 * 60
_RETRY = 5.0
_AT_ONCE = 8


class Listener(Protocol):
    def changed(self, snapshot: Snapshot, only: Collection[int] | None = None, *, recovering: bool = False) -> None:
        """With `only`, just those seats need to see the change now.

        With `recovering`, the bot stopped before it had noted what the table's messages show.
        """

    def forget(self, table_id: int) -> None: ...


class Roster(Protocol):
    """Keeps people outside the tables, as the events do, and so must hear what becomes of them."""

    async def erase(self, user_id: int) -> None: ...

    async def remove(self, guild_id: int, user_id: int) -> None: ...

    async def rename(self, guild_id: int, person: Person) -> None: ...


class Host:
    def __init__(self, services: TableServices) -> None:
        self.services, self.store, self.clock = services, services.store, services.clock
        self.listeners: list[Listener] = []
        self.rosters: list[Roster] = []
        self._tasks = Tasks()
        self._alarms = Alarms(self.store.tables, self.clock, self._tasks, self._ring)
        self._resident: OrderedDict[int, tuple[Snapshot, float]] = OrderedDict()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._searching: set[int] = set()
        self.searches = Searches(self.services.timing)
        self.delivery: Line | None = None
        """Where messages wait. A table over days that falls due waits there too, so that no backlog fills memory."""
        self._awake, self._asleep = Room(_AT_ONCE, math.inf), Room(1, math.inf)
        self._only_visited: set[int] = set()
        self._recovering: set[int] = set()
        """Tables whose messages were behind when they were loaded, until the listeners have heard of it."""

    @property
    def resident(self) -> int:
        return len(self._resident)

    async def open(self) -> None:
        """Take up what was under way. Call it whenever the service clock starts."""
        tables = self.store.tables
        outdated = await tables.with_game_gone_or_back(GAMES) + await tables.deserted() + await tables.with_start_time()
        for table_id in outdated + await tables.with_holiday():
            await self._wake(table_id)
        unfinished = {*await tables.unshown(), *await tables.due(self.clock.now() + _SOON)}
        self._alarms.set(self.clock.now())
        for table in sorted(unfinished, key=lambda table: (table.over_days, table.id)):
            with suppress(Refused):
                async with self._visit(table), self._lock(table.id):
                    self._publish(await self._load(table.id))

    def suspend(self) -> None:
        self.clock.stop()
        self._alarms.clear()

    async def close(self) -> None:
        self.suspend()
        await self._tasks.close()
        await self.searches.close()

    async def get(self, table_id: int) -> Snapshot:
        self._only_visited.discard(table_id)
        if table_id in self._resident:
            return self._keep(self._resident[table_id][0])
        async with self._lock(table_id):
            return await self._load(table_id)

    async def reload(self, table_id: int) -> Snapshot:
        """Read a table from the database again."""
        async with self._lock(table_id):
            self._resident.pop(table_id, None)
            return await self._load(table_id)

    @asynccontextmanager
    async def create(self, table: Table) -> AsyncIterator[Change]:
        """Raises `ChannelTaken` at the end of the block, if the channel has a table."""
        change = Change(Snapshot(table, None, []), self.services)
        change.touch(0)
        yield change
        await self._commit(change, new=True)

    @asynccontextmanager
    async def edit(self, table_id: int, *, advance: bool = True, needs_game: bool = True) -> AsyncIterator[Change]:
        """Change a table. If the block raises, or saving fails, the table stays as it was.

        Without `needs_game`, it also works while the game is not installed, and the change then has no state.
        """
        async with self._lock(table_id):
            change = Change(await self._load(table_id, needs_game=needs_game), self.services)
            if not change.installed:
                yield change
                await self._commit_without_game(change)
                return
            uninstalled.restart_clocks(change)
            await holidays.hold_clocks(change)
            if advance:
                change.advance()
            yield change
            await self._commit(change)

    async def queue_turn(
        self, table_id: int, user_id: int, turn: QueuedTurn | None, current: Callable[[Snapshot], bool] = lambda _: True
    ) -> Snapshot:
        """Queue a turn if the table is still `current`, or with None cancel it.

        Unless it is due at once, the table's record and version stay as they are, and only that player's panel hears.
        """
        async with self._lock(table_id):
            before = await self._load(table_id)
            before.require_unfinished()
            index, seat = before.seat(user_id)
            if turn is not None and not seat.in_person:
                raise Refused(Reason.COMPUTER_HAS_SEAT)
            if turn is not None and seat.away is not None and len(before.table.people()) > 1:
                raise Refused(Reason.NO_QUEUED_TURN_ON_HOLIDAY)
            if not current(before) or (turn is None and not queued.is_waiting(before, index)):
                raise Stale
            others = {each: kept for each, kept in before.queued.items() if each != index}
            after = replace(before, queued=others if turn is None else others | {index: turn})
            if turn is not None and not turn.offered and queued.is_due(after, index):
                change = Change(before, self.services)
                await holidays.hold_clocks(change)
                change.queued[index] = turn
                change.touch(index)
                await self._commit(change)
                return change.result()
            try:
                await self.store.tables.save_queued(table_id, after.queued.values())
            except BaseException:
                self._resident.pop(table_id, None)
                raise
            self._publish(self._keep(after), [index])
            return after

    async def advice(self, snapshot: Snapshot, seat: int, level: Level | None = None) -> Advice | None:
        """A computer's move or, with no `level`, a hint. None if the search fails."""
        table, rng = snapshot.table, computers.computer_rng(snapshot, seat)
        urgency = Urgency.DAYS if level and table.guild_id and table.pace is Pace.DAYS else Urgency.LIVE
        job = table.game, snapshot.state, seat, level or Level.EXPERT, rng, self.services.timing.effort
        try:
            return await self.searches.run(urgency, table.guild_id or table.host_id, search, *job)
        except WorkerFailed as error:
            log.warning("Table %d: the search process failed (%s)", snapshot.table.id, error)
        except Exception:
            log.exception("Table %d: the search failed", snapshot.table.id)
        return None

    async def end(self, table_id: int, why: str) -> None:
        """Works on a table that does not load, too."""
        try:
            async with self.edit(table_id, needs_game=False) as change:
                lifecycle.end(change, why)
        except Damaged:
            await self.store.tables.end_without_loading(table_id)

    async def settings_changed(self, table_id: int, user_id: int) -> None:
        with suppress(Refused):
            async with self.edit(table_id) as change:
                clocks.retry_ping(change, user_id)

    async def holiday_changed(self, user_id: int) -> None:
        """A table that cannot be changed now follows the holiday with its next change."""
        for listing in await self.store.tables.of_player(user_id):
            if listing.status in (Status.PLAYING, Status.PAUSED):
                with suppress(NotSaved):
                    await self.settings_changed(listing.id, user_id)

    async def delete(self, table_id: int) -> None:
        async with self._lock(table_id):
            await self.store.tables.delete(table_id)
            self.drop(table_id)

    def drop(self, table_id: int) -> None:
        """Remove a table from memory. The next use reads it from the database."""
        self._resident.pop(table_id, None)
        self._recovering.discard(table_id)
        for listener in self.listeners:
            listener.forget(table_id)

    def drop_idle(self) -> None:
        while self._resident:
            table_id, (_, used_at) = next(iter(self._resident.items()))
            if self.clock.now() - used_at < IDLE:
                return
            self.drop(table_id)

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def _load(self, table_id: int, *, needs_game: bool = True) -> Snapshot:
        known = self._resident.get(table_id)
        snapshot = known[0] if known else await read_snapshot(self.store.tables, table_id)
        if snapshot.installed:
            if not known and await self.store.tables.is_unshown(table_id):
                self._recovering.add(table_id)
            return self._keep(snapshot)
        if needs_game:
            raise NotInstalled(snapshot.table)
        return snapshot

    def _keep(self, snapshot: Snapshot) -> Snapshot:
        self._resident[snapshot.table.id] = snapshot, self.clock.now()
        self._resident.move_to_end(snapshot.table.id)
        self.drop_idle()
        return snapshot

    async def _commit(self, change: Change, *, new: bool = False) -> None:
        table, before = change.table, change.before.table
        await starting.follow(change)
        await votes.count(change)
        lifecycle.follow_seats(change)
        await queued.respond(change)
        if change.running and (outcome := change.state.outcome()) is not None:
            lifecycle.finish(change, outcome)
        await private.follow(change)
        returned = await holidays.follow(change)
        notes.drop_unused(table)
        await clocks.schedule(change)
        await pings.limit(change)
        if table.status.over:
            table.shut_out, table.seats_known, change.queued = [], {}, {}
        table.version += 1
        if change.queued != change.before.queued:
            change.writes.queued = list(change.queued.values())
        if table.step != before.step:
            change.writes.state = change.saved_state()
        try:
            await self.store.tables.save(table, None if new else before, change.writes)
        except BaseException:
            # A commit that reports a failure may have gone through. The next use reads the database.
            self._resident.pop(table.id, None)
            raise
        self._alarms.set(change.writes.wake_at)
        self._publish(self._keep(change.result()), _seats_to_update(change))
        for user_id in returned:
            self._tasks.start(self.holiday_changed(user_id))

    async def _commit_without_game(self, change: Change) -> None:
        """Nothing can be drawn without the game, so the listeners hear of the change when the game is back."""
        table = change.table
        uninstalled.stop_clocks(change)
        notes.drop_unused(table)
        await pings.limit(change)
        table.version += 1
        await self.store.tables.save(table, change.before.table, change.writes)
        self.store.tables.mark_shown(table.id, table.version)
        if change.before.table.clocks_stopped_at is None and not table.status.over:
            log.warning("Table %d is paused until its game, %s, is installed again", table.id, table.game)

    def _publish(self, snapshot: Snapshot, only: Collection[int] | None = None) -> None:
        recovering = (table_id := snapshot.table.id) in self._recovering
        self._recovering.discard(table_id)
        for listener in self.listeners:
            listener.changed(snapshot, None if recovering and only != () else only, recovering=recovering)
        if table_id not in self._searching and computers.seat_to_search(snapshot, self.clock.now()) is not None:
            self._searching.add(table_id)
            self._tasks.start(self._play_searches(table_id))

    async def _play_searches(self, table_id: int) -> None:
        asked: set[tuple[int, int]] = set()
        try:
            while (
                seat := computers.seat_to_search(snapshot := await self.get(table_id), self.clock.now(), asked)
            ) is not None:
                advice = await self.advice(snapshot, seat, snapshot.table.seats[seat].computer)
                if not snapshot.game.realtime and seat not in snapshot.state.waiting_for():
                    asked.add((snapshot.table.step, seat))
                    if advice is None or advice.move is None:
                        continue
                async with self.edit(table_id) as change:
                    computers.play_found(change, seat, snapshot.table.step, advice)
        except (NotSaved, Refused) as error:
            log.warning("Table %d: the computer's move waits for the next alarm. %s", table_id, error)
        finally:
            self._searching.discard(table_id)

    @asynccontextmanager
    async def _visit(self, table: Due) -> AsyncIterator[None]:
        """For work that nobody clicked for. A sleeping table over days comes last, and leaves memory again."""
        asleep = table.over_days and table.id not in self._resident
        claim = Claim(Urgency.UPKEEP if asleep else Urgency.LIVE, table.guild_id)
        async with (self._asleep if asleep else self._awake).entered(claim):
            if asleep and self.delivery is not None:
                await self.delivery.wait(claim)
            if asleep and table.id not in self._resident:
                self._only_visited.add(table.id)
            try:
                yield
            finally:
                if table.id in self._only_visited:
                    self._only_visited.remove(table.id)
                    self.drop(table.id)

    async def _ring(self, table: Due) -> None:
        async with self._visit(table):
            await self._wake(table.id)

    async def _wake(self, table_id: int) -> None:
        try:
            async with self.edit(table_id, needs_game=False) as change:
                if change.installed:
                    await clocks.handle_due(change)
        except Refused:
            await self.store.tables.cancel_alarm(table_id)
        except NotSaved as error:
            log.warning("Table %d: an alarm will be tried again. %s", table_id, error)
            self._alarms.set(self.clock.now() + _RETRY)
        except Exception:
            reference = secrets.token_hex(4)
            log.exception("Table %d: an alarm failed, reference %s", table_id, reference)
            await self.store.tables.cancel_alarm(table_id)
            async with self.edit(table_id, advance=False) as change:
                lifecycle.interrupt(change, self.services.news_text(news.InternalError(reference)))


def _seats_to_update(change: Change) -> Collection[int] | None:
    """The seats whose panels must show a change now, or None for every message.

    Spectators wait for the rest of an action, and a private step concerns only those who can act.
    """
    before = change.before
    if before.table.status.over:
        return ()  # Redrawing an old message would post it anew, into a channel that has moved on.
    if not (before.running and change.running) or change.game.realtime or change.table.step == before.table.step:
        return None
    states, kinds = (before.state, change.state), {entry.kind for entry in change.writes.entries}
    if change.state.turn != before.state.turn or change.table.epoch != before.table.epoch or Kind.NOTE in kinds:
        return None
    if list(change.state.waiting_for()) != list(before.state.waiting_for()):
        return None
    if Kind.EVENT in kinds and not change.state.mid_action():
        return None
    everybody = range(len(change.table.seats))
    return everybody if Kind.EVENT in kinds else {seat for state in states for seat in state.may_act()}
