"""What the release stored of people can be erased, and its logs keep their names."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.tables.erasing import erase_user
from tests.bot.harness import open_world
from tests.bot.store.test_formats import host_at

RELEASED = Path(__file__).with_name("tables.db")


def tables_naming(path, user_id):
    with closing(sqlite3.connect(path)) as db:
        names = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {name for name in names if str(user_id) in repr(db.execute(f"SELECT * FROM {name}").fetchall())}


async def test_everybody_can_be_erased_even_if_only_a_notice_names_them(tmp_path):
    path, mentioned = Path(shutil.copy(RELEASED, tmp_path)), 987654321987654321
    with closing(sqlite3.connect(path)) as db, db:
        notices = f'[{{"number":1,"text":"Hello.","mentions":[{mentioned}]}}]'
        edit = "CAST(json_set(CAST(record AS TEXT), '$.notices', json(?)) AS BLOB)"
        db.execute(f"UPDATE tables SET record = {edit} WHERE id = 1", (notices,))
        db.execute("UPDATE tables SET record = substr(record, 2) WHERE id = 2")
        users = [mentioned, *(each for (each,) in db.execute("SELECT DISTINCT user_id FROM players"))]
    async with host_at(path, [2e9]) as host:
        for user_id in users:
            await erase_user(host, user_id)
    assert set().union(*(tables_naming(path, user_id) for user_id in users)) <= {"audit", "guilds"}


async def test_a_record_with_no_past_names_gets_them_from_its_log(tmp_path):
    async with open_world(tmp_path) as world:
        ann, _ = await world.start("nehemiah")
        await world.person("Mo", moderator=True).confirm("replace", player=ann.member)
        (past,) = (await world.snapshot()).table.past_names
        as_released = "UPDATE tables SET record = CAST(json_remove(CAST(record AS TEXT), '$.past_names') AS BLOB)"
        await world.restart(meanwhile=lambda: world.sql(as_released))
        assert (await world.snapshot()).table.past_names == [past]
