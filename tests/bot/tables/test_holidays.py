"""The clocks of a player on holiday."""

import pytest

from bot.store.plans import Fate
from bot.store.records import Motion, Pace, Status
from bot.tables import allowance, seats, terms, votes
from bot.tables.errors import Refused
from bot.tables.paces import DAY, HOUR
from bot.tables.quiet_hours import waking_seconds
from bot.tables.reasons import Reason
from engines.nehemiah.moves import Place
from tests.bot.plans.test_queued import last_seat, queue_place
from tests.bot.tables.driver import TABLE, table_of


def over_days(tmp_path, people=2, limit=0):
    return table_of(tmp_path, "nocturion", people, pace=Pace.DAYS, limit=limit)


async def leave(at, seat, days):
    user_id = at.table.seats[seat].user_id
    await allowance.take(at.host.store.users, user_id, days, at.time)
    await at.host.holiday_changed(user_id)
    at.now = await at.host.get(TABLE)


async def user_of(at, seat):
    return await at.host.store.users.get(at.table.seats[seat].user_id)


async def test_deadline_reminders_and_sleep_stand_still(tmp_path):
    async with over_days(tmp_path, limit=3 * DAY) as at:
        seat, step = at.in_turn, at.table.step
        await at.wait(10 * HOUR)
        await leave(at, seat, 20)
        pings = at.table.seats[seat].pings
        await at.wait(9 * DAY)
        await at.restart()
        with pytest.raises(Refused):
            await at.act(seats.report_absent, 1 - seat, seat)
        await at.wait(11 * DAY)
        own = at.table.seats[seat]
        assert (at.table.status, at.table.step, own.pings, own.away) == (Status.PLAYING, step, pings, None)
        assert (own.deadline - at.time, own.ping_at - at.time) == (62 * HOUR, 14 * HOUR)
        assert at.table.active_at == at.time - 10 * HOUR
        assert at.told("back from holiday")[0].mentions == (own.user_id,)
        await at.wait(62 * HOUR)
        assert at.table.step > step


async def test_the_time_left_is_waking_time_whenever_the_player_returns(tmp_path):
    async with over_days(tmp_path, limit=12 * HOUR) as at:
        first, second = at.in_turn, 1 - at.in_turn
        user_id = at.table.seats[second].user_id
        await at.host.store.users.update(user_id, quiet_from=22, quiet_until=8)
        await leave(at, second, 5)
        await at.play_until(lambda: at.in_turn != first)
        pings = at.table.seats[second].pings
        await at.wait(2 * DAY + 13 * HOUR)
        await allowance.come_back(at.host.store.users, user_id, at.time)
        await at.host.holiday_changed(user_id)
        own, user = (await at.host.get(TABLE)).table.seats[second], await user_of(at, second)
        assert own.deadline - at.time == 22 * HOUR
        assert waking_seconds(user, at.time, own.deadline - at.time) == 12 * HOUR
        assert own.pings == pings + 1
        assert allowance.days_left(user, at.time) == 18


@pytest.mark.parametrize("warned", [True, False])
async def test_it_is_no_way_out_of_a_warning_or_a_near_deadline(tmp_path, warned):
    async with over_days(tmp_path, limit=0 if warned else DAY) as at:
        seat, step = at.in_turn, at.table.step
        await (at.act(seats.report_absent, 1 - seat, seat) if warned else at.wait(22 * HOUR))
        await leave(at, seat, 10)
        assert at.table.seats[seat].away is None
        await at.wait(DAY if warned else 2 * HOUR)
        if warned:
            await at.act(votes.propose, 1 - seat, Motion.STAND_IN, seat)
            assert not at.table.seats[seat].in_person
        assert at.table.step > step


async def test_a_warned_player_finishes_the_turn_and_is_then_away(tmp_path):
    async with over_days(tmp_path) as at:
        seat = at.in_turn
        await at.act(seats.report_absent, 1 - seat, seat)
        await leave(at, seat, 10)
        await at.play_until(lambda: at.in_turn != seat)
        assert at.table.seats[seat].away is not None
        await at.undo(seat)
        assert at.table.seats[seat].away is None
        assert allowance.days_left(await user_of(at, seat), at.time) == 20


async def test_a_grace_period_that_was_held_stays_held(tmp_path):
    async with over_days(tmp_path, limit=12 * HOUR) as at:
        seat = at.in_turn
        await at.act(seats.report_absent, 1 - seat, seat)
        await at.wait(12 * HOUR)
        await leave(at, seat, 4)
        await at.play_until(lambda: at.in_turn == seat)
        await at.wait(4 * DAY)
        assert at.table.seats[seat].grace_ends == at.time + 12 * HOUR


@pytest.mark.parametrize(("hours", "held"), [(2, True), (10, False)])
async def test_a_vote_waits_unless_it_is_nearly_over(tmp_path, hours, held):
    async with over_days(tmp_path) as at:
        await at.act(votes.propose, 0, Motion.PACE, votes.other_pace(at.now))
        await at.wait(hours * HOUR)
        await leave(at, 1, 3)
        await at.wait(3 * DAY)
        assert (at.table.vote and at.table.vote.closes_at) == (at.time + 10 * HOUR if held else None)


async def test_it_holds_only_over_days_and_the_vote_on_the_pace_says_so(tmp_path):
    async with over_days(tmp_path) as at:
        await leave(at, 1, 3)
        await at.agree(Motion.PACE, votes.other_pace(at.now))
        assert at.table.seats[1].away is None
        await at.wait(HOUR)
        await at.agree(Motion.PACE, votes.other_pace(at.now))
        assert at.told("21 days a year")
        assert at.table.seats[1].away is not None


async def test_a_table_without_the_term_needs_a_yes_from_everybody(tmp_path):
    async with over_days(tmp_path, 3) as at:
        stated = terms.key(at.table)
        async with at.edit() as change:
            change.table.holidays = False
        assert terms.key(at.table) != stated
        await leave(at, 0, 5)
        await at.act(votes.propose, 0, Motion.HOLIDAYS)
        await at.act(votes.cast, 1, at.table.vote.number, True)
        await at.wait(13 * HOUR)
        assert (at.table.vote, at.table.seats[0].away) == (None, None)
        await at.agree(Motion.HOLIDAYS)
        assert at.table.seats[0].away is not None


async def test_a_turn_queued_beforehand_is_played_and_no_other_can_be_queued(tmp_path):
    async with table_of(tmp_path, "nehemiah", 3, pace=Pace.DAYS) as at:
        await queue_place(at, seat := last_seat(at))
        await leave(at, seat, 5)
        with pytest.raises(Refused) as refused:
            await queue_place(at, seat)
        assert refused.value.reason is Reason.NO_QUEUED_TURN_ON_HOLIDAY
        for place in (0, 4):
            await at.move(move=Place(place))
        assert at.now.queued[seat].fate is Fate.PLAYED
        assert at.table.seats[seat].away is not None


async def test_the_allowance_is_used_up_and_returns_after_a_year(tmp_path):
    async with over_days(tmp_path) as at:
        await leave(at, 0, 20)
        for days, wait in (1, 0), (2, 20 * DAY), (0, 0), (-3, 0):
            await at.wait(wait)
            with pytest.raises(Refused):
                await leave(at, 0, days)
        user = await user_of(at, 0)
        assert [allowance.days_left(user, at.time + days * DAY) for days in (344, 345)] == [1, 21]
