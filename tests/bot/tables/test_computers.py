import multiprocessing
from unittest.mock import patch

import pytest

from engines import GAMES
from tests.bot.harness import open_world


async def against_hard(world, game="nehemiah"):
    [ann] = await world.lobby(game, ["Ann"], options=[["Hints"]])
    for _ in range(GAMES[game].players[0] - 1):
        await ann.press(world.table, "Add hard computer")
    await ann.press(world.table, "Start")
    return ann


async def test_hard_thinks_in_another_process_and_easy_moves_when_that_dies(tmp_path, caplog):
    async with open_world(tmp_path) as world:
        others = set(multiprocessing.active_children())
        ann = await against_hard(world)
        await world.play_until([ann], lambda snapshot: snapshot.state.turn > 4)
        [worker] = set(multiprocessing.active_children()) - others
        assert "search process failed" not in caplog.text
        worker.kill()
        await world.play_until([ann], lambda snapshot: snapshot.state.turn > 10)
        assert caplog.text.count("search process failed") == 1
    assert set(multiprocessing.active_children()) == others


@pytest.mark.parametrize("game", GAMES)
async def test_hard_plays_every_game_and_a_hint_names_a_choice_that_is_offered(tmp_path, game):
    async with open_world(tmp_path) as world:
        ann = await against_hard(world, game)
        await world.play_until([ann], lambda snapshot: snapshot.table.step > 25, pause=int(GAMES[game].realtime))
        saved = await world.saved()
        said = (await ann.press(await ann.press(ann.panel, "More"), "Hint")).said
        labels = [each.get("label", "") for move in ann.panel.moves for each in (move, *move.get("options", ()))]
        suggested = said.partition("I would choose **")[2].partition("**")[0].replace("\u00a0", " ")
        assert "nothing worth doing" in said or any(
            label[:12].strip(" 🔒") in suggested for label in labels if label
        ), said
        assert await world.saved() == saved


async def test_hints_are_a_lobby_option(tmp_path):
    async with open_world(tmp_path) as world:
        [ann] = await world.start("nehemiah", ["Ann"], computers=1)
        assert "Hint" not in ann.panel.labels
        assert "Hints are off" in (await ann.use(ann.panel, {"type": 2, "custom_id": "hint:1"})).said


async def test_a_failing_strategy_costs_neither_the_move_nor_the_game(tmp_path):
    async with open_world(tmp_path) as world:
        [ann] = await world.start("nehemiah", ["Ann"], computers=2)
        turn = (await world.snapshot()).state.turn
        with patch("bot.tables.computers.advise", side_effect=KeyError):
            assert not (await ann.move()).said
        assert (await world.snapshot()).state.turn == turn + 3
        assert world.errors
        world.errors.clear()
