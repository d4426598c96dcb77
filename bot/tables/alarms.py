"""Wakes each table at the time in its row."""

import asyncio
import math
from collections.abc import Awaitable, Callable

from bot.store.tables import Due, TableStore
from bot.tables.service_clock import ServiceClock
from bot.tasks import Tasks

_RETRY = 5.0
_SLACK = 0.001
"""Added to each sleep, since timers can fire slightly early."""


class Alarms:
    def __init__(
        self, store: TableStore, clock: ServiceClock, tasks: Tasks, wake: Callable[[Due], Awaitable[None]]
    ) -> None:
        self._store, self._clock, self._tasks, self._wake = store, clock, tasks, wake
        self._next = math.inf
        self._sleeper: asyncio.Task[None] | None = None
        self._waking: set[int] = set()

    def set(self, when: float | None) -> None:
        """Make sure that the rows are looked at by then."""
        if when is not None and when < self._next and self._clock.running:
            self.clear()
            self._next, self._sleeper = when, self._tasks.start(self._sleep(when))

    def clear(self) -> None:
        if self._sleeper is not None:
            self._sleeper.cancel()
        self._next, self._sleeper = math.inf, None

    async def _sleep(self, when: float) -> None:
        if (wait := when - self._clock.now()) > 0:
            await self._clock.sleep(wait + _SLACK)
        self._next, self._sleeper = math.inf, None
        now = self._clock.now()
        try:
            due, later = await self._store.due(now), await self._store.next_alarm(now)
        except Exception:
            self.set(now + _RETRY)
            raise
        self.set(later)
        for table in due:
            if table.id in self._waking:
                self.set(now + 1)
            else:
                self._waking.add(table.id)
                self._tasks.start(self._wake_one(table))

    async def _wake_one(self, table: Due) -> None:
        try:
            await self._wake(table)
        except Exception:
            self.set(self._clock.now() + _RETRY)
            raise
        finally:
            self._waking.discard(table.id)
