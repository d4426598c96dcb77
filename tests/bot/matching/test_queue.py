"""The queue, by clicks."""

import json
from unittest.mock import patch

import discord

from bot.store.personal_data import personal_data
from bot.ui.opener import Opener
from tests.bot.harness import open_world
from tests.bot.matching.steps import block, enqueue, erase, quiet_now, seated, status
from tests.bot.ui.test_who_sees_what import hidden_channel


def people(world, *names):
    return [world.person(name) for name in names or ("Ann", "Bob", "Cy")]


async def test_those_who_match_get_a_table_in_a_thread_after_a_ready_check(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, cy = people(world)
        assert "You are in the queue" in (await enqueue(ann, "3 players")).text
        await enqueue(bob)
        await world.restart(clean=False)
        assert "A table is found" in (await enqueue(cy)).text
        [thread] = world.channel.threads
        for person in (ann, bob, cy):
            assert len(world.notified(person)) == 1
            await person.press(world.table_in(thread), "Ready")
        assert (await status(world), await seated(world)) == ("playing", {"Ann", "Bob", "Cy"})


async def test_a_kill_between_the_match_and_its_table_opens_it_once(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, _ = people(world)
        with patch.object(Opener, "wake"):
            for person in (ann, bob):
                await enqueue(person, pace="days")
        assert not world.channel.threads
        for _ in range(2):
            await world.restart(clean=False)
        assert len(world.channel.threads) == 1
        assert world.sql("SELECT status FROM tables") == [("playing",)]


async def test_a_missed_ready_check_leaves_a_lobby_that_others_find(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, cy = people(world)
        await quiet_now(world, ann)
        for person in (ann, bob):
            await enqueue(person)
        await ann.press(ann.panel, "Ready")
        assert not world.notified(ann)
        await world.wait(181)
        assert "You have a seat" in (await cy.press(await cy.slash("find"), "Join")).said
        assert await seated(world) == {"Ann", "Cy"}


async def test_a_friend_is_asked_first_and_they_sit_together(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, cy = people(world)
        await enqueue(cy, pace="days")
        assert "must agree" in (await enqueue(ann, "3 players", friend=bob, pace="days")).text
        [invitation] = world.said("Will you queue")
        assert len(world.notified(bob)) == 1
        assert "for somebody else" in (await world.person("Di").press(invitation, "Queue together")).said
        assert not world.channel.threads
        await bob.press(invitation, "Queue together")
        assert await seated(world) == {"Ann", "Bob", "Cy"}


async def test_an_old_invitation_binds_nobody_and_a_blocked_one_does_not_arrive(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, cy = people(world)
        await ann.press(await enqueue(ann, "3 players", friend=bob), "Leave the queue")
        await world.wait(1)
        await enqueue(ann, "4 players", friend=bob)
        assert "is over" in (await bob.press(world.said("Will you queue")[0], "Queue together")).said
        await bob.press(await bob.press(await bob.slash("find"), "Queue together"), "Leave the queue")
        assert "has ended" in ann.panel.text
        await block(world, cy, ann)
        await enqueue(ann, friend=cy)
        assert not world.notified(cy)
        assert "Queue together" not in (await cy.slash("find")).message.labels


async def test_blocks_and_hidden_channels_keep_people_apart(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, cy, di = people(world, "Ann", "Bob", "Cy", "Di")
        await block(world, bob, ann)
        for person in (ann, bob):
            await enqueue(person, pace="days")
        rooms = [hidden_channel(world, person) for person in (cy, di)]
        for person, room in zip((cy, di), rooms, strict=True):
            await enqueue(person, channel=room, game="nucleum", pace="days")
        assert not world.sql("SELECT id FROM tables")
        await enqueue(world.person("Eve"), game="nucleum", pace="days")
        assert len(world.channel.threads) == 1
        assert await seated(world) == {"Cy", "Di", "Eve"}


async def test_after_a_wait_it_offers_fewer_players_by_dm_or_in_the_channel(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, _ = people(world)
        world.close_dms(bob)
        for person in (ann, bob):
            await enqueue(person, "4 players")
        await world.wait(301)
        assert "Fewer will do" in (await ann.press(ann.panel, "Start with fewer")).text
        assert not world.channel.threads
        await bob.press(world.said("has not filled")[0], "Start with fewer")
        assert await seated(world) == {"Ann", "Bob"}


async def test_computers_fill_the_seats_of_those_who_agree(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, _ = people(world)
        await enqueue(ann, "4 players")
        await world.wait(301)
        await enqueue(bob, "4 players")
        await ann.press(ann.panel, "Start with computers")
        assert "Start with computers" in bob.panel.labels
        await world.wait(61)
        snapshot = await world.snapshot()
        assert (snapshot.running, len(snapshot.table.seats), await seated(world)) == (True, 4, {"Ann"})


async def test_a_place_ends_at_its_time_even_while_the_bot_is_down(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, _ = people(world)
        await enqueue(ann, "Wait 30 minutes")
        await world.restart(down_for=1801)
        assert ["has ended" in each.text for each in ann.dms] == [True]
        assert "You are in the queue" in (await enqueue(bob)).text


async def test_the_erased_and_the_barred_leave_the_queue(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, cy = people(world)
        await enqueue(ann, "4 players", friend=bob)
        await bob.press(await bob.slash("find"), "Queue together")
        for person in (ann, bob):
            assert json.loads(await personal_data(world.bot.host.store, person.id))["queue"]
        await erase(bob)
        assert "has ended" in ann.panel.text
        rows = [world.sql(f"SELECT * FROM {name}") for name in ("queue", "letters", "users")]
        assert "Bob" not in repr(rows)
        assert str(bob.id) not in repr(rows)

        await enqueue(cy)
        await world.person("Mo", moderator=True).confirm("bar", user=cy.member)
        assert not world.sql("SELECT 1 FROM queue WHERE since IS NOT NULL")
        assert "barred" in (await enqueue(cy)).said


async def test_what_cannot_work_is_said_at_once(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, _ = people(world)
        assert "None of those games" in (await enqueue(ann, game="nodwick", pace="days")).said
        world.fail("POST", "/channels/*/threads", 160006, status=400)
        for person in (ann, bob):
            await enqueue(person, pace="live")
        assert all("too many active threads" in person.panel.text for person in (ann, bob))
        world.take_away(discord.Permissions(create_public_threads=True, administrator=True))
        assert "Create Public Threads" in (await enqueue(ann)).said
