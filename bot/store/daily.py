"""The daily games: deals, first tries, results, and who is in a server's summary."""

import secrets
from typing import NamedTuple

import msgspec

from bot.store.database import Database, Statement


class Deal(msgspec.Struct, frozen=True):
    state: bytes
    box: bytes
    seat: int
    par: int
    """What the hard computer scores from here in that seat."""


class DailyResult(NamedTuple):
    user_id: int
    day: int
    game: str
    score: int
    par: int


def note_try(day: int, mark: str) -> Statement:
    return "INSERT INTO daily_tries VALUES (?, ?)", (day, mark)


def note_result(result: DailyResult) -> Statement:
    return "INSERT OR IGNORE INTO daily_results VALUES (?, ?, ?, ?, ?)", result


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def secret(self) -> bytes:
        if await self._db.meta("daily_secret") is None:
            await self._db.write("INSERT OR IGNORE INTO meta VALUES ('daily_secret', ?)", secrets.token_hex(32))
        return bytes.fromhex(await self._db.meta("daily_secret"))

    async def deal(self, day: int, game: str) -> Deal | None:
        data = await self._db.value("SELECT record FROM daily_deals WHERE day = ? AND game = ?", day, game)
        return None if data is None else msgspec.json.decode(data, type=Deal)

    async def save_deal(self, day: int, game: str, deal: Deal) -> None:
        await self._db.write("INSERT INTO daily_deals VALUES (?, ?, ?)", day, game, msgspec.json.encode(deal))

    async def has_try(self, day: int, mark: str) -> bool:
        return bool(await self._db.value("SELECT 1 FROM daily_tries WHERE day = ? AND mark = ?", day, mark))

    async def purge(self, today: int) -> None:
        async with self._db.transaction() as db:
            for name in ("daily_deals", "daily_tries"):
                await db.execute(f"DELETE FROM {name} WHERE day < ?", (today,))

    async def result(self, user_id: int, day: int, game: str) -> DailyResult | None:
        rows = await self._db.rows(
            "SELECT * FROM daily_results WHERE user_id = ? AND day = ? AND game = ?", user_id, day, game
        )
        return DailyResult(*rows[0]) if rows else None

    async def streak(self, user_id: int, day: int) -> int:
        """The days in a row, up to and including this one, with a result in any game."""
        rows = await self._db.rows("SELECT DISTINCT day FROM daily_results WHERE user_id = ?", user_id)
        played, length = {row[0] for row in rows}, 0
        while day - length in played:
            length += 1
        return length

    async def takes_part(self, guild_id: int, user_id: int) -> bool:
        sql = "SELECT 1 FROM daily_members WHERE guild_id = ? AND user_id = ?"
        return bool(await self._db.value(sql, guild_id, user_id))

    async def set_taking_part(self, guild_id: int, user_id: int, on: bool) -> None:
        leave = "DELETE FROM daily_members WHERE guild_id = ? AND user_id = ?"
        await self._db.write("INSERT OR IGNORE INTO daily_members VALUES (?, ?)" if on else leave, guild_id, user_id)

    async def has_members(self) -> bool:
        return bool(await self._db.value("SELECT 1 FROM daily_members LIMIT 1"))

    async def not_summed_up(self, day: int) -> list[int]:
        """The servers with members who take part."""
        rows = await self._db.rows(
            "SELECT DISTINCT guild_id FROM daily_members JOIN guilds ON id = guild_id WHERE left_at IS NULL "
            "AND guild_id NOT IN (SELECT guild_id FROM daily_summaries WHERE day >= ?)",
            day,
        )
        return [row[0] for row in rows]

    async def note_summary(self, guild_id: int, day: int) -> None:
        await self._db.write("INSERT OR REPLACE INTO daily_summaries VALUES (?, ?)", guild_id, day)

    async def results_on(self, guild_id: int, day: int) -> list[DailyResult]:
        """Of those who take part, by game, the best first."""
        rows = await self._db.rows(
            "SELECT daily_results.* FROM daily_members JOIN daily_results USING (user_id) "
            "WHERE guild_id = ? AND day = ? ORDER BY game, score DESC, user_id",
            guild_id,
            day,
        )
        return [DailyResult(*row) for row in rows]
