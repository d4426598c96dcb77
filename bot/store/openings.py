"""The tables that the bot is asked to open by itself: one for each key, whatever happens in between."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import aiosqlite
import msgspec

from bot.store.database import Database
from bot.store.guilds import note_guild
from bot.store.records import Pace, Person, Table


class Plan(msgspec.Struct, frozen=True, kw_only=True):
    guild_id: int
    channel_id: int
    """The table gets a new thread in it."""
    game: str
    name: str
    """The thread's."""
    people: tuple[Person, ...]
    pace: Pace = Pace.LIVE
    turn_limit: int = 0
    options: tuple[str, ...] = ()
    rated: bool = True
    holidays: bool = False
    computers: int = 0
    in_order: bool = False
    """They play in the order of `people`, whichever seat the game lets begin."""
    ready_check: bool = False
    short_handed: bool = True
    """It starts without those who miss the ready check. Otherwise it stays a lobby, open to others."""
    note: str = ""
    """What the players are told in the thread."""


class Stage(StrEnum):
    WAITING = "waiting"
    DELAYED = "delayed"
    """Something is in the way that a moderator can mend."""
    FAILED = "failed"
    LOBBY = "lobby"
    PLAYING = "playing"
    """Also paused or asleep."""
    FINISHED = "finished"
    ENDED = "ended"

    @property
    def over(self) -> bool:
        return self in (Stage.FAILED, Stage.FINISHED, Stage.ENDED)


@dataclass(frozen=True)
class Opening:
    key: str
    plan: Plan
    stage: Stage
    thread_asked: bool
    """Discord may have made the thread, even if its id is not known."""
    thread_id: int | None
    table_id: int | None
    problem: str
    left_out: tuple[int, ...]


class PlanChanged(Exception):
    """While its table was being made, an opening was cancelled or one of its people erased their data."""


_UNDER_WAY = "heard NOT IN ('failed', 'finished', 'ended')"
_PENDING = f"{_UNDER_WAY} AND table_id IS NULL AND NOT failed"
_STAGE = (
    "CASE WHEN failed THEN 'failed' WHEN table_id IS NULL THEN iif(problem = '', 'waiting', 'delayed') "
    "WHEN status IN ('playing', 'paused', 'asleep') THEN 'playing' ELSE coalesce(status, 'ended') END"
)
_PEOPLE = (
    "SELECT json_group_array(json_array(position, user_id, name, left_out)) "
    "FROM opening_people WHERE opening_id = openings.id"
)


async def request(db: aiosqlite.Connection, key: str, plan: Plan) -> bool:
    """False if the key is known already, and then nothing changes."""
    await note_guild(db, plan.guild_id)
    cursor = await db.execute(
        "INSERT OR IGNORE INTO openings (key, guild_id, plan) VALUES (?, ?, ?)",
        (key, plan.guild_id, msgspec.json.encode(msgspec.structs.replace(plan, people=()))),
    )
    if not cursor.rowcount:
        return False
    await db.executemany(
        "INSERT INTO opening_people (opening_id, user_id, position, name) VALUES (?, ?, ?, ?)",
        [(cursor.lastrowid, person.id, position, person.name) for position, person in enumerate(plan.people)],
    )
    return True


async def hear(db: aiosqlite.Connection, opening: Opening) -> bool:
    """Note that the opening's owner has taken in its stage. False if it had already."""
    cursor = await db.execute(
        f"UPDATE openings SET heard = ?1 WHERE key = ?2 AND heard != ?1 AND {_UNDER_WAY}", (opening.stage, opening.key)
    )
    return cursor.rowcount > 0


async def claim(db: aiosqlite.Connection, table: Table) -> None:
    """Part of the transaction that makes an opening's table, so that no key gets two."""
    found = await db.execute_fetchall(
        f"UPDATE openings SET table_id = ?, problem = '' WHERE key = ? AND {_PENDING} RETURNING id",
        (table.id, table.opening),
    )
    people = await db.execute_fetchall(
        "UPDATE opening_people SET left_out = user_id NOT IN (SELECT value FROM json_each(?)) "
        "WHERE opening_id = ? RETURNING user_id",
        (msgspec.json.encode(table.people()).decode(), next((row[0] for row in found), None)),
    )
    if not {row[0] for row in people}.issuperset(table.people()):
        raise PlanChanged


class OpeningStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, key: str) -> Opening | None:
        return next(iter(await self._where("key = ?", key)), None)

    async def with_prefix(self, prefix: str) -> list[Opening]:
        return await self._where("key >= ?1 AND key < ?1 || char(1114111)", prefix)

    async def pending(self) -> list[Opening]:
        return await self._where(_PENDING)

    async def unheard(self) -> list[Opening]:
        return await self._where(f"{_UNDER_WAY} AND {_STAGE} NOT IN (heard, 'waiting')")

    async def thread_is_used(self, thread_id: int) -> bool:
        uses = "SELECT 1 FROM openings WHERE thread_id = ?1 UNION SELECT 1 FROM tables WHERE channel_id = ?1"
        return bool(await self._db.rows(uses, thread_id))

    async def note_thread(self, key: str, thread_id: int | None) -> None:
        """With None, Discord is about to be asked for it."""
        await self._db.write("UPDATE openings SET thread_asked = 1, thread_id = ? WHERE key = ?", thread_id, key)

    async def delay(self, key: str, problem: str) -> None:
        await self._db.write(f"UPDATE openings SET problem = ? WHERE key = ? AND {_PENDING}", problem, key)

    async def cancel(self, key: str, problem: str = "It was cancelled.") -> bool:
        """False if it has a table already, or has failed."""
        async with self._db.transaction() as db:
            cursor = await db.execute(
                f"UPDATE openings SET failed = 1, problem = ? WHERE key = ? AND {_PENDING}", (problem, key)
            )
        return cursor.rowcount > 0

    async def erase(self, user_id: int) -> None:
        await self._db.write("DELETE FROM opening_people WHERE user_id = ?", user_id)

    async def _where(self, condition: str, *values: Any) -> list[Opening]:
        """Oldest first."""
        rows = await self._db.rows(
            f"SELECT key, plan, ({_PEOPLE}), {_STAGE}, thread_asked, thread_id, table_id, problem "
            f"FROM openings LEFT JOIN tables ON tables.id = table_id WHERE {condition} ORDER BY openings.id",
            *values,
        )
        found = []
        for key, record, listed, stage, asked, thread_id, table_id, problem in rows:
            people = sorted(msgspec.json.decode(listed))
            plan = msgspec.structs.replace(
                msgspec.json.decode(record, type=Plan), people=tuple(Person(id_, name) for _, id_, name, _ in people)
            )
            left_out = tuple(id_ for _, id_, _, out in people if out)
            found.append(Opening(key, plan, Stage(stage), bool(asked), thread_id, table_id, problem, left_out))
        return found
