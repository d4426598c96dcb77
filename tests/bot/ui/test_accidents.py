"""Each of Discord's errors, and what heals it."""

import discord
import pytest
from simcord.backend import serializers

from bot.store.records import Status
from bot.tables.paces import DAY, HOUR, MINUTE
from tests.bot.harness import open_world

THREE = ["Ann", "Bob", "Cy"]


async def next_move(world, people):
    await (await world.in_turn(people))[0].move()


def new_uploads(request):
    return [each for each in request.json["attachments"] if int(each["id"]) < 10]


async def outlive_tokens(world):
    await world.wait(15 * MINUTE)


async def test_a_deleted_table_message_or_panel_is_posted_again(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah", THREE)
        old = world.table
        world.env.backend.delete_message(old.channel_id, old.id)
        await world.env.settle()
        assert world.table.id != old.id
        for person in (await world.in_turn(people))[1:]:
            del world.env.backend.messages[person.panel.channel_id][person.panel.id]
        await next_move(world, people)
        assert (await world.in_turn(people))[0].panel.moves


async def test_the_bot_does_not_fight_something_that_keeps_deleting_its_table(tmp_path):
    async with open_world(tmp_path) as world:
        people, deleted = await world.start("nehemiah", THREE), 0
        while world.messages():
            world.env.backend.delete_message(world.channel.id, world.table.id)
            await world.env.settle()
            assert (deleted := deleted + 1) < 10
        await next_move(world, people)
        assert world.table.pictures


@pytest.mark.parametrize("code", [10008, 30046, 50083])
async def test_a_message_that_cannot_be_edited_is_posted_anew(tmp_path, code):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah", THREE, pace="days")
        await outlive_tokens(world)
        old = world.table
        world.fail("PATCH", f"/channels/{world.channel.id}/*", code, status=400, times=1)
        await next_move(world, people)
        assert world.table.id != old.id
        assert "worker to" in world.table.text


async def test_an_old_message_is_never_edited(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah", THREE, pace="days")
        await world.wait(HOUR)
        old = [str(message.id) for message in (world.table, *(person.panel for person in people))]
        since = len(world.requests)
        await next_move(world, people)
        assert not [
            each for each in world.requests[since:] if each.method == "PATCH" and each.path.endswith(tuple(old))
        ]
        assert len(world.messages()) == 1


async def test_a_buried_live_table_comes_back_down(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah", THREE)
        for _ in range(8):
            await people[0].member.send(world.channel, "chatter")
        await next_move(world, people)
        assert world.messages()[-1].id == world.table.id
        assert len(world.messages()) == 9


@pytest.mark.parametrize("code", [10015, 50027])
async def test_a_dead_token_gives_way_to_the_bots_own_routes_for_good(tmp_path, code):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah", THREE)
        world.fail("PATCH", "/webhooks/*", code, status=404)
        for _ in range(2):
            await next_move(world, people)
        assert world.table.text.count("worker to") == 2
        assert world.bot.meter.counts["delivery_failures"] == 3, "one for each token, and none is tried twice"


@pytest.mark.parametrize("code", [10062, 40060])
async def test_a_late_click_still_counts_and_is_redrawn(tmp_path, code):
    async with open_world(tmp_path) as world:
        first = (await world.in_turn(await world.start("nehemiah", THREE)))[0]
        world.fail("POST", "/interactions/*", code, status=404, times=1)
        result = first.send_click(*first.random_click(first.panel))
        await world.env.settle()
        assert not result.acknowledged
        assert "Waiting for **" in first.panel.text
        world.env.backend.interactions.clear()


@pytest.mark.parametrize("status", [503, 429])
async def test_a_passing_failure_is_tried_again(tmp_path, status):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah", THREE)
        world.fail("PATCH", "/channels/*", 0, status=status, times=1)
        await next_move(world, people)
        await world.wait(2)
        assert (await world.in_turn(people))[0].panel.moves


@pytest.mark.parametrize("code", [50007, 50278])
async def test_refused_dms_are_remembered_and_nothing_waits(tmp_path, code):
    async with open_world(tmp_path) as world:
        [ann] = await world.lobby("nehemiah", ["Ann"], computers=1)
        world.fail("POST", f"/channels/{ann.member.user.dm_channel.id}/messages", code)
        await ann.press(world.table, "Start")
        [notice] = world.said("I cannot DM")
        await ann.move((await ann.press(notice, "Your hand")).message)
        await world.restart()
        await ann.move((await ann.slash("hand")).message)
        assert world.bot.meter.counts["delivery_failures"] == 0
        assert len(world.said("I cannot DM")) == 1
        world.mend()
        await ann.press(await ann.slash("settings"), "Try DMs again")
        assert ann.panel.moves


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (10003, "channel is gone"),
        (10004, "channel is gone"),
        (50001, "Attach Files"),
        (50013, "Attach Files"),
        (160005, "locked"),
        (160006, "too many active threads"),
        (200000, "filter"),
        (240000, "filter"),
    ],
)
async def test_a_channel_that_refuses_pauses_the_table_with_the_reason_until_it_is_repaired(tmp_path, code, words):
    async with open_world(tmp_path) as world:
        people, mod = await world.start("nehemiah", THREE, pace="days"), world.person("Mo", moderator=True)
        await outlive_tokens(world)
        world.take_away(discord.Permissions(attach_files=True))
        world.fail("*", f"/channels/{world.channel.id}/*", code)
        await next_move(world, people)
        assert (await world.snapshot()).table.status is Status.PAUSED
        assert all(words in person.panel.text for person in people)
        assert world.bot.meter.counts["delivery_failures"] == 1
        world.mend()
        world.take_away(discord.Permissions.none())
        await mod.slash("mod repair")
        assert "worker to" in world.table.text
        await next_move(world, people)


async def test_a_table_in_a_deleted_channel_is_moved_or_ended_from_anywhere(tmp_path):
    async with open_world(tmp_path) as world:
        mod = world.person("Mo", moderator=True)
        doomed = [world.guild.create_text_channel(name) for name in ("one", "two")]
        people = await world.start("nehemiah", channel=doomed[0])
        await world.start("nehemiah", ["Cy", "Di"], channel=doomed[1])
        for channel in doomed:
            world.env.backend.delete_channel(channel.id)
        await world.env.settle()
        assert "/mod move" in people[0].panel.text
        await mod.slash("mod move", table=1, channel=world.channel)
        assert "another table" in (await mod.slash("mod move", table=2, channel=world.channel)).said
        await mod.press(await mod.slash("mod end", table=2), "Confirm")
        assert (await world.snapshot(2)).table.status is Status.ENDED
        assert "Waiting for" in world.table.text
        await next_move(world, people)


async def test_a_deleted_thread_pauses_its_table(tmp_path):
    async with open_world(tmp_path) as world:
        _, bob = await world.lobby("nehemiah")
        await bob.press(await bob.slash("play", game="nehemiah"), "Open a thread")
        [thread] = world.channel.threads
        await bob.press(world.table_in(thread), "Add computer")
        await bob.press(world.table_in(thread), "Start")
        world.env.backend.delete_channel(thread.id)
        await world.env.settle()
        assert (await world.snapshot(2)).table.status is Status.PAUSED


async def test_a_player_who_left_the_server_is_noticed_at_their_reminder(tmp_path):
    async with open_world(tmp_path) as world:
        gone, _ = await world.in_turn(await world.start("nehemiah", pace="days"))
        world.guild.remove_member(gone.member)
        await world.wait(DAY + 1)
        assert world.said("has left the server")
        assert (await world.snapshot()).state.turn == 2


async def test_a_server_that_invites_the_bot_back_finds_its_games_and_otherwise_its_data_goes(tmp_path):
    async with open_world(tmp_path) as world:
        people, backend = await world.start("nehemiah", pace="days"), world.env.backend
        await world.person("Mo", moderator=True).slash("mod settings", tables_per_user=3)
        backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
        await world.wait(DAY)
        assert "removed from its server" in people[0].panel.text
        backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, backend.get_guild(world.guild.id)))
        await world.wait(1)
        await next_move(world, people)
        backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
        await world.wait(29 * DAY)
        assert world.sql("SELECT count(*) FROM tables") == [(1,)]
        await world.wait(2 * DAY + HOUR)
        for name in ("tables", "guilds", "log", "checkpoints", "players", "audit", "messages", "boxes"):
            assert world.sql(f"SELECT count(*) FROM {name}") == [(0,)], name
        assert len(list((tmp_path / "backups").iterdir())) == 7


async def test_a_change_that_was_saved_but_never_shown_is_shown_after_a_restart(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah", THREE, pace="days")
        world.bot.host.listeners.clear()
        await next_move(world, people)
        assert not (await world.in_turn(people))[0].panel.moves
        await world.restart(clean=False)
        assert (await world.in_turn(people))[0].panel.moves


async def test_commands_are_registered_only_when_they_change(tmp_path):
    async with open_world(tmp_path) as world:
        await world.restart()
        assert sum(each.method == "PUT" for each in world.requests) == 1
        await world.restart(meanwhile=lambda: world.sql("UPDATE meta SET value = 'older' WHERE key = 'commands'"))
        assert sum(each.method == "PUT" for each in world.requests) == 2


async def test_an_unchanged_picture_is_not_uploaded_and_a_waiting_panel_names_who_is_awaited(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah", THREE)
        first, since = (await world.in_turn(people))[0], len(world.requests)
        await first.use(first.panel, {"type": 2, "custom_id": "undo:1:0:0"})
        assert not [each for each in world.requests[since:] if each.method == "PATCH" and new_uploads(each)]
        await first.move()
        awaited = (await world.in_turn(people))[0]
        [waiting] = set(people) - {first, awaited}
        assert f"{awaited.member.name}** to play" in waiting.panel.text


async def test_spectators_get_a_turn_of_many_small_actions_in_one_redraw(tmp_path):
    async with open_world(tmp_path) as world:
        people, seen = await world.start("nocturion"), {}

        def note(snapshot):
            seen.setdefault(snapshot.state.turn, set()).add(world.table.text)
            return snapshot.state.turn > 9

        await world.play_until(people, note, sensible=True)
        assert sum(map(len, seen.values())) <= 1.5 * len(seen) < (await world.snapshot()).table.step


@pytest.mark.parametrize("days", [1.9, 10])
async def test_a_live_table_goes_on_when_the_bot_is_back_and_dms_still_reach_its_players(tmp_path, days):
    async with open_world(tmp_path) as world:
        people, backend = await world.start("nehemiah"), world.env.backend
        for person in people:
            world.fail("*", f"/channels/{person.member.user.dm_channel.id}/*", 50278)
        backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
        await world.env.settle()
        await world.wait(days * DAY)
        world.mend()
        backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, backend.get_guild(world.guild.id)))
        await world.env.settle()
        await world.wait(0.2 * DAY)
        assert (await world.snapshot()).running
        assert not world.said("I cannot DM")
        await next_move(world, people)
