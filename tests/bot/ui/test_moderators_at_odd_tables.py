"""`/mod` at tables that are not simply running."""

import discord
import pytest

from bot.store.records import Status
from bot.tables.paces import DAY
from tests.bot.harness import open_world


async def reach(world, mod, condition):
    people = await (world.lobby if condition == "lobby" else world.start)(
        "nodwick" if condition == "real time" else "nehemiah", computers=1
    )
    if condition == "asleep":
        await world.wait(2 * DAY + 1)
    elif condition == "finished":
        await world.score_now(*people)
    elif condition == "paused":
        await mod.slash("mod pause")
    elif condition in ("state", "record"):
        await world.restart(meanwhile=lambda: world.sql(f"UPDATE tables SET {condition} = 'junk'"))
    return people


@pytest.mark.parametrize("condition", ["lobby", "asleep", "finished", "paused", "state", "record", "real time"])
async def test_a_command_that_asks_for_confirmation_then_works(tmp_path, condition):
    async with open_world(tmp_path) as world:
        mod, di = world.person("Mo", moderator=True), world.person("Di")
        ann, bob = await reach(world, mod, condition)
        commands = [
            ("skip", {}),
            ("rewind", {"turn": 1}),
            ("replace", {"player": ann.member, "substitute": ann.member}),
            ("replace", {"player": ann.member, "substitute": bob.member}),
            ("replace", {"player": ann.member, "substitute": di.member}),
            ("move", {"channel": world.guild.create_text_channel("annex")}),
            ("pause", {}),
            ("repair", {}),
            ("resume", {}),
            ("end", {}),
        ]
        for command, options in commands:
            reply = await mod.slash(f"mod {command}", table=1, **options)
            if reply.message and "Confirm" in reply.message.labels:
                assert options.get("substitute") not in (ann.member, bob.member)
                assert not (await mod.press(reply, "Confirm")).said, command
        assert world.sql("SELECT status FROM tables") == [("finished" if condition == "finished" else "ended",)]


async def test_skip_gets_a_real_time_table_going(tmp_path):
    async with open_world(tmp_path) as world:
        await world.start("nodwick", computers=1)
        await world.person("Mo", moderator=True).confirm("skip")
        table = (await world.snapshot()).table
        assert not set((await world.snapshot()).state.waiting_for()) & set(table.present())
        assert not any(seat.computer_decides for seat in table.seats)


async def test_in_a_lobby_replace_seats_the_computer_as_it_says(tmp_path):
    async with open_world(tmp_path) as world:
        _, bob = await world.lobby("nehemiah")
        await world.person("Mo", moderator=True).confirm("replace", player=bob.member)
        assert "easy computer" in world.table.text
        assert "Bob" not in world.table.text


async def test_a_sleeping_table_is_found_in_its_channel_and_moves_only_to_a_free_one(tmp_path):
    async with open_world(tmp_path) as world:
        mod, annex = world.person("Mo", moderator=True), world.guild.create_text_channel("annex")
        ann, _ = await reach(world, mod, "asleep")
        await ann.slash("play", annex, game="nucleum")
        assert "another table" in (await mod.slash("mod move", table=1, channel=annex)).said
        assert "You resumed table 1" in (await mod.slash("mod resume")).text


async def test_resuming_a_table_whose_channel_was_taken_points_to_move(tmp_path):
    async with open_world(tmp_path) as world:
        mod = world.person("Mo", moderator=True)
        ann, _ = await reach(world, mod, "asleep")
        await ann.slash("play", game="nucleum")
        assert "/mod move" in (await mod.slash("mod resume", table=1)).said


async def test_resume_names_a_permission_that_is_still_missing(tmp_path):
    async with open_world(tmp_path) as world:
        mod = world.person("Mo", moderator=True)
        await reach(world, mod, "paused")
        world.take_away(discord.Permissions(attach_files=True))
        assert "Attach Files" in (await mod.slash("mod resume")).said
        assert (await world.snapshot()).table.status is Status.PAUSED


async def test_a_table_that_sleeps_under_a_moderators_pause_says_who_can_resume_it(tmp_path):
    async with open_world(tmp_path) as world:
        mod = world.person("Mo", moderator=True)
        await world.start("nehemiah")
        await mod.slash("mod pause", reason="a quarrel")
        await world.wait(2 * DAY + 1)
        assert "/mod resume" in world.said("is asleep")[0].text
        assert "a quarrel" in (await mod.slash("mod list")).text


async def test_a_table_that_was_ended_unread_no_longer_asks_for_repair(tmp_path):
    async with open_world(tmp_path) as world:
        mod = world.person("Mo", moderator=True)
        ann, _ = await reach(world, mod, "record")
        await mod.confirm("end")
        assert "closed" in (await ann.press(world.table, "Your hand")).said


async def test_a_lower_limit_leaves_open_tables_as_they_are(tmp_path):
    async with open_world(tmp_path) as world:
        [ann] = await world.start("nehemiah", ["Ann"], computers=1)
        await ann.slash("play", world.guild.create_text_channel("annex"), game="nucleum")
        await world.person("Mo", moderator=True).slash("mod settings", tables_per_user=1)
        await ann.more("Pause")
        assert not (await ann.press(world.table, "Resume")).said
        await ann.more("Let the computer")
        assert not (await ann.press(ann.panel, "Take my seat back")).said


async def test_disallowing_the_last_channel_does_not_allow_them_all(tmp_path):
    async with open_world(tmp_path) as world:
        mod = world.person("Mo", moderator=True)
        await mod.slash("mod settings", allow_channel=world.channel)
        assert "only channel" in (await mod.slash("mod settings", disallow_channel=world.channel)).said


async def test_a_repaired_real_time_game_waits_for_its_players(tmp_path):
    async with open_world(tmp_path) as world:
        ann, _ = await world.start("nodwick", computers=1)
        await world.restart(meanwhile=lambda: world.sql("UPDATE tables SET state = 'junk'"))
        await world.person("Mo", moderator=True).confirm("repair")
        assert (await world.snapshot()).table.status is Status.PAUSED
        await ann.press(ann.panel, "Resume")
        assert (await world.snapshot()).running


async def test_waking_a_table_keeps_to_the_servers_limit(tmp_path):
    async with open_world(tmp_path) as world:
        mod = world.person("Mo", moderator=True)
        ann, _ = await reach(world, mod, "asleep")
        await mod.slash("mod settings", tables_per_server=1)
        await mod.slash("play", world.guild.create_text_channel("annex"), game="nucleum")
        assert "1 table at once" in (await ann.press(world.table, "Resume")).said
