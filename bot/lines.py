"""Waiting for something scarce: the most urgent goes first, servers take turns, and nothing starves."""

import asyncio
import math
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from enum import IntEnum
from typing import NamedTuple

from bot.pacing import Bucket


class Urgency(IntEnum):
    ANSWER = 0
    """Somebody has just clicked."""
    LIVE = 1
    """A live table hands the turn over."""
    ONLOOKER = 2
    """A live table's other messages."""
    DAYS = 3
    UPKEEP = 4
    """Reminders, reviews, and whatever else nobody is watching."""


class Claim(NamedTuple):
    urgency: Urgency
    owner: Hashable = None
    """Whom it is for: a server, or the player of a private game."""


UPKEEP = Claim(Urgency.UPKEEP)
CLAIM = ContextVar("claim", default=UPKEEP)
"""That of the running task."""

_Tickets = deque[asyncio.Future[None]]
_NEVER = 1e9
_SHORTEST_WAIT = 0.001
"""A wait that rounding swallows would never move a simulated clock."""


def monotonic() -> float:
    """Looked up at each call, since a simulated Discord swaps it for its own clock."""
    return time.monotonic()


def _set_result_unless_cancelled(ticket: asyncio.Future[None]) -> None:
    """Never due. A simulated Discord moves its clock only while every task sleeps, and knows a sleep by this name."""


class Line(ABC):
    """Lets one through in each pass of the event loop, so that a long line delays no click."""

    def __init__(self, patience: float) -> None:
        """An urgency that was passed over for `patience` seconds gets one turn, as if it were a click."""
        self._patience = patience
        self._waiting: dict[Urgency, dict[Hashable, _Tickets]] = {}
        """The owners of each urgency, in the order of their turns."""
        self._passed_over: dict[Urgency, float] = {}
        self._served: dict[Urgency, Hashable] = {}
        self._next_look: asyncio.Handle | None = None
        self._called = False
        self.doors: list[Line] = []

    @property
    def waiting(self) -> int:
        return sum(len(tickets) for owners in self._waiting.values() for tickets in owners.values())

    @abstractmethod
    def delay(self, urgency: Urgency) -> float:
        """The seconds until one may pass. If that is infinite, `move` says when to ask again."""

    @abstractmethod
    def passed(self, urgency: Urgency) -> None:
        """One goes through, and takes its share."""

    def wait_for_newcomer(self, urgency: Urgency) -> float:
        """As `delay`, and infinite while anybody is ahead."""
        return math.inf if self._called or any(other <= urgency for other in self._waiting) else self.delay(urgency)

    async def wait(self, claim: Claim) -> None:
        urgency, owner = claim
        if self.wait_for_newcomer(urgency) > 0:
            loop = asyncio.get_running_loop()
            ticket = loop.create_future()
            as_sleep = loop.call_later(_NEVER, _set_result_unless_cancelled, ticket)
            self._waiting.setdefault(urgency, {}).setdefault(owner, deque()).append(ticket)
            self._passed_over.setdefault(urgency, monotonic())
            self.move()
            try:
                await ticket
            finally:
                as_sleep.cancel()
                if ticket.cancelled():
                    self._withdraw(claim, ticket)
                else:
                    self._called = False
                self.move()
        self._served[urgency] = owner
        self.passed(urgency)

    def move(self) -> None:
        if self._next_look is not None:
            self._next_look.cancel()
        self._next_look = asyncio.get_running_loop().call_soon(self._call_next) if self._waiting else None
        for door in self.doors:
            door.move()

    def _call_next(self) -> None:
        if self._called:
            return
        now = monotonic()
        starves_in = {urgency: since + self._patience - now for urgency, since in self._passed_over.items()}
        urgency = min(starves_in, key=lambda each: starves_in[each])
        if starves_in[urgency] <= 0:
            delay = self.delay(Urgency.ANSWER)
        elif (delay := self.delay(urgency := min(self._waiting))) > max(0.0, self.delay(Urgency.ANSWER)):
            delay = min(delay, *starves_in.values())
        if delay > 0:
            if delay < math.inf:
                self._next_look = asyncio.get_running_loop().call_later(max(delay, _SHORTEST_WAIT), self._call_next)
            return
        owners = self._waiting[urgency]
        if (served := self._served.get(urgency)) in owners:
            owners[served] = owners.pop(served)
        owner = next(iter(owners))
        ticket, self._passed_over[urgency] = owners[owner][0], now
        self._withdraw(Claim(urgency, owner), ticket)
        if not ticket.cancelled():
            self._called = True
            ticket.set_result(None)

    def _withdraw(self, claim: Claim, ticket: asyncio.Future[None]) -> None:
        with suppress(KeyError, ValueError):
            owners = self._waiting[claim.urgency]
            owners[claim.owner].remove(ticket)
            if not owners[claim.owner]:
                del owners[claim.owner]
            if not owners:
                del self._waiting[claim.urgency], self._passed_over[claim.urgency]


class Door(Line):
    """Holds work back until it would not have to wait in another line, so that it is fresh when it gets there."""

    def __init__(self, line: Line, patience: float, pace: Bucket | None = None) -> None:
        super().__init__(patience)
        self._line, self._pace = line, pace
        line.doors.append(self)

    def delay(self, urgency: Urgency) -> float:
        if urgency is Urgency.ANSWER:
            return 0.0
        return max(self._line.wait_for_newcomer(urgency), self._pace.wait(monotonic()) if self._pace else 0)

    def passed(self, urgency: Urgency) -> None:
        if self._pace:
            self._pace.take(monotonic())


class Room(Line):
    """Holds so many at once. Tables over days and upkeep come in only while it is empty."""

    def __init__(self, size: int, patience: float) -> None:
        super().__init__(patience)
        self._size, self._inside = size, 0

    def delay(self, urgency: Urgency) -> float:
        return 0.0 if self._inside < (self._size if urgency < Urgency.DAYS else 1) else math.inf

    def passed(self, urgency: Urgency) -> None:
        self._inside += 1

    @asynccontextmanager
    async def entered(self, claim: Claim) -> AsyncIterator[None]:
        await self.wait(claim)
        try:
            yield
        finally:
            self._inside -= 1
            self.move()
