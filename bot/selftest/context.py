"""What every check works with."""

from contextlib import AsyncExitStack
from dataclasses import dataclass, field

import discord

from bot.hosting.channel import Place
from bot.meter import Meter
from bot.selftest.cleanup import Cleanup
from bot.selftest.report import Report
from bot.timing import Timing
from bot.ui.card import Card
from bot.ui.delivery.sender import Sender
from bot.ui.renderer import Renderer


@dataclass(frozen=True)
class Context:
    client: discord.Client
    place: Place
    report: Report
    closing: AsyncExitStack
    """Closes after the cleanup."""
    renderer: Renderer = field(default_factory=lambda: Renderer(Meter()))
    cleanup: Cleanup = field(default_factory=Cleanup)

    def sender(self) -> Sender:
        """A new one for each request, since a sender learns to avoid what has failed."""
        return Sender(self.client, self.renderer, Meter(), Timing().requests_per_second)

    async def post(self, what: str, card: Card, channel_id: int | None = None) -> discord.Message:
        return await self.cleanup.post(what, self.sender().send(channel_id or self.place.channel.id, card, silent=True))
