"""A process that draws and encodes pictures. It imports this file, so nothing here may import discord.py."""

import asyncio
import logging
import pickle
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import count

from bot.heap import return_free_pages
from bot.tables.workers import WorkerContext, WorkerFailed, follow_parent, kill_processes
from render.kit.cache import share_sprite_memory
from render.kit.picture import Picture

log = logging.getLogger(__name__)

PATIENCE = 10.0
"""Seconds without a finished picture, after which a process counts as stuck."""
_TRIES = 2
_SWEEP_EVERY = 200
_DRAWN = count(1)


class NotSent(Exception):
    """The picture did not reach a process, and can only be drawn in this one."""


class Drawer:
    """One process, started on first use and again after it dies. It draws in the order in which it is asked."""

    def __init__(self, among: int) -> None:
        self.load = 0
        """Pictures that it was given, and has not finished."""
        self._among, self._finished = among, 0
        self._pool: ProcessPoolExecutor | None = None

    async def draw(self, picture: Picture) -> bytes:
        """Raises `WorkerFailed` if this very picture ends one process after another."""
        try:
            pickled = pickle.dumps(picture)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise NotSent(error) from error
        self.load += 1
        try:
            for _ in range(_TRIES):
                if (data := await self._try(pickled)) is not None:
                    return data
                log.warning("A drawing process died or was stuck. A new one takes over.")
        finally:
            self.load -= 1
        raise WorkerFailed(f"{picture.function.__qualname__} ended {_TRIES} drawing processes")

    async def close(self) -> None:
        if pool := self._pool:
            self._pool = None
            kill_processes(pool)
            await asyncio.to_thread(pool.shutdown)

    async def _try(self, pickled: bytes) -> bytes | None:
        """None if the process ended with this picture first in line. Those behind it just go to the next process."""
        while True:
            try:
                pool = self._pool = self._pool or ProcessPoolExecutor(1, WorkerContext(), _prepare, (self._among,))
                job = asyncio.get_running_loop().run_in_executor(pool, _draw, pickled)
            except OSError as error:
                await self.close()
                raise NotSent(error) from error
            except BrokenProcessPool:
                log.warning("A drawing process died. A new one takes over.")
                self._pool = None
                continue
            try:
                return await self._watched(job, pool)
            except BrokenProcessPool:
                if self._pool is pool:
                    self._pool = None
                    return None

    async def _watched(self, job: asyncio.Future[bytes], pool: ProcessPoolExecutor) -> bytes:
        try:
            while not job.done():
                before = self._finished
                await asyncio.wait([job], timeout=PATIENCE)
                if not job.done() and self._finished == before:
                    kill_processes(pool)
        finally:
            job.cancel()
        self._finished += 1
        return job.result()


def _prepare(among: int) -> None:
    follow_parent()
    share_sprite_memory(among)


def _draw(pickled: bytes) -> bytes:
    try:
        picture: Picture = pickle.loads(pickled)
    except Exception as error:
        raise NotSent(repr(error)) from None
    if next(_DRAWN) % _SWEEP_EVERY == 0:
        return_free_pages()
    return picture.encoded()
