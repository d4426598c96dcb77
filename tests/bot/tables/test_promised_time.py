"""Every player gets the time that they were promised, and everybody is told whose time is running."""

import pytest

from bot.store.records import Motion, Pace, Status
from bot.tables import lifecycle, seats, votes
from bot.tables.paces import DAY, HOUR, MINUTE
from tests.bot.harness import open_world
from tests.bot.tables.driver import table_of
from tests.bot.tables.test_undo import LEADERS


def resume(change, user_id):
    change.touch(change.table.seat_of(user_id))
    lifecycle.resume(change, "Somebody")


async def test_a_warning_does_not_cut_a_turn_limit_short(tmp_path):
    async with table_of(tmp_path, "nehemiah", pace=Pace.DAYS, limit=3 * DAY) as at:
        seat = at.in_turn
        await at.act(seats.report_absent, 1 - seat, seat)
        assert at.told("next 3 days")
        await at.wait(3 * DAY - 1)
        assert not votes.absent(at.now, at.time)


async def test_a_grace_period_stands_still_while_a_rivals_undo_keeps_the_player_from_moving(tmp_path):
    async with table_of(tmp_path, "nehemiah", 3) as at:
        first = at.in_turn
        await at.move()
        second = at.in_turn
        await at.act(seats.report_absent, first, second)
        await at.wait(MINUTE)
        await at.undo(first)
        await at.wait(10 * MINUTE)
        await at.restart()
        await at.move()
        assert at.table.seats[second].grace_ends == at.time + 4 * MINUTE


async def test_the_others_are_told_once_when_a_stand_in_can_be_voted_in(tmp_path):
    async with table_of(tmp_path, "nehemiah", pace=Pace.DAYS) as at:
        await at.wait(5 * DAY)
        await at.restart()
        await at.wait(5 * DAY)
        [notice] = at.told("can now vote")
        assert notice.mentions == (at.table.seats[1 - at.in_turn].user_id,)


@pytest.mark.parametrize(("paused", "allowed"), [(8 * HOUR, 8 * HOUR), (5 * DAY, DAY)])
async def test_resuming_while_a_rival_sleeps_costs_them_neither_a_turn_nor_the_seat(tmp_path, paused, allowed):
    async with table_of(tmp_path, "nehemiah", limit=2 * MINUTE) as at:
        seat, turn = at.in_turn, at.state.turn
        await at.agree(Motion.PAUSE)
        await at.wait(paused)
        await at.act(resume, 1 - seat)
        await at.act(seats.report_absent, 1 - seat, seat)
        await at.wait(allowed - MINUTE)
        assert (at.state.turn, votes.absent(at.now, at.time)) == (turn, [])
        await at.wait(MINUTE + 1)
        assert votes.absent(at.now, at.time) == [seat]


@pytest.mark.parametrize("back", [True, False])
async def test_after_a_long_pause_a_real_time_game_waits_for_its_players(tmp_path, back):
    async with table_of(tmp_path, "nodwick", 3) as at:
        await at.agree(Motion.PAUSE)
        await at.wait(8 * HOUR)
        for seat in 0, 1, 0:
            await at.act(resume, seat)
        await at.restart()
        assert (at.table.status, lifecycle.not_back(at.table)) == (Status.PAUSED, [2])
        assert len(at.told("wants to go on")) == 1
        await (at.act(resume, 2) if back else at.wait(8 * HOUR))
        assert at.now.running


async def test_there_is_no_deadline_where_nobody_else_waits(tmp_path):
    async with table_of(tmp_path, "nehemiah", 1, 2, options=LEADERS) as at:
        await at.play_until(lambda: at.state.window(at.in_turn))
        saved = at.saved()
        assert at.table.seats[at.in_turn].deadline is None
        await at.wait(HOUR)
        assert at.saved() == saved


async def test_each_step_out_of_turn_gets_its_time_within_a_bound(tmp_path):
    async with table_of(tmp_path, "nucleum", 4, seed=2) as at:

        def narrowing(state):
            seat = state.waiting_for()[0]
            for move in state.moves(seat) if state.window(seat) else ():
                if not (after := state.copy()).apply(seat, move) and after.can_go_back(seat):
                    return move
            return None

        await at.skip_to(narrowing)
        seat, start = at.in_turn, at.time
        for _ in range(5):
            await at.wait(50)
            await at.move(seat, narrowing(at.state))
            assert at.table.seats[seat].deadline == min(at.time + MINUTE, start + 5 * MINUTE)
            await at.back(seat)
        await at.wait(51)
        assert "computer decided" in at.table.seats[seat].remark


async def test_an_unconfirmed_bid_is_warned_of_and_explained(tmp_path):
    async with open_world(tmp_path) as world:
        ann, _ = await world.start("nehemiah", options=[["Construction"]])
        await world.skip_to(lambda state: len(state.waiting_for()) == 2)
        async with world.edit() as change:
            seat = change.table.seat_of(ann.id)
            change.play(seat, next(move for move in change.state.moves(seat) if move.draft))
        assert "Unless you confirm" in ann.panel.text
        await world.wait(MINUTE + 1)
        assert "You did not confirm in time" in ann.panel.text


async def test_at_a_live_table_every_message_names_who_is_asked_out_of_turn(tmp_path):
    async with open_world(tmp_path, seed=4) as world:
        people = await world.start("nocturion")
        await world.skip_to(lambda state: state.can_stop(1 - state.waiting_for()[0]))
        blocked, asked = await world.in_turn(people)
        await asked.press(asked.panel, "Stop for me")
        seat = (await world.snapshot()).table.seat_of(asked.id)
        await world.play_until([blocked], lambda snapshot: snapshot.state.window(seat))
        why = (await world.snapshot()).state.why_awaited(seat)
        for message in world.table, blocked.panel:
            assert f"{asked.member.name}**: {why}\n" in message.text
            assert "Time runs out <t:" in message.text
