"""Who is on a server, under what name, and whether they are timed out.

Without the members intent, Discord tells only with an interaction there, with a ban, or if it is asked.
"""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

import discord
from cachetools import LRUCache

from bot.lines import CLAIM
from bot.store.database import NotSaved
from bot.store.records import Person, Table
from bot.tables import members
from bot.tables.host import Host
from bot.tables.snapshot import Snapshot
from bot.tasks import Tasks
from bot.ui.delivery.faults import NETWORK_ERRORS
from bot.ui.delivery.sender import Sender

_UNKNOWN_MEMBER = 10007
_FRESH = 60
"""Seconds for which an answer is believed."""
_PATIENCE = 1.0
"""Seconds that a click waits for an answer."""
_REMEMBERED = 5000


@dataclass(frozen=True)
class Sighting:
    at: float
    member: discord.Member | None
    """None if they are not on the server."""


class Membership:
    def __init__(self, client: discord.Client, host: Host, sender: Sender, tasks: Tasks) -> None:
        self._client, self._host, self._sender, self._tasks = client, host, sender, tasks
        self._seen: LRUCache[tuple[int, int], Sighting] = LRUCache(_REMEMBERED)
        self._asking: dict[tuple[int, int], tuple[asyncio.Task[None], float]] = {}
        self._checked: dict[int, set[tuple[int, float | None]]] = {}
        """By table, the reminders that have led to a check: the user, and the time of their next ping."""

    def changed(self, snapshot: Snapshot, only: Collection[int] | None = None, *, recovering: bool = False) -> None:
        """Check on a player who keeps ignoring reminders, once for each reminder."""
        table = snapshot.table
        for index, seat in enumerate(table.seats) if snapshot.started else ():
            if seat.user_id is not None and seat.reminders > 1 and (only is None or index in only):
                checked = self._checked.setdefault(table.id, set())
                if (seat.user_id, seat.ping_at) not in checked:
                    checked.add((seat.user_id, seat.ping_at))
                    self._tasks.start(self.check(table, seat.user_id))

    def forget(self, table_id: int) -> None:
        self._checked.pop(table_id, None)

    def timeout_end(self, member: discord.Member) -> float | None:
        """Discord leaves the date of a timeout that is over."""
        until = member.timed_out_until.timestamp() if member.timed_out_until else 0
        return until if until > self._host.clock.true_time() else None

    def saw(self, member: discord.Member) -> None:
        """An interaction on a server brings its member along."""
        if self._note(member):
            self._tasks.start(self._pass_on(member))

    async def find(self, guild_id: int, user_id: int, max_age: float = _FRESH) -> Sighting | None:
        """None if Discord has not answered in time, or cannot be asked. A late answer still reaches the tables."""
        key = guild_id, user_id
        if key in self._asking or self._recent(key, max_age) is None:
            task, asked_at = self._ask_once(guild_id, user_id)
            await asyncio.wait([task], timeout=max(0, asked_at + _PATIENCE - self._host.clock.unix_time()))
        return self._recent(key, max_age)

    async def check(self, table: Table, user_id: int) -> None:
        """Ask now, and vacate the user's seats if they have left the table's server."""
        await asyncio.wait([self._ask_once(table.guild_id or 0, user_id)[0]])

    async def gone(self, guild_id: int, user_id: int) -> None:
        """They left, or were kicked or banned. The table is not told which."""
        self._seen[guild_id, user_id] = Sighting(self._host.clock.unix_time(), None)
        with suppress(NotSaved):
            await members.remove(self._host, guild_id, user_id, "has left the server")

    def _recent(self, key: tuple[int, int], max_age: float) -> Sighting | None:
        known = self._seen.get(key)
        return known if known is not None and self._host.clock.unix_time() - known.at < max_age else None

    def _ask_once(self, guild_id: int, user_id: int) -> tuple[asyncio.Task[None], float]:
        """Clicks that come together share one request, and go on in the order in which they came."""
        if (key := (guild_id, user_id)) not in self._asking:
            task = self._tasks.start(self._ask(guild_id, user_id), CLAIM.get())
            task.add_done_callback(lambda _: self._asking.pop(key))
            self._asking[key] = task, self._host.clock.unix_time()
        return self._asking[key]

    async def _ask(self, guild_id: int, user_id: int) -> None:
        if (guild := self._client.get_guild(guild_id)) is None:
            return
        try:
            await self._sender.wait_for_global_limit()
            member = await guild.fetch_member(user_id)
        except NETWORK_ERRORS as error:
            if isinstance(error, discord.NotFound) and error.code == _UNKNOWN_MEMBER:
                await self.gone(guild_id, user_id)
            return
        if self._note(member):
            await self._pass_on(member)

    def _note(self, member: discord.Member) -> bool:
        """Says whether their tables may not know this yet."""
        key = member.guild.id, member.id
        old = known.member if (known := self._seen.get(key)) else None
        self._seen[key] = Sighting(self._host.clock.unix_time(), member)
        return old is None or (old.display_name, old.timed_out_until) != (member.display_name, member.timed_out_until)

    async def _pass_on(self, member: discord.Member) -> None:
        try:
            await members.update(
                self._host, member.guild.id, Person(member.id, member.display_name), self.timeout_end(member)
            )
        except NotSaved:
            self._seen.pop((member.guild.id, member.id), None)
