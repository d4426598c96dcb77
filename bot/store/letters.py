"""The messages of the queue and the alerts. Each is written with the change that causes it, and sent afterwards."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

import aiosqlite

from bot.store.database import Database

_KEPT = 86400


class About(StrEnum):
    FRIEND = "friend"
    """The sender wants to queue with them."""
    OFFER = "offer"
    """Of a smaller table, or computers."""
    LAPSED = "lapsed"
    FOUND = "found"
    NO_TABLE = "no-table"
    ALERT = "alert"
    POST = "post"
    """For the channel of open tables."""


class Letter(NamedTuple):
    about: About
    guild_id: int
    user_id: int | None
    channel_id: int
    """Where it goes if not by DM."""
    table_id: int | None = None
    sender: int | None = None
    problem: str = ""


_COLUMNS = "kind, guild_id, user_id, channel_id, table_id, sender, problem"


async def write_letters(db: aiosqlite.Connection, letters: Iterable[Letter], now: float) -> None:
    await db.executemany(
        f"INSERT INTO letters ({_COLUMNS}, due) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", [(*each, now) for each in letters]
    )


class LetterStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def first(self) -> tuple[int, float, Letter] | None:
        """The number and the time of the next that is due."""
        rows = await self._db.rows(
            f"SELECT id, due, {_COLUMNS} FROM letters WHERE due IS NOT NULL ORDER BY due LIMIT 1"
        )
        return next(((id_, due, Letter(About(kind), *rest)) for id_, due, kind, *rest in rows), None)

    async def put_off(self, number: int, due: float) -> None:
        await self._db.write("UPDATE letters SET due = ? WHERE id = ?", due, number)

    async def drop(self, number: int) -> None:
        await self._db.write("DELETE FROM letters WHERE id = ?", number)

    async def count(self, number: int, now: float) -> None:
        """It was sent, and counts toward a limit for a day."""
        await self._db.write("UPDATE letters SET due = NULL, sent_at = ? WHERE id = ?", now, number)

    async def counted(self, like: Letter, now: float) -> list[float]:
        """When such letters went to the same address in the last day."""
        rows = await self._db.rows(
            "SELECT sent_at FROM letters WHERE kind = ? AND guild_id = ? AND user_id IS ? AND sent_at > ?",
            like.about,
            like.guild_id,
            like.user_id,
            now - _KEPT,
        )
        return [row[0] for row in rows]

    async def purge(self, now: float) -> None:
        await self._db.write("DELETE FROM letters WHERE sent_at <= ?", now - _KEPT)
