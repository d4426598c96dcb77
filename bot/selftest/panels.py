"""Posting a panel, and editing it with a new picture and with a kept one."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.selftest.context import Context
from bot.selftest.remedies import REPORT_IT, Failed, NotTried
from bot.selftest.samples import picture_names, require_same, sample_panel
from bot.ui.card import Card
from bot.ui.delivery.pictures import PictureLost, Uploads, uploads
from bot.ui.delivery.sender import Sender
from engines import GAMES


class Panel:
    """One message in the channel, written with the bot's own cards and sender."""

    message: discord.Message

    def __init__(self, context: Context, game: str) -> None:
        channel = context.place.channel
        self.context, self._sample = context, partial(sample_panel, game, channel.guild.id, channel.id)
        self._held: Uploads = {}

    async def check(self, name: str) -> None:
        report = self.context.report
        steps: dict[str, Callable[[], Awaitable[str]]] = {
            f"{name}, kept picture": self._keep_picture,
            f"{name}, new picture": self._swap_picture,
        }
        if not await report.check(name, self._post()):
            report.skip("there is no panel to edit.", *steps)
            return
        for step, work in steps.items():
            await report.check(step, work())

    async def show_first(self, card: Card) -> discord.Message:
        return await self.context.post("a sample panel", card)

    async def edit(self, sender: Sender, card: Card, held: Uploads) -> discord.Message:
        return await sender.edit(self.message.channel.id, self.message.id, card, held)

    async def read_back(self) -> discord.Message:
        return await self.message.fetch()

    async def _post(self) -> str:
        card = self._sample("as posted.")
        try:
            self.message = await self.show_first(card)
        except PictureLost:
            raise _lost() from None
        await self._compare(card)
        return "posted, and read back the same."

    async def _keep_picture(self) -> str:
        card, sender = self._sample("only this line was edited."), self.context.sender()
        if not set(picture_names(card)) <= self._held.keys():
            raise Failed(
                "Discord did not name the upload, so no edit can keep it.\n"
                f"Games go on, as the bot uploads it each time. {REPORT_IT}"
            )
        await self._edit(sender, card)
        if sender.refused_reuses:
            raise Failed(f"the edit lost it.\nGames go on, as the bot uploads it again. {REPORT_IT}")
        return "it stayed, with no upload."

    async def _swap_picture(self) -> str:
        shown = picture_names(self._sample(""))
        # A game may open on the same picture whatever the seed.
        others = (self._sample("the picture was swapped.", seed=2, tab=tab) for tab in (None, 0, 1))
        if (card := next((each for each in others if picture_names(each) != shown), None)) is None:
            raise NotTried("the game starts with only one picture.")
        await self._edit(self.context.sender(), card)
        return "it took the old one's place."

    async def _edit(self, sender: Sender, card: Card) -> None:
        try:
            self.message = await self.edit(sender, card, self._held)
        except PictureLost:
            raise _lost() from None
        await self._compare(card)

    async def _compare(self, card: Card) -> None:
        require_same(card, await self.read_back())
        self._held = uploads(card, self.message)


def _lost() -> Failed:
    return Failed(
        "the edit did not take its picture.\n"
        f"Games go on, as the bot posts the message anew, but panels will jump to the bottom. {REPORT_IT}"
    )


async def check_panels(context: Context) -> None:
    for key, game in GAMES.items():
        await Panel(context, key).check(f"{game.title}'s panel")
