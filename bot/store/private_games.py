"""The tables that belong to no server, and personal bests."""

from enum import StrEnum
from typing import NamedTuple

from bot.store.database import Database, Statement
from bot.store.records import Table

_TEXT = "iif(json_valid(CAST(record AS TEXT)), CAST(record AS TEXT), '{}')"
_PRIVATE = f"(SELECT id, game, status, {_TEXT} AS text FROM tables WHERE guild_id IS NULL)"


class Purpose(StrEnum):
    COACHED = "coached"
    ALONE = "alone"
    DAILY = "daily"
    RETRY = "practice"


class Setup(NamedTuple):
    """Scores are compared only within one."""

    game: str
    players: int
    level: str
    options: str

    @classmethod
    def of(cls, table: Table) -> "Setup":
        level = next((seat.computer for seat in table.seats if seat.user_id is None and seat.computer), "")
        return cls(table.game, len(table.seats), level, ",".join(sorted(table.options)))


def note_score(user_id: int, setup: Setup, score: int) -> Statement:
    sql = "INSERT INTO bests VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET score = max(score, excluded.score)"
    return sql, (user_id, *setup, score)


class PrivateGameStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def unfinished(self, user_id: int) -> dict[int, Purpose]:
        """By table."""
        rows = await self._db.rows(
            "SELECT id, CASE WHEN json_extract(text, '$.daily.day') THEN 'daily' "
            "WHEN json_extract(text, '$.retry.table') THEN 'practice' "
            "WHEN json_extract(text, '$.alone') THEN 'alone' ELSE 'coached' END "
            f"FROM players CROSS JOIN {_PRIVATE} ON id = table_id WHERE user_id = ? "
            "AND status NOT IN ('finished', 'ended')",
            user_id,
        )
        return {table_id: Purpose(purpose) for table_id, purpose in rows}

    async def daily_under_way(self, user_id: int, day: int, game: str) -> int | None:
        table_id: int | None = await self._db.value(
            f"SELECT id FROM players CROSS JOIN {_PRIVATE} ON id = table_id WHERE user_id = ? AND game = ? "
            "AND status NOT IN ('finished', 'ended') AND json_extract(text, '$.daily.day') = ?",
            user_id,
            game,
            day,
        )
        return table_id

    async def retries(self, user_id: int) -> list[tuple[int, int, int]]:
        """Of each unfinished one, newest first: its id, and the table and log entry that it began from."""
        return await self._db.rows(
            "SELECT id, json_extract(text, '$.retry.table') AS source, json_extract(text, '$.retry.entry') "
            f"FROM players CROSS JOIN {_PRIVATE} ON id = table_id WHERE user_id = ? AND source "
            "AND status NOT IN ('finished', 'ended') ORDER BY id DESC",
            user_id,
        )

    async def finished(self, user_id: int) -> list[int]:
        """The last hundred tables, newest first."""
        rows = await self._db.rows(
            "SELECT id FROM players CROSS JOIN tables ON id = table_id "
            "WHERE user_id = ? AND guild_id IS NULL AND status = 'finished' ORDER BY id DESC LIMIT 100",
            user_id,
        )
        return [row[0] for row in rows]

    async def abandoned(self, before: float) -> list[tuple[int, str]]:
        """The id and game of each unfinished or daily table that was last played before then, on the service clock."""
        return await self._db.rows(
            "SELECT id, game FROM tables INDEXED BY tables_to_clear WHERE guild_id IS NULL "
            "AND (status != 'finished' OR instr(CAST(record AS TEXT), '\"daily\":{')) "
            f"AND max(coalesce(json_extract({_TEXT}, '$.active_at'), 0), ?) < ?",
            await self._db.meta("clearing_from") or 0,
            before,
        )

    async def bests(self, user_id: int) -> dict[Setup, int]:
        rows = await self._db.rows(
            "SELECT game, players, level, options, score FROM bests WHERE user_id = ? ORDER BY 1, 2, 3, 4", user_id
        )
        return {Setup(*setup): score for *setup, score in rows}
