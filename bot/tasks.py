"""Background tasks that are tracked, so that none is lost, fails silently or outlives the bot."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import copy_context
from typing import Any

from bot.lines import CLAIM, UPKEEP, Claim
from bot.store.database import NotSaved

log = logging.getLogger(__name__)

_RETRY = 60.0


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._closed = False

    def start(self, work: Coroutine[Any, Any, None], claim: Claim = UPKEEP) -> asyncio.Task[None]:
        """It waits for requests and pictures under its own `claim`, and not under that of whoever starts it."""
        context = copy_context()
        context.run(CLAIM.set, claim)
        task = asyncio.create_task(work, context=context)
        self._running.add(task)
        task.add_done_callback(self._finished)
        if self._closed:
            task.cancel()
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)

    async def close(self, patience: float = 0.0) -> None:
        """Give the running tasks `patience` seconds, then cancel them."""
        loop = asyncio.get_running_loop()
        end = loop.time() + patience
        while self._running and (left := end - loop.time()) > 0:
            await asyncio.wait(self._running, timeout=left)
        self._closed = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)


class Chore:
    """Work that is done when it is woken, never twice at once. It returns the seconds until it is next due, if ever."""

    def __init__(
        self,
        tasks: Tasks,
        sleep: Callable[[float], Awaitable[None]],
        work: Callable[[], Awaitable[float | None]],
        claim: Claim = UPKEEP,
    ) -> None:
        self._tasks, self._sleep, self._work, self._claim = tasks, sleep, work, claim
        self._working = self._woken = False
        self._sleeper: asyncio.Task[None] | None = None

    def wake(self) -> None:
        self._woken = True
        if not self._working:
            self._working = True
            self._tasks.start(self._run(), self._claim)

    async def _run(self) -> None:
        if self._sleeper is not None:
            self._sleeper.cancel()
        wait = None
        while self._woken:
            self._woken = False
            try:
                wait = await self._work()
            except NotSaved as error:
                log.warning("A chore will be tried again. %s", error)
                wait = _RETRY
            except Exception:
                log.exception("A chore failed, and will be tried again")
                wait = _RETRY
        self._working = False
        self._sleeper = None if wait is None else self._tasks.start(self._wake_after(wait))

    async def _wake_after(self, seconds: float) -> None:
        await self._sleep(seconds)
        self.wake()
