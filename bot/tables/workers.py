"""Runs searches and trial games in another process, so that they never delay a click."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.context import SpawnContext, SpawnProcess
from types import ModuleType
from typing import TypeVar, TypeVarTuple

from engines import GAMES
from engines.computer.players import Level, advise
from engines.core import Advice, Rng, State

T = TypeVar("T")
Args = TypeVarTuple("Args")


class WorkerFailed(Exception):
    """The process died or ran out of time. The next job gets a new one."""


class _Process(SpawnProcess):
    def start(self) -> None:
        """A spawned process first runs its parent's script again. With no `__main__` guard, that is a second bot."""
        script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            super().start()
        finally:
            sys.modules["__main__"] = script


class WorkerContext(SpawnContext):
    """For every pool of processes that the bot starts."""

    Process = _Process


class Worker:
    """One process, started on first use, that takes one job at a time."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._turn = asyncio.Lock()

    async def run(self, seconds: float, job: Callable[[*Args], T], *args: *Args) -> T:
        async with self._turn:
            if self._pool is None:
                self._pool = ProcessPoolExecutor(1, WorkerContext(), _prepare_process)
            try:
                async with asyncio.timeout(seconds):
                    return await asyncio.get_running_loop().run_in_executor(self._pool, job, *args)
            except (BrokenProcessPool, TimeoutError) as error:
                await self.close()
                raise WorkerFailed(type(error).__name__) from error

    async def close(self) -> None:
        if pool := self._pool:
            self._pool = None
            kill_processes(pool)
            await asyncio.to_thread(pool.shutdown, cancel_futures=True)


def search(game: str, state: State, seat: int, level: Level, rng: Rng, effort: float) -> Advice:
    return advise(GAMES[game], state, seat, level, rng, effort)


def kill_processes(pool: ProcessPoolExecutor) -> None:
    """Before Python 3.14 there is no public way to stop a job that is running."""
    for process in list(pool._processes.values()):
        process.kill()


def follow_parent() -> None:
    """In a new process: Ctrl+C is the bot's to handle, and the bot's end is this one's."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _prepare_process() -> None:
    follow_parent()
    if hasattr(os, "nice"):
        os.nice(10)


def _exit_with_parent() -> None:
    """A bot that is killed cannot stop its worker."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
