"""Hears of every change, and keeps a desk for each table in memory."""

from collections.abc import Collection

from bot.tables.snapshot import Snapshot
from bot.ui.delivery.desk import Desk, Office


class Dispatcher:
    def __init__(self, office: Office) -> None:
        self.office = office
        self._desks: dict[int, Desk] = {}
        self._by_channel: dict[int, Desk] = {}
        self._leaving: set[int] = set()

    def desk(self, snapshot: Snapshot) -> Desk:
        table = snapshot.table
        self._leaving.discard(table.id)
        if table.id not in self._desks:
            self._desks[table.id] = Desk(self.office, snapshot, self._clear)
        return self._desks[table.id]

    def changed(self, snapshot: Snapshot, only: Collection[int] | None = None, *, recovering: bool = False) -> None:
        desk = self.desk(snapshot)
        self._unlist(desk)
        if snapshot.table.channel_id is not None and snapshot.table.status.holds_channel:
            self._by_channel[snapshot.table.channel_id] = desk
        desk.recovering |= recovering
        desk.update(snapshot, only)

    def forget(self, table_id: int) -> None:
        if (desk := self._desks.get(table_id)) is not None:
            self._leaving.add(table_id)
            if desk.idle:
                self._clear(desk)

    def chat(self, channel_id: int) -> None:
        if (desk := self._by_channel.get(channel_id)) is not None:
            desk.table.chat_below += 1

    async def close(self, patience: float) -> None:
        """Send what is waiting for its gap now, and give it `patience` seconds. The next start sends the rest."""
        for desk in list(self._desks.values()):
            for writer in desk.writers:
                writer.hurry()
        await self.office.tasks.close(patience)

    def _clear(self, desk: Desk) -> None:
        if (table_id := desk.snapshot.table.id) in self._leaving:
            self._leaving.remove(table_id)
            del self._desks[table_id]
            self._unlist(desk)

    def _unlist(self, desk: Desk) -> None:
        if self._by_channel.get(channel_id := desk.snapshot.table.channel_id or 0) is desk:
            del self._by_channel[channel_id]
