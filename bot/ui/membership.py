"""Finds players who have left the server. Without the members intent, Discord tells only if it is asked."""

from collections.abc import Collection
from contextlib import suppress

import discord

from bot.store.database import NotSaved
from bot.store.records import Table
from bot.tables import seats
from bot.tables.errors import Refused
from bot.tables.host import Host
from bot.tables.snapshot import Snapshot
from bot.tasks import Tasks
from bot.ui.delivery.faults import NETWORK_ERRORS
from bot.ui.delivery.sender import Sender

_UNKNOWN_MEMBER = 10007


class Membership:
    def __init__(self, client: discord.Client, host: Host, sender: Sender, tasks: Tasks) -> None:
        self._client, self._host, self._sender, self._tasks = client, host, sender, tasks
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

    async def check(self, table: Table, user_id: int) -> None:
        """Vacate the user's seat if they have left the table's server."""
        if (guild := self._client.get_guild(table.guild_id or 0)) is None:
            return
        try:
            await self._sender.wait_for_global_limit()
            await guild.fetch_member(user_id)
        except NETWORK_ERRORS as error:
            if isinstance(error, discord.NotFound) and error.code == _UNKNOWN_MEMBER:
                with suppress(Refused, NotSaved):
                    async with self._host.edit(table.id) as change:
                        seats.vacate(change, user_id, "has left the server")
