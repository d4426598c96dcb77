"""Who has blocked whom. A block holds on every server."""

from collections.abc import Collection

from bot.store.database import Database


class BlockStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def blocked_by(self, user_id: int) -> list[int]:
        return [row[0] for row in await self._db.rows("SELECT blocked_id FROM blocks WHERE user_id = ?", user_id)]

    async def blocking(self, user_id: int) -> set[int]:
        """Those who have blocked this user."""
        return {row[0] for row in await self._db.rows("SELECT user_id FROM blocks WHERE blocked_id = ?", user_id)}

    async def any_among(self, user_ids: Collection[int]) -> bool:
        """Whether one of these people has blocked another of them."""
        return any([not (await self.blocking(each)).isdisjoint(user_ids) for each in user_ids])

    async def add(self, user_id: int, blocked_id: int) -> None:
        await self._db.write("INSERT OR IGNORE INTO blocks VALUES (?, ?)", user_id, blocked_id)

    async def remove(self, user_id: int, blocked_id: int) -> None:
        await self._db.write("DELETE FROM blocks WHERE user_id = ? AND blocked_id = ?", user_id, blocked_id)
