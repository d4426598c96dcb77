"""The Discord client: it owns the parts, and passes the gateway's events on to them."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Any

import discord
from discord import app_commands

from bot import removals, selftest, upkeep, welcome
from bot.commands import add_commands
from bot.commands.sync import sync_if_changed
from bot.daily.dealer import Dealer
from bot.discord_time import DiscordTime
from bot.events.keeper import Events
from bot.events.kinds import KINDS
from bot.meter import Meter
from bot.policies import Policies
from bot.rate_limits import LONGEST_WAIT, use_long_windows
from bot.reviews.maker import Reviews
from bot.store.database import Database, NotSaved
from bot.store.event_records import OPENINGS
from bot.store.store import Store
from bot.tables.change import TableServices
from bot.tables.host import Host
from bot.tables.service_clock import ServiceClock
from bot.tasks import Tasks
from bot.timing import Timing
from bot.ui import router
from bot.ui.call import Call, Services, answer
from bot.ui.daily_summaries import DailySummaries
from bot.ui.delivery.dispatcher import Dispatcher
from bot.ui.delivery.event_messages import EventDelivery, EventMessages
from bot.ui.delivery.faults import NETWORK_ERRORS, describe
from bot.ui.delivery.sender import Sender
from bot.ui.delivery.table_messages import DeliveryServices
from bot.ui.fault_policy import FaultPolicy
from bot.ui.finder import Finder
from bot.ui.letter_sender import LetterSender
from bot.ui.membership import Membership
from bot.ui.opener import Opener
from bot.ui.recipients import Recipients
from bot.ui.renderer import Renderer
from bot.ui.visibility import Visibility
from bot.ui.wording.news import news_text
from engines import GAMES

log = logging.getLogger(__name__)

_CLOSING_PATIENCE = 4.0
"""Seconds that closing gives to the clicks under way, and then as many to their messages."""


class Tablekeeper(discord.AutoShardedClient):
    services: Services
    host: Host

    def __init__(
        self, database: Path, shard_count: int | None, timing: Timing, seeds: Callable[[], int], policies: Policies
    ) -> None:
        self._discord_time = DiscordTime()
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True, moderation=True),
            shard_count=shard_count,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_WAIT,
            http_trace=self._discord_time.trace,
        )
        use_long_windows(self.http)
        self.meter = Meter()
        self.tree = _Tree(self, allowed_installs=app_commands.AppInstallationType(guild=True, user=False))
        add_commands(self.tree)
        self._database, self._timing, self._seeds, self._policies = database, timing, seeds, policies
        self._parts = AsyncExitStack()
        self._background = Tasks()
        self._closing = asyncio.Lock()
        self._shards_up: set[int] = set()
        self._serving = False

    async def setup_hook(self) -> None:
        """Builds the parts. They close in the reverse order."""
        for skipped in GAMES.skipped:
            log.warning("%s", skipped)
        parts, timing = self._parts, self._timing
        database = await Database.open(self._database)
        parts.push_async_callback(database.close)
        parts.push_async_callback(_flush, database)
        clock = ServiceClock(
            lambda: discord.utils.utcnow().timestamp(),
            self._sleep,
            await database.meta("clock"),
            lambda: self._discord_time.ahead,
        )
        database.now = clock.now
        self.host = Host(TableServices(Store(database), clock, timing, self._seeds, news_text))
        renderer = Renderer(self.meter, timing.drawing_processes)
        self.services = self._connect(self.host, Sender(self, renderer, self.meter, timing.requests_per_second))
        parts.push_async_callback(renderer.close)
        parts.push_async_callback(self.services.dispatcher.close, _CLOSING_PATIENCE)
        parts.push_async_callback(self.services.event_messages.close)
        parts.push_async_callback(self.host.close)
        parts.push_async_callback(self.services.events.close)
        parts.push_async_callback(self.services.component_checker.close)
        parts.push_async_callback(self.services.dealer.close)
        parts.push_async_callback(self.services.calls.close, _CLOSING_PATIENCE)
        parts.push_async_callback(self.services.reviews.close)
        parts.push_async_callback(self._background.close)
        self._background.start(upkeep.daily(self.host))
        packer = upkeep.Packer(self.host, self._background)
        self.host.listeners.append(packer)
        packer.wake()
        if timing.heartbeat is not None:
            self._background.start(upkeep.heartbeat(self.host, timing.heartbeat))
        if timing.emoji_gap is not None:
            self._background.start(self.services.sender.emojis.keep_up(clock.sleep, timing.emoji_gap))
        self._serving = True
        try:
            await sync_if_changed(self.tree, database)
        except (*NETWORK_ERRORS, NotSaved) as error:
            log.warning("The slash commands could not be checked (%s). The next start tries again.", describe(error))

    def _connect(self, host: Host, sender: Sender) -> Services:
        """Changes go from the tables to delivery, and faults come back through the policy."""
        tasks, recipients = Tasks(), Recipients(host.store.users, host.clock)
        membership = Membership(self, host, sender, tasks)
        faults = FaultPolicy(self, host, recipients, membership)
        dispatcher = Dispatcher(
            DeliveryServices(
                host.store, host.clock, self._timing.edit_gap, sender, tasks, self.meter, recipients, faults
            )
        )
        opener = Opener(self, host, sender, self._background)
        host.listeners += [dispatcher, membership, opener]
        host.delivery = sender.scheduler.door
        events = Events(host, KINDS, opener.wake)
        event_messages = EventMessages(
            EventDelivery(self, events.get, host.store.events, host.clock, sender, recipients, self._timing.edit_gap)
        )
        events.listeners.append(event_messages.changed)
        host.rosters.append(events)
        opener.watch(OPENINGS, events.table_changed)
        visibility = Visibility(sender, host.clock)
        letter_sender = LetterSender(self, host, sender, recipients, membership, visibility)
        finder = Finder(self, host, opener, letter_sender, self._background)
        host.listeners.append(finder)
        return Services(
            host,
            host.store,
            host.clock,
            self._timing,
            self.meter,
            sender,
            recipients,
            dispatcher,
            membership,
            visibility,
            self._policies,
            opener,
            events,
            event_messages,
            finder,
            Dealer(host),
            Reviews(host),
            DailySummaries(self, host, sender, membership, self._background),
        )

    async def close(self) -> None:
        self._serving = False
        async with self._closing:
            await self._parts.aclose()
        if isinstance(self.loop, asyncio.AbstractEventLoop):
            await super().close()

    async def _sleep(self, seconds: float) -> None:
        """Sleep by waiting for an event that never comes: a simulated Discord then moves this clock itself."""
        try:
            with suppress(TimeoutError):
                await self.wait_for("tablekeeper_idle", check=lambda: False, timeout=seconds)
        finally:
            self.dispatch("tablekeeper_idle")  # Clears away the listeners that timed out.

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        """Run the work as a task that ends before the database closes. Once closing has begun, drop it."""
        if self._serving:
            self._background.start(work)
        else:
            work.close()

    # The service clock runs only while every shard is connected.

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        if self._serving and len(self._shards_up) == self.shard_count and not self.host.clock.running:
            self.host.clock.start()
            self._in_background(self.host.open())
            self.services.events.open()
            self.services.opener.wake()
            self.services.finder.wake()
            self.services.summaries.wake()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_up.discard(shard_id)
        if self._serving:
            self.host.suspend()

    async def on_ready(self) -> None:
        self._in_background(self.services.event_messages.open())
        self._in_background(removals.catch_up(self.services, {guild.id for guild in self.guilds}))
        if self._serving:
            self.services.opener.wake()
            self.services.finder.wake()
            self.services.summaries.wake()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if selftest.owns(interaction):
            return
        if interaction.type is discord.InteractionType.component and await self.admits(interaction):
            await router.route(interaction)

    async def admits(self, interaction: discord.Interaction) -> bool:
        if not self._serving and interaction.type is not discord.InteractionType.autocomplete:
            with suppress(*NETWORK_ERRORS):
                text = "I am restarting, so nothing changed. Try again in a moment."
                await interaction.response.send_message(text, ephemeral=True)
        return self._serving

    async def on_message(self, message: discord.Message) -> None:
        if self._serving and message.author != self.user:
            self.services.dispatcher.count_chat(message.channel.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._in_background(removals.messages_deleted(self.services, [event.message_id]))

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._in_background(removals.messages_deleted(self.services, event.message_ids))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._in_background(removals.channel_deleted(self.services, channel.id))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._in_background(removals.channel_deleted(self.services, event.thread_id))

    async def on_member_ban(self, guild: discord.Guild, user: discord.User | discord.Member) -> None:
        self._in_background(self.services.membership.gone(guild.id, user.id))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._in_background(removals.bot_removed(self.services, guild.id))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.is_ready():
            self._in_background(removals.bot_invited_back(self.services, guild.id))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._in_background(welcome.greet(self.services.sender, guild))
        self._in_background(removals.bot_invited_back(self.services, guild.id))


class _Tree(app_commands.CommandTree[Tablekeeper]):
    async def interaction_check(self, interaction: discord.Interaction[Tablekeeper], /) -> bool:
        return await self.client.admits(interaction)

    async def on_error(
        self, interaction: discord.Interaction[Tablekeeper], error: app_commands.AppCommandError, /
    ) -> None:
        """Only what fails before a handler runs gets here, such as an option that cannot be read."""

        async def report(call: Call) -> None:
            if not isinstance(error, app_commands.TransformerError):
                raise error
            await call.tell(
                "I cannot see that channel or user. Check that I have View Channel there. "
                "If it is an archived thread, post in it first. If it is a private one, mention me there."
            )

        await answer(interaction, report)


async def _flush(database: Database) -> None:
    with suppress(NotSaved):
        await database.flush()
