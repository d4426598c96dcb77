"""The bot in the test's own process, over real sockets to the stand-in. It starts quicker than a `Process`."""

import asyncio
import random
import sqlite3
from contextlib import closing
from dataclasses import replace

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.app import create_bot
from bot.timing import Timing
from tests.standin.players import Party, gather_round
from tests.standin.process import until
from tests.standin.server import API
from tests.standin.world import TOKEN

QUICK = Timing(edit_gap=0, requests_per_second=1e6, clicks_per_second=1e6, emoji_gap=None)


class FirstDay:
    def __init__(self, discord, folder, monkeypatch):
        self.discord, self.client, self._folder = discord, None, folder
        self.rng = random.Random(1)
        discord.deadline = 60
        discord.lift_limits()
        monkeypatch.setattr(Route, "BASE", discord.url + API)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(discord.gateway.url))
        monkeypatch.setattr("bot.ui.renderer._paint", lambda picture: picture.key.encode())

    async def start(self, **timing):
        """Until the first shard has its servers."""
        self.client = client = create_bot(
            self._folder / "tablekeeper.db", shard_count=None, timing=replace(QUICK, **timing), seeds=lambda: 1
        )
        client.before_identify_hook = lambda shard, initial: asyncio.sleep(0)
        connected = asyncio.Event()

        @client.event
        async def on_connect():
            connected.set()

        self._running = asyncio.create_task(client.start(TOKEN))
        await until(lambda: connected.is_set() and not any(each.unavailable for each in client.guilds), "a login")

    async def close(self):
        if self.client is not None:
            await self.client.close()
            await self._running

    async def game(self, game="nehemiah", **timing):
        """A game of two, under way."""
        party = Party(self.discord, game, 2)
        await self.start(**timing)
        await gather_round([party])
        await self.settle()
        return party

    async def settle(self):
        """Until every message is as the bot wants it, and those that it replaced are gone."""
        services = self.client.services

        def at_rest():
            writing = any(not each.idle for each in services.dispatcher._tables.values())
            deleting = any("save_and_delete" in repr(each) for each in asyncio.all_tasks())
            return not (writing or deleting or services.calls._running)

        await until(at_rest, "the messages")

    async def answer(self, interaction):
        """What the interaction's own messages say, once the bot is done."""
        await until(lambda: interaction.acknowledged_at, "an acknowledgement")
        await self.settle()
        return "\n".join(each.text for each in interaction.replies if each.id in each.channel.messages)

    async def slash(self, user, channel, name, /, **options):
        return await self.answer(self.discord.slash(user, channel, name, **options))

    async def press(self, user, message, label):
        return await self.answer(self.discord.click(user, message, message.button(label)))

    async def move(self, party):
        user = next(each for each in party.users if party.panel(each).controls("move:"))
        await self.answer(party.decide(user, self.rng))

    async def closed_dms(self):
        users = [await self.client.host.store.users.get(each) for each in self.discord.users]
        return sum(each.dms_closed_at is not None for each in users)

    def query(self, sql, *values):
        with closing(sqlite3.connect(self._folder / "tablekeeper.db")) as connection:
            return connection.execute(sql, values).fetchall()


def newest(channel, viewer=None):
    return next(each for each in reversed(channel.messages.values()) if each.viewer is viewer)
