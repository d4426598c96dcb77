"""A look at a database file that leaves it as it is."""

import sqlite3
from dataclasses import dataclass
from pathlib import Path

from bot.store.backups import BackupError, damage, reading
from bot.store.schema import VERSION, DatabaseError


@dataclass(frozen=True)
class Contents:
    version: int
    """0 for an empty file."""
    tables: dict[str, int]
    """How many have each status."""


def inspect(database: Path, uncompressed: Path | None = None) -> Contents:
    """Raises DatabaseError unless the file is sound, ours, and in a format that this version reads."""
    try:
        with reading(uncompressed or database) as connection:
            [(version,)] = connection.execute("PRAGMA user_version")
            names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            if version == 0 and not names:
                return Contents(0, {})
            if version > VERSION:
                raise DatabaseError(
                    f"{database} has format {version}, but this Tablekeeper reads only up to {VERSION}. "
                    "Install a newer Tablekeeper, or use an older backup."
                )
            if version == 0 or "tables" not in names:
                raise DatabaseError(f"{database} belongs to another program.")
            if problem := damage(connection):
                raise DatabaseError(f"{database} is damaged ({problem}). Use an earlier backup.")
            return Contents(version, dict(connection.execute("SELECT status, count(*) FROM tables GROUP BY status")))
    except BackupError as error:
        raise DatabaseError(str(error)) from error
    except sqlite3.Error as error:
        raise DatabaseError(f"{database} cannot be read ({error}). Check the path, or use a backup.") from error
