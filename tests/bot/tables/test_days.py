"""Pings, reminders, deadlines and sleep."""

import re
from datetime import UTC, datetime
from unittest.mock import patch

from bot.store.records import Status
from bot.store.users import User
from bot.tables.paces import DAY, HOUR, MINUTE
from bot.tables.quiet_hours import after_waking_seconds
from tests.bot.harness import open_world


async def pass_turn(world, people):
    turn = (await world.snapshot()).state.turn
    await world.play_until(people, lambda snapshot: snapshot.state.turn > turn)


async def test_over_days_a_handover_pings_once_with_the_recap_and_a_link(tmp_path):
    async with open_world(tmp_path) as world:
        first, second = people = await world.in_turn(await world.start("nehemiah", pace="days"))
        await world.wait(3 * HOUR)
        since = len(world.requests)
        await pass_turn(world, people)
        assert (len(world.notified(second, since)), len(world.notified(first, since))) == (1, 0)
        assert "Nehemiah is waiting" in world.notified(second, since)[0].json["content"], "what a phone shows"
        [panel] = second.dms
        assert all(
            words in panel.text for words in ("Nehemiah", "Your turn", first.member.name, f"/{world.channel.id})")
        )
        assert panel.pictures
        assert panel.moves
        await second.move()  # A step of the turn, which does not ping again.
        await world.restart(clean=True)
        assert len(world.notified(second, since)) == 1
        assert (await world.snapshot()).marks((await world.snapshot()).table.seat_of(first.id))


async def test_live_a_player_who_just_clicked_is_not_pinged(tmp_path):
    async with open_world(tmp_path) as world:
        first, second = people = await world.in_turn(await world.start("nehemiah"))
        since = len(world.requests)
        await pass_turn(world, people)
        assert not world.notified(second, since)
        await world.wait(MINUTE + 1)
        await pass_turn(world, people)
        assert len(world.notified(first, since)) == 1


async def test_reminders_are_spaced_and_end_in_a_warning(tmp_path):
    async with open_world(tmp_path) as world:
        _, second = people = await world.in_turn(await world.start("nehemiah", pace="days"))
        since = len(world.requests)
        await pass_turn(world, people)
        counts = []
        for _ in range(5):
            await world.wait(DAY + 1)
            counts.append(len(world.notified(second, since)))
        assert counts == [2, 2, 3, 3, 3]
        assert "still waiting" in world.notified(second, since)[1].json["content"]
        assert world.said("the table is waiting for you")


async def test_without_dms_the_ping_is_a_mention_that_goes_away_after_the_move(tmp_path):
    async with open_world(tmp_path) as world:
        first, second = people = await world.in_turn(await world.start("nehemiah", pace="days"))
        await second.pick(await second.slash("settings"), "Pings", "Reminders")
        since = len(world.requests)
        await pass_turn(world, [first])
        [ping] = world.said("is waiting for you")
        assert len(world.notified(second, since)) == 1
        assert first.member.name in ping.text
        panel = (await second.press(ping, "Your hand")).message
        await world.play_until(people[1:], lambda snapshot: snapshot.state.turn == 3, lambda _: world.fresh(panel))
        assert not world.said("is waiting for you")
        assert not world.said("I cannot DM")


async def test_pings_can_be_snoozed_or_switched_off(tmp_path):
    async with open_world(tmp_path) as world:
        first, second = people = await world.in_turn(await world.start("nehemiah", pace="days"))
        await second.pick(await second.slash("settings"), "Snooze for 8 hours")
        await first.pick(await first.slash("settings"), "Panels by DM")
        since = len(world.requests)
        await pass_turn(world, people)
        await world.wait(7 * HOUR)
        assert second.panel.moves
        assert not world.notified(second, since)
        await world.wait(HOUR + 1)
        assert len(world.notified(second, since)) == 1
        await pass_turn(world, people)
        assert first.panel.moves
        assert not world.notified(first, since)


async def test_quiet_hours_hold_the_ping_and_the_turn_limit(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah", options=[["Over days, 12 hours"]])
        _, second = await world.in_turn(people)
        await second.slash("settings", timezone="europe/berlin")  # It is 01:00 there.
        await second.pick(await second.slash("settings"), "Quiet from 23:00")
        since = len(world.requests)
        await pass_turn(world, people)
        await world.wait(7 * HOUR - 10)
        assert not world.notified(second, since)
        await world.wait(20)
        assert len(world.notified(second, since)) == 1
        await world.wait(12 * HOUR - 60)
        assert (await world.snapshot()).state.turn == 2
        await world.wait(120)
        snapshot = await world.snapshot()
        assert snapshot.state.turn == 3, "the computer plays that one turn"
        assert all(seat.in_person and not seat.computer_decides for seat in snapshot.table.seats)
        assert "time zone" in (await second.slash("settings", timezone="Atlantis")).said


def test_quiet_hours_follow_daylight_saving():
    user = User(quiet_from=22, quiet_until=8, timezone="Europe/Berlin")
    evening = datetime(2026, 3, 28, 20, tzinfo=UTC).timestamp()  # 21:00, before the clocks go forward.
    assert after_waking_seconds(user, evening, 2 * HOUR) == datetime(2026, 3, 29, 7, tzinfo=UTC).timestamp()


async def test_a_deadline_survives_a_restart_and_downtime_costs_no_time(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah", options=[["Construction"]])
        await world.play_until(people, lambda snapshot: len(snapshot.state.waiting_for()) == 2)
        await world.wait(40)
        saved = await world.saved()
        await world.restart(down_for=DAY)
        await world.wait(15)
        assert await world.saved() == saved
        await world.wait(10)
        assert sum("did not answer" in entry.text for entry in (await world.snapshot()).recent) == 2


async def test_the_computer_takes_a_matched_action_for_a_sleeper(tmp_path):
    async with open_world(tmp_path, seed=4) as world:
        await world.start("nucleum", ["Ann", "Bob", "Cy", "Di"], pace="days")

        def matched(state):
            return [seat for seat in state.waiting_for() if state.window(seat)]

        await world.skip_to(matched)
        [seat], logged = matched((await world.snapshot()).state), (await world.snapshot()).table.logged
        await world.wait(DAY + 1)
        snapshot = await world.snapshot()
        assert seat not in matched(snapshot.state)
        assert any(entry.actor == seat for entry in snapshot.recent if entry.number > logged)


async def test_a_standing_answer_is_shown_with_its_scope_and_answers_for_the_player(tmp_path):
    async with open_world(tmp_path, seed=4) as world:
        people = await world.start("nocturion")

        def asked(state):
            windows = (state.window(seat) for seat in state.waiting_for())
            return any(window and len(window.uses) == 1 for window in windows)

        await world.skip_to(asked)
        person, snapshot = (await world.in_turn(people))[0], await world.snapshot()
        seat = snapshot.table.seat_of(person.id)
        [key] = snapshot.state.window(seat).uses
        label = next(ability.label for ability in snapshot.state.abilities(seat) if ability.key == key)
        powers = await person.pick(
            await person.press(await person.press(person.panel, "More"), "Powers"), f"{label}: never"
        )
        assert (await world.snapshot()).state.serials[seat] > snapshot.state.serials[seat]
        assert f"{label}: never, while you hold it. Cancel under More." in person.panel.text
        await person.pick(powers, f"{label}: ask")
        assert ": never" not in person.panel.text


async def test_stop_for_me_opens_a_window_and_outlasts_a_restart(tmp_path):
    async with open_world(tmp_path, seed=4) as world:
        people = await world.start("nocturion")
        await world.skip_to(lambda state: state.can_stop(1 - state.waiting_for()[0]))
        _, person = await world.in_turn(people)
        await person.press(person.panel, "Stop for me")
        await world.restart()
        assert "until you switch that off" in person.panel.text
        seat = (await world.snapshot()).table.seat_of(person.id)
        await world.play_until(people, lambda snapshot: (window := snapshot.state.window(seat)) and window.default)
        assert (await world.snapshot()).state.stops == (seat,)
        [default] = re.findall("“(.+)” counts", person.panel.text)
        assert person.panel.button(default)
        await person.press(await person.press(await person.press(person.panel, "More"), "Powers"), "Stop for me: on")
        assert (await world.snapshot()).state.stops == ()


async def test_an_abandoned_game_sleeps_frees_its_channel_and_resumes_elsewhere(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = people = await world.start("nehemiah")
        await pass_turn(world, people)
        saved = await world.saved()
        await world.wait(2 * DAY + 1)
        assert (await world.snapshot()).table.status is Status.ASLEEP
        assert "Join" in (await bob.slash("play", game="nucleum")).message.labels
        assert "another table" in (await ann.press(await ann.slash("games"), "Resume")).said
        other = world.guild.create_text_channel("annex")
        await ann.press(await ann.slash("games", other), "Resume here")
        assert "Waiting for" in world.table_in(other).text
        assert await world.saved() == saved
        await pass_turn(world, people)


async def test_games_lists_the_tables_that_wait_for_me_first_and_one_dm_holds_them_all(tmp_path):
    async with open_world(tmp_path) as world:
        first, second = people = await world.in_turn(await world.start("nehemiah"))
        await world.start("nodwick", people, computers=1, channel=world.guild.create_text_channel("annex"))
        await world.wait(50)  # Until then, Nodwick waits for everybody to be ready.
        mine, theirs = (await first.slash_in_dm("games")).text, (await second.slash("games")).text
        assert mine.index("Nehemiah") < mine.index("Waiting for you") < mine.index("Nodwick")
        assert theirs.index("Nodwick") < theirs.index("Nehemiah")
        assert [panel.text.split()[1].strip("*") for panel in first.dms] == ["Nehemiah", "Nodwick"]
        await first.slash_in_dm("hand")
        assert [panel.text.split()[1].strip("*") for panel in first.dms] == ["Nodwick", "Nehemiah"]
        assert not (await first.move()).said


async def test_an_idle_table_leaves_memory_and_comes_back(tmp_path):
    async with open_world(tmp_path, heartbeat=60) as world:
        first, _ = await world.in_turn(await world.start("nehemiah", pace="days"))
        await world.wait(20 * MINUTE)
        assert world.bot.host.resident == 0
        assert not world.bot.services.dispatcher._tables
        assert not (await first.move()).said


async def test_a_turn_runs_out_once_however_many_windows_interrupt_it(tmp_path):
    async with open_world(tmp_path) as world:
        await world.start("nocturion", computers=2, options=[["Live, 2 minutes"]])
        await world.skip_to(lambda state: state.turn > 25)
        await world.wait(40 * MINUTE)
        entries = await world.bot.host.store.tables.entries(1)
        turns = [(entry.turn, entry.text) for entry in entries if "ran out of time" in entry.text]
        assert len(set(turns)) == len(turns) > 3


async def test_notices_respect_a_snooze_and_the_end_of_a_game_pings_those_who_are_away(tmp_path):
    async with open_world(tmp_path) as world:
        first, second = await world.in_turn(await world.start("nehemiah", pace="days"))
        await first.pick(await first.slash("settings"), "Snooze for 1 hour")
        since = len(world.requests)
        await second.more("Warn")
        await second.more("Score now")
        assert not world.notified(first, since)
        await world.wait(2 * HOUR)
        await first.press(world.table, "Yes")
        [ping] = world.notified(second, since)
        assert "Nehemiah is over" in ping.json["content"]
        assert world.said("Final scores")


async def test_an_alarm_that_fails_pauses_its_table_once(tmp_path):
    async with open_world(tmp_path) as world:
        await world.start("nehemiah")
        with patch("bot.tables.clocks.handle_due", side_effect=ZeroDivisionError):
            await world.wait(HOUR)
        [error] = world.errors
        assert error.args[1] in world.table.text
        world.errors.clear()


async def test_a_warning_in_quiet_hours_pings_when_they_are_over(tmp_path):
    async with open_world(tmp_path) as world:
        first, second = await world.in_turn(await world.start("nehemiah", pace="days"))
        await first.pick(await first.slash("settings"), "Quiet from 23:00")  # It is midnight.
        since = len(world.requests)
        await second.more("Warn")
        await world.wait(8 * HOUR - 10)
        assert not world.notified(first, since)
        await world.wait(20)
        assert len(world.notified(first, since)) == 1
        assert "grace period" in first.panel.text


async def test_a_vote_over_days_does_not_count_a_voters_quiet_hours(tmp_path):
    async with open_world(tmp_path) as world:
        ann, bob = await world.start("nehemiah", pace="days")
        await bob.pick(await bob.slash("settings"), "Quiet from 23:00")  # It is midnight.
        await ann.more("Play live")
        await world.wait(20 * HOUR - 10)
        assert (await world.snapshot()).table.vote is not None
        await world.wait(20)
        assert world.said("did not agree")


async def test_a_new_time_zone_lets_a_ping_through_that_was_held(tmp_path):
    async with open_world(tmp_path) as world:
        _, second = people = await world.in_turn(await world.start("nehemiah", pace="days"))
        await second.pick(await second.slash("settings"), "Quiet from 23:00")  # It is midnight.
        await pass_turn(world, people)
        since = len(world.requests)
        await second.slash("settings", timezone="Australia/Sydney")
        assert len(world.notified(second, since)) == 1


async def test_games_puts_people_who_wait_before_a_coached_game(tmp_path):
    async with open_world(tmp_path) as world:
        first, _ = await world.in_turn(await world.start("nehemiah"))
        await first.slash("learn", game="nucleum")
        text = (await first.slash("games")).text
        assert text.index("Nehemiah") < text.index("Nucleum")
        assert "Nehemiah" in (await first.slash_in_dm("hand")).text
