"""What Discord's errors mean for a message."""

from enum import Enum, auto
from typing import Protocol

import aiohttp
import discord

from bot.tables.snapshot import Snapshot

NETWORK_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, ConnectionError, TimeoutError)
NO_SHARED_SERVER = 50278


class Fault(Enum):
    TEMPORARY = auto()
    MESSAGE_GONE = auto()
    """The message is deleted, too old to edit, or in an archived thread. A new message mends all three."""
    TOKEN_DEAD = auto()
    DM_REFUSED = auto()
    CHANNEL_GONE = auto()
    FORBIDDEN = auto()
    THREAD_LOCKED = auto()
    TOO_MANY_THREADS = auto()
    FILTERED = auto()
    REJECTED = auto()
    """Discord does not take the message as it is."""


_CODES = {
    Fault.MESSAGE_GONE: (10008, 30046, 50083),
    Fault.TOKEN_DEAD: (10015, 50027, 10062, 40060),
    Fault.DM_REFUSED: (50007, NO_SHARED_SERVER, 40003),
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
        """Says whether the user's DMs now count as closed."""

    async def panel_not_sent(self, snapshot: Snapshot, user_id: int) -> None:
        """A player's DMs are closed or turned off. This is reported at every redraw."""


def classify(error: Exception) -> Fault:
    if not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429:
        return Fault.TEMPORARY
    return next((fault for fault, codes in _CODES.items() if error.code in codes), Fault.REJECTED)


def describe(error: Exception) -> str:
    """For the log. An error's own text can hold a URL, and so a token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
