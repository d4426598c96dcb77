"""Where one table's messages are, and what each of them shows."""

import asyncio
from contextlib import suppress

from bot.store.database import NotSaved
from bot.store.messages import MessageStore, Posted
from bot.ui.delivery.sender import Sender
from bot.ui.delivery.token import Token


class Posts:
    def __init__(self, table_id: int, store: MessageStore, sender: Sender) -> None:
        self._table_id, self._store, self._sender = table_id, store, sender
        self.recovering = False
        """The bot stopped before it had saved what the messages show, so the stored digests may be wrong."""
        self._by_place: dict[str, Posted] | None = None
        self._loading = asyncio.Lock()

    async def get(self, place: str) -> Posted:
        async with self._loading:
            if self._by_place is None:
                self._by_place = await self._store.of_table(self._table_id)
                if self.recovering:
                    self.recover()
        return self._by_place.setdefault(place, Posted())

    def recover(self) -> None:
        self.recovering = True
        for posted in (self._by_place or {}).values():
            posted.digest = ""

    def note(self, place: str, posted: Posted) -> None:
        """Saved with the next transaction."""
        self._store.note(self._table_id, place, posted)

    async def save(self) -> None:
        """Save the notes now. If that fails, they wait for the next transaction."""
        with suppress(NotSaved):
            await self._store.flush()

    async def save_and_delete(self, channel_id: int, message_id: int, token: Token | None = None) -> None:
        """Delete a replaced message, if there was one. Saving first keeps a crash from losing track of the new one.

        It goes through the message's `token` while that lasts, which spares a counted request.
        """
        await self.save()
        if message_id and not (token is not None and token.message_id == message_id and await token.delete()):
            await self._sender.delete(channel_id, message_id)
