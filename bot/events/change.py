"""A copy of an event that is being changed, with all that is to be saved along with it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, Generic, Protocol, TypeVar

from bot.events.errors import EventRefused, Why
from bot.store.event_records import Entrant, Event, EventNotice, EventTable, LogEntry, Phase
from bot.store.invitations import Invitation
from bot.store.openings import Plan, Stage
from bot.store.records import Person
from bot.tables import pings
from bot.tables.host import Host
from bot.tables.paces import DAY

E = TypeVar("E", bound=Event)


class News(StrEnum):
    """The notices that every kind of event has."""

    INVITED = "invited"
    MOVED_UP = "moved-up"
    CANCELLED = "cancelled"


class _Entries(Protocol):
    async def entered(self, change: "EventChange[Any]", entrant: Entrant) -> None: ...

    async def left(self, change: "EventChange[Any]", entrant: Entrant) -> None: ...


class EventChange(Generic[E]):
    def __init__(self, event: E, rules: _Entries, host: Host) -> None:
        self.event, self.rules, self.host, self.store = event, rules, host, host.store
        self.now = host.clock.unix_time()
        self.downtime = 0.0
        """Seconds for which the bot was down since the event last changed."""
        if (grown := (lag := host.clock.to_unix(0)) - event.clock_lag) >= 1 or not event.id:
            self.downtime, event.clock_lag = grown if event.id else 0.0, lag
        self.plans: list[tuple[EventTable, Plan]] = []
        self.invitations: list[Invitation] = []
        self.successor: E | None = None
        """A new event that is saved together with this change."""

    def require_open(self) -> None:
        if self.event.phase.over:
            raise EventRefused(Why.OVER)

    def finish(self) -> None:
        self.event.phase = Phase.FINISHED

    def post_anew(self) -> None:
        self.event.edition += 1

    def log(self, user_id: int, action: str, reason: str = "") -> None:
        self.event.log.append(LogEntry(self.now, user_id, action, reason))

    def notify(self, what: StrEnum, numbers: Iterable[int] = (), *, subject: int = 0, lasts: float = DAY) -> None:
        """Whoever is over the limit of pings is left unpinged."""
        event = self.event
        event.noticed += 1
        pinged = tuple(number for number in numbers if self._spend_ping(event.entrant(number)))
        event.notices.append(EventNotice(event.noticed, what.value, pinged, subject, self.now + lasts))

    def open_table(
        self, game: str, numbers: Iterable[int], name: str, note: str, *, round: int = 0, **terms: Any
    ) -> EventTable:
        """`terms` are further fields of the `Plan`."""
        event, entrants = self.event, [self.event.entrant(number) for number in numbers]
        people = tuple(Person(each.user_id, each.name) for each in entrants if each.user_id is not None)
        plan = Plan(
            guild_id=event.guild_id,
            channel_id=event.channel_id,
            game=game,
            name=name,
            people=people,
            note=note,
            **terms,
        )
        seated = [each.number for each in entrants]
        event.tables.append(table := EventTable(len(event.tables) + 1, game, seated, plan.computers, round, self.now))
        self.plans.append((table, plan))
        return table

    async def give_up(self, table: EventTable) -> None:
        """A table that has opened already is left alone."""
        planned = [each for each in self.plans if each[0] is not table]
        if len(planned) < len(self.plans) or await self.store.openings.cancel(self.event.opening_key(table)):
            self.plans, table.stage = planned, Stage.FAILED

    async def apart(self) -> set[frozenset[int]]:
        """The pairs of entrants of whom one has blocked the other."""
        numbers = {each.user_id: each.number for each in self.event.entrants if each.user_id is not None}
        return {
            frozenset((number, numbers[blocked]))
            for user_id, number in numbers.items()
            for blocked in await self.store.blocks.blocked_by(user_id)
            if blocked in numbers and blocked != user_id
        }

    def _spend_ping(self, entrant: Entrant) -> bool:
        times = [at for at in entrant.pinged if at > self.now - DAY]
        if allowed := entrant.user_id is not None and pings.within(pings.AT_A_TABLE, times, self.now):
            entrant.pinged = [*times, int(self.now)]
        return allowed
