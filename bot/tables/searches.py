"""Shares the search process between tables, hints and reviews."""

from collections.abc import Callable, Hashable
from typing import TypeVar, TypeVarTuple

from bot.lines import Claim, Room, Urgency, monotonic
from bot.tables.workers import Worker
from bot.timing import Timing

T = TypeVar("T")
Args = TypeVarTuple("Args")

_PATIENCE = 5.0
_REST_OF_TURN = 0.1
"""Seconds for which reviews hold back after a move, since the next move of that turn is about to be asked for."""


class Searches(Room):
    def __init__(self, timing: Timing, worker: Worker | None = None) -> None:
        super().__init__(1, _PATIENCE)
        self._timing, self._worker = timing, worker or Worker()
        self._reviews_at = 0.0

    def delay(self, urgency: Urgency) -> float:
        return max(super().delay(urgency), self._reviews_at - monotonic() if urgency is Urgency.UPKEEP else 0)

    async def run(self, urgency: Urgency, owner: Hashable, job: Callable[[*Args], T], *args: *Args) -> T:
        """Raises `WorkerFailed`."""
        async with self.entered(Claim(urgency, owner)):
            try:
                return await self._worker.run(self._timing.search_limit, job, *args)
            finally:
                if urgency is Urgency.LIVE:
                    self._reviews_at = monotonic() + _REST_OF_TURN

    async def close(self) -> None:
        await self._worker.close()
