"""The reviews of finished games: a graph for each table, and verdicts for each person who asked."""

import zlib
from typing import NamedTuple, TypeVar

import msgspec

from bot.store.database import Database, Statement
from bot.store.records import Table
from engines.review.records import Graph, Verdicts

T = TypeVar("T")

_GRAPH = -1
"""In place of a seat."""
_SAVE = (
    "INSERT OR REPLACE INTO reviews SELECT id, ?2, ?3 FROM tables WHERE id = ?1 "
    "AND (?4 IS NULL OR EXISTS (SELECT 1 FROM players WHERE table_id = ?1 AND user_id = ?4))"
)
"""A table may be deleted, or its player erased, while its review is made."""


class Tenure(NamedTuple):
    """A person's time in a seat."""

    seat: int
    spans: tuple[range, ...]
    """Of the log's entries."""

    @classmethod
    def of(cls, table: Table, user_id: int) -> "Tenure | None":
        seat = next((past.seat for past in table.past_names if past.user_id == user_id), table.seat_of(user_id))
        if seat is None:
            return None
        holders = [(past.until, past.user_id) for past in table.past_names if past.seat == seat]
        spans, first = [], 0
        for last, holder in (*holders, (table.logged, table.seats[seat].user_id)):
            spans += [range(first, last + 1)] * (holder == user_id)
            first = last + 1
        return cls(seat, tuple(spans))

    @property
    def since(self) -> int:
        """Tells apart those who had one seat, without naming them."""
        return self.spans[0].start


def drop_verdicts(table_id: int, seat: int) -> Statement:
    return "DELETE FROM reviews WHERE table_id = ? AND seat = ?", (table_id, seat)


class ReviewStore:
    """A record that cannot be read counts as none, since it can be made again."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def graph(self, table_id: int) -> Graph | None:
        return await self._read(table_id, _GRAPH, Graph)

    async def verdicts(self, table_id: int, tenure: Tenure) -> Verdicts | None:
        return (await self._of_seat(table_id, tenure.seat)).get(tenure.since)

    async def save_graph(self, table_id: int, graph: Graph) -> None:
        await self._db.write(_SAVE, table_id, _GRAPH, _packed(graph), None)

    async def save_verdicts(self, table_id: int, user_id: int, tenure: Tenure, verdicts: Verdicts) -> None:
        record = await self._of_seat(table_id, tenure.seat) | {tenure.since: verdicts}
        await self._db.write(_SAVE, table_id, tenure.seat, _packed(record), user_id)

    async def delete(self, table_id: int) -> None:
        await self._db.write("DELETE FROM reviews WHERE table_id = ?", table_id)

    async def _of_seat(self, table_id: int, seat: int) -> dict[int, Verdicts]:
        return await self._read(table_id, seat, dict[int, Verdicts]) or {}

    async def _read(self, table_id: int, seat: int, kind: type[T]) -> T | None:
        sql = "SELECT CAST(record AS BLOB) FROM reviews WHERE table_id = ? AND seat = ?"
        try:
            return msgspec.msgpack.decode(zlib.decompress(await self._db.value(sql, table_id, seat) or b""), type=kind)
        except (zlib.error, msgspec.DecodeError, UnicodeDecodeError):
            return None


def _packed(record: object) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(record))
