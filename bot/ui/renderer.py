"""Has pictures drawn and encoded off the event loop, each only once, and a click's own first."""

import asyncio
import io
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import discord
from cachetools import LRUCache

from bot.lines import CLAIM, Door, Room, Urgency
from bot.meter import Meter
from bot.ui.card import file_name
from bot.ui.drawer import Drawer, NotSent
from render.kit.picture import Picture

log = logging.getLogger(__name__)

_AHEAD = 2
"""Pictures that a process gets at once, so that it never waits for the event loop. A click's own may come on top."""
_PATIENCE = 0.5
_KEPT_BYTES = 12_000_000


class Renderer:
    def __init__(self, meter: Meter, processes: int = 0) -> None:
        """With no processes, it draws in threads of this one."""
        self._meter = meter
        self._drawers = [Drawer(among=processes) for _ in range(processes)]
        self._homes: dict[str, Drawer] = {}
        self._threads = ThreadPoolExecutor(_AHEAD, "drawing")
        self._not_sent: set[str] = set()
        self._done: LRUCache[str, bytes] = LRUCache(_KEPT_BYTES, getsizeof=len)
        self._under_way: dict[str, asyncio.Task[bytes]] = {}
        self._room = Room(_AHEAD * max(1, processes), _PATIENCE)
        self.door = Door(self._room, _PATIENCE)
        """Wait here before making a card that nobody clicked for. It then shows the newest state, and skips others."""

    async def file(self, picture: Picture) -> discord.File:
        """One that answers a click passes all that wait for room."""
        if (data := self._done.get(picture.key)) is None:
            claim = CLAIM.get()
            at_once = claim.urgency is Urgency.ANSWER or picture.key in self._under_way
            async with nullcontext() if at_once else self._room.entered(claim):
                data = self._done.get(picture.key) or await asyncio.shield(self._job(picture))
        return discord.File(io.BytesIO(data), file_name(picture))

    async def close(self) -> None:
        for job in (jobs := list(self._under_way.values())):
            job.cancel()
        await asyncio.gather(*jobs, return_exceptions=True)
        await asyncio.gather(*(drawer.close() for drawer in self._drawers))
        await asyncio.to_thread(self._threads.shutdown, cancel_futures=True)

    def _job(self, picture: Picture) -> asyncio.Task[bytes]:
        if picture.key not in self._under_way:
            self._under_way[picture.key] = asyncio.create_task(self._draw_and_keep(picture))
        return self._under_way[picture.key]

    async def _draw_and_keep(self, picture: Picture) -> bytes:
        started = time.perf_counter()
        try:
            data = self._done[picture.key] = await self._draw(picture)
        finally:
            del self._under_way[picture.key]
        self._meter.observe("draw", time.perf_counter() - started)
        self._meter.count("pictures")
        return data

    async def _draw(self, picture: Picture) -> bytes:
        if self._drawers:
            try:
                return await self._drawer_for(picture).draw(picture)
            except NotSent as error:
                if picture.series not in self._not_sent:
                    self._not_sent.add(picture.series)
                    log.warning("A picture of %s is drawn in the bot's own process: %s", picture.series, error)
        return await asyncio.get_running_loop().run_in_executor(self._threads, _paint, picture)

    def _drawer_for(self, picture: Picture) -> Drawer:
        """A game's pictures go to the process that has its sprites, unless that is full and another is not."""
        package = picture.series.rpartition(".")[0]
        home = self._homes.setdefault(package, self._drawers[len(self._homes) % len(self._drawers)])
        return home if home.load < _AHEAD else min(home, *self._drawers, key=lambda drawer: drawer.load)


def _paint(picture: Picture) -> bytes:
    return picture.encoded()
