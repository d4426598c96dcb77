"""One interaction: acknowledged at once, paced, and always answered."""

import asyncio
import io
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Protocol, TypeVarTuple, cast

import discord
from cachetools import LRUCache

from bot.daily.dealer import Dealer
from bot.events.errors import EventRefused
from bot.events.keeper import Events
from bot.invite import Voice, invitation, is_outside, missing_in_channel, missing_permissions
from bot.lines import Claim, Urgency
from bot.meter import Meter
from bot.pacing import Bucket
from bot.policies import Policies
from bot.reviews.maker import Reviews
from bot.store.database import NotSaved
from bot.store.records import Person
from bot.store.store import Store
from bot.store.tables import ChannelTaken
from bot.tables.errors import Refused
from bot.tables.host import Host
from bot.tables.reasons import Reason
from bot.tables.service_clock import ServiceClock
from bot.tables.snapshot import Snapshot
from bot.tables.workers import Worker
from bot.tasks import Tasks
from bot.timing import Timing
from bot.ui.access import Access
from bot.ui.card import PLAIN_LIMIT, Card
from bot.ui.daily_summaries import DailySummaries
from bot.ui.delivery.dispatcher import Dispatcher
from bot.ui.delivery.event_messages import EventMessages
from bot.ui.delivery.faults import NETWORK_ERRORS, Fault, classify, describe
from bot.ui.delivery.sender import Sender
from bot.ui.delivery.table_messages import TableMessages
from bot.ui.delivery.token import Token
from bot.ui.delivery.writer import Writer
from bot.ui.errors import Declined
from bot.ui.finder import Finder
from bot.ui.membership import Membership
from bot.ui.open_panels import OpenPanel
from bot.ui.opener import Opener
from bot.ui.recipients import Recipients
from bot.ui.text import Formatter, clip
from bot.ui.visibility import Sight, Visibility
from bot.ui.wording.events import event_refusal_text
from bot.ui.wording.refusals import refusal_text
from engines.core import listed
from engines.core.phrases import fill

log = logging.getLogger(__name__)
Args = TypeVarTuple("Args")

_BURST = 12
_PACED_USERS = 2000
_LONGEST_QUEUE = 1.0
"""Seconds that a flooding user's interaction waits. Beyond that it is turned away."""
_NO_SUCH_TABLE = "There is no such table here. `/games` lists yours."
_TAKEN = "That channel has another table. Use a free channel or a thread."


class Ack(Enum):
    UPDATE = auto()
    """The clicked message will be redrawn."""
    PRIVATE = auto()
    """A new ephemeral message will follow."""
    LATER = auto()
    """The handler decides, after checks that take milliseconds."""


@dataclass
class Services:
    """What all calls share."""

    host: Host
    store: Store
    clock: ServiceClock
    timing: Timing
    meter: Meter
    sender: Sender
    recipients: Recipients
    dispatcher: Dispatcher
    membership: Membership
    visibility: Visibility
    policies: Policies
    opener: Opener
    events: Events
    event_messages: EventMessages
    finder: Finder
    dealer: Dealer
    reviews: Reviews
    summaries: DailySummaries
    calls: Tasks = field(default_factory=Tasks)
    component_checker: Worker = field(default_factory=Worker)
    mod_command: discord.app_commands.AppCommand | None = None
    """As Discord has registered it, once a click has needed it."""
    buckets: LRUCache[int, Bucket] = field(default_factory=lambda: LRUCache(_PACED_USERS))
    """The pace of the users who clicked last."""
    pending: dict[str, tuple[int, float, Callable[["Call", int], Awaitable[None]]]] = field(default_factory=dict)
    """The next steps of moderators' commands: by key, the user, when it lapses, and the step."""
    busy: set[int] = field(default_factory=set)
    """The users for whom a worker process has a job."""


class _HasServices(Protocol):
    services: Services


def services_of(interaction: discord.Interaction) -> Services:
    return cast(_HasServices, interaction.client).services


def access_of(interaction: discord.Interaction) -> Access:
    services = services_of(interaction)
    return Access(interaction, services.store.tables, services.membership, services.visibility)


class Call:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction, self.services = interaction, services_of(interaction)
        services = self.services
        self.host, self.store, self.clock = services.host, services.store, services.clock
        self.meter, self.sender = services.meter, services.sender
        self.access = access_of(interaction)
        self.user_id = interaction.user.id
        self.person = Person(self.user_id, interaction.user.display_name)
        self.values: list[str] = cast(dict[str, list[str]], interaction.data or {}).get("values", [])
        self.snapshot: Snapshot | None = None
        """The table that it is about, whose names a refusal may use."""
        self.afterwards: Callable[[], None] | None = None
        self._acknowledged: asyncio.Task[bool] | None = None
        self.private = True
        """Whether a new message that answers this is ephemeral."""
        self._blank = False
        """The response is a new message that still shows "thinking"."""
        self._handed_over = False
        """A writer fills in the response."""
        self._started, self._received_at = time.perf_counter(), self.clock.unix_time()

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Declined("That works in a server's channel, not in a DM.")
        return self.interaction.guild_id

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def thread_parent(self) -> int | None:
        channel = self.interaction.channel
        return channel.parent_id if isinstance(channel, discord.Thread) else None

    def require_permissions(self, *, new_thread: bool = False) -> None:
        interaction = self.interaction
        if is_outside(interaction.client, interaction.guild_id):
            raise Declined(invitation(interaction.client))
        thread, voice = new_thread or self.thread_parent is not None, isinstance(interaction.channel, Voice)
        if missing := missing_permissions(
            interaction.app_permissions, thread=thread, new_thread=new_thread, voice=voice
        ):
            raise Declined(f"I need {listed(missing)} here. Ask a moderator to grant that, or try another channel.")

    def with_invitation(self, problem: str | None) -> str | None:
        """Any command from a server that the bot is not in is also told how to add it."""
        interaction = self.interaction
        if interaction.message or self._handed_over or not is_outside(interaction.client, interaction.guild_id):
            return problem
        return "\n".join(dict.fromkeys(filter(None, (problem, invitation(interaction.client)))))

    async def table(self, table_id: int) -> Snapshot:
        """A table that the user may see. To anybody else, it is as if there were none."""
        try:
            snapshot = await self.host.get(table_id)
        except Refused:
            listing = await self.store.tables.listing(table_id)
            if listing is None or not await self.access.sees(listing):
                raise Declined(_NO_SUCH_TABLE) from None
            raise
        table = snapshot.table
        if table.seat_of(self.user_id) is not None:
            await self.access.require_good_standing(table)
        elif await self.access.sight_of(table.guild_id, table.channel_id) is not Sight.VISIBLE:
            had_a_seat = table.seat_known_to(self.user_id) is not None
            raise Refused(Reason.SEAT_PASSED_ON) if had_a_seat else Declined(_NO_SUCH_TABLE)
        # The table may have changed while Discord was asked.
        self.snapshot = await self.host.get(table_id)
        return self.snapshot

    def only_people(self, user_ids: list[int]) -> list[int]:
        """The users picked in a menu, unless one is a bot."""
        users = cast(dict[str, Any], self.interaction.data or {}).get("resolved", {}).get("users", {})
        own = self.interaction.client.user
        if any((own and each == own.id) or users.get(str(each), {}).get("bot") for each in user_ids):
            raise Declined("A bot's account cannot play. To play against me, press Add computer.")
        return user_ids

    def _messages(self, snapshot: Snapshot) -> TableMessages:
        return self.services.dispatcher.messages(snapshot)

    async def formatter(self, snapshot: Snapshot) -> Formatter:
        return Formatter(snapshot, self.clock, marks=await self.wants_pictures())

    async def wants_pictures(self) -> bool:
        return await self.services.recipients.wants_pictures(self.user_id)

    @contextmanager
    def one_job(self) -> Iterator[None]:
        """The worker processes serve everybody, so each user gets one job at a time."""
        if self.user_id in self.services.busy:
            raise Declined("I am still working on your last request.")
        self.services.busy.add(self.user_id)
        try:
            yield
        finally:
            self.services.busy.remove(self.user_id)

    def missing_permissions(self, snapshot: Snapshot) -> list[str] | None:
        """What the bot lacks in the table's channel, or None if it cannot see the channel."""
        return missing_in_channel(self.interaction.client, snapshot.table.channel_id)

    # The table's messages

    def show_table(self, snapshot: Snapshot) -> None:
        """Answer with the table message."""
        self._messages(snapshot).table.answer(self._token_for_writer(private=False))

    def show_panel(self, snapshot: Snapshot) -> None:
        """Answer with a new panel: in a DM the lasting one, and otherwise an ephemeral one."""
        token = self._token_for_writer(private=self.interaction.guild_id is not None)
        self._panel(snapshot, self.private).answer(token)

    def redraw_table_afterwards(self, snapshot: Snapshot) -> None:
        """The clicked message is the table's. Once the handler ends, redraw it at once if the table changed."""
        messages, token = self._messages(snapshot), self.acknowledge(new=False)
        version = snapshot.table.version
        self.afterwards = lambda: messages.table.answer(token, urgent=messages.snapshot.table.version != version)

    def redraw_panel_afterwards(self, snapshot: Snapshot) -> None:
        """The clicked message is the user's panel. Once the handler ends or refuses, redraw it at once."""
        clicked = self.interaction.message
        writer = self._panel(snapshot, clicked is not None and clicked.flags.ephemeral)
        self.afterwards = lambda: writer.answer(self.acknowledge(new=False))

    def open_on_panel(self, snapshot: Snapshot, to: Callable[[OpenPanel], OpenPanel]) -> None:
        """Change the question, page or tab that the user's panel shows from its next redraw."""
        self._messages(snapshot).open_panels.change(self.user_id, to)

    def opened_on_panel(self, snapshot: Snapshot) -> OpenPanel:
        return self._messages(snapshot).open_panels.of(self.user_id)

    def show_powers(self, snapshot: Snapshot) -> None:
        """Answer with the user's powers, and keep them up to date."""
        self._messages(snapshot).player(self.user_id).powers.answer(self._token_for_writer())

    async def repost_messages(self, snapshot: Snapshot) -> bool:
        """Post the table message and the panels again. Says whether the table message arrived."""
        messages = self._messages(snapshot)
        messages.repost()
        await messages.table.attempt()
        return not messages.table.repost

    def _panel(self, snapshot: Snapshot, ephemeral: bool) -> Writer:
        writers = self._messages(snapshot).player(self.user_id)
        return writers.ephemeral if ephemeral else writers.dm

    # Answering

    def acknowledge(self, *, new: bool, private: bool = True) -> Token:
        """The handler does not wait for Discord's reply, so clicks apply in the order in which they came."""
        if self._acknowledged is None:
            self._blank, self.private = new, private
            self._acknowledged = asyncio.create_task(self._defer(new, private))
        clicked = self.interaction.message
        message_id = None if self._blank or clicked is None else clicked.id
        return Token(self.interaction, self._acknowledged, message_id, self._received_at)

    def update_token(self) -> Token | None:
        """The token that edits the clicked message, if this is such a click."""
        return None if self._acknowledged is None or self._blank else self.acknowledge(new=False)

    def _token_for_writer(self, *, private: bool = True) -> Token:
        """A writer will fill in the new message that answers this."""
        token = self.acknowledge(new=True, private=private)
        self._blank, self._handed_over = False, True
        return token

    async def show(self, card: Card) -> None:
        if await self.acknowledge(new=True).usable():
            await self.sender.show(self.interaction, card, {})
            self._blank = False

    async def tell(self, text: str, file: tuple[str, bytes] | None = None) -> None:
        """A short private answer."""
        if self.snapshot is None:
            text = clip(fill(text, "seat {}".format), PLAIN_LIMIT)
        else:
            text = clip((await self.formatter(self.snapshot)).say(text), PLAIN_LIMIT)
            text = self.sender.with_symbols(text, self.snapshot.table.game)
        files = [discord.File(io.BytesIO(file[1]), file[0])] if file else []
        if self._acknowledged is None:
            await self.interaction.response.send_message(text, files=files, ephemeral=True)
        elif not await self._acknowledged:
            return
        elif self._blank:
            await self.interaction.edit_original_response(content=text, attachments=files)
            self._blank = False
        else:
            await self.interaction.followup.send(text, files=files, ephemeral=True)

    async def finish(self) -> None:
        if self._acknowledged is not None:
            await self._acknowledged

    async def _defer(self, new: bool, private: bool) -> bool:
        try:
            await self.interaction.response.defer(ephemeral=new and private, thinking=new)
        except NETWORK_ERRORS as error:
            log.warning("An interaction could not be acknowledged: %s", describe(error))
            self.meter.count("lost_interactions")
            return False
        self.meter.observe("acknowledge", time.perf_counter() - self._started)
        return True


async def answer(
    interaction: discord.Interaction,
    handler: Callable[[Call, *Args], Awaitable[None]],
    *args: *Args,
    ack: Ack = Ack.PRIVATE,
) -> None:
    """Run a handler. Whatever it raises becomes a private answer."""
    call = Call(interaction)
    call.meter.count("interactions")
    if isinstance(interaction.user, discord.Member):
        call.services.membership.saw(interaction.user)
    claim = Claim(Urgency.ANSWER, interaction.guild_id or call.user_id)
    await asyncio.shield(call.services.calls.start(_answer(call, lambda: handler(call, *args), ack), claim))


async def _answer(call: Call, run: Callable[[], Awaitable[None]], ack: Ack) -> None:
    problem = None
    try:
        wait = _flood_wait(call)
        if ack is not Ack.LATER:
            call.acknowledge(new=ack is Ack.PRIVATE)
        if wait:
            await asyncio.sleep(wait)
        await run()
    except Refused as refusal:
        problem = refusal_text(refusal.reason)
    except EventRefused as refusal:
        problem = event_refusal_text(refusal)
    except (Declined, NotSaved) as error:
        problem = str(error)
    except ChannelTaken:
        problem = _TAKEN
    except NETWORK_ERRORS as error:
        log.warning("An answer failed with %s", describe(error))
        filtered = classify(error) is Fault.FILTERED
        problem = (
            "A filter on this server blocked my answer." if filtered else "Discord did not take my answer. Try again."
        )
    except Exception:
        reference = secrets.token_hex(4)
        log.exception("Unexpected error, reference %s", reference)
        call.meter.count("errors")
        problem = f"Something went wrong on my side, and the game is as it was. Reference for the host: `{reference}`."
    if call.afterwards is not None:
        call.afterwards()
    # Both would wait for a full garbage collection, which holds up every click for longer the more it has to free.
    call.afterwards = None
    if call.interaction.message is not None:
        call.interaction.message.components = []
    try:
        if problem is not None:
            call.meter.count("refusals")
        if (said := call.with_invitation(problem)) is not None:
            await call.tell(said)
        await call.finish()
    except NETWORK_ERRORS as error:
        log.warning("An answer failed with %s", describe(error))


def _flood_wait(call: Call) -> float:
    """The seconds that this user must wait, so that a flood slows nobody else."""
    buckets, now = call.services.buckets, call.clock.unix_time()
    bucket = buckets.setdefault(call.user_id, Bucket(call.services.timing.clicks_per_second, _BURST))
    if bucket.wait(now) > _LONGEST_QUEUE:
        call.meter.count("floods")
        raise Declined("That is too fast for me, so nothing changed. Wait a second and try again.")
    return bucket.take(now)
