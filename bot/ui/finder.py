"""Runs the queue and the alerts in the background, with what Discord knows of their people."""

import asyncio
from collections.abc import Collection

import discord

from bot.lines import Claim, Urgency
from bot.matching import alerts, matchmaker
from bot.store.openings import Opening
from bot.store.records import Status
from bot.tables.host import Host
from bot.tables.snapshot import Snapshot
from bot.tasks import Chore, Tasks
from bot.ui.letter_sender import LetterSender
from bot.ui.opener import Opener

_SLACK = 0.01
"""Added to each sleep, since timers can fire slightly early."""


class Finder:
    def __init__(
        self, client: discord.Client, host: Host, opener: Opener, letter_sender: LetterSender, tasks: Tasks
    ) -> None:
        self._client, self._host, self._opener, self._letter_sender = client, host, opener, letter_sender
        self._queues = Chore(tasks, host.clock.sleep, self._serve_queues, Claim(Urgency.DAYS))
        self._letters = Chore(tasks, host.clock.sleep, self._send_letters, Claim(Urgency.DAYS))
        self._lock = asyncio.Lock()
        self._due: dict[int, float] = {}
        """By server, the Unix time at which its queue is next looked at."""
        self._lobbies: set[int] = set()
        opener.watch(matchmaker.PREFIX, self._follow)

    def wake(self) -> None:
        self._due.clear()
        self._queues.wake()
        self._letters.wake()

    async def serve(self, guild_id: int) -> None:
        """Somebody has changed this server's queue. Once this returns, those who match are out of it."""
        self._due.pop(guild_id, None)
        try:
            await self._serve(guild_id)
        finally:
            self._queues.wake()

    def changed(self, snapshot: Snapshot, only: Collection[int] | None = None, *, recovering: bool = False) -> None:
        table = snapshot.table
        in_lobby = table.status is Status.LOBBY
        # A lobby that starts with the first change since it was loaded has not been seen here.
        if in_lobby != (table.id in self._lobbies) or (not in_lobby and table.step <= 1):
            (self._lobbies.add if in_lobby else self._lobbies.discard)(table.id)
            self._letters.wake()

    def forget(self, table_id: int) -> None:
        self._lobbies.discard(table_id)

    async def _serve(self, guild_id: int) -> None:
        async with self._lock:
            due = await matchmaker.serve(
                self._host.store, guild_id, self._letter_sender.sees, self._host.clock.unix_time()
            )
            if due is not None:
                self._due[guild_id] = due
        self._opener.wake()
        self._letters.wake()

    async def _serve_queues(self) -> float | None:
        if not self._connected():
            return None
        servers = await self._host.store.queue.servers()
        for guild_id in servers:
            if self._due.get(guild_id, 0) <= self._host.clock.unix_time():
                self._due.pop(guild_id, None)
                await self._serve(guild_id)
        self._due = {each: due for each, due in self._due.items() if each in servers}
        return self._seconds_until(*self._due.values())

    async def _send_letters(self) -> float | None:
        if not self._connected():
            return None
        return self._seconds_until(await alerts.make_known(self._host), await self._letter_sender.deliver())

    async def _follow(self, opening: Opening) -> None:
        await matchmaker.follow(self._host.store, opening, self._host.clock.unix_time())
        self._letters.wake()

    def _connected(self) -> bool:
        return self._host.clock.running and self._client.is_ready()

    def _seconds_until(self, *moments: float | None) -> float | None:
        first = min((each for each in moments if each is not None), default=None)
        return None if first is None else max(0.0, first - self._host.clock.unix_time()) + _SLACK
