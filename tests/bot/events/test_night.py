"""A game night from its announcement to its summary, by clicks."""

import pytest

from bot.tables.paces import DAY, HOUR, MINUTE
from bot.times import written
from tests.bot.events.evening import Evening
from tests.bot.harness import open_world


def sizes(tables):
    return sorted(len(table.people()) for table in tables)


async def test_a_night_of_eleven_with_one_no_show(tmp_path):
    async with open_world(tmp_path) as world:
        night = Evening(world)
        await night.announce(game="nehemiah", game2="nocturion")
        *came, kim = people = await night.gather(11)
        for person in came[:3]:
            assert "You get Nocturion" in (await person.pick(night.message, "Nocturion")).said
        for person in came[3:7]:
            await person.pick(night.message, "Nehemiah")
        assert "Signed up, 11 of 16" in night.message.text
        assert "Game night" in (await kim.slash("games")).text
        assert not any(map(night.pings, people))

        await world.wait(90 * MINUTE + 1)
        [reminder] = world.said("Check in to get a seat")
        for person in came:
            assert "You are checked in" in (await person.press(reminder, "Check in")).said
        assert "**Not here yet:** Kim" in night.message.text
        assert not await night.tables()

        await world.wait(30 * MINUTE)
        tables = await night.tables()
        assert sizes(tables) == [3, 3, 4]
        game_of = {user_id: table.game for table in tables for user_id in table.people()}
        assert set(game_of) == {each.id for each in came}
        assert [game_of[each.id] for each in came[:7]] == ["nocturion"] * 3 + ["nehemiah"] * 4
        assert all(table.status == "playing" and table.rated for table in tables)
        assert (
            len({night.thread(table).id for table in tables if night.thread(table).parent_id == world.channel.id}) == 3
        )
        assert "still playing at table" in (await came[0].press(night.message, "Queue")).said

        await night.finish(tables[0], people)
        assert "🏆" in night.message.text
        assert "computers fill your table" in (await kim.press(night.message, "Queue")).said
        assert "Your table opens" in (await came[0].press(night.message, "Queue")).said
        await world.wait(3 * MINUTE + 1)
        *_, late = tables = await night.tables()
        assert (late.game, set(late.people()), len(late.seats)) == ("nocturion", {kim.id, came[0].id}, 2)

        for table in tables[1:]:
            await night.finish(table, people)
        await world.wait(20 * MINUTE + 1)
        [summary] = night.messages
        assert summary.id == world.messages()[-1].id
        assert "11 players at 4 tables" in summary.text
        assert (summary.text.count("🏆"), summary.labels) == (4, [])
        assert [len(night.pings(each)) for each in people] == [1] * 11
        assert "is over" in (await kim.press(reminder, "Check in")).said


async def test_the_waiting_list_moves_up_and_takes_a_no_shows_place(tmp_path):
    async with open_world(tmp_path) as world:
        night = Evening(world)
        await night.announce(game="nehemiah", limit=2)
        ann, bob, cy, dee, eve = await night.gather(5)
        assert "number 2 on the waiting list" in (await dee.slash("games")).text
        await ann.press(night.message, "Leave")
        assert ["has come free" in each for each in night.pings(cy)] == [True]
        await world.wait(90 * MINUTE + 1)
        for person in (eve, dee, bob):
            await person.press(night.message, "Check in")
        await world.wait(30 * MINUTE)
        assert [set(table.people()) for table in await night.tables()] == [{bob.id, dee.id}]
        assert "**Waiting list:** Eve" in night.message.text
        assert not night.pings(ann)


async def test_computers_fill_a_table_only_for_somebody_who_stays_alone(tmp_path):
    async with open_world(tmp_path) as world:
        night = Evening(world)
        [ann] = await night.begin(1, game="nehemiah")
        assert not await night.tables()
        await world.wait(10 * MINUTE + 1)
        [table] = await night.tables()
        assert (table.people(), len(table.seats), table.rated) == ([ann.id], 2, False)


@pytest.mark.parametrize("clean", [True, False])
async def test_a_restart_at_each_stage_repeats_nothing(tmp_path, clean):
    async with open_world(tmp_path) as world:
        night = Evening(world)

        async def restart():
            await world.restart(clean=clean, down_for=5)
            assert len(night.messages) == 1

        await night.announce(game="nehemiah")
        await restart()
        people = await night.gather(5)
        await restart()
        await world.wait(90 * MINUTE)
        await restart()
        for person in people:
            await person.press(night.message, "Check in")
        await restart()
        world.fail("POST", "/channels/*/threads", 0, status=503)
        await world.wait(30 * MINUTE)
        assert not await night.tables()
        world.mend()
        await restart()
        await restart()
        tables = await night.tables()
        assert sizes(tables) == [2, 3]
        for table in tables:
            await night.finish(table, people)
            world.sql("UPDATE openings SET heard = 'playing'")  # As if it was killed before it noted that it had heard.
            await restart()
        await world.wait(21 * MINUTE)
        await restart()
        assert "5 players at 2 tables" in night.message.text
        assert [len(table.places) for table in (await night.record()).tables] == [len(each.seats) for each in tables]
        assert len(await night.tables()) == len(world.bot.get_guild(world.guild.id).threads) == 2
        assert [len(night.pings(each)) for each in people] == [1] * 5


async def test_after_an_outage_over_the_start_people_still_get_time_to_check_in(tmp_path):
    async with open_world(tmp_path) as world:
        night = Evening(world)
        await night.announce(game="nehemiah")
        people = await night.gather(2)
        await world.restart(down_for=2.5 * HOUR)
        await world.wait(9 * MINUTE)
        for person in people:
            assert len(night.pings(person)) == 1
            await person.press(night.message, "Check in")
        await world.wait(MINUTE + 1)
        assert sizes(await night.tables()) == [2]


async def test_a_night_that_the_bot_slept_through_pings_nobody_and_still_repeats(tmp_path):
    async with open_world(tmp_path) as world:
        night = Evening(world)
        await night.announce(weekly=True)
        [ann] = await night.gather(1)
        await world.restart(down_for=9 * DAY)
        missed, following = night.messages
        assert "I was offline" in missed.text
        assert "All 16 places are free" in following.text
        assert (await night.record(2)).starts_at - (await night.record(1)).starts_at == 14 * DAY
        assert not night.pings(ann)


async def test_a_weekly_night_keeps_its_hour_when_the_clocks_change_and_stops_when_nobody_comes(tmp_path):
    async with open_world(tmp_path) as world:
        night, year = Evening(world), 2040
        await world.restart(down_for=2215468800 - world.bot.host.clock.unix_time())  # 16 March 2040
        await night.organiser.slash("settings", timezone="Europe/Berlin")
        await night.announce(f"23 march {year} 7pm", weekly=True)
        for _ in range(3):
            start = (await night.record(len(night.messages))).starts_at
            await world.wait(start - world.bot.host.clock.unix_time() + 1)
            await world.wait(21 * MINUTE)
        starts = [written((await night.record(each)).starts_at, "Europe/Berlin") for each in (1, 2, 3)]
        assert starts == ["Fri 23 Mar, 19:00 CET", "Fri 30 Mar, 19:00 CEST", "Fri 6 Apr, 19:00 CEST"]
        assert ["No table was played" in each.text for each in night.messages] == [True] * 3


async def test_a_table_that_cannot_be_opened_says_why_and_frees_its_people(tmp_path):
    async with open_world(tmp_path) as world:
        night = Evening(world)
        world.fail("POST", "/channels/*/threads", 160006, status=400)
        ann, bob = await night.begin(2, game="nehemiah")
        assert "too many active threads" in night.message.text
        await world.wait(15 * MINUTE + 1)
        assert "could not open table A" in night.pings(ann)[-1]
        world.mend()
        for person in (ann, bob):
            await person.press(night.message, "Queue")
        await world.wait(3 * MINUTE + 1)
        assert sizes(await night.tables()) == [2]
