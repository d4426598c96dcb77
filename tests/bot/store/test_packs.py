import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bot import upkeep
from bot.store.database import Database
from bot.store.records import Kind
from bot.store.store import Store
from bot.tables.erasing import erase_user
from engines import GAMES
from engines.computer.players import Level, advise
from tests.bot.harness import open_world
from tests.bot.store.make_format import FORMATS
from tests.bot.tables.driver import TABLE, table_of

FINISHED = 5
"""In each format's fixture."""


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


async def everything(tables, table_id):
    turns = await tables.turns(table_id)
    return (
        await tables.load(table_id),
        turns,
        [await tables.checkpoint(table_id, turn) for turn in (*dict(turns), 9999)],
        [
            await tables.entries(table_id, last=last, moves=moves)
            for last in (-1, 0, 3, 99999)
            for moves in (False, True)
        ],
        await tables.entries(table_id, numbers=range(10, 20)),
    )


async def play_out(table):
    while not table.table.status.over:
        table.time += 3
        async with table.edit() as change:
            for seat in range(4) if change.game.realtime else [None] * 500:
                if change.running and change.state.outcome() is None:
                    seat = change.state.waiting_for()[0] if seat is None else seat
                    able = seat in change.state.may_act()
                    if able and (move := advise(change.game, change.state, seat, Level.EASY, table.rng).move):
                        change.play(seat, move)


@pytest.fixture
async def store(tmp_path, request):
    database = await Database.open(tmp_path / shutil.copy(FORMATS / f"{getattr(request, 'param', 2)}.db", tmp_path))
    yield Store(database)
    await database.close()


@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_reads_the_same_from_its_pack_and_gives_its_pages_back(tmp_path, game):
    async with table_of(tmp_path, game, 4) as table:
        store = table.host.store
        assert not await store.packs.pack_next()
        await play_out(table)
        before, pages = await everything(store.tables, TABLE), await table.database.value("PRAGMA page_count")
        assert await store.packs.pack_next()
        assert not await store.packs.pack_next()
        assert await everything(store.tables, TABLE) == before
        assert query(table.path, "SELECT 1 FROM log UNION SELECT 1 FROM checkpoints") == []
        assert await table.database.value("SELECT length(log) + length(states) FROM packs") < 20_000
        assert await table.database.value("PRAGMA page_count") < pages - 10
        saved = table.saved()
        await table.restart()
        assert table.saved() == saved


@pytest.mark.parametrize("store", [1, 2], indirect=True)
async def test_an_older_formats_finished_game_is_packed_and_its_open_ones_are_not(store):
    before = [await everything(store.tables, table_id) for table_id in range(1, FINISHED + 1)]
    while await store.packs.pack_next():
        pass
    assert await store.database.rows("SELECT table_id FROM packs") == [(FINISHED,)]
    assert [await everything(store.tables, table_id) for table_id in range(1, FINISHED + 1)] == before
    await store.tables.delete(FINISHED)
    assert await everything(store.tables, FINISHED) == (None, [], [None], [[]] * 8, [])


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE log SET entry = 'x' WHERE number = 9",
        "UPDATE checkpoints SET state = x'00' WHERE turn = 2",
        "UPDATE tables SET record = 'x'",
    ],
)
async def test_a_damaged_table_keeps_its_rows_and_holds_up_no_other(store, damage, caplog):
    await store.database.write(damage)
    rows = [await store.database.rows(f"SELECT * FROM {name}") for name in ("log", "checkpoints", "packs")]
    assert (await store.packs.pack_next(), await store.packs.pack_next()) == (True, False)
    assert [await store.database.rows(f"SELECT * FROM {name}") for name in ("log", "checkpoints", "packs")] == rows
    assert await store.database.value("SELECT state FROM tables WHERE id = ?", FINISHED)
    assert "Table 5 is damaged" in caplog.text


async def test_a_damaged_pack_loses_only_its_own_half(store):
    await store.packs.pack_next()
    entries = await store.tables.entries(FINISHED)
    await store.database.write("UPDATE packs SET states = substr(states, 1, 100)")
    assert (await store.tables.load(FINISHED))[1] is None
    assert (await store.tables.turns(FINISHED), await store.tables.entries(FINISHED)) == ([], entries)
    await store.database.write("UPDATE packs SET log = 'x'")
    assert await store.tables.entries(FINISHED) == []


async def test_what_is_logged_during_or_after_packing_is_kept(tmp_path, monkeypatch):
    async with table_of(tmp_path, "nehemiah") as table:
        await table.skip_to(lambda state: state.outcome())
        store, rows = table.host.store, table.database.rows

        async def note(text):
            async with table.edit() as change:
                change.note(text)

        async def interrupted(sql, *values):
            if "FROM checkpoints" in sql:
                monkeypatch.undo()
                await note("during")
            return await rows(sql, *values)

        monkeypatch.setattr(table.database, "rows", interrupted)
        while await store.packs.pack_next():
            pass
        await note("after")
        last = await store.tables.entries(TABLE, last=3)
        assert [each.text for each in last[1:]] == ["during", "after"]
        assert last[0].kind is not Kind.MOVE
        numbers = [each.number for each in await store.tables.entries(TABLE, moves=True)]
        assert numbers == list(range(1, table.table.logged + 1))


PACKS_UNTIL = """
import asyncio, pathlib, sys, time
from bot.store.database import Database
from bot.store.store import Store

def hold(sql):
    if sql.startswith(sys.argv[2]):
        print("there", flush=True)
        time.sleep(60)

async def main():
    database = await Database.open(pathlib.Path(sys.argv[1]))
    await database._writer.execute("PRAGMA cache_size = 1")
    await database._writer.set_trace_callback(hold)
    await Store(database).packs.pack_next()
    await database.close()

asyncio.run(main())
"""


def kill_packing(path, at):
    with subprocess.Popen([sys.executable, "-c", PACKS_UNTIL, path, at], stdout=subprocess.PIPE) as packer:
        reached = packer.stdout.readline()
        packer.kill()
    assert reached.strip() == b"there"


@pytest.mark.parametrize(("at", "packs"), [("INSERT INTO packs", 0), ("PRAGMA incremental_vacuum", 1)])
async def test_a_kill_half_way_loses_nothing_and_the_next_start_finishes(store, at, packs):
    before, path = await everything(store.tables, FINISHED), store.database.path
    kill_packing(path, at)
    assert query(path, "PRAGMA integrity_check") == [("ok",)]
    assert query(path, "SELECT count(*) FROM packs") == [(packs,)]
    assert await everything(store.tables, FINISHED) == before
    await store.packs.pack_next()
    assert query(path, "SELECT count(*) FROM packs") == [(1,)]
    assert await everything(store.tables, FINISHED) == before


async def test_the_bot_packs_by_itself_and_players_see_no_difference(tmp_path):
    async def seen():
        replay = await ann.slash("replay", table=1)
        step = await ann.press(replay, "Next")
        export = ann.send_click(step.message, step.message.button("Export"))
        log = await ann.press(step, "Log")
        return step.text, log.text, json.loads(await export.response.attachments[0].read())

    async with open_world(tmp_path) as world:
        ann, _ = await world.start("nehemiah", ("Annabelle", "Bartholomew"))
        await world.skip_to(lambda state: state.outcome())
        before = await seen()
        assert world.sql("SELECT count(*) FROM packs") == [(0,)]
        await world.wait(upkeep.PACK_AFTER + 1)
        assert world.sql("SELECT count(*) FROM packs") == [(1,)]
        await world.restart()
        assert await seen() == before

        await erase_user(world.bot.host, ann.id)
        files = b"".join(each.read_bytes() for each in tmp_path.glob("tablekeeper.db*"))
        history = repr(await everything(world.bot.host.store.tables, 1)).encode()
        assert b"Bartholomew" in files
        for trace in (b"Annabelle", b"%d" % ann.id):
            assert trace not in files + history


async def test_games_that_closed_before_a_start_are_packed_after_it(tmp_path):
    async with open_world(tmp_path) as world:
        await world.start("nehemiah")
        await world.skip_to(lambda state: state.outcome())
        await world.restart(clean=False)
        await world.wait(upkeep.PACK_AFTER + 1)
        assert world.sql("SELECT count(*) FROM packs") == [(1,)]
