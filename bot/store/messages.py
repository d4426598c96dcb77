"""Where each table's messages are."""

from dataclasses import dataclass

from bot.store.database import Database

OF_USER = "instr(place, ':') AND substr(place, instr(place, ':') + 1) = ? || ''"
"""The condition for a user's places, as their index spells it."""


@dataclass
class Posted:
    channel_id: int = 0
    message_id: int = 0
    """0 while there is no message."""
    digest: str = ""
    """A hash of what the message shows, or empty if that is unknown."""
    number: int = 0
    """The ping or notice that it was posted for. Its column is `edition`."""


class MessageStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def of_table(self, table_id: int) -> dict[str, Posted]:
        if self._db.has_later(lambda key: isinstance(key, tuple) and key[0] == table_id):
            await self._db.flush()
        rows = await self._db.rows(
            "SELECT place, channel_id, message_id, digest, edition FROM messages WHERE table_id = ?", table_id
        )
        return {place: Posted(*fields) for place, *fields in rows}

    async def find(self, message_id: int) -> tuple[int, str] | None:
        """The table and the place that a message belongs to."""
        rows = await self._db.rows("SELECT table_id, place FROM messages WHERE message_id = ?", message_id)
        return rows[0] if rows else None

    async def flush(self) -> None:
        await self._db.flush()

    def note(self, table_id: int, place: str, posted: Posted) -> None:
        """Saved with the next transaction. A place such as `dm:7` is a user's, and is dropped if they are erased."""
        user_id = place.partition(":")[2]
        self._db.write_later(
            (table_id, place),
            "INSERT OR REPLACE INTO messages SELECT id, ?, ?, ?, ?, ? FROM tables WHERE id = ? "
            "AND (?7 IS NULL OR EXISTS (SELECT 1 FROM players WHERE table_id = id AND user_id = ?7))",
            place,
            posted.channel_id,
            posted.message_id,
            posted.digest,
            posted.number,
            table_id,
            int(user_id) if user_id else None,
        )
