"""The connections: one that writes, a transaction at a time, and one that reads only what is committed."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store.schema import migrate

Statement = tuple[str, tuple[Any, ...]]


class NotSaved(Exception):
    """A transaction failed, and the database is as it was. The message is for the player."""


class Database:
    def __init__(self, path: Path, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self.path = path
        self.now: Callable[[], float] | None = None
        """The service clock. Each transaction notes its reading, from which it goes on after a restart."""
        self._writer, self._reader = writer, reader
        self._lock = asyncio.Lock()
        self._later: dict[Hashable, Statement] = {}

    @classmethod
    async def open(cls, path: Path) -> "Database":
        await asyncio.to_thread(migrate, path)
        writer = await aiosqlite.connect(path, isolation_level=None)
        reader = await aiosqlite.connect(path, isolation_level=None)
        await writer.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")
        await reader.executescript("PRAGMA query_only = ON;")
        return cls(path, writer, reader)

    async def close(self) -> None:
        async with self._lock:
            await self._reader.close()
            await self._writer.close()

    async def rows(self, sql: str, *values: Any) -> list[Any]:
        return list(await self._reader.execute_fetchall(sql, values))

    async def value(self, sql: str, *values: Any) -> Any:
        """The first column of the first row, or None."""
        rows = await self.rows(sql, *values)
        return rows[0][0] if rows else None

    async def write(self, sql: str, *values: Any) -> None:
        async with self.transaction() as connection:
            await connection.execute(sql, values)

    def write_later(self, key: Hashable, sql: str, *values: Any) -> None:
        """Bookkeeping that a crash may lose. It rides on the next transaction, and the last for each key wins."""
        self._later[key] = sql, values

    def has_later(self, matches: Callable[[Hashable], bool]) -> bool:
        return any(map(matches, self._later))

    async def flush(self) -> None:
        async with self.transaction():
            pass

    async def wipe_journal(self) -> None:
        """Deleted rows linger in the write-ahead log. If a backup is reading it, they go when it is next reused."""
        async with self._lock:
            await self._writer.executescript(
                "PRAGMA busy_timeout = 200; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 5000;"
            )

    async def shrink(self) -> None:
        """Give up to 4 MB of free pages back to the disk. A file that was made before format 3 only reuses them."""
        async with self._lock:
            with suppress(sqlite3.OperationalError):
                await self._writer.executescript("PRAGMA incremental_vacuum(1000)")

    async def meta(self, key: str) -> Any:
        return await self.value("SELECT value FROM meta WHERE key = ?", key)

    async def set_meta(self, key: str, value: str | float) -> None:
        await self.write("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, value)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
            later, self._later = self._later, {}
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                # Each call is a trip to the connection's thread, which costs more than its statement.
                for sql in dict.fromkeys(sql for sql, _ in later.values()):
                    await self._writer.executemany(sql, [values for same, values in later.values() if same == sql])
                if self.now is not None:
                    await self._writer.execute(
                        "INSERT INTO meta VALUES ('clock', ?) "
                        "ON CONFLICT DO UPDATE SET value = max(value, excluded.value)",
                        (self.now(),),
                    )
                yield self._writer
                await self._writer.commit()
            except BaseException as error:
                self._later = later | self._later
                await self._writer.rollback()
                if isinstance(error, sqlite3.OperationalError):
                    raise NotSaved(_explain(error)) from error
                raise


def _explain(error: sqlite3.OperationalError) -> str:
    full = error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
    cause = "the bot's disk is full or failing" if full else "the bot's database is not available"
    return f"That could not be saved, because {cause}. Nothing changed. Try again soon, or tell whoever hosts the bot."
