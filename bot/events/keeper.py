"""Keeps the events: one lock each, every change saved before anybody hears of it, and an alarm in each row."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Any, overload
from weakref import WeakValueDictionary

import msgspec

from bot.events import entrants
from bot.events.change import E, EventChange
from bot.events.errors import EventRefused, Why
from bot.events.rules import Rules
from bot.store import events as rows
from bot.store.event_records import OPENINGS, Entry, Event, Place
from bot.store.invitations import record_invitations
from bot.store.openings import Opening, Stage, request
from bot.store.records import Person
from bot.tables import openings
from bot.tables.host import Host
from bot.tasks import Chore, Tasks

log = logging.getLogger(__name__)

MOST_OPEN = 10
"""Events on one server."""
_RETRY = 30.0
_SLACK = 0.001
"""Added to each sleep, since timers can fire slightly early."""


class Events:
    def __init__(self, host: Host, kinds: Iterable[Rules[Any]], wake_opener: Callable[[], None]) -> None:
        self._host, self._store, self._clock, self._wake_opener = host, host.store, host.clock, wake_opener
        self._kinds = {each.key: each for each in kinds}
        self.listeners: list[Callable[[int], None]] = []
        """Each hears the id of an event that has changed."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._tasks = Tasks()
        self._just_back = False
        self._alarms = Chore(self._tasks, self._clock.sleep, self._wake_due)

    def open(self) -> None:
        """Do what fell due meanwhile. Call it whenever the service clock starts."""
        self._just_back = True
        self._alarms.wake()

    async def close(self) -> None:
        await self._tasks.close()

    @overload
    async def get(self, event_id: int) -> Event: ...
    @overload
    async def get(self, event_id: int, kind: type[E]) -> E: ...
    async def get(self, event_id: int, kind: type[Event] = Event) -> Event:
        """A copy of its own for each caller."""
        if (row := await self._store.events.load(event_id)) is None:
            raise EventRefused(Why.NO_SUCH_EVENT)
        try:
            event = msgspec.json.decode(row[1], type=self._kinds[row[0]].record)
        except (KeyError, msgspec.DecodeError):
            raise EventRefused(Why.DAMAGED, event=event_id) from None
        if not isinstance(event, kind):
            raise EventRefused(Why.NO_SUCH_EVENT)
        return event

    async def readable(self, event_ids: Iterable[int]) -> list[Event]:
        found = []
        for event_id in event_ids:
            with suppress(EventRefused):
                found.append(await self.get(event_id))
        return found

    async def require_room(self, guild_id: int) -> None:
        if len(await self.readable(await self._store.events.of_guild(guild_id, only_open=True))) >= MOST_OPEN:
            raise EventRefused(Why.TOO_MANY_EVENTS, most=MOST_OPEN)

    @asynccontextmanager
    async def create(self, event: E) -> AsyncIterator[EventChange[E]]:
        """The event has its id once the block has ended."""
        await self.require_room(event.guild_id)
        change = EventChange(event, self._rules(event), self._host)
        yield change
        await self._commit(change)

    @asynccontextmanager
    async def edit(self, event_id: int, kind: type[E]) -> AsyncIterator[EventChange[E]]:
        """If the block raises, or saving fails, the event stays as it was."""
        async with self._locks.setdefault(event_id, asyncio.Lock()):
            event = await self.get(event_id, kind)
            change = EventChange(event, self._rules(event), self._host)
            yield change
            await self._commit(change)

    async def table_changed(self, opening: Opening) -> None:
        """It copies the opening as it is now, so hearing of it twice counts nothing twice."""
        event_id, number = map(int, opening.key.removeprefix(OPENINGS).split(":"))
        with suppress(EventRefused):
            async with self.edit(event_id, Event) as change:
                table = change.event.tables[number - 1]
                numbers = {each.user_id: each.number for each in change.event.entrants if each.user_id is not None}
                if opening.stage is Stage.FINISHED and table.stage is not Stage.FINISHED:
                    table.places = [
                        Place(numbers.get(each.person.id if each.person else 0), *msgspec.structs.astuple(each)[1:])
                        for each in await openings.result(self._store, opening)
                    ]
                table.stage, table.thread_id, table.table_id = opening.stage, opening.thread_id, opening.table_id
                table.problem = opening.problem
                table.left_out = [numbers[each] for each in opening.left_out if each in numbers]

    # What the host hears of a person

    async def erase(self, user_id: int) -> None:
        for event_id in await self._store.events.naming(user_id):
            try:
                async with self.edit(event_id, Event) as change:
                    await entrants.erase(change, user_id)
            except EventRefused as refusal:
                if refusal.reason not in (Why.DAMAGED, Why.NO_SUCH_EVENT):
                    raise
                await self._store.events.delete(event_id)  # Their name could be anywhere in it.

    async def remove(self, guild_id: int, user_id: int) -> None:
        for event in await self.entered_by(user_id):
            if event.guild_id == guild_id:
                with suppress(EventRefused):
                    async with self.edit(event.id, Event) as change:
                        if (entrant := change.event.entrant_of(user_id)) is not None:
                            await entrants.leave(change, entrant)

    async def rename(self, guild_id: int, person: Person) -> None:
        for event in await self.entered_by(person.id):
            known = event.entrant_of(person.id)
            if event.guild_id == guild_id and known is not None and known.name != person.name:
                async with self.edit(event.id, Event) as change:
                    if (entrant := change.event.entrant_of(person.id)) is not None:
                        entrant.name = person.name

    async def entered_by(self, user_id: int) -> list[Event]:
        """The open events that they are in, wait for, or are invited to."""
        events = await self.readable(await self._store.events.naming(user_id, only_open=True))
        return [each for each in events if (entrant := each.entrant_of(user_id)) and entrant.entry is not Entry.OUT]

    def _rules(self, event: Event) -> Rules[Any]:
        return next(each for each in self._kinds.values() if each.record is type(event))

    async def _commit(self, change: EventChange[Any]) -> None:
        rules, changes = self._rules(change.event), [change]
        await rules.settle(change)
        if change.successor is not None:
            changes.append(EventChange(change.successor, rules, self._host))
            await rules.settle(changes[-1])
        async with self._store.database.transaction() as db:
            for each in changes:
                event: Event = each.event
                event.version += 1
                event.notices = [notice for notice in event.notices if notice.until > each.now]
                await rows.save(db, rules.key, event, None if event.phase.over else rules.next_alarm(event))
                await record_invitations(db, each.invitations)
                for table, plan in each.plans:
                    await request(db, event.opening_key(table), plan)
        self._alarms.wake()
        self._wake_opener()
        for each in changes:
            for listener in self.listeners:
                listener(each.event.id)

    async def _wake_due(self) -> float | None:
        """Nothing falls due while players cannot reach the bot."""
        if not self._clock.running:
            return None
        # After an outage every event is settled, so that each learns of it now and not at its next alarm.
        until, self._just_back = math.inf if self._just_back else self._clock.unix_time(), False
        for event_id in await self._store.events.due(until):
            try:
                async with self.edit(event_id, Event):
                    pass
            except EventRefused as refusal:
                log.warning("Event %d: its alarm is cancelled (%s)", event_id, refusal.reason.name)
                await self._store.events.set_alarm(event_id, None)
            except Exception:
                log.exception("Event %d: an alarm failed, and will be tried again", event_id)
                await self._store.events.set_alarm(event_id, self._clock.unix_time() + _RETRY)
        at = await self._store.events.next_alarm()
        return None if at is None else max(0, at - self._clock.unix_time()) + _SLACK
