"""Each server's settings and moderation log."""

from collections.abc import Callable
from dataclasses import dataclass

import aiosqlite
import msgspec

from bot.store.database import Database
from bot.store.records import Pace

KEPT_AFTER_LEAVING = 30 * 86400


class Guild(msgspec.Struct, omit_defaults=True):
    channels: list[int] = []
    """Where tables may be, threads included. Empty allows all."""
    games: list[str] = []
    """Empty allows all."""
    most_tables: int = 50
    most_tables_per_user: int = 10
    pace: Pace = Pace.LIVE
    log_channel_id: int | None = None
    tables_channel_id: int | None = None
    """Where open lobbies are posted, and in whose threads the queue's tables open."""
    tables_role_id: int | None = None
    daily_channel_id: int | None = None
    barred: list[int] = []

    def bar(self, user_id: int, barred: bool) -> None:
        self.barred = [each for each in self.barred if each != user_id] + [user_id] * barred


@dataclass(frozen=True)
class AuditEntry:
    at: float
    user_id: int | None
    action: str
    reason: str


async def note_guild(db: aiosqlite.Connection, guild_id: int) -> None:
    """Within the caller's transaction, before a row that refers to the server."""
    await db.execute("INSERT OR IGNORE INTO guilds (id) VALUES (?)", (guild_id,))


class GuildStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, guild_id: int) -> Guild:
        data = await self._db.value("SELECT record FROM guilds WHERE id = ?", guild_id)
        return msgspec.json.decode(data or b"{}", type=Guild)

    async def update(self, guild_id: int, change: Callable[[Guild], None]) -> Guild:
        async with self._db.transaction() as db:
            guild = await self.get(guild_id)
            change(guild)
            await db.execute(
                "INSERT INTO guilds (id, record) VALUES (?, ?) ON CONFLICT DO UPDATE SET record = excluded.record",
                (guild_id, msgspec.json.encode(guild)),
            )
        return guild

    async def record(self, guild_id: int, entry: AuditEntry) -> None:
        async with self._db.transaction() as db:
            await note_guild(db, guild_id)
            await db.execute(
                "INSERT INTO audit (guild_id, at, user_id, action, reason) VALUES (?, ?, ?, ?, ?)",
                (guild_id, entry.at, entry.user_id, entry.action, entry.reason),
            )

    async def audit_log(self, guild_id: int) -> list[AuditEntry]:
        """The last thousand, newest first."""
        rows = await self._db.rows(
            "SELECT at, user_id, action, reason FROM audit WHERE guild_id = ? ORDER BY id DESC LIMIT 1000", guild_id
        )
        return [AuditEntry(*row) for row in rows]

    async def presence(self) -> dict[int, bool]:
        """For each server with any data, whether the bot is thought to be in it."""
        return {id_: bool(present) for id_, present in await self._db.rows("SELECT id, left_at IS NULL FROM guilds")}

    async def has_left(self, guild_id: int) -> bool:
        return await self._db.value("SELECT left_at FROM guilds WHERE id = ?", guild_id) is not None

    async def set_left(self, guild_id: int, at: float | None) -> None:
        await self._db.write("UPDATE guilds SET left_at = ? WHERE id = ?", at, guild_id)

    async def purge(self, now: float) -> list[int]:
        """Delete all data of the servers that removed the bot long ago, and return the ids of their tables."""
        gone, limit = "SELECT id FROM guilds WHERE left_at <= ?", (now - KEPT_AFTER_LEAVING,)
        table_ids = [row[0] for row in await self._db.rows(f"SELECT id FROM tables WHERE guild_id IN ({gone})", *limit)]
        # One at a time, since every move waits for a transaction.
        for table_id in table_ids:
            await self._db.write(f"DELETE FROM tables WHERE id = ? AND guild_id IN ({gone})", table_id, *limit)
            await self._db.shrink()
        await self._db.write(f"DELETE FROM guilds WHERE id IN ({gone})", *limit)
        return table_ids
