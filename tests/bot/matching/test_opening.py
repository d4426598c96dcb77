"""The bot opens a table by itself: once for each key, and its owner hears how it fares."""

from unittest.mock import patch

import discord
import pytest

from bot.store.openings import OpeningStore, Plan, Stage
from bot.store.records import Person, Status
from bot.tables import openings
from bot.tables.errors import Refused
from bot.ui.errors import Declined
from tests.bot.harness import open_world


async def ask(world, key, people, **terms):
    people = tuple(Person(each.id, f"P{index}") for index, each in enumerate(people))
    plan = Plan(guild_id=world.guild.id, channel_id=world.channel.id, game="nehemiah", name=key, people=people, **terms)
    with world.env._bot_scope():
        new = await world.bot.services.opener.open(key, plan)
    await world.env.settle()
    return new


async def opened(world, key):
    return await world.bot.host.store.openings.get(key)


async def test_a_key_opens_one_table_and_its_end_is_heard_once(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, heard = world.person("Ann"), world.person("Bob"), []

        async def watcher(opening):
            heard.append(opening.stage)

        world.bot.services.opener.watch("a", watcher)
        assert await ask(world, "a", [ann, bob], in_order=True, note="Round 1.")
        assert not await ask(world, "a", [ann, bob])
        (thread,) = world.channel.threads
        assert (await world.snapshot()).table.people() == [ann.id, bob.id]
        assert world.said("Round 1. The game begins.", thread)
        assert world.notified(ann)
        assert world.notified(bob)

        world.channel = thread
        await world.score_now(ann, bob)
        assert heard == [Stage.PLAYING, Stage.FINISHED]
        assert len(await openings.result(world.bot.host.store, await opened(world, "a"))) == 2
        await world.restart(clean=False)
        assert not await world.bot.host.store.openings.unheard()


async def test_a_thread_whose_id_was_never_saved_is_found_again(tmp_path):
    note = OpeningStore.note_thread

    async def killed(self, key, thread_id):
        if thread_id is not None:
            raise TimeoutError
        await note(self, key, thread_id)

    async with open_world(tmp_path) as world:
        with patch.object(OpeningStore, "note_thread", killed):
            await ask(world, "a", [world.person("Ann"), world.person("Bob")])
        assert not world.sql("SELECT id FROM tables")
        await world.restart(clean=False)
        (thread,) = world.channel.threads
        assert world.sql("SELECT channel_id, status FROM tables") == [(thread.id, "playing")]


async def test_who_misses_the_ready_check_loses_the_seat_and_who_blocks_sits_out(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, cy = map(world.person, ("Ann", "Bob", "Cy"))
        await world.bot.host.store.blocks.add(cy.id, ann.id)
        await ask(world, "a", [ann, bob, cy], ready_check=True)
        assert (await opened(world, "a")).left_out == (cy.id,)
        assert not world.notified(cy)
        assert (
            "You are ready" in (await bob.press(world.said("Press Ready", world.channel.threads[0])[0], "Ready")).said
        )
        await world.wait(181)
        table = (await world.snapshot()).table
        assert (table.status, table.people(), len(table.seats), table.rated) == (Status.PLAYING, [bob.id], 2, False)


async def test_what_is_in_the_way_is_named_beforehand_and_delays_an_opening(tmp_path):
    async with open_world(tmp_path) as world:
        opener, place = world.bot.services.opener, (world.guild.id, world.channel.id, ["nehemiah"])
        await opener.check(*place, tables=50)
        with pytest.raises(Refused):
            await opener.check(*place, tables=51)
        world.fail("POST", "/channels/*/threads", 160006, status=400)
        await ask(world, "a", [world.person("Ann"), world.person("Bob")])
        assert "too many active threads" in (await opened(world, "a")).problem
        world.mend()
        await world.wait(61)
        assert (await opened(world, "a")).stage is Stage.PLAYING
        world.take_away(discord.Permissions(create_public_threads=True, administrator=True))
        await world.env.settle()
        with pytest.raises(Declined, match="Create Public Threads"):
            await opener.check(*place)
