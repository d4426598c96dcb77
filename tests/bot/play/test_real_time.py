"""A real-time table, at the usual edit gap."""

import re
from collections import defaultdict
from unittest.mock import patch

import pytest
from simcord.http import router

from bot.ui.cards.panel import panel_card
from bot.ui.cards.table import table_card
from bot.ui.open_panels import OpenPanel
from bot.ui.text import Formatter
from engines.nodwick.position import STALL
from tests.bot.harness import TEXT, open_world, walk

SIX = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]


def texts(components):
    return [(part.get("content"), part.get("custom_id"), bool(part.get("disabled"))) for part in walk(components)]


async def assert_current(world, people):
    snapshot = await world.snapshot()
    formatter = Formatter(snapshot, world.bot.host.clock)
    cards = [(world.table, table_card(snapshot, formatter, pictures=True))]
    if snapshot.running:
        cards += [
            (person.panel, panel_card(snapshot, formatter, person.id, OpenPanel(), pictures=True)) for person in people
        ]
    for shown, card in cards:
        assert texts(shown.payload["components"]) == texts(card.view().to_components())


async def everybody_ready(world, people):
    for person in people:
        await person.press(person.panel, "Ready")
    await world.wait(1.1)


def control_for(person, key):
    for move in person.panel.moves:
        for each in (move, *move.get("options", ())):
            if key in each.get("value", each.get("custom_id")):
                return person.panel, move, [each["value"]] if "value" in each else None
    raise AssertionError(f"{key} is not one click away")


async def test_six_people_click_once_a_second_through_a_whole_game(tmp_path):
    async with open_world(tmp_path, edit_gap=1.0) as world:
        edits, dispatch = defaultdict(list), router.dispatch

        def record(backend, method, path, **rest):
            if method == "PATCH":
                edits[path].append(backend.clock.elapsed)
            return dispatch(backend, method, path, **rest)

        people = await world.start("nodwick", SIX)
        with patch.object(router, "dispatch", record):
            seconds = 0
            while (snapshot := await world.snapshot()).running:
                snapshot.state.check()  # All 105 cards are somewhere.
                seconds += 1
                burst = seconds % 8 != 0
                clicks = [
                    (each, each.sensible_click(panel, snapshot)) for each in people if (panel := each.panel).moves
                ]
                results = []
                for person, click in clicks:
                    results.append(person.send_click(*click))
                    if not burst:
                        await world.wait(1 / len(clicks))
                await world.wait(1 if burst or not clicks else 0)
                assert all(result.acknowledged for result in results)
                world.forget_traffic()
            await world.wait(2)
        assert seconds > 30
        await assert_current(world, people)
        assert all("Final scores" in person.panel.text for person in people)
        assert len(world.said("Final scores")) == 1
        for times in edits.values():
            assert all(later - earlier >= 5 for earlier, later in zip(times, times[5:], strict=False))
        assert world.bot.meter.counts["bot_requests"] <= 2 * seconds


def outline(panel):
    """What decides where the controls are: the lines before them, and the labels beside them."""
    rows = []
    for part in panel.payload["components"]:
        if part["type"] == TEXT:
            rows.append(len(part["content"].splitlines()))
        else:
            rows.append([each.get("label", "menu").replace("Ready", "Send") for each in part.get("components", ())])
    return rows


@pytest.mark.parametrize("pictures", [True, False])
async def test_no_control_moves_in_a_game_of_six_with_a_vote_and_a_pause(tmp_path, pictures):
    async with open_world(tmp_path) as world:
        ann, bob = people = await world.start("nodwick", ["Ann", "W" * 20], computers=4)
        if not pictures:
            await ann.pick(await ann.slash("settings"), "Panels by DM", "Text instead")
        first, seen = outline(ann.panel)[: None if pictures else -1], set()

        table = outline(world.table)

        def check(snapshot):
            assert outline(world.table)[: len(table)] == table
            assert outline(ann.panel)[: len(first)] == first
            assert "W" * 8 not in ann.panel.text or not pictures or snapshot.table.vote or not snapshot.running
            seen.add(type(snapshot.state.players[snapshot.table.seat_of(ann.id)].draft).__name__)
            seen.add("last sand" if snapshot.state.ends_at else "")

        await everybody_ready(world, people)
        await bob.more("Pause")
        check(await world.snapshot())
        await ann.press(ann.panel, "Yes")
        assert not ann.panel.moves
        check(await world.snapshot())
        await ann.press(ann.panel, "Resume")
        for step in range(24):
            if step == 20:
                async with world.edit() as change:
                    change.state.last_heal = change.state.clock + 1 - STALL
            await ann.use(*ann.sensible_click(ann.panel, await world.snapshot()))
            await world.wait(2)
            check(await world.snapshot())
        assert seen >= {"Draft", "NoneType", "last sand"}


async def test_after_a_burst_every_message_ends_on_the_newest_state(tmp_path):
    async with open_world(tmp_path, edit_gap=1.0) as world:
        people = await world.start("nodwick", SIX)
        await everybody_ready(world, people)
        for _ in range(5):
            for person in people * 2:
                person.send_click(*person.random_click(person.panel))
            await world.wait(1.1)
            await world.wait(1.1)
            await assert_current(world, people)


async def test_of_two_who_accept_at_once_the_second_is_told_who_was_first(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, cy = people = await world.start("nodwick", SIX[:3])
        await everybody_ready(world, people)

        await ann.use(*control_for(ann, '"Ask",null'))
        _, give = (move for move in ann.panel.moves if move.get("min_values") == 0)
        await ann.use(ann.panel, give, [give["options"][0]["value"]])
        await ann.use(*control_for(ann, "Send"))
        results = [person.send_click(*control_for(person, "Accept")) for person in (bob, cy)]
        await world.env.settle()
        assert not world.reply(results[0]).said
        assert "Bob" in world.reply(results[1]).said


async def test_a_restart_and_a_pause_freeze_the_sand(tmp_path):
    async with open_world(tmp_path) as world:
        [ann] = await world.start("nodwick", ["Ann"], computers=2)
        await everybody_ready(world, [ann])
        await world.wait(10)

        async def reading():
            async with world.edit() as change:
                return change.state.clock

        before = await reading()
        await world.restart(down_for=3600)
        assert abs(await reading() - before) < 0.01
        ends = max(int(moment) for moment in re.findall(r"<t:(\d+):R>", ann.panel.text))
        assert 0 < ends - world.env.now().timestamp() <= 61
        await ann.more("Pause")
        await world.wait(600)
        assert not ann.panel.moves
        await ann.press(ann.panel, "Resume")
        assert abs(await reading() - before) < 0.01
        await world.wait(5)
        assert abs(await reading() - before - 5) < 0.01


async def test_play_starts_after_a_countdown_and_computers_play_at_a_human_pace(tmp_path):
    async with open_world(tmp_path) as world:
        await world.start("nodwick", ["Ann"], computers=3)
        await world.wait(150)
        [(moves,)] = world.sql("SELECT count(*) FROM log WHERE kind = 'move'")
        assert 10 < moves < 3 * 150
