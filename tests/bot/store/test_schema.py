import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bot.store.backups import backups
from bot.store.database import Database
from bot.store.schema import MIGRATIONS, VERSION, DatabaseError, migrate
from tests.bot.store.make_format import FORMATS

MIGRATES_UNTIL = """
import pathlib, sqlite3, sys, time
from bot.store.schema import migrate

def hold(sql):
    if sys.argv[2] in sql:
        print("there", flush=True)
        time.sleep(60)

def traced(*args, connect=sqlite3.connect, **kwargs):
    connection = connect(*args, **kwargs)
    connection.execute("PRAGMA cache_size = 1")
    connection.set_trace_callback(hold)
    return connection

sqlite3.connect = traced
migrate(pathlib.Path(sys.argv[1]))
"""


def query(database, sql):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(sql).fetchall()


def dump(database):
    with closing(sqlite3.connect(database)) as connection:
        return list(connection.iterdump())


def with_next(tmp_path, script):
    (tmp_path / "next.sql").write_text(script)
    return [*MIGRATIONS, tmp_path / "next.sql"]


def test_migrations_are_numbered_without_gaps():
    assert [int(script.name[:3]) for script in MIGRATIONS] == list(range(1, VERSION + 1))


def test_a_migration_keeps_the_data_and_is_preceded_by_a_backup(tmp_path):
    migrate(database := tmp_path / "t.db")
    query(database, "INSERT INTO meta VALUES ('kept', 1)")
    migrate(database, with_next(tmp_path, "ALTER TABLE meta ADD COLUMN more"))
    assert query(database, "SELECT * FROM meta") == [("kept", 1, None)]
    [backup] = backups(database, "migration")
    assert query(backup, "PRAGMA user_version") == [(VERSION,)]


def test_a_failed_migration_changes_nothing(tmp_path):
    migrate(database := tmp_path / "t.db")
    with pytest.raises(DatabaseError):
        migrate(database, with_next(tmp_path, "DROP TABLE users; SELECT broken FROM nowhere"))
    assert query(database, "SELECT count(*) FROM users") == [(0,)]
    assert query(database, "PRAGMA user_version") == [(VERSION,)]


@pytest.mark.parametrize(("at", "version"), [("integrity_check", 1), ("user_version = 2", 1), ("user_version = 3", 2)])
def test_a_migration_that_is_killed_half_way_is_finished_by_the_next_start(tmp_path, at, version):
    killed, calm = (tmp_path / shutil.copy(FORMATS / "1.db", tmp_path / name) for name in ("killed.db", "calm.db"))
    with subprocess.Popen([sys.executable, "-c", MIGRATES_UNTIL, killed, at], stdout=subprocess.PIPE) as process:
        reached = process.stdout.readline()
        process.kill()
    assert reached.strip() == b"there"
    assert query(killed, "PRAGMA user_version") == [(version,)]
    migrate(killed)
    migrate(calm)
    assert dump(killed) == dump(calm)
    assert dump(backups(killed, "migration")[0]) == dump(backups(calm, "migration")[0])


@pytest.mark.parametrize(
    ("sql", "words"), [(f"PRAGMA user_version = {VERSION + 1}", "newer"), ("CREATE TABLE x (y)", "another program")]
)
def test_a_newer_or_foreign_database_is_refused_and_untouched(tmp_path, sql, words):
    query(database := tmp_path / "t.db", sql)
    before = database.read_bytes()
    with pytest.raises(DatabaseError, match=words):
        migrate(database)
    assert database.read_bytes() == before


async def test_commits_are_synchronous_and_readers_see_only_them(tmp_path):
    database = await Database.open(tmp_path / "t.db")
    try:
        async with database.transaction() as connection:
            assert list(await connection.execute_fetchall("PRAGMA synchronous")) == [(2,)]
            await connection.execute("INSERT INTO meta VALUES ('a', 1)")
            assert await database.meta("a") is None
        assert await database.meta("a") == 1
        assert await database.value("PRAGMA journal_mode") == "wal"
    finally:
        await database.close()
