"""What Discord's errors mean for a message."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import Any, Protocol

import aiohttp
import discord

from bot.tables.snapshot import Snapshot

NETWORK_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, ConnectionError, TimeoutError)
NO_SHARED_SERVER = 50278
_MOST_FIELDS = 8


class Fault(Enum):
    TEMPORARY = auto()
    MESSAGE_GONE = auto()
    """The message is deleted, too old to edit, or in an archived thread. A new message mends all three."""
    TOKEN_DEAD = auto()
    DM_REFUSED = auto()
    """By the user's settings, or since they share no server with the bot."""
    QUARANTINED = auto()
    """Discord suspects the application of spam, and lets it send no DMs."""
    CHANNEL_GONE = auto()
    FORBIDDEN = auto()
    THREAD_LOCKED = auto()
    TOO_MANY_THREADS = auto()
    FILTERED = auto()
    REJECTED = auto()
    """Discord does not take the message as it is."""


_CODES = {
    Fault.TEMPORARY: (40003,),
    Fault.MESSAGE_GONE: (10008, 30046, 50083),
    Fault.TOKEN_DEAD: (10015, 50027, 10062, 40060),
    Fault.DM_REFUSED: (50007, NO_SHARED_SERVER),
    Fault.QUARANTINED: (20026,),
    Fault.CHANNEL_GONE: (10003, 10004),
    Fault.FORBIDDEN: (50001, 50013),
    Fault.THREAD_LOCKED: (160005,),
    Fault.TOO_MANY_THREADS: (160006,),
    Fault.FILTERED: (200000, 240000),
}


class FaultListener(Protocol):
    """Hears of the faults that trying again cannot mend, and decides what they mean for the table."""

    async def channel_failed(self, snapshot: Snapshot, fault: Fault) -> None:
        """Nothing more is sent to the table's channel until the table is resumed, moved or repaired."""

    async def dm_failed(self, snapshot: Snapshot, user_id: int, error: Exception) -> bool:
        """Says whether the user should be reached in the channel instead."""

    async def panel_not_sent(self, snapshot: Snapshot, user_id: int) -> None:
        """A player's DMs are closed or turned off. This is reported at every redraw."""


def classify(error: Exception) -> Fault:
    if not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429:
        return Fault.TEMPORARY
    return next((fault for fault, codes in _CODES.items() if error.code in codes), Fault.REJECTED)


def describe(error: Exception) -> str:
    """For the log. An error's own text can hold a URL, and so a token, or quote what a message said."""
    if not isinstance(error, discord.HTTPException):
        return type(error).__name__
    fields = [f"{path or 'the body'}: {codes}" for path, codes in faulty_fields(error).items()]
    return ", ".join((f"HTTP {error.status}", f"code {error.code}", *fields[:_MOST_FIELDS]))


def faulty_fields(error: discord.HTTPException) -> dict[str, str]:
    """Discord's codes for what is wrong, by paths such as `components.0.emoji.id`."""
    return dict(_fields(getattr(error, "_errors", None), ()))


def _fields(tree: Any, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    for key, branch in tree.items() if isinstance(tree, dict) else ():
        if key == "_errors":
            yield ".".join(path), " ".join(str(each.get("code")) for each in branch)
        else:
            yield from _fields(branch, (*path, key))
