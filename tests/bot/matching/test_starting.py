"""A lobby starts without its host."""

import pytest

from tests.bot.harness import open_world
from tests.bot.matching.steps import erase, seated, status


async def test_over_days_it_starts_when_full(tmp_path):
    async with open_world(tmp_path) as world:
        ann, _ = await world.lobby("nehemiah", pace="days", seats=3)
        assert "2 of 3 seats taken" in world.table.text
        await world.restart(clean=False)
        await world.person("Cy").press(world.table, "Join")
        assert await status(world) == "playing"
        assert world.notified(ann)


async def test_over_days_it_waits_for_changed_terms_to_be_accepted(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.lobby("nehemiah")
        options = await ann.pick(await ann.press(world.table, "Options"), "Over days")
        await ann.pick(options, "2 seats, starts when full")
        assert await status(world) == "lobby"
        await bob.press(world.table, "Accept")
        assert await status(world) == "playing"


async def test_who_inherits_the_lobby_is_not_bound_to_its_new_terms(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.lobby("nehemiah", pace="days", seats=3)
        await ann.pick(await ann.press(world.table, "Options"), "Hints")
        await ann.press(world.table, "Leave")
        for name in ("Cy", "Di"):
            await world.person(name).press(world.table, "Join")
        assert await status(world) == "lobby"
        await bob.press(world.table, "Accept")
        assert await status(world) == "playing"


async def test_live_everybody_is_asked_and_downtime_costs_nobody_the_seat(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.lobby("nehemiah", seats=2)
        assert len(world.notified(ann)) == len(world.notified(bob)) == 1
        assert "no seat here" in (await world.person("Cy").press(world.table, "Ready")).said
        await ann.press(world.table, "Ready")
        await world.restart(down_for=3600, clean=False)
        assert "✅ **Ann**\n⏳ **Bob**" in world.table.text
        await bob.press(call := world.said("Press Ready")[0], "Ready")
        assert await status(world) == "playing"
        assert "started already" in (await bob.press(call, "Ready")).said


async def test_who_misses_the_ready_check_loses_only_the_seat_even_the_host(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.lobby("nehemiah", seats=2)
        await bob.press(world.table, "Ready")
        await world.wait(181)
        assert await seated(world) == {"Bob"}
        assert "**Bob** · host" in world.table.text
        await ann.press(world.table, "Join")
        for person in (ann, bob):
            assert await status(world) == "lobby"
            await person.press(world.table, "Ready")
        assert await status(world) == "playing"


async def test_a_seat_that_is_freed_in_the_ready_check_can_be_taken(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.lobby("nehemiah", seats=2)
        await erase(bob)
        await world.person("Cy").press(world.table, "Join")
        await ann.press(world.table, "Ready")
        assert (await status(world), await seated(world)) == ("playing", {"Ann", "Cy"})


async def test_if_nobody_is_ready_the_lobby_closes(tmp_path):
    async with open_world(tmp_path) as world:
        await world.lobby("nehemiah", seats=2)
        await world.wait(181)
        assert "Nobody answered the ready check" in world.table.text


async def test_at_its_time_it_starts_with_those_who_are_ready(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, _ = await world.lobby("nehemiah", ("Ann", "Bob", "Cy"), seats=3, start="in 5 hours")
        await world.restart(down_for=3600, clean=False)
        await world.wait(4 * 3600 - 60)
        assert "Ready" not in world.table.labels
        await world.wait(70)
        for person in (ann, bob):
            await person.press(world.table, "Ready")
        await world.wait(181)
        assert (await status(world), await seated(world)) == ("playing", {"Ann", "Bob"})


async def test_with_too_few_at_its_time_it_starts_when_full(tmp_path):
    async with open_world(tmp_path) as world:
        [ann] = await world.lobby("nehemiah", ["Ann"], pace="days")
        await ann.pick(await ann.press(world.table, "Options"), "Starts")
        await world.wait(901)
        assert world.said("too few players")
        assert "starts by itself when full" in world.table.text


async def test_a_host_who_starts_by_hand_is_told_when_the_table_fills(tmp_path):
    async with open_world(tmp_path) as world:
        [ann] = await world.lobby("nehemiah", ["Ann"], options=[["2 seats, I press Start"]])
        before = world.table
        await world.person("Bob").press(before, "Join")
        assert "full" in (await world.person("Cy").press(before, "Join")).said
        assert ["Your table is full" in each.json["content"] for each in world.notified(ann)] == [True]
        await ann.press(world.table, "Start")
        assert await status(world) == "playing"


async def test_seats_and_time_go_along_into_a_thread(tmp_path):
    async with open_world(tmp_path) as world:
        _, bob = await world.lobby("nehemiah")
        await bob.press(await bob.slash("play", game="nucleum", seats=3, start="in 2 hours"), "Open a thread")
        assert "1 of 3 seats taken. It starts <t:" in world.table_in(world.channel.threads[0]).text


@pytest.mark.parametrize(
    ("asked", "words"),
    [({"seats": 9}, "seats 2, 3 or 4"), ({"start": "tomorrow 7"}, "could be"), ({"start": "3 may 7pm"}, "14 days")],
)
async def test_impossible_seats_and_times_open_nothing(tmp_path, asked, words):
    async with open_world(tmp_path) as world:
        assert words in (await world.person("Ann").slash("play", game="nehemiah", **asked)).said
        assert not world.sql("SELECT id FROM tables")
