"""All that the test makes on Discord, and its removal."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any, TypeVar

import discord

from bot.hosting.findings import Verdict
from bot.selftest.report import Report
from bot.ui.delivery.faults import NETWORK_ERRORS, describe

T = TypeVar("T")

_PATIENCE = 20.0
"""Seconds for removing one thing."""


class Stays(Exception):
    """The message says why the thing cannot be removed."""


@dataclass(frozen=True)
class _Made:
    what: str
    making: "asyncio.Task[Any]"
    remove: Callable[[Any], Awaitable[object]]


class Cleanup:
    def __init__(self) -> None:
        self._made: list[_Made] = []

    async def make(self, what: str, making: Coroutine[Any, Any, T], remove: Callable[[T], Awaitable[object]]) -> T:
        """The request outlives Ctrl+C, since only its answer tells what there is to remove."""
        self._made.append(made := _Made(what, asyncio.create_task(making), remove))
        thing: T = await asyncio.shield(made.making)
        return thing

    async def post(self, what: str, sending: Coroutine[Any, Any, discord.Message]) -> discord.Message:
        return await self.make(what, sending, discord.Message.delete)

    async def remove_all(self, report: Report) -> None:
        """Ctrl+C does not cut it short."""
        removing = asyncio.create_task(self._remove_all(report))
        try:
            await asyncio.shield(removing)
        finally:
            await removing

    async def _remove_all(self, report: Report) -> None:
        if self._made:
            print("\nRemoving what the test posted. That takes a few seconds.\n", flush=True)
        left = [f"Removing: {each.what} {why}" for each in reversed(self._made) if (why := await _remove(each))]
        for text in left:
            report.add(Verdict.WARNING, text)
        if self._made:
            report.add(Verdict.OK, f"Removing: {'all else' if left else 'all'} that the test posted is gone.")


async def _remove(made: _Made) -> str:
    """Why it may still be there, or nothing."""
    try:
        thing = await asyncio.wait_for(made.making, _PATIENCE)
    except Exception as error:
        answered = isinstance(error, discord.HTTPException) and error.status < 500
        unsure = isinstance(error, NETWORK_ERRORS) and not (answered or isinstance(error, discord.RateLimited))
        return "may be there, as Discord did not answer. If so, delete it by hand." if unsure else ""
    try:
        await asyncio.wait_for(made.remove(thing), _PATIENCE)
    except discord.NotFound:
        pass
    except (Stays, *NETWORK_ERRORS) as error:
        why = error if isinstance(error, Stays) else describe(error)
        return f"is still there ({why}). Delete it by hand.\n{getattr(thing, 'jump_url', '')}".strip()
    return ""
