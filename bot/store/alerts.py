"""Who wants to hear of new tables, and the tables that are yet to be made known."""

from typing import NamedTuple

import aiosqlite
import msgspec

from bot.store.database import Database
from bot.store.guilds import note_guild
from bot.store.records import Pace

SETTLING = 30
"""Seconds before a new lobby is made known, in which its host can choose the terms or close it to others."""


class Alert(msgspec.Struct, frozen=True, omit_defaults=True):
    games: tuple[str, ...] = ()
    """Empty is no alerts."""
    pace: Pace | None = None
    daily: int = 3


class Post(NamedTuple):
    table_id: int
    channel_id: int
    message_id: int


async def note_new_table(db: aiosqlite.Connection, table_id: int, guild_id: int | None, now: float) -> None:
    """Part of the transaction that makes a table. It is noted only if somebody on its server may want to know."""
    await db.execute(
        "INSERT INTO new_tables (table_id, due) SELECT ?1, ?2 FROM guilds WHERE id = ?3 AND ("
        "instr(CAST(record AS TEXT), 'tables_channel_id') OR EXISTS (SELECT 1 FROM alerts WHERE guild_id = ?3) "
        "OR EXISTS (SELECT 1 FROM queue WHERE guild_id = ?3 AND since IS NOT NULL))",
        (table_id, now + SETTLING, guild_id),
    )


async def put_off(db: aiosqlite.Connection, table_id: int, due: float | None) -> None:
    """With None, it is not made known again."""
    await db.execute("UPDATE new_tables SET due = ? WHERE table_id = ?", (due, table_id))


class AlertStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, guild_id: int, user_id: int) -> Alert:
        data = await self._db.value("SELECT record FROM alerts WHERE guild_id = ? AND user_id = ?", guild_id, user_id)
        return msgspec.json.decode(data or b"{}", type=Alert)

    async def update(self, guild_id: int, user_id: int, **changes: object) -> Alert:
        async with self._db.transaction() as db:
            alert = msgspec.structs.replace(await self.get(guild_id, user_id), **changes)
            await note_guild(db, guild_id)
            await db.execute(
                "INSERT OR REPLACE INTO alerts VALUES (?, ?, ?)", (guild_id, user_id, msgspec.json.encode(alert))
            )
        return alert

    async def of_guild(self, guild_id: int) -> dict[int, Alert]:
        rows = await self._db.rows("SELECT user_id, record FROM alerts WHERE guild_id = ?", guild_id)
        return {user_id: msgspec.json.decode(data, type=Alert) for user_id, data in rows}

    async def new_tables(self) -> dict[int, float]:
        """When each is to be made known."""
        return dict(await self._db.rows("SELECT table_id, due FROM new_tables WHERE due IS NOT NULL"))

    async def note_post(self, post: Post) -> None:
        await self._db.write("UPDATE new_tables SET post_channel_id = ?2, post_id = ?3 WHERE table_id = ?1", *post)

    async def outdated_posts(self) -> list[Post]:
        rows = await self._db.rows(
            "SELECT table_id, post_channel_id, post_id FROM new_tables JOIN tables ON id = table_id "
            "WHERE post_id IS NOT NULL AND status != 'lobby'"
        )
        return [Post(*row) for row in rows]

    async def drop_post(self, table_id: int) -> None:
        await self._db.write("DELETE FROM new_tables WHERE table_id = ?", table_id)

    async def purge(self) -> None:
        await self._db.write(
            "DELETE FROM new_tables WHERE due IS NULL AND post_id IS NULL "
            "AND (SELECT status FROM tables WHERE id = table_id) != 'lobby'"
        )
