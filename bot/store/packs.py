"""A closed table's history in little room. Every state is kept whole, so nothing depends on playing the moves again."""

import asyncio
import logging
import zlib
from functools import lru_cache
from itertools import pairwise

import msgspec
from cramjam import DecompressionError, xz
from msgspec.structs import replace

from bot.store.database import Database
from bot.store.records import Checkpoint, Entry, Table
from engines.core import BadSave

log = logging.getLogger(__name__)

_DAMAGE = (DecompressionError, zlib.error, msgspec.DecodeError, UnicodeDecodeError)
_KEPT_UNPACKED = 4
"""A replay or a review reads the same pack for each turn."""


class States(msgspec.Struct, frozen=True):
    checkpoints: tuple[Checkpoint, ...]
    last: bytes | None


@lru_cache(_KEPT_UNPACKED)
def unpack_log(data: bytes) -> tuple[Entry, ...]:
    try:
        steps = msgspec.json.decode(xz.decompress(data), type=list[Entry])
    except _DAMAGE as error:
        raise BadSave("Its log is damaged.") from error
    entries, number, turn = [], 0, 0
    for step in steps:
        number, turn = number + step.number, turn + step.turn
        entries.append(replace(step, number=number, turn=turn))
    return tuple(entries)


@lru_cache(_KEPT_UNPACKED)
def unpack_states(data: bytes) -> States:
    try:
        return msgspec.msgpack.decode(bytes(xz.decompress(data)), type=States)
    except _DAMAGE as error:
        raise BadSave("Its saves are damaged.") from error


def _pack_log(entries: tuple[Entry, ...]) -> bytes:
    """Numbers and turns are written as steps from the entry before, which repeat, and so save a quarter."""
    steps = [
        replace(entry, number=entry.number - before.number, turn=entry.turn - before.turn)
        for before, entry in pairwise(entries)
    ]
    return _compress(msgspec.json.encode([*entries[:1], *steps]))


def _compress(data: bytes) -> bytes:
    # The preset's own dictionary would take 94 MB of memory, and gain nothing.
    options = xz.Options().set_preset(6).set_dict_size(1 << 20).set_pb(0).set_nice_len(273)
    filters = xz.FilterChain()
    filters.append_filter(xz.FilterChainItem(xz.Filter.Lzma2, options))
    return bytes(xz.compress(data, filters=filters))


def _pack(
    record: bytes, last: bytes | None, log_rows: list[tuple[bytes]], points: list[tuple[int, int, int, bytes]]
) -> tuple[bytes, bytes] | None:
    """None if anything is damaged, or would not come back as it is."""
    try:
        table = msgspec.json.decode(record, type=Table)
        entries = tuple(msgspec.json.decode(data, type=Entry) for (data,) in log_rows)
        states = States(tuple(Checkpoint(*row[:3], zlib.decompress(row[3])) for row in points), last)
    except _DAMAGE:
        return None
    pack = _pack_log(entries), _compress(msgspec.msgpack.encode(states))
    whole = unpack_log.__wrapped__(pack[0]) == entries and unpack_states.__wrapped__(pack[1]) == states
    return pack if whole and table.status.over else None


class PackStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def pack_next(self) -> bool:
        """Pack the newest closed table that is not packed yet, in one transaction. False if there is none."""
        rows = await self._db.rows(
            "SELECT id, version, CAST(record AS BLOB), CAST(state AS BLOB) FROM tables INDEXED BY tables_to_pack "
            "WHERE status IN ('finished', 'ended') AND NOT packed ORDER BY id DESC LIMIT 1"
        )
        if not rows:
            return False
        [(table_id, version, record, last)] = rows
        entries = await self._db.rows(
            "SELECT CAST(entry AS BLOB) FROM log WHERE table_id = ? ORDER BY number", table_id
        )
        points = await self._db.rows(
            "SELECT turn, logged, reveals, CAST(state AS BLOB) FROM checkpoints WHERE table_id = ? ORDER BY turn",
            table_id,
        )
        pack = await asyncio.to_thread(_pack, record, last, entries, points)
        async with self._db.transaction() as db:
            unchanged = await db.execute_fetchall(
                "UPDATE tables SET packed = 1, state = iif(?, NULL, state) "
                "WHERE id = ? AND version = ? AND NOT packed RETURNING id",
                (pack is not None, table_id, version),
            )
            if unchanged and pack is None:
                log.warning("Table %d is damaged, so it is kept as it is, and not packed", table_id)
            elif unchanged and pack is not None:
                for name in ("log", "checkpoints", "undo"):
                    await db.execute(f"DELETE FROM {name} WHERE table_id = ?", (table_id,))
                await db.execute("INSERT INTO packs VALUES (?, ?, ?)", (table_id, *pack))
        await self._db.shrink()
        return True
