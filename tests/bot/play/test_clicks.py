"""Clicks that must change nothing, and Back and Undo."""

import re
from unittest.mock import patch

import pytest

from tests.bot.harness import open_world

THREE = ["Ann", "Bob", "Cy"]


async def test_a_button_that_outlived_its_turn_changes_nothing_and_brings_the_current_panel(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah", THREE)
        first = (await world.in_turn(people))[0]
        old = first.panel
        await world.play_until(people, lambda snapshot: snapshot.state.turn == 4)
        saved = await world.saved()
        reply = await first.move(old)
        assert "out of date" in reply.said
        assert await world.saved() == saved
        assert reply.message.moves != old.moves
        assert not (await first.move(reply.message)).said


async def test_a_double_click_counts_once(tmp_path):
    async with open_world(tmp_path) as world:
        first = (await world.in_turn(await world.start("nehemiah")))[0]
        click = first.random_click(first.panel)
        results = [first.send_click(*click) for _ in range(2)]
        await world.env.settle()
        assert [bool(world.reply(result).said) for result in results] == [False, True]
        assert world.sql("SELECT count(*) FROM log WHERE kind = 'move'") == [(1,)]


async def test_of_simultaneous_joins_the_first_get_the_seats(tmp_path):
    async with open_world(tmp_path) as world:
        await world.lobby("nehemiah", ["Ann"])
        lobby = world.table
        results = [world.person(f"P{number}").send_click(lobby, lobby.button("Join")) for number in range(6)]
        await world.env.settle()
        assert ["full" in world.reply(result).said for result in results] == [False] * 3 + [True] * 3
        assert re.findall(r"P\d", world.table.text) == ["P0", "P1", "P2"]


async def test_spectators_and_rivals_cannot_use_a_players_controls(tmp_path):
    async with open_world(tmp_path) as world:
        first, second = await world.in_turn(await world.start("nehemiah"))
        watcher, saved, control = world.person("Eve"), await world.saved(), first.panel.moves[0]
        assert "no seat" in (await watcher.use(world.table, control)).said
        assert "no seat" in (await watcher.press(world.table, "Your hand")).said
        assert "another player's panel" in (await second.use(world.table, control)).said
        assert await world.saved() == saved


async def test_malformed_custom_ids_get_a_private_answer(tmp_path):
    async with open_world(tmp_path) as world:
        first, _ = await world.in_turn(await world.start("nehemiah"))
        panel, saved = first.panel, await world.saved()
        prefix = ":".join(panel.moves[0]["custom_id"].split(":")[:4])
        ids = [
            "",
            "move",
            "move:",
            "move:x:y:z:1:2",
            "nonsense:1",
            "move:999:0:1:1:x",
            f"move:{10**30}:0:1:1:x",
            "off:0",
        ]
        ids += [f"{prefix}:{rest}" for rest in ("1:", '1:"Nope"', "1:]]", "menu:0", "set:0", "page:x", "x:y", "1:[[[[")]
        ids += ["move:1:-1:1:1:x", "undo:1:0", "rules:chess:0:0", "~do:1:warn:99", "~propose:1:rewind:77", "~set:x"]
        for custom_id in ids:
            assert (await first.use(panel, {"type": 2, "custom_id": custom_id})).said, custom_id
        assert await world.saved() == saved


async def test_an_unexpected_error_is_logged_with_a_reference_and_loses_nothing(tmp_path):
    async with open_world(tmp_path) as world:
        first, _ = await world.in_turn(await world.start("nehemiah"))
        saved = await world.saved()
        with patch("bot.tables.clocks.schedule", side_effect=ZeroDivisionError):
            reply = await first.move()
        [reference] = re.findall(r"`(\w+)`", reply.said)
        assert reference in world.errors.pop().getMessage()
        assert await world.saved() == saved == (snapshot := await world.snapshot()).game.save(snapshot.state)
        assert not (await first.move()).said


async def test_a_move_that_cannot_be_saved_is_refused_and_never_shown(tmp_path):
    async with open_world(tmp_path) as world:
        first, _ = await world.in_turn(await world.start("nehemiah"))
        before, writer = first.panel, world.bot.host.store.database._writer
        await writer.execute("PRAGMA query_only = ON")
        assert "could not be saved" in (await first.move()).said
        assert first.panel.moves == before.moves
        await writer.execute("PRAGMA query_only = OFF")
        assert not (await first.move(before)).said


async def test_a_failing_picture_gives_way_to_text(tmp_path):
    async with open_world(tmp_path) as world:
        first, _ = await world.in_turn(await world.start("nehemiah"))
        with patch("bot.ui.renderer._paint", side_effect=ValueError):
            await first.move()
        assert world.errors
        world.errors.clear()
        assert first.panel.moves
        assert not first.panel.pictures


async def test_a_flood_is_turned_away_without_slowing_others(tmp_path):
    async with open_world(tmp_path, clicks_per_second=4) as world:
        first, second = await world.in_turn(await world.start("nehemiah"))
        flood = [second.send_click(second.panel, second.panel.button("More")) for _ in range(60)]
        move = first.send_click(*first.random_click(first.panel))
        await world.env.settle()
        assert sum("too fast" in world.reply(result).said for result in flood) >= 40
        assert not world.reply(move).said


async def test_undo_takes_back_a_finished_turn_and_the_computers_replies(tmp_path):
    async with open_world(tmp_path) as world:
        [ann] = await world.start("nehemiah", ["Ann"], computers=2)
        saved, old, log = await world.saved(), ann.panel, (await ann.press(await ann.slash("board"), "Log")).text
        assert "Undo" not in old.labels
        await ann.move()
        assert (await world.snapshot()).state.turn > 3
        await ann.press(ann.panel, "Undo")
        assert await world.saved() == saved
        after = (await ann.press(await ann.slash("board"), "Log")).text
        assert "takes back" in after
        assert after.count("sends a worker") == log.count("sends a worker")
        assert "out of date" in (await ann.move(old)).said


async def test_undo_survives_a_restart_and_stops_when_another_person_acts(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah", THREE)
        first, saved = (await world.in_turn(people))[0], await world.saved()
        await first.move()
        await world.restart()
        await first.press(first.panel, "Undo")
        assert await world.saved() == saved
        await first.move()
        offered = first.panel
        await (await world.in_turn(people))[0].move()
        assert "Undo" not in first.panel.labels
        assert "nothing to undo" in (await first.press(offered, "Undo")).said


async def test_a_choice_that_reveals_is_marked_and_undo_stops_there(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah", THREE)

        def marked():
            return [(each, move) for each in people for move in each.panel.moves if "🔒" in move.get("label", "")]

        await world.play_until(people, lambda _: marked())
        person, move = marked()[0]
        assert "no Undo" in person.panel.text
        reveals = (await world.snapshot()).table.reveals
        await person.use(person.panel, move)
        assert (await world.snapshot()).table.reveals == reveals + 1
        assert "Undo" not in person.panel.labels


async def test_a_draft_is_private_and_outlasts_a_rivals_undo(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, _ = people = await world.start("nehemiah", THREE, options=[["Construction"]])
        await world.play_until(people, lambda snapshot: len(snapshot.state.waiting_for()) == 3)
        await ann.press(ann.panel, "Bid nothing")
        panel, since = bob.panel, len(world.requests)
        for label in ("+1 worker", "+1 wood"):
            assert not (await bob.press(panel, label)).said
        assert len(world.requests) - since == 4, "an acknowledgement and a redraw each, and nothing for anybody else"
        await ann.press(ann.panel, "Undo")
        assert len((await world.snapshot()).state.waiting_for()) == 3
        assert "Bid 1 worker, 1 wood" in bob.panel.labels


@pytest.mark.parametrize("game", ["nucleum", "nodwick"])
async def test_back_returns_to_the_step_before(tmp_path, game):
    async with open_world(tmp_path) as world:
        [ann] = await world.start(game, ["Ann"], computers=2)
        for _ in range(200):
            before = ann.panel
            await ann.move()
            steps_back = any(
                each["custom_id"].startswith("back:") for each in ann.panel.controls if not each.get("disabled")
            )
            if steps_back and "Back" not in before.labels:
                break
        inside = ann.panel
        await ann.press(inside, "Back")
        assert [move.get("label") for move in ann.panel.moves] == [move.get("label") for move in before.moves]
        assert "out of date" in (await ann.press(inside, "Back")).said


async def test_asking_for_the_hand_three_times_at_once_leaves_nothing_thinking(tmp_path):
    async with open_world(tmp_path) as world:
        ann, _ = await world.start("nehemiah")
        results = [ann.send_click(world.table, world.table.button("Your hand")) for _ in range(3)]
        await world.env.settle()
        assert results[-1].response.components
        assert all(result.response is None or result.response.components for result in results)


async def test_the_recap_has_a_line_for_each_rival_and_none_for_ones_own_move(tmp_path):
    async with open_world(tmp_path) as world:
        [ann] = await world.start("nehemiah", ["Ann"], computers=2)
        await ann.move()
        heading, *recap = ann.panel.parts[0]["content"].splitlines()
        assert "Your turn" in heading
        assert sorted(re.search("Ann|Cog|Pixel", line)[0] for line in recap) == ["Cog", "Pixel"]
