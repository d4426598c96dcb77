"""All the messages of one table."""

import asyncio
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar, cast

import discord

from bot.invite import missing_permissions
from bot.meter import Meter
from bot.store.database import NotSaved
from bot.store.messages import Posted
from bot.store.records import Status
from bot.store.store import Store
from bot.tables import lifecycle, seats
from bot.tables.errors import Refused
from bot.tables.host import Host
from bot.tables.paces import DAY
from bot.tables.quiet_hours import next_ping_time
from bot.tables.service_clock import ServiceClock
from bot.tables.snapshot import Snapshot
from bot.tasks import Tasks
from bot.timing import Timing
from bot.ui.delivery.channel import ClosingWriter, NoticeWriter, PingWriter, TableWriter
from bot.ui.delivery.faults import NETWORK_ERRORS, UNKNOWN_MEMBER, WHY, Fault
from bot.ui.delivery.private import DmWriter, EphemeralWriter
from bot.ui.delivery.sender import Sender
from bot.ui.delivery.writer import Writer
from bot.ui.text import Formatter
from engines.core import listed, who

W = TypeVar("W", bound=Writer)

_DMS_STAY_CLOSED = 7 * DAY
"""Refused requests count toward a ban, so a closed DM is left alone for this long."""


@dataclass(frozen=True)
class Office:
    """What all desks share."""

    host: Host
    store: Store
    clock: ServiceClock
    timing: Timing
    sender: Sender
    tasks: Tasks
    meter: Meter


class Desk:
    def __init__(self, office: Office, snapshot: Snapshot, on_idle: Callable[["Desk"], None]) -> None:
        self.office, self.snapshot, self._on_idle = office, snapshot, on_idle
        self.table, self._closing, self._notices = TableWriter(self), ClosingWriter(self), NoticeWriter(self)
        self.recovering = False
        """What the messages show is unknown, since the bot stopped before it had noted that."""
        self._personal: dict[tuple[type[Writer], int], Writer] = {}
        self._posted: dict[str, Posted] | None = None
        self._loading = asyncio.Lock()
        self._pages: dict[int, tuple[int, int]] = {}
        self._blocked_channel: int | None = None
        self._members_checked: set[tuple[int, float | None]] = set()
        self._requested = 0

    @property
    def writers(self) -> list[Writer]:
        return [self.table, self._closing, self._notices, *self._personal.values()]

    @property
    def idle(self) -> bool:
        return all(writer.idle for writer in self.writers)

    @property
    def open_channel(self) -> int | None:
        channel_id = self.snapshot.table.channel_id
        return None if channel_id == self._blocked_channel else channel_id

    def formatter(self, snapshot: Snapshot, *, marks: bool = True) -> Formatter:
        return Formatter(snapshot, self.office.clock, marks=marks)

    def writer(self, kind: Callable[["Desk", int], W], user_id: int) -> W:
        key = cast(type[Writer], kind), user_id
        if key not in self._personal:
            self._personal[key] = kind(self, user_id)
        return cast(W, self._personal[key])

    def update(self, snapshot: Snapshot, only: Collection[int] | None = None) -> None:
        table = snapshot.table
        if table.status is Status.PLAYING and self.snapshot.table.status is not Status.PLAYING:
            self._blocked_channel = None
        self.snapshot, self._requested = snapshot, table.version
        if only is None and not table.coached:
            self.table.request()
            self._notices.request()
            if table.outcome is not None:
                self._closing.request()
        if snapshot.started:
            for index, seat in enumerate(table.seats):
                if seat.user_id is not None and (only is None or index in only):
                    self._update_player(seat.user_id)
                    if seat.reminders > 1 and (seat.user_id, seat.ping_at) not in self._members_checked:
                        self._members_checked.add((seat.user_id, seat.ping_at))
                        self.office.tasks.start(self.check_member(seat.user_id))
            for gone in table.departures if only is None else ():
                self._update_player(gone.person.id)
        self.settle()

    def rebuild(self) -> None:
        """Post the table message and the panels again."""
        self._blocked_channel = None
        self.table.repost = True
        for user_id in self.snapshot.table.people():
            self.writer(DmWriter, user_id).repost = True
        self.update(self.snapshot)

    def settle(self) -> None:
        if self.idle:
            self.recovering = False
            if self._requested:
                self.office.store.tables.mark_shown(self.snapshot.table.id, self._requested)
            self._on_idle(self)

    async def posted(self, place: str) -> Posted:
        async with self._loading:
            if self._posted is None:
                self._posted = await self.office.store.messages.of_table(self.snapshot.table.id)
                for posted in self._posted.values() if self.recovering else ():
                    posted.digest = ""
        return self._posted.setdefault(place, Posted())

    async def tidy(self, channel_id: int = 0, message_id: int = 0) -> None:
        """Save where the messages are now, and then delete one that was replaced."""
        with suppress(NotSaved):
            await self.office.store.database.flush()
        if message_id:
            await self.office.sender.delete(channel_id, message_id)

    def page(self, user_id: int) -> int:
        """The page of choices that a player turned to, for as long as their decision lasts."""
        serial, page = self._pages.get(user_id, (0, 0))
        return page if serial == self._serial(user_id) else 0

    def turn_to(self, user_id: int, page: int) -> None:
        self._pages[user_id] = self._serial(user_id), page

    async def takes_dms(self, user_id: int) -> bool:
        user = await self.office.store.users.get(user_id)
        closed = (
            user.dms_closed_at is not None and self.office.clock.unix_time() < user.dms_closed_at + _DMS_STAY_CLOSED
        )
        return user.dms and not closed

    async def welcoming(self, user_ids: Iterable[int]) -> list[int]:
        """Those who want a ping just now."""
        now, users = self.office.clock.unix_time(), self.office.store.users
        return [each for each in user_ids if (user := await users.get(each)).pings and next_ping_time(user, now) <= now]

    async def tell_of_closed_dms(self, user_id: int) -> None:
        """Once at each table, and only to a player who wants DMs."""
        self.writer(PingWriter, user_id).request()
        table = self.snapshot.table
        index = table.seat_of(user_id)
        if index is None or table.seats[index].told_of_dms or table.status.over or not table.seats[index].in_person:
            return
        if (await self.office.store.users.get(user_id)).dms:
            async with self.office.host.edit(table.id) as change:
                change.table.seats[index].told_of_dms = True
                change.announce(
                    f"I cannot DM {who(index)}. Press Your hand, or use `/hand`, to play right here.", [user_id]
                )

    def close_channel(self) -> None:
        """Leave the channel alone until the table is resumed, moved or repaired."""
        self._blocked_channel = self.snapshot.table.channel_id

    async def channel_failed(self, fault: Fault) -> None:
        table = self.snapshot.table
        self.close_channel()
        if table.status in (Status.PLAYING, Status.LOBBY):
            async with self.office.host.edit(table.id) as change:
                lifecycle.interrupt(change, self._why(fault))

    def missing_permissions(self) -> list[str] | None:
        """None if the bot cannot see the channel."""
        channel = self.office.sender.client.get_channel(self.snapshot.table.channel_id or 0)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return None
        return missing_permissions(
            channel.permissions_for(channel.guild.me), thread=isinstance(channel, discord.Thread)
        )

    async def check_member(self, user_id: int) -> None:
        """Without the members intent Discord does not say who leaves a server, so ask about a silent player."""
        table = self.snapshot.table
        if (guild := self.office.sender.client.get_guild(table.guild_id or 0)) is None:
            return
        try:
            await self.office.sender.wait_for_global_limit()
            await guild.fetch_member(user_id)
        except NETWORK_ERRORS as error:
            if isinstance(error, discord.NotFound) and error.code == UNKNOWN_MEMBER:
                with suppress(Refused, NotSaved):
                    async with self.office.host.edit(table.id) as change:
                        seats.vacate(change, user_id, "has left the server")

    def _update_player(self, user_id: int) -> None:
        self.writer(DmWriter, user_id).request()
        self.writer(EphemeralWriter, user_id).request()
        if not self.snapshot.table.coached:
            self.writer(PingWriter, user_id).request()

    def _serial(self, user_id: int) -> int:
        index = self.snapshot.table.seat_of(user_id)
        return self.snapshot.loaded.serials[index] if self.snapshot.loaded and index is not None else 0

    def _why(self, fault: Fault) -> str:
        if fault is not Fault.FORBIDDEN:
            return WHY.get(fault, "Discord refuses its messages. A moderator can try `/mod repair` or `/mod move`.")
        needed = listed(self.missing_permissions() or ["View Channel", "Send Messages", "Attach Files"])
        return (
            f"I need {needed} in <#{self.snapshot.table.channel_id}>. A moderator can grant that, then `/mod repair`."
        )
