"""A run is a script of acts, each with the number that seeds its dice. The same script always does the same."""

import asyncio
import random
import tempfile
import time
import traceback
from contextlib import closing
from pathlib import Path

from bot.store.tables import ChannelTaken
from bot.tables.errors import Refused
from bot.ui.wording.refusals import refusal_text
from tests.bot.machine import acts, checks  # noqa: F401 (importing registers them)
from tests.bot.machine.registry import ACTS, AFTER_STEP
from tests.bot.machine.world import Step, Unable, World


class Run:
    def __init__(self, seed):
        self.seed, self.script = seed, []
        self._folder, self._loop = tempfile.TemporaryDirectory(), asyncio.new_event_loop()
        self.world = World(Path(self._folder.name, "tables.db"), seed)
        self._loop.run_until_complete(self.world.start_bot())

    def close(self):
        self._loop.run_until_complete(self.world.close())
        self._loop.close()
        self._folder.cleanup()

    def can(self, name):
        at = ACTS[name].at
        return at is None or any(map(at, self.world.tables.values()))

    def do(self, name, number):
        if self.can(name):
            self._loop.run_until_complete(self._step(name, number))

    async def _step(self, name, number):
        self.script.append((name, number))
        world, act, dice = self.world, ACTS[name], random.Random(f"{self.seed} {name} {number}")
        world.step = Step(name)
        world.reached["steps"] += 1
        try:
            await (act.run(world, dice) if act.at is None else act.run(world, dice, self._table(act, dice)))
            world.reached[f"act: {name}"] += 1
        except Refused as refusal:
            world.tell(f"  Refused: {refusal_text(refusal.reason)}")
        except (Unable, ChannelTaken):
            pass
        await world.time.settle()
        if world.faults:
            raise world.faults[0]
        for check in AFTER_STEP:
            await check(world)

    def _table(self, act, dice):
        """Now and then any table at all, as when an old button is pressed."""
        tables, stale = list(self.world.tables.values()), dice.random() < 0.04
        fitting = [each for each in tables if stale or act.at(each)]
        return fitting[0] if dice.random() < 0.6 else dice.choice(fitting)


def kind_of(fault):
    """Faults that are raised by the same line count as one."""
    frame = traceback.extract_tb(fault.__traceback__)[-1] if fault.__traceback__ else None
    return f"{type(fault).__name__} in {frame.name}, {Path(frame.filename).name}:{frame.lineno}" if frame else "Logged"


def replay(seed, script):
    """Returns the run, and its fault or None."""
    with closing(Run(seed)) as run:
        try:
            for name, number in script:
                run.do(name, number)
        except Exception as fault:
            return run, fault
    return run, None


def shrink(run, fault, seconds):
    """Drop steps while the same fault remains. Hypothesis's own shrinker takes minutes, and has no setting for that."""
    end, size = time.monotonic() + seconds, len(run.script)
    while size > 1:
        size = (size + 1) // 2
        stop = len(run.script) - 1
        while stop > 0 and time.monotonic() < end:
            start = max(0, stop - size)
            shorter, found = replay(run.seed, run.script[:start] + run.script[stop:])
            if found is not None and kind_of(found) == kind_of(fault):
                run, fault = shorter, found
            stop = min(start, len(run.script) - 1)
    return run, fault


def report(run, fault):
    trace = "".join(traceback.format_exception(fault, limit=-3))
    return "\n".join((*run.world.story, trace, f"To repeat it: replay({run.seed}, {run.script})"))
