"""Events' rows, and what of each has reached Discord."""

from dataclasses import astuple, dataclass
from typing import Any

import aiosqlite
import msgspec

from bot.store.database import Database
from bot.store.event_records import Event
from bot.store.guilds import note_guild


@dataclass
class Delivered:
    shown: int = 0
    """The event's version."""
    told: int = 0
    """The number of the last notice."""
    channel_id: int = 0
    message_id: int = 0
    edition: int = 0
    scheduled_id: int = 0


_DELIVERED = "shown, told, channel_id, message_id, edition, scheduled_id"


class EventStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def load(self, event_id: int) -> tuple[str, bytes] | None:
        """The kind and the record."""
        rows = await self._db.rows("SELECT kind, CAST(record AS BLOB) FROM events WHERE id = ?", event_id)
        return rows[0] if rows else None

    async def of_guild(self, guild_id: int, *, only_open: bool = False, limit: int = -1) -> list[int]:
        """The open ones first, and the newest first among them."""
        return await self._ids(
            "guild_id = ? AND open >= ? ORDER BY open DESC, id DESC LIMIT ?", guild_id, only_open, limit
        )

    async def entered(self, guild_id: int, user_id: int, kind: str) -> list[int]:
        """The server's events of this kind that name the user."""
        rows = await self._db.rows(
            "SELECT id FROM event_people CROSS JOIN events ON id = event_id "
            "WHERE user_id = ? AND guild_id = ? AND kind = ?",
            user_id,
            guild_id,
            kind,
        )
        return [row[0] for row in rows]

    async def naming(self, user_id: int, *, only_open: bool = False) -> list[int]:
        where = "open >= ? AND id IN (SELECT event_id FROM event_people WHERE user_id = ?)"
        return await self._ids(where, only_open, user_id)

    async def with_message(self, message_id: int) -> list[int]:
        return await self._ids("message_id = ?", message_id)

    async def open_or_unshown(self) -> list[int]:
        return await self._ids("open OR shown < version")

    async def due(self, now: float) -> list[int]:
        return await self._ids("wake_at <= ? ORDER BY wake_at", now)

    async def next_alarm(self) -> float | None:
        at: float | None = await self._db.value("SELECT min(wake_at) FROM events WHERE wake_at IS NOT NULL")
        return at

    async def set_alarm(self, event_id: int, at: float | None) -> None:
        await self._db.write("UPDATE events SET wake_at = ? WHERE id = ?", at, event_id)

    async def delete(self, event_id: int) -> None:
        await self._db.write("DELETE FROM events WHERE id = ?", event_id)

    async def delivered(self, event_id: int) -> Delivered:
        rows = await self._db.rows(f"SELECT {_DELIVERED} FROM events WHERE id = ?", event_id)
        return Delivered(*rows[0]) if rows else Delivered()

    async def note(self, event_id: int, delivered: Delivered) -> None:
        sql = f"UPDATE events SET ({_DELIVERED}) = (?, ?, ?, ?, ?, ?) WHERE id = ?"
        await self._db.write(sql, *astuple(delivered), event_id)

    async def _ids(self, where: str, *values: Any) -> list[int]:
        return [row[0] for row in await self._db.rows(f"SELECT id FROM events WHERE {where}", *values)]


async def save(db: aiosqlite.Connection, kind: str, event: Event, wake_at: float | None) -> None:
    """Within the caller's transaction. A new event gets its id."""
    if not event.id:
        await note_guild(db, event.guild_id)
        [(event.id,)] = await db.execute_fetchall(
            "INSERT INTO events (guild_id, kind, open, version, record) VALUES (?, ?, 1, 0, '') RETURNING id",
            (event.guild_id, kind),
        )
    await db.execute(
        "UPDATE events SET open = ?, wake_at = ?, version = ?, record = ? WHERE id = ?",
        (not event.phase.over, wake_at, event.version, msgspec.json.encode(event), event.id),
    )
    await db.execute("DELETE FROM event_people WHERE event_id = ?", (event.id,))
    await db.executemany(
        "INSERT INTO event_people SELECT id, ? FROM events WHERE id = ?",
        [(user_id, event.id) for user_id in event.named_users()],
    )
