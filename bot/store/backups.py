"""Copies of the database, kept in `backups/` beside it."""

import os
import re
import shutil
import sqlite3
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import cast

from isal import igzip, isal_zlib

KEEP = {"daily": 7, "migration": 3, "manual": 10, "replaced": 3}
"""How many backups of each label are kept."""
_SIDE_FILES = ("-wal", "-shm", "-journal")
_GZIP = b"\x1f\x8b"
_BAD_GZIP = (igzip.BadGzipFile, EOFError, cast(type[Exception], isal_zlib.error))
_CHUNK = 1 << 20
_FLUSHED = 64 * _CHUNK
"""Bytes between flushes to the disk. A flush cannot be stopped, so none may be long."""
_STEPS = 5000
"""Of SQLite's work, between looks at whether to stop."""
_NEVER = threading.Event()


class BackupError(OSError):
    """A backup was not made or not restored. The message tells a host why."""


def back_up(database: Path, label: str, stop: threading.Event = _NEVER) -> Path:
    """Make a verified copy, even while the bot runs, and then drop the oldest copies with this label.

    The one before a migration is not compressed, since it is for going back to a version that may not read that.
    """
    target = _new_name(database, label, ".db" if label == "migration" else ".db.gz")
    copy(database, target, stop)
    for old in backups(database, label)[: -KEEP.get(label, 3)]:
        if old != target:
            old.unlink(missing_ok=True)
    return target


def backups(database: Path, label: str = "[a-z]+") -> list[Path]:
    """This database's backups, oldest first."""
    name = re.compile(rf"{re.escape(database.stem)}-\d{{8}}T\d{{6}}\.\d{{6}}Z-{label}\.db(\.gz)?")
    return sorted(path for path in _folder(database).glob("*.db*") if name.fullmatch(path.name))


def copy(database: Path, target: Path, stop: threading.Event = _NEVER) -> None:
    """Write one self-contained file that only its owner can read. It appears whole and sound, or not at all.

    It is compressed if its name ends in `.gz`. Setting `stop` gives it up, with a BackupError.
    """
    with _verified_copy(database, target, stop) as plain:
        if target.suffix == ".gz":
            with _draft(target.parent) as compressed:
                _compress(plain, compressed, stop)
                _put_in_place(compressed, target)
        else:
            _put_in_place(plain, target)


def restore(backup: Path, database: Path) -> Path | None:
    """Put a backup in the database's place, and return where the database that was there is kept.

    The caller holds the database's lock.
    """
    with uncompressed(backup, database.parent) as plain, _verified_copy(plain, database, _NEVER) as draft:
        kept = _set_aside(database) if database.exists() else None
        _flush(draft)
        # The old database's journal must never meet the new file.
        for suffix in _SIDE_FILES:
            Path(f"{database}{suffix}").unlink(missing_ok=True)
        draft.replace(database)
    return kept


@contextmanager
def uncompressed(backup: Path, folder: Path) -> Iterator[Path]:
    """The backup itself or, if it is compressed, whatever its name, a draft in the folder with its contents."""
    with ExitStack() as stack:
        try:
            plain = backup
            if _is_compressed(backup):
                plain = stack.enter_context(_draft(folder))
                with igzip.open(backup, "rb") as source, plain.open("wb") as file:
                    shutil.copyfileobj(source, file, _CHUNK)
        except _BAD_GZIP as error:
            raise BackupError(f"{backup} is damaged ({error}). Use an earlier backup.") from error
        except OSError as error:
            raise BackupError(f"{backup} could not be unpacked into {folder}: {error}.") from error
        yield plain


@contextmanager
def reading(database: Path) -> Iterator[sqlite3.Connection]:
    """A connection that neither creates nor changes the file."""
    if not database.is_file():
        raise BackupError(f"There is no database at {database}.")
    with closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as connection:
        yield connection


def damage(connection: sqlite3.Connection) -> str | None:
    [(verdict,)] = connection.execute("PRAGMA integrity_check(1)")
    return None if verdict == "ok" else " ".join(verdict.split())


def _folder(database: Path) -> Path:
    return database.parent / "backups"


def _new_name(database: Path, label: str, suffix: str) -> Path:
    return _folder(database) / f"{database.stem}-{datetime.now(UTC):%Y%m%dT%H%M%S.%f}Z-{label}{suffix}"


def _set_aside(database: Path) -> Path:
    try:
        return back_up(database, "replaced")
    except BackupError:
        # A damaged database cannot be backed up, but someone may yet rescue rows from its bytes.
        kept = _new_name(database, "damaged", ".broken")
        kept.parent.mkdir(mode=0o700, exist_ok=True)
        for suffix in ("", *_SIDE_FILES):
            if Path(f"{database}{suffix}").exists():
                shutil.copy(f"{database}{suffix}", f"{kept}{suffix}")
        return kept


@contextmanager
def _verified_copy(database: Path, target: Path, stop: threading.Event) -> Iterator[Path]:
    """A draft beside the target, without the database's free pages."""
    try:
        with reading(database) as source, _draft(target.parent) as draft:
            source.set_progress_handler(stop.is_set, _STEPS)
            # Both are for the copy, which is flushed only if it is kept, and can shrink though an older file cannot.
            source.execute("PRAGMA synchronous = OFF")
            if source.execute("SELECT 1 FROM sqlite_master, pragma_auto_vacuum WHERE auto_vacuum = 0").fetchall():
                source.execute("PRAGMA auto_vacuum = INCREMENTAL")
            source.execute("VACUUM INTO ?", (str(draft),))
            source.close()
            with closing(sqlite3.connect(draft)) as connection:
                connection.set_progress_handler(stop.is_set, _STEPS)
                if problem := damage(connection):
                    raise BackupError(f"{database} is damaged: {problem}")
            yield draft
    except BackupError:
        raise
    except (sqlite3.Error, OSError, *_BAD_GZIP) as error:
        raise BackupError(f"{database} could not be copied to {target}: {error}.") from error


@contextmanager
def _draft(folder: Path) -> Iterator[Path]:
    """An empty file that only its owner can read, and that nobody takes for a backup."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    _sweep(folder)
    handle, name = tempfile.mkstemp(prefix=".tablekeeper-", suffix=".partial", dir=folder)
    os.close(handle)
    try:
        yield Path(name)
    finally:
        for suffix in ("", *_SIDE_FILES):
            Path(f"{name}{suffix}").unlink(missing_ok=True)


def _is_compressed(backup: Path) -> bool:
    if not backup.is_file():
        return False
    with backup.open("rb") as file:
        return file.read(len(_GZIP)) == _GZIP


def _compress(plain: Path, compressed: Path, stop: threading.Event) -> None:
    with plain.open("rb") as source, compressed.open("wb") as file, igzip.IGzipFile("", "wb", fileobj=file) as packer:
        for chunk in _chunks(source.read, stop):
            packer.write(chunk)
            if source.tell() % _FLUSHED == 0:
                os.fsync(file.fileno())
    with igzip.open(compressed, "rb") as written:
        for _ in _chunks(written.read, stop):
            pass  # Reading to the end compares the checksum.


def _chunks(read: Callable[[int], bytes], stop: threading.Event) -> Iterator[bytes]:
    while chunk := read(_CHUNK):
        if stop.is_set():
            raise InterruptedError("interrupted")
        yield chunk


def _flush(draft: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())


def _put_in_place(draft: Path, target: Path) -> None:
    _flush(draft)
    draft.replace(target)


def _sweep(folder: Path) -> None:
    """Remove the drafts of processes that were killed, but not one that another process may still be writing."""
    for draft in folder.glob(".tablekeeper-*.partial*"):
        if datetime.now(UTC).timestamp() - draft.stat().st_mtime > 3600:
            draft.unlink(missing_ok=True)
