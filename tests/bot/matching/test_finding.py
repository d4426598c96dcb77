"""The list of open seats, the alerts, and the server's channel for open tables."""

import discord

from tests.bot.harness import open_world
from tests.bot.matching.steps import block, enqueue, erase, quiet_now, seated, subscribe
from tests.bot.ui.test_who_sees_what import hidden_channel


async def new_lobby(world, host="Ann", game="nehemiah", channel=None, **asked):
    channel = channel or world.guild.create_text_channel("table")
    await world.lobby(game, [host], channel=channel, **asked)
    return channel


async def test_find_lists_only_what_the_asker_may_see_and_take(tmp_path):
    async with open_world(tmp_path) as world:
        me, hider, blocker = map(world.person, ("Me", "Hider", "Blocker"))
        await new_lobby(world, "Open", pace="days")
        await new_lobby(world, hider, channel=hidden_channel(world, hider))
        await new_lobby(world, blocker)
        await block(world, blocker, me)
        await new_lobby(world, "Picky", options=[["By invitation"]])
        await new_lobby(world, "Full", computers=3)
        await new_lobby(world, "Other", game="nucleum")
        found = await me.slash("find", game="nehemiah")
        assert found.message.labels.count("Join") == 1
        assert "1 of 4 seats: Open\n-# Over days · 21 days of holiday a year · Rated" in found.text
        assert "No table has a seat" in (await me.slash("find", game="nehemiah", pace="live")).text
        assert "You have a seat" in (await me.press(found, "Join")).said
        assert await seated(world) == {"Open", "Me"}
        assert (await me.slash("find")).message.labels.count("Join") == 1


async def test_a_substitute_finds_an_open_seat_from_another_channel(tmp_path):
    async with open_world(tmp_path) as world:
        _, bob = await world.start("nehemiah")
        await world.person("Mo", moderator=True).confirm("replace", player=bob.member)
        cy, elsewhere = world.person("Cy"), world.guild.create_text_channel("chat")
        assert "No table has a seat" in (await bob.slash("find", elsewhere)).text
        await cy.press(await cy.slash("find", elsewhere), "Join")
        assert await seated(world) == {"Ann", "Cy"}


async def test_alerts_keep_to_their_game_and_daily_limit_and_come_once(tmp_path):
    async with open_world(tmp_path) as world:
        me = world.person("Me")
        await subscribe(me, "Nehemiah", "At most 1 a day")
        for game in ("nucleum", "nehemiah", "nehemiah"):
            await new_lobby(world, game=game)
        await world.restart(clean=False)
        await world.wait(31)
        await world.restart(clean=False)
        assert ["Nehemiah" in each.text for each in me.dms] == [True]
        await world.wait(86400)
        await new_lobby(world)
        await world.wait(31)
        assert len(world.notified(me)) == 2
        assert "no more alerts" in (await me.press(me.panel, "Stop these alerts")).said
        await erase(me)
        assert not world.sql("SELECT 1 FROM alerts UNION SELECT 1 FROM letters")


async def test_an_alert_waits_out_quiet_hours_and_finds_a_way_past_closed_dms(tmp_path):
    async with open_world(tmp_path) as world:
        sleeper, closed = world.person("Sleeper"), world.person("Closed")
        for person in (sleeper, closed):
            await subscribe(person, "Nehemiah")
        await quiet_now(world, sleeper)
        world.close_dms(closed)
        channel = await new_lobby(world, pace="days")
        await world.wait(31)
        assert f"<@{closed.id}>" in world.said("has a seat for you", channel)[0].text
        assert not sleeper.dms
        await world.wait(2 * 3600)
        assert len(world.notified(sleeper)) == 1


async def test_nobody_hears_of_a_table_that_they_cannot_join(tmp_path):
    async with open_world(tmp_path) as world:
        me, hider, blocked = map(world.person, ("Me", "Hider", "Blocked"))
        await subscribe(me, "Nehemiah")
        await block(world, me, blocked)
        await new_lobby(world, hider, channel=hidden_channel(world, hider))
        await new_lobby(world, blocked)
        await new_lobby(world, "Picky", options=[["By invitation"]])
        await world.start("nehemiah")
        await world.wait(31)
        assert not world.notified(me)


async def test_somebody_in_the_queue_hears_of_a_lobby_and_leaves_the_queue_by_joining(tmp_path):
    async with open_world(tmp_path) as world:
        me = world.person("Me")
        await enqueue(me)
        await new_lobby(world)
        await world.wait(31)
        assert "has a seat for you" in me.panel.text
        assert "left the queue" in (await me.press(await me.slash("find"), "Join")).said


async def test_open_lobbies_are_posted_and_the_role_is_pinged_within_a_limit(tmp_path):
    async with open_world(tmp_path) as world:
        mo, board = world.person("Mo", moderator=True), world.guild.create_text_channel("looking")
        role, deaf = world.guild.create_role("Players", mentionable=True), world.guild.create_role("Deaf")
        assert "`tables_channel` too" in (await mo.slash("mod settings", tables_role=role)).said
        await mo.slash("mod settings", tables_channel=board, tables_role=role)
        ann, hider = world.person("Ann"), world.person("Hider")
        first = await new_lobby(world, ann)
        await new_lobby(world, hider, channel=hidden_channel(world, hider))
        await new_lobby(world, "Bob")
        await world.wait(31)
        posts = world.messages(board)
        assert [f"<@&{role.id}>" in each.text for each in posts] == [True, False]
        sent = [each.json for each in world.requests if each.path == f"/channels/{board.id}/messages"]
        assert [list(map(int, each["allowed_mentions"].get("roles", ()))) for each in sent] == [[role.id], []]

        await mo.press(posts[0], "Join")
        await world.restart()
        await ann.press(world.table_in(first), "Start")
        assert [each.id for each in world.messages(board)] == [posts[1].id]

        for name in ("Cy", "Di"):
            await enqueue(world.person(name), game="nucleum")
        assert len(board.threads) == 1
        world.take_away(discord.Permissions(mention_everyone=True, administrator=True))
        assert "cannot ping" in (await mo.slash("mod settings", tables_role=deaf)).said
