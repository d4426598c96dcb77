"""Tables, their states, logs and checkpoints."""

import asyncio
import math
import re
import sqlite3
import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import aiosqlite
import msgspec

from bot.store.alerts import note_new_table
from bot.store.database import Database, Statement
from bot.store.invitations import Invitation, record_invitations
from bot.store.openings import claim
from bot.store.packs import States, unpack_log, unpack_states
from bot.store.plans import QueuedTurn, drop_unseated, read_queued, write_queued
from bot.store.records import FORMER_PLAYER, Checkpoint, Entry, Kind, Placing, Status, Table
from bot.store.results import record_results
from engines.core import BadSave

WHEN_INSTALLED = math.inf
"""The alarm of a table that waits for its game to be installed."""
_OPEN = "status IN ('lobby', 'playing', 'paused')"
_EVERY_NUMBER = range(2**62)
_FEW_ENTRIES = 1000
"""So many decode in about a millisecond, which is not worth a thread."""
_LISTING = "SELECT id, guild_id, channel_id, game, status"


class ChannelTaken(Exception):
    """The channel holds another table."""


@dataclass
class Writes:
    """What one change adds to its table's record. It is saved whole or not at all."""

    state: bytes | None = None
    box: tuple[str, bytes] | None = None
    back_to: tuple[int, int] | None = None
    """A log entry and a turn, after which events and checkpoints are dropped."""
    entries: list[Entry] = field(default_factory=list)
    checkpoints: list[Checkpoint] = field(default_factory=list)
    undo: dict[int, bytes] = field(default_factory=dict)
    placings: list[Placing] = field(default_factory=list)
    invitations: list[Invitation] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)
    """What follows from the change in other stores."""
    queued: list[QueuedTurn] | None = None
    """All of the table's queued turns, if any changed."""
    wake_at: float | None = None
    unix_time: float = 0.0


@dataclass(frozen=True)
class Listing:
    """What is known of a table without loading it."""

    id: int
    guild_id: int | None
    channel_id: int | None
    game: str
    status: Status
    awaited: bool = False


class Due(NamedTuple):
    id: int
    guild_id: int | None
    over_days: bool


class TableStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def save(self, table: Table, before: Table | None, writes: Writes) -> None:
        """With no `before`, the table is new and gets its id."""
        try:
            async with self._db.transaction() as db:
                if before is None:
                    await db.execute("INSERT OR IGNORE INTO guilds (id) SELECT ?1 WHERE ?1", (table.guild_id,))
                    cursor = await db.execute(
                        "INSERT INTO tables (guild_id, game, status, record) VALUES (?, ?, ?, '')",
                        (table.guild_id, table.game, table.status),
                    )
                    table.id = cursor.lastrowid or 0
                    if table.opening:
                        await claim(db, table)
                    if table.status is Status.LOBBY:
                        await note_new_table(db, table.id, table.guild_id, writes.unix_time)
                await _save_row(db, table, writes)
                await _save_history(db, table, before, writes)
                if before is None or _players(before) != _players(table):
                    await db.execute("DELETE FROM players WHERE table_id = ?", (table.id,))
                    await db.executemany("INSERT INTO players VALUES (?, ?, ?, ?)", _players(table))
                if writes.queued is not None:
                    await write_queued(db, table.id, writes.queued)
                if before is not None and (table.status.over or before.people() != table.people()):
                    await drop_unseated(db, table.id)
                if writes.invitations:
                    await record_invitations(db, writes.invitations)
                for statement in writes.statements:
                    await db.execute(*statement)
                if writes.placings:
                    await record_results(db, table, writes.placings, writes.unix_time)
        except sqlite3.IntegrityError as error:
            if "tables.channel_id" in str(error):
                raise ChannelTaken from error
            raise

    async def load(self, table_id: int) -> tuple[Table, bytes | None] | None:
        """The record and the saved state."""
        rows = await self._db.rows(
            "SELECT CAST(record AS BLOB), CAST(state AS BLOB), CAST(states AS BLOB) "
            "FROM tables LEFT JOIN packs ON table_id = id WHERE id = ?",
            table_id,
        )
        if not rows:
            return None
        record, state, packed = rows[0]
        if state is None and packed is not None:
            with suppress(BadSave):
                state = (await asyncio.to_thread(unpack_states, packed)).last
        return _decode_record(table_id, record), state

    async def record(self, table_id: int) -> Table | None:
        data = await self._db.value("SELECT CAST(record AS BLOB) FROM tables WHERE id = ?", table_id)
        return None if data is None else _decode_record(table_id, data)

    async def queued(self, table: Table) -> dict[int, QueuedTurn]:
        return await read_queued(self._db, table)

    async def save_queued(self, table_id: int, turns: Iterable[QueuedTurn]) -> None:
        async with self._db.transaction() as db:
            await write_queued(db, table_id, turns)

    async def end_without_loading(self, table_id: int) -> None:
        """End a table without loading it."""
        await self._db.write(
            "UPDATE tables SET status = 'ended', wake_at = NULL, shown = version WHERE id = ?", table_id
        )

    async def cancel_alarm(self, table_id: int) -> None:
        await self._db.write("UPDATE tables SET wake_at = NULL, shown = version WHERE id = ?", table_id)

    async def delete(self, table_id: int) -> None:
        await self._db.write("DELETE FROM tables WHERE id = ?", table_id)

    async def erase_from_unreadable(self, table_id: int, user_id: int) -> None:
        """Take a user out of a record that does not decode, and keep the rest, with the log and the results."""
        async with self._db.transaction() as db:
            record = await self._db.value("SELECT CAST(record AS BLOB) FROM tables WHERE id = ?", table_id)
            await db.execute("UPDATE tables SET record = ? WHERE id = ?", (_without(record or b"", user_id), table_id))
            await db.execute("DELETE FROM players WHERE table_id = ? AND user_id = ?", (table_id, user_id))

    async def drop_stale_player(self, table_id: int, user_id: int) -> None:
        """Saving rewrites a table's `players` only if the record's names change, so a stray row would stay."""
        await self._db.write("DELETE FROM players WHERE table_id = ? AND user_id = ?", table_id, user_id)

    async def box(self, table_id: int) -> bytes:
        data: bytes | None = await self._db.value(
            "SELECT CAST(data AS BLOB) FROM tables JOIN boxes ON digest = box WHERE id = ?", table_id
        )
        if data is None:
            raise BadSave("Its components are missing.")
        return data

    # History. A closed table may be packed at any moment, so its pack is never read before its rows.

    async def entries(
        self, table_id: int, *, last: int = -1, moves: bool = False, numbers: range = _EVERY_NUMBER
    ) -> list[Entry]:
        """Oldest first. An entry that cannot be read is left out, since the game does not depend on it."""
        rows = await self._db.rows(
            "SELECT * FROM (SELECT number, CAST(entry AS BLOB) FROM log WHERE table_id = ?1 AND (?2 OR kind != 'move') "
            "AND number >= ?3 AND number < ?4 ORDER BY number DESC LIMIT ?5) "
            "UNION ALL SELECT NULL, CAST(log AS BLOB) FROM packs WHERE table_id = ?1",
            table_id,
            moves,
            numbers.start,
            numbers.stop,
            last,
        )
        if len(rows) <= _FEW_ENTRIES and all(number is not None for number, _ in rows):
            return _decode_entries(rows, last, moves, numbers)
        return await asyncio.to_thread(_decode_entries, rows, last, moves, numbers)

    async def turns(self, table_id: int) -> list[tuple[int, int]]:
        """Each checkpoint's turn, and how many reveals came before it."""
        rows = await self._db.rows("SELECT turn, reveals FROM checkpoints WHERE table_id = ? ORDER BY turn", table_id)
        return rows or [(point.turn, point.reveals) for point in (await self._packed_states(table_id)).checkpoints]

    async def checkpoint(self, table_id: int, turn: int) -> Checkpoint | None:
        rows = await self._db.rows(
            "SELECT logged, reveals, CAST(state AS BLOB) FROM checkpoints WHERE table_id = ? AND turn = ?",
            table_id,
            turn,
        )
        if not rows:
            return next((each for each in (await self._packed_states(table_id)).checkpoints if each.turn == turn), None)
        logged, reveals, state = rows[0]
        try:
            return Checkpoint(turn, logged, reveals, zlib.decompress(state))
        except zlib.error as error:
            raise BadSave(f"The save of turn {turn} is damaged.") from error

    async def _packed_states(self, table_id: int) -> States:
        """With no pack, or a damaged one, there are none."""
        if data := await self._db.value("SELECT CAST(states AS BLOB) FROM packs WHERE table_id = ?", table_id):
            with suppress(BadSave):
                return await asyncio.to_thread(unpack_states, data)
        return States((), None)

    async def undo_state(self, table_id: int, step: int) -> bytes:
        state: bytes = await self._db.value("SELECT state FROM undo WHERE table_id = ? AND step = ?", table_id, step)
        return state

    # Finding tables

    async def listing(self, table_id: int) -> Listing | None:
        return next(iter(await self._list(f"{_LISTING} FROM tables WHERE id = ?", table_id)), None)

    async def listings(self, table_ids: list[int]) -> list[Listing]:
        return await self._list(
            f"{_LISTING} FROM tables WHERE id IN (SELECT value FROM json_each(?))",
            msgspec.json.encode(table_ids).decode(),
        )

    async def in_channel(self, channel_id: int) -> Listing | None:
        return next(
            iter(await self._list(f"{_LISTING} FROM tables WHERE channel_id = ? AND {_OPEN}", channel_id)), None
        )

    async def of_guild(self, guild_id: int, statuses: Iterable[Status] = Status, limit: int = -1) -> list[Listing]:
        """Newest first."""
        return await self._list(
            f"{_LISTING} FROM tables WHERE guild_id = ? AND status IN (SELECT value FROM json_each(?)) "
            "ORDER BY id DESC LIMIT ?",
            guild_id,
            msgspec.json.encode(list(statuses)).decode(),
            limit,
        )

    async def of_player(self, user_id: int) -> list[Listing]:
        """The tables not yet over where the user has a seat, those that wait for them first."""
        return await self._list(
            f"{_LISTING}, awaited FROM players JOIN tables ON id = table_id WHERE user_id = ? AND seated "
            "AND status NOT IN ('finished', 'ended') "
            "ORDER BY awaited DESC, status = 'asleep', guild_id IS NULL, id DESC",
            user_id,
        )

    async def ids_played_by(self, user_id: int) -> set[int]:
        """The tables, closed ones too, where the user has a seat and has not resigned."""
        rows = await self._db.rows("SELECT table_id FROM players WHERE user_id = ? AND seated", user_id)
        return {row[0] for row in rows}

    async def rematch_of(self, guild_id: int, table_id: int) -> Listing | None:
        """The table's rematch, while that is open."""
        found = await self._list(
            f"{_LISTING} FROM tables WHERE guild_id = ? AND {_OPEN} AND CASE WHEN json_valid(CAST(record AS TEXT)) "
            "THEN json_extract(CAST(record AS TEXT), '$.rematch_of') END = ?",
            guild_id,
            table_id,
        )
        return next(iter(found), None)

    async def with_open_seats(self, guild_id: int, game: str) -> list[int]:
        """The lobbies, and then the games that want a substitute. An empty `game` stands for any."""
        rows = await self._db.rows(
            f"SELECT id FROM tables WHERE guild_id = ?1 AND {_OPEN} AND ?2 IN ('', game) "
            "AND (status = 'lobby' OR instr(CAST(record AS TEXT), '\"open\":true')) ORDER BY status != 'lobby', id",
            guild_id,
            game,
        )
        return [row[0] for row in rows]

    async def with_start_time(self) -> list[int]:
        """The lobbies that start at a Unix time, which downtime does not put off."""
        rows = await self._db.rows(
            "SELECT id FROM tables WHERE wake_at IS NOT NULL AND status = 'lobby' "
            "AND CAST(record AS TEXT) GLOB '*\"starts_at\":[0-9]*'"
        )
        return [row[0] for row in rows]

    async def with_holiday(self) -> list[int]:
        """The tables at which somebody is away until a Unix time, which downtime does not put off."""
        rows = await self._db.rows(
            "SELECT id FROM tables INDEXED BY tables_with_holiday "
            "WHERE wake_at IS NOT NULL AND instr(CAST(record AS TEXT), '\"away\":{')"
        )
        return [row[0] for row in rows]

    async def deserted(self) -> list[int]:
        """The paused tables at which nobody has a seat."""
        rows = await self._db.rows(
            "SELECT id FROM tables WHERE wake_at IS NOT NULL AND status = 'paused' "
            "AND NOT EXISTS (SELECT 1 FROM players WHERE table_id = id AND seated)"
        )
        return [row[0] for row in rows]

    async def ids_naming_user(self, user_id: int) -> list[int]:
        return [row[0] for row in await self._db.rows("SELECT table_id FROM players WHERE user_id = ?", user_id)]

    async def _list(self, sql: str, *values: Any) -> list[Listing]:
        return [
            Listing(id_, guild, channel, game, Status(status), any(awaited))
            for id_, guild, channel, game, status, *awaited in await self._db.rows(sql, *values)
        ]

    # Alarms and delivery

    async def due(self, now: float) -> list[Due]:
        return await self._due("wake_at <= ? ORDER BY wake_at", now)

    async def _due(self, condition: str, *values: float) -> list[Due]:
        over_days = """instr(CAST(record AS TEXT), '"pace":"days"')"""
        rows = await self._db.rows(f"SELECT id, guild_id, {over_days} FROM tables WHERE {condition}", *values)
        return [Due(table_id, guild_id, bool(days)) for table_id, guild_id, days in rows]

    async def next_alarm(self, after: float) -> float | None:
        alarm: float | None = await self._db.value("SELECT min(wake_at) FROM tables WHERE wake_at > ?", after)
        return alarm

    async def with_game_gone_or_back(self, installed: Iterable[str]) -> list[int]:
        """The tables whose clocks run though their game is not installed, or wait for a game that is."""
        rows = await self._db.rows(
            # The index gives each stored game's key in one step, so only the tables of a missing one are read.
            "WITH RECURSIVE stored (key) AS (SELECT min(game) FROM tables UNION ALL "
            "SELECT (SELECT min(game) FROM tables WHERE game > key) FROM stored WHERE key IS NOT NULL), "
            "installed AS (SELECT value FROM json_each(?2)) "
            "SELECT id FROM stored CROSS JOIN tables INDEXED BY tables_by_game ON game = key "
            "WHERE key NOT IN installed AND wake_at < ?1 "
            "UNION SELECT id FROM tables INDEXED BY tables_by_alarm WHERE wake_at = ?1 AND game IN installed",
            WHEN_INSTALLED,
            msgspec.json.encode(list(installed)).decode(),
        )
        return [row[0] for row in rows]

    async def unshown(self) -> list[Due]:
        """The tables whose last change may not have reached Discord."""
        return await self._due("shown < version")

    async def is_unshown(self, table_id: int) -> bool:
        if self._db.has_later(lambda key: key == ("shown", table_id)):
            return False
        return bool(await self._db.value("SELECT shown < version FROM tables WHERE id = ?", table_id))

    def mark_shown(self, table_id: int, version: int) -> None:
        self._db.write_later(
            ("shown", table_id), "UPDATE tables SET shown = max(shown, ?) WHERE id = ?", version, table_id
        )


def _decode_record(table_id: int, data: bytes) -> Table:
    try:
        return msgspec.json.decode(data, type=Table)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BadSave(f"The record of table {table_id} cannot be read: {error}") from error


def _decode_entries(rows: list[tuple[int | None, bytes]], last: int, moves: bool, numbers: range) -> list[Entry]:
    """The row with no number is the pack. Any others were logged after it was made."""
    entries: list[Entry] = []
    for number, data in sorted(rows, key=lambda row: row[0] or 0):
        try:
            entries += unpack_log(data) if number is None else [msgspec.json.decode(data, type=Entry)]
        except (BadSave, msgspec.DecodeError, UnicodeDecodeError):
            continue
    wanted = [each for each in entries if each.number in numbers and (moves or each.kind is not Kind.MOVE)]
    return wanted if last < 0 else wanted[max(0, len(wanted) - last) :]


def _players(table: Table) -> list[tuple[int, int, bool, bool]]:
    rows = dict.fromkeys(sorted(table.named_users()), (False, False))
    for seat in table.seats:
        if seat.user_id is not None:
            rows[seat.user_id] = not seat.resigned, table.status is Status.PLAYING and seat.awaited_since is not None
    return [(table.id, user_id, *flags) for user_id, flags in rows.items()]


def _without(record: bytes, user_id: int) -> bytes:
    """If the user is not where a name would stand beside them, their name could be anywhere, so nothing is kept."""
    name, former = rb'"name":"(?:[^"\\]|\\.)*"', f'"name":"{FORMER_PLAYER}"'.encode()
    note = rb'(?:,"note":"(?:[^"\\]|\\.)*"?)?'
    record, seats = re.subn(name + rb',"user_id":%d\b' % user_id + note, former + b',"user_id":null', record)
    record, departures = re.subn(rb'"id":%d,' % user_id + name, b'"id":0,' + former, record)
    return re.sub(rb"\b%d\b" % user_id, b"0", record) if seats or departures else b""


async def _save_row(db: aiosqlite.Connection, table: Table, writes: Writes) -> None:
    if writes.box is not None:
        await db.execute("INSERT OR IGNORE INTO boxes VALUES (?, ?)", writes.box)
        await db.execute("UPDATE tables SET box = ? WHERE id = ?", (writes.box[0], table.id))
    await db.execute(
        "UPDATE tables SET channel_id = ?, status = ?, wake_at = ?, version = ?, record = ?, "
        "state = coalesce(?, state) WHERE id = ?",
        (
            table.channel_id,
            table.status,
            writes.wake_at,
            table.version,
            msgspec.json.encode(table),
            writes.state,
            table.id,
        ),
    )


async def _save_history(db: aiosqlite.Connection, table: Table, before: Table | None, writes: Writes) -> None:
    if writes.back_to is not None:
        logged, turn = writes.back_to
        await db.execute(
            "DELETE FROM log WHERE table_id = ? AND number > ? AND kind != ?", (table.id, logged, Kind.NOTE)
        )
        await db.execute("DELETE FROM checkpoints WHERE table_id = ? AND turn > ?", (table.id, turn))
    kept = {point.step for point in table.undo}
    batches: dict[str, list[tuple[Any, ...]]] = {
        "INSERT INTO log VALUES (?, ?, ?, ?)": [
            (table.id, entry.number, entry.kind, msgspec.json.encode(entry)) for entry in writes.entries
        ],
        "INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?, ?)": [
            (table.id, point.turn, point.logged, point.reveals, zlib.compress(point.state, 1))
            for point in writes.checkpoints
        ],
        "DELETE FROM undo WHERE table_id = ? AND step = ?": [
            (table.id, point.step) for point in (before.undo if before else ()) if point.step not in kept
        ],
        "INSERT OR REPLACE INTO undo VALUES (?, ?, ?)": [
            (table.id, step, state) for step, state in writes.undo.items() if step in kept
        ],
    }
    for sql, rows in batches.items():
        if rows:
            await db.executemany(sql, rows)
