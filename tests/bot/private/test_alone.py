"""`/play` in a DM."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.store.records import Status
from bot.store.schema import MIGRATIONS, migrate
from bot.tables.paces import DAY
from engines import GAMES
from tests.bot.harness import open_world


@pytest.mark.parametrize("game", ["nehemiah", "nodwick", "nocturion", "nucleum"])
async def test_start_is_the_only_click_and_no_server_hears_of_it(tmp_path, game):
    async with open_world(tmp_path) as world:
        ann = world.person("Ann")
        await ann.slash_in_dm("play", game=game)
        await ann.press(ann.panel, "Start")
        table = (await world.snapshot()).table
        assert (table.status, len(table.seats), table.coached) == (Status.PLAYING, GAMES[game].players[0], False)
        assert "More" in ann.panel.labels
        assert "💡" not in ann.panel.text
        assert len(ann.dms) == 1
        assert not world.messages()
        assert "no such table" in (await world.person("Bob").slash("board", table=1)).said


async def test_the_lobby_has_every_setup_and_the_game_has_undo_as_text_across_restarts(tmp_path):
    async with open_world(tmp_path) as world:
        ann = world.person("Ann")
        await world.bot.host.store.users.update(ann.id, text_only=True)
        await ann.slash_in_dm("play", game="nucleum")
        await ann.pick(ann.panel, "4 players")
        await ann.pick(ann.panel, "Hard")
        await world.restart()
        assert "3 hard computers" in ann.panel.text
        await ann.pick(ann.panel, "Easy")
        await ann.pick(ann.panel, "Gentle start", "Hints")
        await ann.press(await ann.slash_in_dm("games"), "Open the lobby")
        await ann.press(ann.panel, "Start")
        table = (await world.snapshot()).table
        assert (len(table.seats), len(table.options), table.hints) == (4, 1, True)
        await world.play_until([ann], lambda snapshot: snapshot.table.undo, sensible=True)
        await world.restart()
        await ann.press(ann.panel, "Undo")
        assert not (await world.snapshot()).table.undo
        assert not ann.panel.pictures


async def test_a_finished_game_sets_a_best_and_has_its_replay(tmp_path):
    async with open_world(tmp_path) as world:
        ann = world.person("Ann")
        assert "no such score" in (await ann.slash_in_dm("stats")).said
        await ann.press(await ann.slash_in_dm("play", game="nehemiah"), "Start")
        await world.skip_to(lambda state: state.turn > 50)
        await world.play_out([ann], sensible=True)
        table = (await world.snapshot()).table
        best = f"{table.outcome.scores[table.seat_of(ann.id)]} points"
        assert "first personal best" in ann.panel.text
        await world.restart()
        assert best in (await ann.slash_in_dm("stats")).text
        assert "the opening" in (await ann.slash_in_dm("replay")).text
        assert best in (await ann.press(ann.panel, "Play again")).text

        await ann.pick(ann.panel, "3 players")
        await ann.press(ann.panel, "Start")
        await ann.press(await ann.pick(await ann.press(ann.panel, "More"), "Score now"), "Confirm")
        assert "needs a game played to its end" in ann.panel.text
        assert len(world.sql("SELECT * FROM bests")) == 1
        await ann.press(await ann.press(await ann.slash("settings"), "Erase my data"), "Erase it all")
        assert world.sql("SELECT 1 FROM bests UNION ALL SELECT 1 FROM tables") == []


async def test_ten_run_at_once_beside_a_coached_game_and_abandoned_ones_are_cleared(tmp_path):
    async with open_world(tmp_path) as world:
        ann = world.person("Ann")
        await ann.press(await ann.slash_in_dm("play", game="nehemiah"), "Start")
        await ann.slash_in_dm("learn", game="nehemiah")
        assert (await world.snapshot(2)).table.coached
        listed = (await ann.slash("games")).text
        assert "table 1 · alone" in listed
        assert "table 2 · coached" in listed
        for _ in range(9):
            await ann.slash_in_dm("play", game="nehemiah")
        assert "10 private games" in (await ann.slash_in_dm("play", game="nehemiah")).said
        await ann.press(ann.panel, "Close")
        assert "Start" in (await ann.slash_in_dm("play", game="nehemiah")).message.labels

        await world.wait(20 * DAY)
        await ann.press(await ann.slash("games"), "Resume")
        await world.wait(12 * DAY)
        assert len(world.sql("SELECT id FROM tables")) == 1


async def test_an_old_coached_game_stays_coached_and_gets_its_full_time(tmp_path):
    migrate(tmp_path / "tablekeeper.db", MIGRATIONS[:1])
    record = {"id": 1, "game": "nehemiah", "guild_id": None, "channel_id": None, "host_id": 5, "seats": []}
    with closing(sqlite3.connect(tmp_path / "tablekeeper.db")) as old, old:
        old.execute("INSERT INTO meta VALUES ('clock', 1e9)")
        old.execute(
            "INSERT INTO tables (game, status, record) VALUES ('nehemiah', 'asleep', ?)",
            [json.dumps(record | {"active_at": 1.0})],
        )
    async with open_world(tmp_path) as world:
        assert (await world.snapshot()).table.coached
        await world.wait(29 * DAY)
        assert world.sql("SELECT id FROM tables")
        await world.wait(3 * DAY)
        assert not world.sql("SELECT id FROM tables")


async def test_a_private_game_has_plan(tmp_path):
    async with open_world(tmp_path) as world:
        ann = world.person("Ann")
        await ann.press(await ann.slash_in_dm("play", game="nehemiah"), "Start")
        saved = await world.saved()
        plan = await ann.press(ann.panel, "Plan")
        tried = await ann.press(plan, "Send")
        assert tried.text != plan.text
        assert "None" not in tried.text
        assert await world.saved() == saved
