import discord

from bot.store.records import Status
from bot.tables.paces import HOUR
from tests.bot.harness import open_world


async def test_only_the_host_starts_and_only_with_enough_players(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.lobby("nodwick")
        assert "Only the host" in (await bob.press(world.table, "Start")).said
        assert "Only the host" in (await bob.press(world.table, "Options")).said
        assert "1 more player" in (await ann.press(world.table, "Start")).said
        assert "already" in (await bob.press(world.table, "Join")).said
        assert "not started" in (await bob.slash("hand")).said
        await ann.press(world.table, "Add hard computer")
        assert "hard computer" in world.table.text


async def test_the_host_role_passes_on_and_an_empty_lobby_closes(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.lobby("nehemiah", computers=1)
        await ann.press(world.table, "Leave")
        assert "**Bob** · host" in world.table.text
        await bob.press(world.table, "Leave")
        assert "closed" in world.table.text
        assert "Join" in (await ann.slash("play", game="nucleum")).message.labels


async def test_the_host_invites_removes_and_keeps_strangers_out(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.lobby("nehemiah", options=[["By invitation"]])
        cy = world.person("Cy")
        assert "invitation only" in (await cy.press(world.table, "Join")).said
        setup = (await ann.press(world.table, "Options")).message
        await ann.use(setup, next(each for each in setup.controls if each["type"] == 5), [str(cy.id)])
        assert len(world.notified(cy)) == 1
        await cy.press(world.table, "Join")
        await ann.pick(setup, "Bob")
        assert [seat.name for seat in (await world.snapshot()).table.seats] == ["Ann", "Cy"]
        assert "removed you" in (await bob.press(world.table, "Join")).said


async def test_a_busy_channel_offers_a_thread(tmp_path):
    async with open_world(tmp_path) as world:
        _, bob = await world.lobby("nehemiah")
        offer = await bob.slash("play", game="nocturion", pace="days")
        assert offer.message.ephemeral
        await bob.press(offer, "Open a thread")
        [thread] = world.channel.threads
        assert "Nocturion" in world.table_in(thread).text
        assert "Over days" in world.table_in(thread).text
        assert "table here already" in (await bob.slash("play", thread, game="nucleum")).said


async def test_a_missing_permission_is_named_and_nothing_is_opened(tmp_path):
    async with open_world(tmp_path) as world:
        ann = world.person("Ann")
        world.take_away(discord.Permissions(attach_files=True))
        assert "Attach Files" in (await ann.slash("play", game="nehemiah")).said
        assert world.sql("SELECT * FROM tables") == []


async def test_nodwick_is_live_only(tmp_path):
    async with open_world(tmp_path) as world:
        assert "real time" in (await world.person("Ann").slash("play", game="nodwick", pace="days")).said


async def test_an_idle_lobby_expires(tmp_path):
    async with open_world(tmp_path) as world:
        await world.lobby("nehemiah")
        await world.wait(2 * HOUR - 60)
        assert (await world.snapshot()).table.status is Status.LOBBY
        await world.wait(120)
        assert (await world.snapshot()).table.status is Status.ENDED
        assert await world.bot.host.store.tables.in_channel(world.channel.id) is None


async def test_nicknames_stay_text(tmp_path):
    async with open_world(tmp_path) as world:
        names = ["@everyone **{1}**", "<@1> [a](http://b.c)", "'); DROP TABLE log;--", "\u202e\u200b"]
        people = await world.start("nehemiah", names)
        await world.play_until(people, lambda snapshot: snapshot.state.turn > 4)
        text = world.table.text + (await people[0].press(await people[0].press(world.table, "More"), "Log")).text
        assert "@\u200beveryone \\*\\*{1}\\*\\*" in text
        assert not any(raw in text for raw in ("@everyone", "<@1>", "http://", "\u202e"))
        assert "Player " in text
        for request in world.requests:
            if "components" in (request.json or {}):
                assert request.json["allowed_mentions"].get("parse", []) == []
                told = [people[0].id] * ("Your table is full" in (request.json.get("content") or ""))
                assert request.json["allowed_mentions"].get("users", []) == told
