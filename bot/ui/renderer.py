"""Draws and encodes pictures off the event loop, each only once."""

import asyncio
import io
import time
from concurrent.futures import ThreadPoolExecutor

import discord
from cachetools import LRUCache

from bot.meter import Meter
from bot.ui.card import file_name
from render.kit.encoding import encode
from render.kit.picture import Picture

_THREADS = 2
_KEPT_BYTES = 6_000_000


class Renderer:
    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        self._threads = ThreadPoolExecutor(_THREADS, "drawing")
        self._done: LRUCache[str, bytes] = LRUCache(_KEPT_BYTES, getsizeof=len)
        self._under_way: dict[str, asyncio.Future[bytes]] = {}
        self._queue = asyncio.Lock()

    @property
    def busy(self) -> bool:
        return len(self._under_way) >= _THREADS or self._queue.locked()

    async def wait_for_thread(self) -> None:
        """Wait in line for a free thread. A click's own picture skips this queue."""
        async with self._queue:
            while len(self._under_way) >= _THREADS:
                await asyncio.wait(self._under_way.values(), return_when=asyncio.FIRST_COMPLETED)
                await asyncio.sleep(0)

    async def file(self, picture: Picture) -> discord.File:
        return discord.File(io.BytesIO(await self._encoded(picture)), file_name(picture))

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown, cancel_futures=True)

    async def _encoded(self, picture: Picture) -> bytes:
        key = picture.key
        if key in self._done:
            return self._done[key]
        if key in self._under_way:
            return await asyncio.shield(self._under_way[key])
        started = time.perf_counter()
        job = self._under_way[key] = asyncio.get_running_loop().run_in_executor(self._threads, _paint, picture)
        try:
            data = await asyncio.shield(job)
        finally:
            del self._under_way[key]
        self._meter.observe("draw", time.perf_counter() - started)
        if len(data) <= _KEPT_BYTES:
            self._done[key] = data
        return data


def _paint(picture: Picture) -> bytes:
    return encode(picture.draw())
