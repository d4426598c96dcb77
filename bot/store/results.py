"""Finished games and ratings, for each game on each server."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import aiosqlite
import msgspec
from openskill.models import BradleyTerryFull

from bot.store.database import Database
from bot.store.records import Person, Placing, Table

_MODEL = BradleyTerryFull()


class Skill(NamedTuple):
    """By default, a newcomer's."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma


def rating(mu: float, sigma: float) -> float:
    """What players see: a skill that the model is nearly sure of, scaled so that a newcomer has 1,000."""
    return 1000 + 40 * (mu - 3 * sigma)


@dataclass(frozen=True)
class Result:
    table_id: int
    game: str
    at: float
    rank: int
    players: int
    score: int
    rating_change: float | None


@dataclass(frozen=True)
class Standing:
    user_id: int
    name: str
    rating: float
    games: int


@dataclass(frozen=True)
class Place:
    """On a leaderboard."""

    rating: float
    number: int
    of: int


@dataclass(frozen=True)
class HeadToHead:
    """How often a player finished ahead of a rival, behind them, and level with them."""

    rival: int
    ahead: int
    behind: int
    level: int


async def record_results(db: aiosqlite.Connection, table: Table, placings: Sequence[Placing], at: float) -> None:
    changes = await _rate(db, table, placings) if table.changes_ratings and len(placings) > 1 else {}
    players = len(table.seats)
    game = table.id, table.guild_id, table.game, at, players
    await db.executemany(
        "INSERT INTO results (table_id, guild_id, game, at, players, user_id, rank, score, rating_change) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (*game, each.person.id, each.rank, each.score, changes.get(each.person.id))
            for each in placings
            if each.person is not None
        ],
    )


def updated(before: Sequence[Skill], placings: Sequence[Placing]) -> list[Skill]:
    """Each player's skill moves by the average of their duels, so a large table counts as much as a small one."""
    teams = [[_MODEL.rating(*skill)] for skill in before]
    rivals, after = len(placings) - 1, []
    for each, old, (summed,) in zip(
        placings, before, _MODEL.rate(teams, ranks=[each.rank for each in placings]), strict=True
    ):
        new = Skill(old.mu + (summed.mu - old.mu) / rivals, old.sigma + (summed.sigma - old.sigma) / rivals)
        if each.left:
            new = Skill(min(new.mu, old.mu), old.sigma)
        after.append(old if each.substitute and (new.mu < old.mu or rating(*new) < rating(*old)) else new)
    return after


async def _skill(db: aiosqlite.Connection, table: Table, person: Person | None) -> Skill:
    rows = await db.execute_fetchall(
        "SELECT mu, sigma FROM ratings WHERE guild_id = ? AND game = ? AND user_id = ?",
        (table.guild_id, table.game, person and person.id),
    )
    return Skill(*next(iter(rows), ()))


async def _rate(db: aiosqlite.Connection, table: Table, placings: Sequence[Placing]) -> dict[int, float]:
    before = [await _skill(db, table, each.person) for each in placings]
    changes = {}
    for each, old, new in zip(placings, before, updated(before, placings), strict=True):
        if each.person is None:
            continue
        changes[each.person.id] = rating(*new) - rating(*old)
        await db.execute(
            "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE "
            "SET name = excluded.name, mu = excluded.mu, sigma = excluded.sigma, games = games + 1",
            (table.guild_id, table.game, each.person.id, each.person.name, new.mu, new.sigma),
        )
    return changes


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def history(self, guild_id: int, user_id: int) -> list[Result]:
        """Newest first."""
        rows = await self._db.rows(
            "SELECT table_id, game, at, rank, players, score, rating_change FROM results "
            "WHERE user_id = ? AND guild_id = ? ORDER BY at DESC, table_id DESC",
            user_id,
            guild_id,
        )
        return await asyncio.to_thread(lambda: [Result(*row) for row in rows])

    async def rated_players(self, guild_id: int, game: str) -> int:
        players: int = await self._db.value(
            "SELECT count(*) FROM ratings WHERE guild_id = ? AND game = ?", guild_id, game
        )
        return players

    async def standings(self, guild_id: int, game: str, skip: int = 0, limit: int = -1) -> list[Standing]:
        """Best first."""
        rows = await self._db.rows(
            "SELECT user_id, name, mu, sigma, games FROM ratings WHERE guild_id = ? AND game = ? "
            "ORDER BY mu - 3 * sigma DESC, user_id LIMIT ? OFFSET ?",
            guild_id,
            game,
            limit,
            skip,
        )
        return [Standing(user_id, name, rating(mu, sigma), games) for user_id, name, mu, sigma, games in rows]

    async def place(self, guild_id: int, game: str, user_id: int) -> Place | None:
        rows = await self._db.rows(
            "SELECT own.mu, own.sigma, count(*), "
            "sum((other.mu - 3 * other.sigma, own.user_id) >= (own.mu - 3 * own.sigma, other.user_id)) "
            "FROM ratings own JOIN ratings other USING (guild_id, game) "
            "WHERE guild_id = ? AND game = ? AND own.user_id = ? GROUP BY own.user_id",
            guild_id,
            game,
            user_id,
        )
        return next((Place(rating(mu, sigma), number, players) for mu, sigma, players, number in rows), None)

    async def ratings(self, guild_id: int, game: str, user_ids: Collection[int]) -> dict[int, float]:
        """Of those among these users who have one."""
        rows = await self._db.rows(
            "SELECT user_id, mu, sigma FROM ratings WHERE guild_id = ? AND game = ? "
            "AND user_id IN (SELECT value FROM json_each(?))",
            guild_id,
            game,
            msgspec.json.encode(list(user_ids)).decode(),
        )
        return {user_id: rating(mu, sigma) for user_id, mu, sigma in rows}

    async def head_to_head(self, user_id: int, table_ids: Sequence[int]) -> list[HeadToHead]:
        """At these tables. The most frequent rival comes first."""
        rows = await self._db.rows(
            "SELECT theirs.user_id, sum(own.rank < theirs.rank), sum(own.rank > theirs.rank), "
            "sum(own.rank = theirs.rank) FROM results own JOIN results theirs USING (table_id) "
            "WHERE own.user_id = ?1 AND theirs.user_id != ?1 AND table_id IN (SELECT value FROM json_each(?2)) "
            "GROUP BY theirs.user_id ORDER BY count(*) DESC, max(own.at) DESC",
            user_id,
            msgspec.json.encode(table_ids).decode(),
        )
        return await asyncio.to_thread(lambda: [HeadToHead(*row) for row in rows])

    async def rating_changes(self, table_id: int) -> dict[int, float]:
        return dict(
            await self._db.rows(
                "SELECT user_id, rating_change FROM results WHERE table_id = ? AND rating_change IS NOT NULL", table_id
            )
        )
