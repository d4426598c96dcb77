"""What all events share, tried on a game night."""

import json

import discord
import pytest

from bot.tables.paces import DAY, HOUR, MINUTE
from tests.bot.events.evening import Evening
from tests.bot.harness import open_world
from tests.bot.ui.test_personal_data import download


async def erase(person):
    await person.press(await person.press(await person.slash("settings"), "Erase my data"), "Erase it all")


def scheduled(world):
    return list(world.env.backend.get_guild(world.guild.id).scheduled_events.values())


async def test_what_cannot_work_is_refused_before_anybody_signs_up(tmp_path):
    async with open_world(tmp_path) as world:
        night = Evening(world)

        async def answer(when="tomorrow 7pm", **options):
            return (await night.organiser.slash("event night", when=when, **options)).text

        assert "in the past" in await answer("yesterday 7pm")
        assert "cannot read that time" in await answer("soonish")
        assert "no time of day" in await answer("friday")
        assert "do not know that game" in await answer(game="chess")
        assert "Nodwick needs 3 players" in await answer(game="nodwick", limit=2)
        asked = await night.organiser.slash("event night", when="in 2 minutes")
        await world.wait(3 * MINUTE)
        assert "has passed meanwhile" in (await night.organiser.press(asked, "Confirm")).text

        def restrict(guild):
            guild.most_tables, guild.games = 3, ["nehemiah"]

        await world.bot.host.store.guilds.update(world.guild.id, restrict)
        assert "allows only Nehemiah" in await answer(game="nucleum")
        assert "4 tables" in await answer()
        assert "🎲 Nehemiah\n12 places" in await answer(limit=12)
        world.take_away(discord.Permissions(create_public_threads=True))
        await world.env.settle()
        assert "Create Public Threads" in await answer(limit=12)
        assert not world.messages()
        assert not world.sql("SELECT * FROM events")
        assert world.bot.tree.get_command("event").default_permissions == discord.Permissions(manage_events=True)


async def test_an_ambiguous_time_is_chosen_in_the_organisers_zone(tmp_path):
    async with open_world(tmp_path) as world:
        night = Evening(world)
        await night.organiser.slash("settings", timezone="Asia/Tokyo")
        asked = await night.organiser.slash("event night", when="tomorrow at 7", title="@everyone **x**")
        morning, evening, _ = asked.message.labels
        assert (morning[-9:], evening[-9:]) == ("07:00 JST", "19:00 JST")
        await night.organiser.press(asked, evening)
        assert (await night.record()).starts_at % DAY == 10 * HOUR
        assert "@everyone" not in night.message.text
        assert "used already" in (await night.organiser.press(asked, morning)).said


async def test_the_message_comes_back_when_it_is_deleted_and_can_be_moved(tmp_path):
    async with open_world(tmp_path) as world:
        night = Evening(world)
        await night.announce()
        await night.gather(1)

        def delete():
            world.env.backend.delete_message(world.channel.id, night.message.id)

        delete()
        await world.env.settle()
        await world.restart(meanwhile=delete)
        assert ["Ann" in each.text for each in night.messages] == [True]
        other = world.guild.create_text_channel("club")
        await night.organiser.slash("event show", other)
        assert (len(night.messages), len(world.messages(other))) == (0, 1)
        assert f"moved it to <#{other.id}>" in (await night.organiser.slash("event log")).text


async def test_the_reminder_outlasts_an_outage_of_discord_and_a_filter_on_the_message(tmp_path):
    async with open_world(tmp_path) as world:
        night = Evening(world)
        await night.announce()
        [ann] = await night.gather(1)
        await world.wait(89 * MINUTE)
        world.fail("PATCH", "/channels/*/messages/*", 200000, status=400)
        world.fail("POST", "/channels/*/messages", 0, status=503, times=1)
        await world.wait(MINUTE + 1)
        await world.wait(5)
        [reminder] = world.said("Check in to get a seat")
        assert "You are checked in" in (await ann.press(reminder, "Check in")).said


async def test_cancelling_tells_those_who_signed_up_but_not_in_their_quiet_hours(tmp_path):
    async with open_world(tmp_path) as world:
        night = Evening(world)
        await night.announce(weekly=True)
        ann, bob = await night.gather(2)
        hour = int(world.bot.host.clock.unix_time() % DAY // HOUR)
        await world.bot.host.store.users.update(bob.id, quiet_from=hour, quiet_until=(hour + 3) % 24)
        await night.organiser.press(await night.organiser.slash("event cancel", reason="Flu"), "Only this one")
        assert (len(night.pings(ann)), night.pings(bob)) == (1, [])
        assert "Flu" in (await night.organiser.slash("event log", event=1)).text
        await night.organiser.press(await night.organiser.slash("event cancel"), "This and all")
        await world.wait(15 * DAY)
        assert ["is cancelled" in each.text for each in night.messages] == [True, True]
        assert (await night.organiser.slash("event list")).text.count("It is cancelled") == 2


async def test_the_scheduled_event_is_made_once_and_goes_with_the_night(tmp_path):
    async with open_world(tmp_path) as world:
        night = Evening(world)
        await night.announce(title="Friday Club")
        world.sql("UPDATE events SET scheduled_id = 0")  # As if it was killed before it noted Discord's answer.
        await world.restart(clean=False)
        assert [each.name for each in scheduled(world)] == ["Friday Club"]
        await night.organiser.press(await night.organiser.slash("event cancel"), "Confirm")
        assert not scheduled(world)

        world.take_away(discord.Permissions(create_events=True))
        await world.env.settle()
        assert "With Create Events" in (await night.organiser.slash("event night", when="in 2 hours")).text
        await night.announce()
        assert (len(night.messages), scheduled(world)) == (2, [])


async def test_blocks_keep_people_apart_and_a_bar_takes_them_off_the_list(tmp_path):
    async with open_world(tmp_path) as world:
        night = Evening(world)
        await night.announce("in 20 minutes", game="nehemiah")
        ann, bob, cy, dee, eve = await night.gather(5)
        await world.bot.host.store.blocks.add(ann.id, bob.id)
        await world.person("Mo", moderator=True).confirm("bar", user=eve.member)
        assert "Eve" not in night.message.text
        assert "barred" in (await eve.press(night.message, "Check in")).said
        await world.wait(20 * MINUTE + 1)
        tables = [set(table.people()) for table in await night.tables()]
        assert set().union(*tables) == {ann.id, bob.id, cy.id, dee.id}
        assert [len(table & {ann.id, bob.id}) for table in tables] == [1, 1]


@pytest.mark.parametrize("stage", ["sign-up", "running", "finished", "damaged"])
async def test_erasing_leaves_no_trace_in_an_event(tmp_path, stage):
    async with open_world(tmp_path) as world:
        night = Evening(world)
        await night.announce("in 20 minutes", game="nehemiah", game2="nocturion")
        ann, *_ = people = await night.gather(3)
        await ann.pick(night.message, "Nehemiah")
        [mine] = (await download(world, ann))["event_people"]
        assert (mine["entry"]["name"], mine["wishes"], mine["organiser"]) == ("Ann", ["nehemiah"], False)
        assert "Bob" not in json.dumps(mine)
        if stage in ("running", "finished"):
            await world.wait(20 * MINUTE + 1)
        if stage == "finished":
            await night.finish((await night.tables())[0], people)
            await world.wait(21 * MINUTE)
        if stage == "damaged":
            world.sql("UPDATE events SET record = substr(record, 2)")
            assert "damaged" in (await ann.press(night.message, "Leave")).said
        for person in (ann, night.organiser):
            await erase(person)
            assert str(person.id) not in str(world.sql("SELECT * FROM events, event_people"))
            assert not (await download(world, person))["event_people"]
        assert "Ann" not in str(world.sql("SELECT record FROM events"))
        assert stage == "damaged" or ("Ann" not in night.message.text and "Bob" in night.message.text)


async def test_an_event_is_hidden_from_other_servers_and_goes_with_its_own(tmp_path):
    async with open_world(tmp_path) as world:
        night = Evening(world)
        await night.announce()
        await night.gather(1)
        elsewhere = world.env.create_guild()
        stranger, channel = world.person("Sam", elsewhere, organiser=True), elsewhere.create_text_channel("games")
        assert "no such event" in (await stranger.slash("event cancel", channel, event=1)).said
        guilds = world.bot.host.store.guilds
        await guilds.set_left(world.guild.id, 0.0)
        await guilds.purge(31 * DAY)
        assert world.sql("SELECT count(*) FROM events UNION SELECT count(*) FROM event_people") == [(0,)]
