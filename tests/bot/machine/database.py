"""The real store on real SQLite, but with no threads and no fsync, so that a run is quick and repeats exactly."""

import asyncio
import sqlite3
import tempfile
from functools import cache
from pathlib import Path

from bot.store.database import Database
from bot.store.schema import migrate


class Connection:
    """What the store uses of aiosqlite. Other tasks get their turn before each statement, as they do there."""

    def __init__(self, path):
        self.sqlite = sqlite3.connect(path, isolation_level=None)
        self.sqlite.executescript("PRAGMA synchronous = OFF; PRAGMA foreign_keys = ON;")

    def __getattr__(self, name):
        async def call(*args):
            await asyncio.sleep(0)
            return getattr(self.sqlite, name)(*args)

        return call

    async def execute_fetchall(self, *args):
        await asyncio.sleep(0)
        return self.sqlite.execute(*args).fetchall()


@cache
def empty_database():
    with tempfile.TemporaryDirectory() as folder:
        migrate(path := Path(folder, "empty.db"))
        return path.read_bytes()


def open_database(path):
    return Database(path, Connection(path), Connection(path))
