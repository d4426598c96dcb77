"""An interaction's token, which edits one message for a quarter of an hour."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.ui.delivery.faults import NETWORK_ERRORS

_TOKEN_LIFE = 14 * 60


@dataclass
class Token:
    """An interaction whose original response is a message. Edits through it do not count toward the global limit."""

    interaction: discord.Interaction
    acknowledged: "asyncio.Task[bool]"
    message_id: int | None
    """None until the response, which is a new message, has been filled in."""
    received_at: float
    """On the host's clock. The interaction's own date is on Discord's, which may differ."""
    taken: bool = False
    """A writer has begun to use it."""

    async def withdraw(self) -> None:
        """Delete a response that no writer will fill in, so that it does not stay "thinking"."""
        if self.message_id is None and not self.taken:
            await self.delete()

    async def delete(self) -> bool:
        """Delete its message, and say whether that worked."""
        with suppress(*NETWORK_ERRORS):
            if await self.usable():
                await self.interaction.delete_original_response()
                return True
        return False

    @property
    def seconds_left(self) -> float:
        return _TOKEN_LIFE - (discord.utils.utcnow().timestamp() - self.received_at)

    @property
    def dead(self) -> bool:
        """Discord takes it for a minute longer than it counts as usable, which leaves time for a last edit."""
        return self.seconds_left <= -50

    async def usable(self) -> bool:
        return self.seconds_left > 0 and await asyncio.shield(self.acknowledged)
