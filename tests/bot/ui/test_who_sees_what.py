from datetime import timedelta

import discord
import pytest
from simcord.backend import serializers

from bot.store.records import Kind
from bot.tables.paces import HOUR, MINUTE
from bot.ui.names import look_alikes
from bot.ui.text import Formatter
from tests.bot.harness import open_world

NO_TABLE = "no such table"


def hidden_channel(world, *people):
    allowed = discord.PermissionOverwrite(view_channel=True)
    overwrites = {world.guild.default_role: discord.PermissionOverwrite(view_channel=False), world.bot.user: allowed}
    return world.guild.create_text_channel("secret", overwrites=overwrites | {each.member: allowed for each in people})


def edit_member(world, person, **changes):
    world.env.backend.edit_member(world.guild.id, person.id, changes)


async def test_a_game_in_a_hidden_channel_is_seen_only_by_those_who_can_see_it(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, friend = map(world.person, ("Ann", "Bob", "Friend"))
        eve = world.person("Eve", moderator=True)
        secret = hidden_channel(world, ann, bob, friend)
        await world.start("nehemiah", [ann, bob], channel=secret)
        board = (await friend.slash("board", table=1)).message
        assert board.pictures
        for command in ("board", "hand", "replay"):
            assert NO_TABLE in (await eve.slash(command, table=1)).said
        for verb in ("board:1", "log:1:-1", "text:1:0", "more:1", "sit:1", "join:1", "export:1", "wake:1:0"):
            assert NO_TABLE in (await eve.use(board, {"custom_id": verb, "type": 2})).said
        assert "no table 1" in (await eve.slash("mod pause", table=1)).said
        assert "no open" in (await eve.slash("mod list")).said
        assert not await eve.suggestions("mod pause", "table", "")
        await ann.press(await ann.pick(await ann.press(world.table_in(secret), "More"), "Score now"), "Confirm")
        await bob.press(world.table_in(secret), "Yes")
        assert not await eve.suggestions("replay", "table", "")
        assert "#secret" in (await friend.suggestions("replay", "table", ""))[0]["name"]
        assert "No game has finished" in (await eve.slash("replay")).said
        assert "table 1" not in (await eve.slash("stats", player=ann.member)).text
        assert "table 1" in (await friend.slash("stats", player=ann.member)).text


@pytest.mark.parametrize("harm", ["record = 'x'", "record = replace(CAST(record AS TEXT), 'nehemiah', 'chess')"])
async def test_a_table_that_does_not_load_tells_an_outsider_nothing(tmp_path, harm):
    async with open_world(tmp_path) as world:
        ann, bob, eve = map(world.person, ("Ann", "Bob", "Eve"))
        await world.start("nehemiah", [ann, bob], channel=hidden_channel(world, ann, bob))
        await world.restart(meanwhile=lambda: world.sql(f"UPDATE tables SET {harm}"))
        assert (await eve.slash("board", table=1)).said == (await eve.slash("board", table=2)).said
        assert "table 1" in (await ann.slash_in_dm("board", table=1)).said


@pytest.mark.parametrize("archived", [False, True])
async def test_a_private_thread_is_seen_only_by_its_members(tmp_path, archived):
    async with open_world(tmp_path) as world:
        _, _, friend, eve = *await world.start("nehemiah"), world.person("Friend"), world.person("Eve")
        backend = world.env.backend
        thread = backend.create_thread(world.channel.id, "private", world.bot.user.id, type=12)
        backend.add_thread_member(thread.id, friend.id)
        async with world.edit() as change:
            change.table.channel_id = thread.id
        if archived:
            thread.thread_metadata.archived = True
            backend.emit("THREAD_UPDATE", serializers.thread_payload(backend, thread))
        assert NO_TABLE in (await eve.slash("board", table=1)).said
        assert (await friend.slash("board", table=1)).message.pictures


@pytest.mark.parametrize("heard", [True, False])
async def test_a_ban_vacates_the_seat(tmp_path, heard):
    async with open_world(tmp_path) as world:
        banned, other = await world.in_turn(await world.start("nehemiah", pace="days"))
        panel = banned.panel
        if heard:
            world.env.backend.apply_ban(world.guild.id, banned.id, None)
            await world.env.settle()
        else:
            await world.restart(meanwhile=lambda: world.env.backend.apply_ban(world.guild.id, banned.id, None))
            assert "no longer on" in (await banned.move(panel)).said
        assert (await world.snapshot()).table.people() == [other.id]
        assert not (await banned.slash_in_dm("board", table=1)).message
        await world.score_now(other)
        assert "Final scores" not in banned.panel.text


async def test_a_timeout_holds_the_seat(tmp_path):
    async with open_world(tmp_path) as world:
        held, _ = await world.in_turn(await world.start("nehemiah", pace="days"))
        saved = await world.saved()
        edit_member(world, held, timed_out_until=(discord.utils.utcnow() + timedelta(hours=1)).isoformat())
        await world.wait(MINUTE)
        assert "timed out" in (await held.move()).said
        await world.restart()
        assert "timed out" in (await held.move()).said
        assert (await world.saved(), len(world.said("is timed out"))) == (saved, 1)
        await world.wait(HOUR)
        assert not (await held.move()).said


async def test_a_new_nickname_reaches_the_table_and_the_leaderboard(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.start("nehemiah")
        for person, name in ((ann, "Ann"), (bob, "Bob")):
            world.sql("INSERT INTO ratings VALUES (?, 'nehemiah', ?, ?, 25, 8, 1)", world.guild.id, person.id, name)
        edit_member(world, ann, nick="Annika")
        await ann.slash("games")
        assert {seat.name for seat in (await world.snapshot()).table.seats} == {"Annika", "Bob"}
        edit_member(world, bob, nick="Аnnika")
        await world.wait(11 * MINUTE)
        text = (await ann.slash("leaderboard", game="nehemiah")).text
        assert "Bob" not in text
        assert f"<@{ann.id}>" in text
        assert f"<@{bob.id}>" in text


@pytest.mark.parametrize(
    "pair",
    [
        "Ann ann",
        "Ann Аnn",
        "Bob Вob",
        "Bob B0b",
        "Ian lan",
        "Tom Torn",
        "Zoe Zoë",
        "Cy Cy.",
        "Cy Ｃｙ",
        "Al A1",
        "Cy Cy🙂",
    ],
)
def test_names_that_look_alike_are_noticed(pair):
    assert look_alikes([*pair.split(), "Dee", "李雷", "李梅", "🙂", "🎲"]) == [True, True] + [False] * 5


async def test_nobody_can_pass_for_another_player_or_a_computer(tmp_path):
    async with open_world(tmp_path) as world:
        await world.lobby("nodwick", ["Ann", "Аnn", "Ann 1", "C0g"], computers=1)
        names = Formatter(await world.snapshot(), world.bot.host.clock).names
        assert names == ("Ann 1", "Аnn 2", "Ann 1 3", "C0g 4", "Cog 5")


async def test_a_substitute_is_asked_and_history_keeps_its_names(tmp_path):
    async with open_world(tmp_path) as world:
        ann, _ = people = await world.start("nehemiah", ["Annabel", "Bob"], pace="days")
        mod, di, eve = world.person("Mo", moderator=True), world.person("Diana"), world.person("Eve")
        await world.play_until(people, lambda snapshot: snapshot.state.turn > 3, sensible=True)
        events = [each for each in (await world.snapshot()).recent if each.kind is Kind.EVENT]

        async def history():
            formatter = Formatter(await world.snapshot(), world.bot.host.clock)
            return [formatter.at(each.number).say(each.text) for each in events]

        before = await history()
        await mod.confirm("replace", player=ann.member, substitute=di.member)
        await world.restart()
        assert ((await world.snapshot()).table.seat_of(di.id), di.dms, len(world.notified(di))) == (None, [], 1)
        assert "kept for them" in (await eve.press(world.table, "Take a seat")).said
        await di.press(world.said("offers you")[-1], "Take a seat")
        assert di.id in (await world.snapshot()).table.people()
        assert await history() == before
        assert "Annabel" in (await eve.press(await eve.press(world.table, "More"), "Log")).text


async def test_a_moderator_can_undo_a_replacement(tmp_path):
    async with open_world(tmp_path) as world:
        ann, _ = await world.start("nehemiah")
        mod, seat = world.person("Mo", moderator=True), (await world.snapshot()).table.seat_of(ann.id)
        await mod.confirm("replace", player=ann.member)
        assert "/mod replace" in (await ann.press(world.table, "Take a seat")).said
        await mod.confirm("replace", player=ann.member, substitute=ann.member)
        await ann.press(world.table, "Take a seat")
        table = (await world.snapshot()).table
        assert (table.seat_of(ann.id), table.seats[seat].substitute, table.departures) == (seat, False, [])


async def test_hand_opens_the_game_that_waits_and_not_a_lobby(tmp_path):
    async with open_world(tmp_path) as world:
        (ann,) = await world.lobby("nehemiah", ["Ann"])
        assert "not started" in (await ann.slash("hand")).said
        await ann.slash("learn", game="nocturion")
        assert "Nocturion" in (await ann.slash("hand")).message.text


async def test_a_panel_that_no_longer_updates_says_so(tmp_path):
    async with open_world(tmp_path) as world:
        ann, _ = await world.in_turn(await world.start("nehemiah", pace="days"))
        panels = [(await ann.slash("hand")).message for _ in range(2)]

        def stale():
            return ["no longer updates" in world.fresh(each).text for each in panels]

        assert stale() == [True, False]
        await ann.move(panels[0])
        assert stale() == [False, True]
        await world.wait(14 * MINUTE + 2)
        assert stale() == [True, True]
        panels.append((await ann.slash("hand")).message)
        await world.restart()
        assert stale() == [True, True, True]
