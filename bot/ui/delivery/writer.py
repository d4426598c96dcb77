"""One writer for each message. It draws the newest state and skips those between."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from bot.lines import CLAIM, Claim, Urgency
from bot.meter import Meter
from bot.store.database import NotSaved
from bot.store.records import Pace, Status
from bot.tables.errors import Refused
from bot.tables.paces import MINUTE
from bot.tables.service_clock import ServiceClock
from bot.tables.snapshot import Snapshot
from bot.tasks import Tasks
from bot.ui.delivery.faults import NETWORK_ERRORS, Fault, classify, describe
from bot.ui.delivery.sender import Sender
from bot.ui.delivery.token import Token

log = logging.getLogger(__name__)

_LONGEST_RETRY = 15.0
_MOST_REMEDIES = 4
_WATCHED = {Pace.LIVE: 20 * MINUTE, Pace.DAYS: MINUTE}
"""For how long after a table's last click somebody is likely to wait for its messages."""
_LINGER = 2.5
"""The edit gaps for which a redraw that holds nobody up waits, so that the quick steps of a turn make one edit."""
_SLACK = 0.002
"""Timers can fire a hair early, which would fit a sixth edit into five seconds."""


@dataclass(frozen=True)
class WriterContext:
    """What every writer needs in order to time and send a redraw."""

    latest: Callable[[], Snapshot]
    on_written: Callable[[], None]
    """Called after each attempt, whether or not it worked."""
    clock: ServiceClock
    edit_gap: float
    sender: Sender
    tasks: Tasks
    meter: Meter


class Writer(ABC):
    def __init__(self, context: WriterContext) -> None:
        self.context = context
        self.pictures = True
        """False for the attempt after a picture could not be drawn or sent."""
        self._token: Token | None = None
        self._dirty = self._urgent = self._writing = self._rejected = self._hurried = False
        self._clicked = False
        """The next redraw answers a click."""
        self._timer: asyncio.Task[None] | None = None
        self._waits_as = Urgency.UPKEEP
        self._ready_at = self._asked_at = 0.0
        self._failures = self._remedies = 0
        self._running: asyncio.Task[None] | None = None

    @property
    def snapshot(self) -> Snapshot:
        return self.context.latest()

    @property
    def idle(self) -> bool:
        return not (self._dirty or self._writing)

    @property
    def retried(self) -> bool:
        """A remedy has been tried for this redraw already."""
        return self._remedies > 1

    @property
    def hands_over(self) -> bool:
        """Whether a live game waits for this redraw."""
        return True

    @property
    def claim(self) -> Claim:
        table = self.snapshot.table
        if self._clicked:
            urgency = Urgency.ANSWER
        elif self.context.clock.now() - table.active_at > _WATCHED[table.pace] and table.status is not Status.LOBBY:
            urgency = Urgency.UPKEEP
        elif table.pace is Pace.DAYS and not table.private:
            urgency = Urgency.DAYS
        else:
            urgency = Urgency.LIVE if self.hands_over else Urgency.ONLOOKER
        return Claim(urgency, table.guild_id or table.host_id)

    def request(self, *, urgent: bool = False) -> None:
        """An urgent request does not wait for the gap, and is sent even if the message looks the same."""
        if not self._dirty:
            self._asked_at = time.perf_counter()
        self._dirty, self._urgent = True, self._urgent or urgent
        self._schedule()

    def answer(self, token: Token, *, urgent: bool = True) -> None:
        """Redraw through an interaction's token, and keep that for later edits."""
        if self._token is not None and self._token.message_id is None:
            self.context.tasks.start(self._token.withdraw())
        self._token, self._clicked = token, self._clicked or urgent
        self.request(urgent=urgent)

    async def attempt(self) -> None:
        """Redraw now, and wait until that has worked, failed for good or been put off."""
        self._clicked = True
        self.request(urgent=True)
        while self._running is not None and not self._running.done():
            await asyncio.wait([self._running])

    def skip_wait(self) -> None:
        self._hurried = True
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
        claim = self.claim
        if self._timer is not None:
            if not self._urgent and claim.urgency >= self._waits_as:
                return
            self._timer.cancel()
        if self._urgent:
            self._timer, self._writing = None, True
            self._running = self.context.tasks.start(self._run())
        else:
            wait = min(self._ready_at - self.context.clock.unix_time(), _LONGEST_RETRY)
            if claim.urgency is not Urgency.UPKEEP and not (self.hands_over or self._hurried):
                wait = max(wait, _LINGER * self.context.edit_gap)
            self._timer, self._waits_as = self.context.tasks.start(self._wait(wait), claim), claim.urgency

    async def _wait(self, seconds: float) -> None:
        # A real-time table always has a redraw waiting. On asyncio's clock, a simulated Discord would never be idle.
        if seconds > 0:
            await (self.context.clock.sleep if self.snapshot.game.realtime else asyncio.sleep)(seconds)
        sender, claim = self.context.sender, CLAIM.get()
        if claim.urgency > Urgency.LIVE and (self._token is None or self._token.seconds_left <= 0):
            await sender.scheduler.door.wait(claim)
        await sender.renderer.door.wait(claim)
        self._running, self._timer, self._ready_at, self._writing = self._timer, None, 0.0, True
        await self._run()

    async def _run(self) -> None:
        urgent, asked_at = self._urgent, self._asked_at
        CLAIM.set(self.claim)
        self._dirty = self._urgent = self._clicked = False
        try:
            if await self.write(urgent):
                self._hold_off(self.context.edit_gap)
                self.context.meter.observe("redraw", time.perf_counter() - asked_at)
            self.context.sender.refused_reuses += self._rejected and self.pictures
            self.pictures, self._rejected, self._failures, self._remedies = True, False, 0, 0
        except (*NETWORK_ERRORS, NotSaved) as error:
            await self._recover(error, urgent)
        except Exception:
            log.exception("Table %d: a message could not be drawn", self.snapshot.table.id)
            self.context.meter.count("errors")
            # Try once more without pictures. If that fails too, wait for the next change.
            self._dirty, self._urgent, self.pictures = self._dirty or self.pictures, urgent, not self.pictures
        finally:
            self._writing = False
        self._schedule()
        self.context.on_written()

    async def _recover(self, error: Exception, urgent: bool) -> None:
        fault = classify(error)
        self.context.meter.count("delivery_failures")
        log.warning("Table %d: a message failed with %s (%s)", self.snapshot.table.id, describe(error), fault.name)
        if fault is not Fault.TEMPORARY:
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
        self._hold_off(min(2.0**self._failures, _LONGEST_RETRY))
        self._dirty, self._failures = True, min(self._failures + 1, 10)

    def _hold_off(self, seconds: float) -> None:
        self._ready_at = self.context.clock.unix_time() + (seconds + _SLACK if seconds else 0)
