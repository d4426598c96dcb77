import asyncio
import gzip
import os
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from bot import upkeep
from bot.store.backups import KEEP, BackupError, back_up, backups, copy, restore, uncompressed
from bot.store.lock import DatabaseInUse, exclusive
from bot.store.schema import migrate
from tests.bot.store.make_format import FORMATS
from tests.bot.store.pile import pile_up


@pytest.fixture
def database(tmp_path):
    path = tmp_path / "odd #name?.db"
    migrate(path)
    return path


def note(connection, value):
    connection.execute("INSERT OR REPLACE INTO meta VALUES ('note', ?)", (value,))


def noted(path):
    with uncompressed(path, path.parent) as plain, closing(sqlite3.connect(plain)) as connection:
        return connection.execute("SELECT value FROM meta WHERE key = 'note'").fetchone()[0]


def write(path, value):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        note(connection, value)


def test_a_backup_taken_in_mid_transaction_holds_just_what_is_committed(database):
    with closing(sqlite3.connect(database, isolation_level=None)) as running:
        note(running, "committed")
        running.execute("BEGIN IMMEDIATE")
        note(running, "half done")
        backup = back_up(database, "manual")
    assert list(backup.parent.iterdir()) == [backup]
    assert noted(backup) == "committed"


@pytest.mark.skipif(os.name != "posix", reason="permissions")
def test_only_the_owner_can_read_a_backup(database):
    backup = back_up(database, "daily")
    assert (backup.stat().st_mode & 0o777, backup.parent.stat().st_mode & 0o777) == (0o600, 0o700)


def test_each_label_and_each_database_rotates_by_itself(database):
    neighbour = database.with_name("other.db")
    migrate(neighbour)
    others = [back_up(neighbour, "daily"), back_up(database, "migration")]
    made = [back_up(database, "daily") for _ in range(KEEP["daily"] + 2)]
    assert backups(database, "daily") == made[2:]
    assert all(other.exists() for other in others)


def test_a_damaged_database_never_pushes_a_good_backup_out(database):
    good = [back_up(database, "migration") for _ in range(KEEP["migration"])]
    data = database.read_bytes()
    database.write_bytes(data[:8192] + b"\xff" * (len(data) - 8192))
    with pytest.raises(BackupError):
        back_up(database, "migration")
    assert sorted(good[0].parent.iterdir()) == good


def test_restoring_keeps_the_database_that_it_replaces(database):
    write(database, "old")
    backup = back_up(database, "daily")
    write(database, "new")
    kept = restore(backup, database)
    assert (noted(database), noted(kept)) == ("old", "new")


def test_the_oldest_replaced_database_can_itself_be_restored(database):
    write(database, "oldest")
    oldest = back_up(database, "replaced")
    write(database, "newer")
    for _ in range(KEEP["replaced"] - 1):
        back_up(database, "replaced")
    restore(oldest, database)
    assert noted(database) == "oldest"


def test_a_crashed_bots_journal_is_not_replayed_onto_the_restored_file(database):
    write(database, "old")
    backup = back_up(database, "daily")
    journal = database.with_name(f"{database.name}-wal")
    with closing(sqlite3.connect(database, isolation_level=None)) as running:
        note(running, "new")
        left_behind = journal.read_bytes()
    journal.write_bytes(left_behind)
    restore(backup, database)
    assert noted(database) == "old"


def test_a_database_that_is_beyond_reading_is_kept_byte_for_byte(database):
    write(database, "old")
    backup = back_up(database, "daily")
    database.write_bytes(b"ruined" * 1000)
    kept = restore(backup, database)
    assert (noted(database), kept.read_bytes()) == ("old", b"ruined" * 1000)


def test_the_lock_follows_the_file_and_not_its_name(database):
    alias = database.with_name("alias.db")
    alias.symlink_to(database)
    with exclusive(database), pytest.raises(DatabaseInUse, match="Stop it first"), exclusive(alias):
        pass
    with exclusive(alias):
        pass


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return sorted(connection.iterdump())


def test_a_backup_is_a_database_under_plain_gzip(database, tmp_path):
    shutil.copy(FORMATS / "2.db", database)
    backup = back_up(database, "daily")
    assert backup.name.endswith("-daily.db.gz")
    assert backup.stat().st_size < database.stat().st_size / 3
    (tmp_path / "by hand.db").write_bytes(gzip.decompress(backup.read_bytes()))
    assert dump(tmp_path / "by hand.db") == dump(database)


def test_what_an_older_version_or_another_program_may_read_is_not_compressed(database, tmp_path):
    copy(database, tmp_path / "named.db")
    assert dump(tmp_path / "named.db") == dump(back_up(database, "migration")) == dump(database)


def test_the_first_releases_backups_restore_whole_and_rotate_with_the_new_ones(database):
    old = database.parent / "backups" / f"{database.stem}-20200105T031500.120453Z-daily.db"
    old.parent.mkdir()
    shutil.copy(FORMATS / "1.db", old)
    restore(old, database)
    assert dump(database) == dump(old)
    made = [back_up(database, "daily") for _ in range(KEEP["daily"] - 1)]
    assert backups(database, "daily") == [old, *made]
    back_up(database, "daily")
    assert not old.exists()


def test_restoring_gives_an_older_files_free_pages_back(database):
    shutil.copy(FORMATS / "1.db", database)
    write(database, bytes(5_000_000))
    write(database, "small")
    restore(back_up(database, "manual"), database)
    assert database.stat().st_size < 500_000
    with closing(sqlite3.connect(database)) as connection:
        assert connection.execute("PRAGMA auto_vacuum").fetchall() == [(2,)]


@pytest.mark.parametrize(
    "spoil", [lambda data: data[:-20], lambda data: data[:500] + bytes(50) + data[550:], lambda data: data[:2]]
)
def test_a_damaged_compressed_backup_changes_nothing(database, spoil):
    backup = back_up(database, "daily")
    backup.write_bytes(spoil(backup.read_bytes()))
    write(database, "new")
    with pytest.raises(BackupError, match="is damaged"):
        restore(backup, database)
    assert noted(database) == "new"
    assert not list(database.parent.glob(".*"))


class StopsAfter(threading.Event):
    def __init__(self, looks):
        super().__init__()
        self.looks = looks

    def is_set(self):
        self.looks -= 1
        return self.looks < 0


def test_a_backup_stopped_at_any_point_leaves_nothing(database):
    pile_up(database, 1, 200)
    good, counter = back_up(database, "daily"), StopsAfter(1000)
    back_up(database, "manual", counter).unlink()
    assert counter.looks < 997
    for looks in range(999 - counter.looks, -1, -2):
        with pytest.raises(BackupError, match="interrupted"):
            back_up(database, "daily", StopsAfter(looks))
        assert list(good.parent.iterdir()) == [good]


async def test_closing_the_bot_stops_its_backup(database, monkeypatch):
    handed = asyncio.Queue()
    loop = asyncio.get_running_loop()

    def endless(database, label, stop):
        loop.call_soon_threadsafe(handed.put_nowait, stop)
        stop.wait(10)

    monkeypatch.setattr(upkeep, "back_up", endless)
    task = asyncio.create_task(upkeep._back_up(database))
    stop = await handed.get()
    task.cancel()
    await asyncio.wait([task])
    assert stop.is_set()
