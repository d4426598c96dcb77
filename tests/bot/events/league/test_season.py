"""A league from its announcement to its next season, by clicks."""

import csv
import io
from itertools import combinations

import discord
import pytest

from bot.events.league.pairing import meetings
from bot.tables.paces import DAY, HOUR, MINUTE
from tests.bot.events.league.season import Season
from tests.bot.harness import open_world


async def exported(season, person):
    result = person.send_click(season.message, season.message.button("Export"))
    await season.world.env.settle()
    files = [await each.attachments[0].read() for each in (result.response, *result.followups)]
    return [list(csv.DictReader(io.StringIO(each.decode("utf-8-sig")))) for each in files]


async def test_a_league_of_seven_with_a_dropout_a_tie_an_erased_player_and_a_restart(tmp_path):
    async with open_world(tmp_path) as world:
        season = Season(world)
        await season.announce(title="Winter League")
        assert all(words in season.message.text for words in ("Tied players", "dropout's seat", "deadline"))
        assert "12, 8, 4 and 0" in (await season.organiser.press(season.message, "Rules")).text
        season.people = people = await season.gather(7)
        *_, erased, dropout = people
        await world.wait(2 * HOUR + 1)

        league = await season.record()
        assert meetings(each.seats for each in league.matches) == dict.fromkeys(
            map(frozenset, combinations(range(1, 8), 2)), 2
        )
        assert "Round 1 of 4" in season.message.pictures[0]["description"]
        assert (await dropout.press(season.message, "Matches")).text.count("Gus") == 4
        for table in await season.open_tables():
            await season.finish(table, people)
        assert sum((await season.points()).values()) == 2 * 24
        assert "1st" in (await people[0].press(season.message, "As text")).text

        await dropout.press(await dropout.press(season.message, "Leave"), "Confirm")
        await world.restart(clean=False, down_for=HOUR)
        await erased.press(await erased.press(await erased.slash("settings"), "Erase"), "Erase")
        assert len(await season.tables()) == 4
        for _ in range(3):
            assert not any({dropout.id, erased.id} & {*table.people()} for table in await season.open_tables())
            await season.finish_round()

        league, tables = await season.record(), await season.tables()
        assert (league.phase, [len(table.seats) for table in tables]) == ("finished", [4] * 7)
        standings, seats = await exported(season, people[0])
        assert {row["player"] for row in standings[-2:]} == {"Gus", "Former player"}
        assert len(seats) == 28
        for row in standings:
            assert sum(float(each["points"]) for each in seats if each["player"] == row["player"]) == float(
                row["points"]
            )
        late = [row for row in seats if row["round"] != "1" and row["player"] in ("Gus", "Former player")]
        assert {(row["place"], row["points"]) for row in late} == {("", "0")}
        [message] = season.messages
        assert "🏆" in message.text
        assert "Finn" not in str(world.sql("SELECT record FROM events")) + message.pictures[0]["description"]
        champion = next(each for each in people if each.member.user.name == standings[0]["player"])
        assert "1 league title" in (await dropout.slash("stats", player=champion.member)).text

        assert "Only this event's organiser" in (await people[0].press(message, "Next season")).said
        since = len(world.requests)
        await season.organiser.press(message, "Next season")
        assert "already" in (await season.organiser.press(message, "Next season")).said
        assert "season 2" in season.message.text
        assert "All 64 places are free" in season.message.text
        assert not any(world.notified(each, since) for each in people)


async def test_the_order_of_play_is_the_scheduled_one_and_the_deadline_scores_a_game(tmp_path):
    async with open_world(tmp_path) as world:
        season = Season(world)
        people = await season.begin(3, rounds=3, round_length=DAY, turn_limit=0)
        beginners = []
        for number in (1, 2, 3):
            snapshot = await world.snapshot(number)
            order = [
                snapshot.table.seats[seat].user_id for seat in snapshot.state.clockwise(*snapshot.state.waiting_for())
            ]
            assert order == [each.id for each in await season.seated(number)]
            beginners.append(order[0])
            if number == 1:
                await season.organiser.slash("event extend", hours=2, reason="Holiday")
                await world.restart(down_for=3 * HOUR)
                await world.wait(DAY + 2 * HOUR - MINUTE)
                assert len(await season.tables()) == 1
            await world.wait(2 * MINUTE if number == 1 else DAY + 1)
            assert "deadline" in (await world.snapshot(number)).table.outcome.reason
        assert sorted(beginners) == [each.id for each in people]
        assert "share the title" in season.message.text
        assert "moved the deadline of round 1 by 2 hours" in await season.log()


async def test_an_organiser_adds_drops_and_corrects_in_a_swiss_league_with_a_final(tmp_path):
    async with open_world(tmp_path) as world:
        season = Season(world)
        olga, people = season.organiser, await season.begin(4, format="swiss", rounds=2, final=True, table_size=2)
        late = world.person("=SUM(A1)")
        await olga.slash("event add", player=late.member)
        assert "sign-up is closed" in (await olga.press(world.said("invites")[0], "Sign up")).said
        assert "later round" in (await late.press(world.said("invites")[0], "Sign up")).said
        people.append(late)
        (winner, loser), (stays, dropped) = await season.seated(1), await season.seated(2)

        async def correct(player, place, **more):
            return (await olga.slash("event correct", match=1, player=player.member, place=place, event=1, **more)).text

        assert "not over" in await correct(winner, 1)
        await season.finish((await season.tables())[0], people)
        assert "no seat in match 1" in await correct(stays, 1)
        assert "does not fit" in await correct(loser, 3)
        assert "already" in await correct(loser, 1, tied=True)
        assert "+12" in await correct(loser, 2, reason="Misclick")
        await olga.press(await olga.slash("event drop", player=dropped.member), "Confirm")
        assert (await season.tables())[1].people() == [stays.id]
        await stays.press(world.said("win", season.thread((await season.tables())[1]))[-1], "Take")

        assert [{*await season.seated(3)}, {*await season.seated(4)}] == [{winner, stays}, {loser, late}]
        await season.finish_round()
        assert "no round left" in (await olga.slash("event add", player=dropped.member)).said
        assert {*await season.seated(5)} == {winner, stays}
        await season.finish_round()
        await olga.slash("event correct", match=5, player=stays.member, place=1, event=1)
        assert f"**{stays.member.user.name}** wins" in season.message.text
        assert "'=SUM(A1)" in [row["player"] for row in (await exported(season, olga))[0]]
        log = await season.log()
        assert all(words in log for words in ("invited", "dropped", "Misclick"))


async def test_a_newcomer_and_a_new_block_redraw_a_fixed_schedule(tmp_path):
    async with open_world(tmp_path) as world:
        season = Season(world)
        people = await season.begin(4, rounds=3, table_size=2, game2="nocturion")
        one, other = await season.seated(3)
        await world.bot.services.store.blocks.add(one.id, other.id)
        await season.finish_round()
        assert [(table.game, len(table.people())) for table in await season.open_tables()] == [("nocturion", 2)] * 2
        people.append(late := world.person("Late"))
        await season.organiser.slash("event add", player=late.member)
        await late.press(world.said("invites")[0], "Sign up")
        await season.finish_round()
        assert sorted(len(table.people()) for table in await season.open_tables()) == [2, 3]
        await season.organiser.press(await season.organiser.slash("event cancel"), "Confirm")
        await season.finish_round()
        assert "cancelled" in season.message.text
        assert len(await season.tables()) == 6


async def test_a_live_round_has_a_reminder_and_a_ready_check_and_is_put_off_if_the_bot_misses_it(tmp_path):
    async with open_world(tmp_path) as world:
        season = Season(world)
        ann, bob, cy = await season.begin(3, pace="live", rounds=2)
        assert len(season.pings(cy)) == 1
        [table] = await season.tables()
        for person in (ann, bob):
            await person.press(world.table_in(season.thread(table)), "Ready")
        await world.wait(3 * MINUTE + 1)
        await season.finish_round()
        assert await season.points() == {"Ann": 9, "Bob": 9, "Cy": 0}
        due = (await season.record()).opens_at
        assert due == pytest.approx((await season.record()).starts_at + 7 * DAY)
        await world.restart(down_for=7 * DAY + HOUR)
        assert (await season.record()).opens_at == pytest.approx(due + DAY)
        assert "put off" in season.pings(cy)[-1]
        assert len(await season.tables()) == 1


async def test_a_round_whose_threads_are_refused_opens_each_table_once_after_a_kill(tmp_path):
    async with open_world(tmp_path) as world:
        season = Season(world)
        world.fail("POST", "/channels/*/threads", 50013)
        await season.begin(6, rounds=1)
        assert "could not open match 1" in season.message.text
        await world.restart(clean=False, meanwhile=world.mend)
        await season.finish_round()
        world.sql("UPDATE openings SET heard = 'playing'")
        await world.restart(clean=False)
        assert len(await season.tables()) == 2
        assert list((await season.points()).values()) == [6] * 6
        assert len(world.said("share the title")) == 2


async def test_what_cannot_work_is_refused_before_anybody_signs_up(tmp_path):
    async with open_world(tmp_path) as world:
        season = Season(world)

        async def answer(when="in 2 hours", game="nehemiah", **options):
            return (await season.organiser.slash("event league", when=when, game=game, **options)).said

        assert "must be live" in await answer(game="nodwick", pace="days")
        assert "seats 3 to 6" in await answer(game2="nodwick", table_size=2)
        assert "at least 2 `rounds`" in await answer(game2="nucleum", rounds=1)
        assert "a day or more" in await answer(round_length=HOUR)
        assert "do not know that game" in await answer(game="chess")
        assert await answer(when="yesterday 7pm")
        await world.bot.services.store.guilds.update(world.guild.id, lambda guild: setattr(guild, "most_tables", 15))
        assert "16" in await answer()
        assert not season.messages
        await season.begin(2, limit=8)
        assert world.said("fewer than 3 people")
        world.take_away(discord.Permissions(create_public_threads=True))
        await world.env.settle()
        assert "Create Public Threads" in await answer(limit=8)
