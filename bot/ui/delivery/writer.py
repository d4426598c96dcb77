"""One writer for each message. It draws the newest state and skips those between."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from bot.store.database import NotSaved
from bot.tables.errors import Refused
from bot.ui.delivery.faults import NETWORK_ERRORS, Fault, classify, describe
from bot.ui.delivery.sender import Token

if TYPE_CHECKING:
    from bot.ui.delivery.desk import Desk

log = logging.getLogger(__name__)

_LONGEST_RETRY = 15.0
_MOST_REMEDIES = 4
_SLACK = 0.002
"""Timers can fire a hair early, which would fit a sixth edit into five seconds."""


class Writer(ABC):
    def __init__(self, desk: "Desk", place: str) -> None:
        self.desk, self.place, self.office = desk, place, desk.office
        self.plain = False
        """A picture could not be drawn or sent, so this attempt does without."""
        self._token: Token | None = None
        self._dirty = self._urgent = self._writing = self._rejected = False
        self._timer: asyncio.Task[None] | None = None
        self._ready_at = self._asked_at = 0.0
        self._failures = self._remedies = 0

    @property
    def idle(self) -> bool:
        return not (self._dirty or self._writing)

    @property
    def retried(self) -> bool:
        """A remedy has been tried for this redraw already."""
        return self._remedies > 1

    def request(self, *, urgent: bool = False) -> None:
        """An urgent request answers a click on this message, and so does not wait for the gap."""
        if not self._dirty:
            self._asked_at = time.perf_counter()
        self._dirty, self._urgent = True, self._urgent or urgent
        self._schedule()

    def answer(self, token: Token, *, urgent: bool = True) -> None:
        """Redraw through an interaction's token, and keep that for later edits."""
        if self._token is not None and self._token.message_id is None:
            self.office.tasks.start(self._token.withdraw())
        self._token = token
        self.request(urgent=urgent)

    def hurry(self) -> None:
        if self._timer is not None and not self._timer.done():
            self._timer.cancel()
            self._timer, self._ready_at = None, 0.0
            self._schedule()

    @abstractmethod
    async def write(self, urgent: bool) -> bool:
        """Bring the message up to date, and say whether that took a request."""

    @abstractmethod
    async def remedy(self, fault: Fault, error: Exception) -> bool:
        """React to a lasting error, and say whether to try again."""

    def _schedule(self) -> None:
        if self._writing or not self._dirty:
            return
        wait = 0 if self._urgent else self._ready_at - self.office.clock.unix_time()
        if wait <= 0 and (self._urgent or not self.office.sender.renderer.busy):
            if self._timer is not None:
                self._timer.cancel()
            self._timer, self._writing = None, True
            self.office.tasks.start(self._run())
        elif self._timer is None:
            self._timer = self.office.tasks.start(self._wait(min(wait, _LONGEST_RETRY)))

    async def _wait(self, seconds: float) -> None:
        # A real-time table is never done, so it waits as the alarms do. A simulated Discord then counts it as idle.
        if seconds > 0:
            await (self.office.clock.sleep if self.desk.snapshot.game.realtime else asyncio.sleep)(seconds + _SLACK)
        await self.office.sender.renderer.calm()
        self._timer, self._ready_at, self._writing = None, 0.0, True
        await self._run()

    async def _run(self) -> None:
        urgent, asked_at = self._urgent, self._asked_at
        self._dirty = self._urgent = False
        try:
            if await self.write(urgent):
                self._rest(self.office.timing.edit_gap)
                self.office.meter.observe("redraw", time.perf_counter() - asked_at)
            self.office.sender.refused_reuses += self._rejected and not self.plain
            self.plain, self._rejected, self._failures, self._remedies = False, False, 0, 0
        except (*NETWORK_ERRORS, NotSaved) as error:
            await self._recover(error, urgent)
        except Exception:
            log.exception("Table %d: a message could not be drawn", self.desk.snapshot.table.id)
            self.office.meter.count("errors")
            self._dirty, self._urgent, self.plain = self._dirty or not self.plain, urgent, not self.plain
        finally:
            self._writing = False
        self._schedule()
        self.desk.settle()

    async def _recover(self, error: Exception, urgent: bool) -> None:
        fault = classify(error)
        self.office.meter.count("delivery_failures")
        log.warning("Table %d: a message failed with %s (%s)", self.desk.snapshot.table.id, describe(error), fault.name)
        if fault is not Fault.PASSING:
            self._remedies += 1
            self._rejected = fault is Fault.REJECTED
            try:
                if self._remedies <= _MOST_REMEDIES and await self.remedy(fault, error):
                    self._dirty, self._urgent = True, self._urgent or urgent
                else:
                    self._remedies = 0
                return
            except Refused:
                return
            except (*NETWORK_ERRORS, NotSaved):
                self._remedies = 0
        self._rest(min(2.0**self._failures, _LONGEST_RETRY))
        self._dirty, self._failures = True, min(self._failures + 1, 10)

    def _rest(self, seconds: float) -> None:
        self._ready_at = self.office.clock.unix_time() + seconds
