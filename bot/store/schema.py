"""Numbered migrations. SQLite's `user_version` holds the number of the last one applied."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store.backups import back_up

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("[0-9][0-9][0-9]_*.sql"))
VERSION = len(MIGRATIONS)
OLDEST_SQLITE = (3, 35)
"""It brought RETURNING, and ON CONFLICT with no columns named."""


class DatabaseError(Exception):
    """The database cannot be used. The message tells a host what to do."""


def require_sqlite() -> None:
    needed = f"Tablekeeper needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or newer, with its JSON functions"
    remedy = "Use a Python that has such a one, as those from python.org and conda-forge do, or run it with Docker."
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise DatabaseError(f"{needed}, but this Python has {sqlite3.sqlite_version}. {remedy}")
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.execute("SELECT json_valid('1') FROM json_each('[]')")
    except sqlite3.OperationalError:
        raise DatabaseError(f"{needed}, but this Python's was built without them. {remedy}") from None


def migrate(database: Path, migrations: list[Path] = MIGRATIONS) -> None:
    """Create the database or bring it up to date, after a backup. A newer one is refused and left untouched."""
    require_sqlite()
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        if not database.exists():
            database.touch(mode=0o600)
        with closing(sqlite3.connect(database, isolation_level=None)) as connection:
            [(version,)] = connection.execute("PRAGMA user_version")
            if version > len(migrations):
                raise DatabaseError(
                    f"{database} has format {version}, but this Tablekeeper reads only up to {len(migrations)}. "
                    "Install a newer Tablekeeper, or restore an older backup. The file was not changed."
                )
            if version == 0 and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise DatabaseError(f"{database} belongs to another program. Set TABLEKEEPER_DATABASE to a new file.")
            if 0 < version < len(migrations):
                back_up(database, "migration")
            if version == 0:
                connection.execute("PRAGMA auto_vacuum = INCREMENTAL")
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(migrations[version:], version + 1):
                connection.executescript(f"BEGIN; {script.read_text('utf-8')}; PRAGMA user_version = {number}; COMMIT;")
    except (sqlite3.Error, OSError) as error:
        raise DatabaseError(f"{database} cannot be opened: {error}. Check the path, or restore a backup.") from error
