"""Hears of every change, and keeps the messages of each table that is in memory."""

from collections.abc import Collection

from bot.tables.snapshot import Snapshot
from bot.ui.delivery.table_messages import DeliveryServices, TableMessages


class Dispatcher:
    def __init__(self, services: DeliveryServices) -> None:
        self._services = services
        self._tables: dict[int, TableMessages] = {}
        self._by_channel: dict[int, TableMessages] = {}
        self._to_forget: set[int] = set()
        """Tables that have left memory, but whose writers are still at work."""

    def messages(self, snapshot: Snapshot) -> TableMessages:
        table = snapshot.table
        self._to_forget.discard(table.id)
        if table.id not in self._tables:
            self._tables[table.id] = TableMessages(self._services, snapshot, self._drop_if_forgotten)
        return self._tables[table.id]

    def changed(self, snapshot: Snapshot, only: Collection[int] | None = None, *, recovering: bool = False) -> None:
        messages = self.messages(snapshot)
        self._drop_channel(messages)
        if snapshot.table.channel_id is not None and snapshot.table.status.holds_channel:
            self._by_channel[snapshot.table.channel_id] = messages
        messages.update(snapshot, only, recovering=recovering)

    def forget(self, table_id: int) -> None:
        if (messages := self._tables.get(table_id)) is not None:
            self._to_forget.add(table_id)
            if messages.idle:
                self._drop_if_forgotten(messages)

    def count_chat(self, channel_id: int) -> None:
        """Somebody posted in this channel, which pushes its table message up."""
        if (messages := self._by_channel.get(channel_id)) is not None:
            messages.table.chat_below += 1

    async def close(self, patience: float) -> None:
        """Send what is waiting for its gap now, and give it `patience` seconds. The next start sends the rest."""
        for messages in list(self._tables.values()):
            for writer in messages.writers:
                writer.skip_wait()
        await self._services.tasks.close(patience)

    def _drop_if_forgotten(self, messages: TableMessages) -> None:
        if (table_id := messages.snapshot.table.id) in self._to_forget:
            self._to_forget.remove(table_id)
            del self._tables[table_id]
            self._drop_channel(messages)

    def _drop_channel(self, messages: TableMessages) -> None:
        if self._by_channel.get(channel_id := messages.snapshot.table.channel_id or 0) is messages:
            del self._by_channel[channel_id]
