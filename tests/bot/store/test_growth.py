"""No query does more work as games, queues and events pile up. Work is counted in steps of SQLite's machine."""

import inspect
import re
import sqlite3
from contextlib import closing, suppress

import pytest

from bot.store.alerts import Post
from bot.store.boxes import Report, StoredBox, Upload
from bot.store.daily import Deal
from bot.store.database import Database
from bot.store.events import Delivered
from bot.store.guilds import AuditEntry
from bot.store.letters import About, Letter
from bot.store.personal_data import personal_data
from bot.store.records import Person, Status, Table
from bot.store.reviews import Tenure
from bot.store.store import Store
from bot.store.tables import Writes
from engines import GAMES
from engines.core import BadSave
from tests.bot.store.pile import GAME, GUILD, pile_up

ARGUMENTS = {
    "guild_id": GUILD,
    "game": GAME,
    "installed": list(GAMES),
    "statuses": [Status.FINISHED],
    "limit": 15,
    "table_ids": [7],
    "user_ids": [7],
    "turns": [],
    "key": "new",
    "prefix": "new",
    "kind": "league",
    "person": Person(7, "Ann"),
    "post": Post(7, 7, 7),
    "deal": Deal(b"", b"", 0, 0),
    "delivered": Delivered(),
    "entry": AuditEntry(7, 7, "pause", ""),
    "like": Letter(About.ALERT, GUILD, 7, 7),
    "table": Table(id=7, game=GAME, guild_id=GUILD, channel_id=7, host_id=7, seats=[], status=Status.FINISHED),
    "writes": Writes(),
    "box": StoredBox("other", b""),
    "tenure": Tenure(0, (range(9),)),
    "upload": Upload("", None, Report()),
    "change": lambda _: None,
}
"""By name. Any other parameter gets its default, or 7."""
SPECIAL = {"tables.save": {"before": ARGUMENTS["table"]}, "plans.save": None}
"""Further arguments, or None to leave the method out."""
GROWING = {
    "results.rated_players": "counts a leaderboard",
    "results.place": "counts a leaderboard",
    "queue.servers": "over those who wait now",
    "guilds.audit_log": "up to its limit of 1,000",
    "alerts.purge": "once a day, over that day's lobbies",
    "letters.purge": "once a day, over that day's letters",
    "daily.not_summed_up": "once a day, over those who take part",
}
SMALL = re.compile(
    r"json_each|CONSTANT|subquery|stored|installed|boxes|guilds|daily_summaries|daily_members"
    r"|INDEX (tables_(to_pack|to_clear|unshown|with_holiday)|events_to_take_up|openings_under_way|new_tables_posted)"
)
"""What may be scanned: it is no table, has a row for each server, or is an index of only what needs attention."""


def methods(store):
    for name, part in vars(store).items():
        for method, call in inspect.getmembers(part, inspect.iscoroutinefunction):
            special = SPECIAL.get(f"{name}.{method}", {})
            if part is not store.database and not method.startswith("_") and special is not None:
                yield f"{name}.{method}", call, special
    yield "personal_data", personal_data, {"store": store}


def arguments(call, special):
    known = ARGUMENTS | special
    return {
        name: known.get(name, 7)
        for name, parameter in inspect.signature(call).parameters.items()
        if parameter.kind is not parameter.VAR_KEYWORD and (name in known or parameter.default is parameter.empty)
    }


async def work_of_each_method(path, rows):
    database, found, steps, statements = await Database.open(path), {}, [], []
    pile_up(path, 100, 100 + rows)
    try:
        for connection in (database._reader, database._writer):
            await connection.execute_fetchall("SELECT 1 FROM meta")
            await connection.set_progress_handler(lambda: steps.append(1), 1)
            await connection.set_trace_callback(statements.append)
        for name, call, special in methods(Store(database)):
            with suppress(BadSave):
                await call(**arguments(call, special))
            found[name] = len(steps), set(statements)
            del steps[:], statements[:]
    finally:
        await database.close()
    return found


@pytest.fixture
async def work(tmp_path):
    return await work_of_each_method(tmp_path / "small.db", 50), await work_of_each_method(tmp_path / "large.db", 500)


async def test_ten_times_the_rows_take_no_more_work(work):
    small, large = work
    assert len(large) > 100
    grown = {name: (small[name][0], steps) for name, (steps, _) in large.items() if steps > 1.2 * small[name][0]}
    assert {name: steps for name, steps in grown.items() if name not in GROWING} == {}


async def test_no_plan_scans_a_table_that_grows(work, tmp_path):
    scans = {}
    with closing(sqlite3.connect(tmp_path / "large.db")) as db:
        for name, (_, statements) in work[1].items():
            for sql in (each for each in statements if re.match("SELECT|WITH|INSERT|UPDATE|DELETE", each)):
                for *_, step in db.execute(f"EXPLAIN QUERY PLAN {sql.replace('Inf', '9e999')}"):
                    if re.match("SCAN|.*AUTOMATIC", step) and not SMALL.search(step) and name not in GROWING:
                        scans[name] = step
    assert scans == {}
