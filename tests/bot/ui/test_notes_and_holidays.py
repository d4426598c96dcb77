"""Notes and holidays, by clicks."""

import logging

from bot.store.records import Status
from bot.tables.paces import DAY, HOUR
from tests.bot.events.league.season import Season
from tests.bot.harness import open_world
from tests.bot.ui.test_personal_data import download

SECRET = "Outbid {0} for the tower, then **save** @everyone's coins for the very last round"


async def ask(person, days):
    card = await person.press(await person.slash("settings"), "Holiday")
    return await person.pick(card, f"Away for {days} day")


async def leave(person, days):
    return await person.press(await ask(person, days), "Confirm")


async def erase(person):
    await person.press(await person.press(await person.slash("settings"), "Erase my data"), "Erase it all")


def stored(world, words):
    return any(words.encode() in path.read_bytes() for path in world.database.parent.glob("tablekeeper.db*"))


async def test_a_note_comes_back_with_the_turn_as_text_and_nobody_else_gets_it(tmp_path, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    async with open_world(tmp_path) as world:
        first, second = people = await world.in_turn(await world.start("nocturion", pace="days"))
        card = await second.slash_in_dm("note", text=SECRET)
        assert "{0} for the tower, then \\*\\*save\\*\\* @\u200beveryone" in card.text
        assert "Outbid" not in second.panel.text
        await world.restart()
        seat = (await world.snapshot()).table.seat_of(second.id)
        await world.skip_to(lambda state: seat in state.waiting_for())
        [line] = [each for each in second.panel.text.splitlines() if "Outbid {0}" in each]
        assert line.endswith("…")
        await second.pick(await second.slash("settings"), "Panels by DM", "Text instead")
        assert "the very last round" in second.panel.text
        assert (await download(world, second))["tables"][0]["seat"]["note"] == SECRET
        assert "no note" in (await first.press(await first.press(world.table, "More"), "My note")).text
        assert "no seat" in (await world.person("Mod", moderator=True).slash("note")).text

        await world.score_now(*people)
        await first.press(world.said("Final scores")[-1], "Export")
        export = list(world.env.backend.cdn._blobs.values())[-1].decode()
        assert '"log"' in export
        seen = [export, caplog.text, *(each.text for each in (*world.messages(), *first.dms))]
        assert not [text for text in seen if "Outbid" in text]
        assert not world.sql("SELECT 1 FROM tables WHERE instr(CAST(record AS TEXT), 'Outbid')")


async def test_a_note_is_replaced_deleted_and_erased(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob, cy = await world.start("nodwick", ("Ann", "Bob", "Cy"))
        await ann.slash("note", text="first thought")
        card = await ann.slash("note", text="second\nthought")
        assert "It was: first thought" in card.text
        assert "📝 second thought" in ann.panel.text
        await world.restart()
        assert "no note" in (await ann.press(card, "Delete")).text

        await bob.slash("note", text="zebra crossing")
        await erase(bob)
        assert not stored(world, "zebra")
        await cy.slash("note", text='a "quoted" walrus')
        world.sql("UPDATE tables SET record = CAST(record AS TEXT) || 'damage'")
        world.bot.host.drop(1)
        await erase(cy)
        assert not stored(world, "walrus")
        world.errors.clear()


async def test_a_substitute_gets_neither_the_note_nor_the_holiday(tmp_path):
    async with open_world(tmp_path) as world:
        first, _ = await world.in_turn(await world.start("nocturion", pace="days"))
        await first.slash("note", text=SECRET)
        await leave(first, 5)
        await world.person("Mod", moderator=True).confirm("replace", player=first.member)
        await (cy := world.person("Cy")).press(world.table, "Take a seat")
        assert "no note" in (await cy.slash("note")).text
        assert "on holiday until" not in (cy.panel.text + world.table.text).replace("is on holiday", "")


async def test_a_holiday_lasts_across_a_restart_and_a_move_ends_it_at_every_table(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.lobby("nocturion", pace="days")
        assert "21 days of holiday a year" in world.table.text
        await people[0].press(world.table, "Start")
        first, second = await world.in_turn(people)
        await world.start("nocturion", people, pace="days", channel=(other := world.guild.create_text_channel("b")))
        question = await ask(first, 18)
        assert "It holds at tables 1 and 2." in question.text
        await world.restart()
        assert "3 of 21 days" in (await first.press(question, "Confirm")).text
        assert "already" in (await first.press(question, "Confirm")).text
        assert "On holiday until <t:" in second.panel.text + world.table.text
        since = len(world.requests)
        await second.more("Pause")
        await world.wait(15 * DAY + HOUR)
        assert not world.notified(first, since)
        assert "waits for a holiday" in world.table.text
        assert (await world.snapshot()).table.status is Status.PLAYING

        panel = (await first.slash("hand")).message
        assert "You are on holiday" in panel.text
        await first.use(*first.sensible_click(panel, await world.snapshot()))
        assert world.said("back from holiday")
        assert world.said("back from holiday", other)
        assert "5 of 21 days" in (await first.press(await first.press(world.table, "More"), "Holiday")).text


async def test_coming_back_early_downtime_and_erasing(tmp_path):
    async with open_world(tmp_path) as world:
        first, second, _ = await world.in_turn(await world.start("nocturion", ("Ann", "Bob", "Cy"), pace="days"))
        assert "20 of 21 days" in (await first.press(await leave(first, 9), "I am back")).text
        await leave(first, 2)
        await world.restart(down_for=3 * DAY)
        assert len(world.said("back from holiday")) == 2
        await second.more("Warn")
        assert "you were warned" in (await leave(first, 18)).text
        await erase(first)
        assert "21 of 21 days" in (await first.press(await first.slash("settings"), "Holiday")).text
        assert "no game under way" in (await leave(first, 21)).text
        assert [seat.resigned for seat in (await world.snapshot()).table.seats].count(True) == 1


async def test_a_league_has_holidays_only_by_vote_and_its_deadline_wins(tmp_path):
    async with open_world(tmp_path) as world:
        season = Season(world)
        first, *others = await season.begin(3, pace="days")
        [table, *_] = await season.open_tables()
        assert "It does not hold" in (await leave(first, 21)).text
        more = await first.press(await first.slash("hand", table=table.id), "More")
        await first.press(await first.pick(more, "Allow holidays"), "Confirm")
        for person in others:
            await person.press(await person.slash("hand", table=table.id), "Yes")
        assert any(seat.away for seat in (await world.snapshot(table.id)).table.seats)
        length = (await season.record()).terms.time_to_play
        assert length < 21 * DAY
        await world.wait(length + 1)
        assert (await world.snapshot(table.id)).table.status is Status.FINISHED
