"""Shares the search process between tables, hints and reviews."""

import asyncio
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count
from time import monotonic
from typing import TypeVar, TypeVarTuple

from bot.tables.workers import Worker
from bot.timing import Timing

T = TypeVar("T")
Args = TypeVarTuple("Args")

_PATIENCE = 5.0
"""Seconds after which an urgency that is passed over gets one job in, so that none starves."""
_REST_OF_TURN = 0.1
"""Seconds for which reviews hold back after a move, since the next move of that turn is about to be asked for."""


class Urgency(IntEnum):
    LIVE = 0
    DAYS = 1
    REVIEW = 2


@dataclass(eq=False)
class _Ticket:
    urgency: Urgency
    owner: Hashable
    place: int
    called: asyncio.Event = field(default_factory=asyncio.Event)


class Searches:
    """The most urgent job goes first. Among equally urgent ones, the owners take turns."""

    def __init__(self, timing: Timing, worker: Worker | None = None) -> None:
        self._timing, self._worker = timing, worker or Worker()
        self._waiting: list[_Ticket] = []
        self._running: _Ticket | None = None
        self._places = count()
        self._passed_over: dict[Urgency, float] = {}
        self._reviews_at = 0.0

    async def run(self, urgency: Urgency, owner: Hashable, job: Callable[[*Args], T], *args: *Args) -> T:
        """`owner` is whom the job is for: a server, or the player of a private game. Raises `WorkerFailed`."""
        self._waiting.append(ticket := _Ticket(urgency, owner, next(self._places)))
        self._passed_over.setdefault(urgency, monotonic())
        self._call_next()
        try:
            await ticket.called.wait()
            return await self._worker.run(self._timing.search_limit, job, *args)
        finally:
            self._leave(ticket)

    async def close(self) -> None:
        await self._worker.close()

    def _leave(self, ticket: _Ticket) -> None:
        if ticket is not self._running:
            self._waiting.remove(ticket)
            return
        self._running = None
        for other in self._waiting:
            if other.owner == ticket.owner:
                other.place = next(self._places)
        if ticket.urgency is Urgency.LIVE:
            self._reviews_at = monotonic() + _REST_OF_TURN
        self._call_next()

    def _call_next(self) -> None:
        if self._running or not self._waiting:
            return
        now = monotonic()
        urgencies = {ticket.urgency for ticket in self._waiting}
        self._passed_over = {urgency: self._passed_over.get(urgency, now) for urgency in sorted(urgencies)}
        starved = [urgency for urgency, since in self._passed_over.items() if now - since > _PATIENCE]
        urgency = min(starved or urgencies)
        if urgency is Urgency.REVIEW and not starved and now < self._reviews_at:
            asyncio.get_running_loop().call_later(self._reviews_at - now, self._call_next)
            return
        ticket = min((each for each in self._waiting if each.urgency is urgency), key=lambda each: each.place)
        self._waiting.remove(ticket)
        del self._passed_over[urgency]
        self._running = ticket
        ticket.called.set()
