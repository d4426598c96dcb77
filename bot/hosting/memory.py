"""Keeping the process small over weeks of play.

discord.py's views and interactions form cycles, which only a full collection frees. That stops every click while it
runs, so here collections are rarer than Python's defaults, and go by the clock.
"""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.heap import return_free_pages
from bot.tasks import Tasks

SWEEP_EVERY = 30.0
_THRESHOLDS = (5000, 5, 40)


@asynccontextmanager
async def kept_small(every: float = SWEEP_EVERY) -> AsyncIterator[None]:
    """Enter this once the imports are done. What exists by then is left out of every collection."""
    before = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)
    tasks = Tasks()
    tasks.start(_sweep(every))
    try:
        yield
    finally:
        await tasks.close()
        gc.set_threshold(*before)
        gc.unfreeze()


async def _sweep(every: float) -> None:
    while True:
        await asyncio.sleep(every)
        gc.collect()
        await asyncio.to_thread(return_free_pages)
