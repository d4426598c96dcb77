"""Faults that lay where two features meet."""

import pytest

from bot.store.records import Pace, Person
from bot.tables import erasing, lifecycle, seats, substitutes, votes
from bot.tables.errors import Refused
from bot.tables.paces import DAY, MINUTE
from bot.tables.reasons import Reason
from tests.bot.tables.driver import table_of

MODERATOR = 99


async def test_a_grace_period_outlasts_the_time_that_a_rewind_gives_anew(tmp_path):
    async with table_of(tmp_path, "nehemiah", pace=Pace.DAYS, limit=3 * DAY) as at:
        seat = at.in_turn
        await at.act(seats.report_absent, 1 - seat, seat)
        await at.wait(2 * DAY)
        async with at.edit() as change:
            await lifecycle.rewind(change, 1, "A moderator")
        await at.wait(3 * DAY - 1)
        assert not votes.absent(at.now, at.time)
        await at.wait(2)
        assert votes.absent(at.now, at.time) == [seat]


async def test_erasing_and_being_let_back_in_does_not_open_a_second_hand(tmp_path):
    async with table_of(tmp_path, "nehemiah", 3) as at:
        first, second, _ = at.table.people()
        async with at.edit() as change:
            substitutes.replace(change, first, None, MODERATOR)
            erasing.erase(change, first)
            substitutes.replace(change, first, first, MODERATOR)
        await at.wait(6 * MINUTE)
        async with at.edit() as change:
            substitutes.take_open_seat(change, Person(50, "Newcomer"))
            substitutes.replace(change, second, None, MODERATOR)
        with pytest.raises(Refused) as refusal:
            async with at.edit() as change:
                substitutes.take_open_seat(change, Person(first, "Back again"))
        assert refusal.value.reason is Reason.KNOWS_OTHER_SECRETS


@pytest.mark.parametrize("skipped", [True, False])
async def test_a_game_of_nodwick_that_only_began_and_then_stalled_is_not_rated(tmp_path, skipped):
    async with table_of(tmp_path, "nodwick", 3) as at:
        if skipped:
            async with at.edit() as change:
                seats.let_computer_decide(change)
        while at.state.waiting_for():
            await at.move()
        assert [turns for turns, _ in at.table.turns_played] == [0 if skipped else 1] * 3
        await at.wait(11 * MINUTE)
        assert at.table.outcome.stalled
        assert not at.table.changes_ratings
