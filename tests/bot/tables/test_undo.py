"""Undo gives the position before the last move, hides nothing, and neither winds up a clock nor pings."""

import pytest

from bot.store.records import Answer, Motion, Pace
from bot.tables import moves, undo, votes
from bot.tables.errors import Refused
from bot.tables.paces import HOUR, MINUTE
from engines import GAMES
from engines.nehemiah.moves import Confirm
from tests.bot.harness import open_world
from tests.bot.tables.driver import table_of

LEADERS = [option.key for option in GAMES["nehemiah"].options if option.label.startswith("Construction")]


@pytest.mark.parametrize("game", ["nehemiah", "nocturion", "nucleum"])
@pytest.mark.parametrize(("people", "computers"), [(1, 1), (2, 0)])
async def test_each_undo_gives_the_position_before_the_last_move(tmp_path, game, people, computers):
    async with table_of(tmp_path, game, people, computers) as at:
        undone, positions = 0, []
        for step in range(45):
            seat, reveals = at.in_turn, at.table.reveals
            positions = [*positions, at.saved()] if at.table.undo_seat == seat else [at.saved()]
            await at.move(seat, at.rng.choice(at.state.moves(seat)))
            if step == 20:
                await at.restart()
            if at.table.reveals > reveals:
                assert undo.last_point(at.now, seat) is None
            while at.table.undo and at.rng.choice((True, False, False)):
                await at.undo(seat)
                assert at.saved() == positions.pop()
                undone += 1
        assert undone > 5


async def test_after_back_undo_takes_back_the_move_before_that_step(tmp_path):
    async with table_of(tmp_path, "nucleum") as at:
        await at.play_until(lambda: len(at.table.undo) > 1 and not at.table.undo[-1].done)
        points = at.table.undo
        await at.back(at.in_turn)
        assert at.table.undo == points[:-1]


async def test_a_stored_point_that_reaches_into_an_earlier_turn_is_refused(tmp_path):
    async with table_of(tmp_path, "nehemiah", 1, 1) as at:
        seat, turn = at.in_turn, at.state.turn
        await at.play_until(lambda: at.state.turn > turn)
        await at.move()
        async with at.edit() as change:
            del change.table.undo[1:]
            change.table.undo[0].one_move = False
        with pytest.raises(Refused):
            await at.undo(seat)


async def test_undoing_a_turn_sixty_times_pings_once_and_leaves_one_note(tmp_path):
    async with table_of(tmp_path, "nehemiah", 3, pace=Pace.DAYS) as at:
        seat = at.in_turn
        await at.move()
        rival = at.in_turn
        for _ in range(60):
            await at.undo(seat)
            await at.move()
            await at.wait(4)
        assert at.table.seats[rival].pings == 1
        assert sum("takes back" in entry.text for entry in at.now.recent) == 1
        await at.wait(2 * MINUTE)
        assert at.table.seats[rival].pings == 2, "they are told once the move stands"
        for _ in range(24):
            await at.undo(seat)
            await at.move()
            await at.wait(HOUR)
        assert at.table.seats[rival].pings == 6


async def test_a_player_is_told_why_a_reply_ended_their_undo(tmp_path):
    async with open_world(tmp_path) as world:
        [ann] = await world.start("nocturion", ["Ann"], computers=1)
        await world.play_until([ann], lambda now: any(seat.remark for seat in now.table.seats), sensible=True)
        assert "Cog revealed something" in ann.panel.text
        assert "Undo" not in ann.panel.labels


async def test_undo_does_not_hide_a_power_that_a_rival_always_uses(tmp_path):
    async with table_of(tmp_path, "nocturion", seed=4) as at:
        await at.play_until(lambda: at.table.undo and (window := at.state.window(at.in_turn)) and window.uses)
        rival, mover = at.in_turn, at.table.undo_seat
        assert rival != mover
        await at.act(moves.set_answer, rival, next(iter(at.state.window(rival).uses)), Answer.ALWAYS)
        assert undo.last_point(at.now, mover) is None


async def test_undo_gives_nobody_more_time_to_bid_and_brings_back_no_cleared_draft(tmp_path):
    async with table_of(tmp_path, "nehemiah", 3, options=LEADERS) as at:
        await at.play_until(lambda: len(at.state.waiting_for()) == 3)
        deadlines, empty = [seat.deadline for seat in at.table.seats], at.state.players[1].bid
        await at.move(1, next(move for move in at.state.moves(1) if move.draft))
        await at.wait(40)
        await at.move(0, Confirm())
        await at.back(1)
        await at.undo(0)
        assert [seat.deadline for seat in at.table.seats] == deadlines
        assert at.state.players[1].bid == empty


@pytest.mark.parametrize("next_turn", [False, True])
async def test_undo_refunds_no_thinking_time_and_no_limit_that_was_dropped(tmp_path, next_turn):
    async with table_of(tmp_path, "nucleum", limit=5 * MINUTE) as at:
        turn = None
        while not (at.table.undo and at.table.undo_seat == at.in_turn and (at.state.turn > turn) == next_turn):
            turn = at.state.turn
            await at.move()
        seat = at.in_turn
        deadline = at.table.seats[seat].deadline
        await at.wait(4 * MINUTE)
        await at.undo(seat)
        assert at.table.seats[seat].deadline == deadline
        await at.play_until(lambda: at.table.undo)
        await at.agree(Motion.PACE, votes.other_pace(at.now))
        await at.undo(at.table.undo_seat)
        assert {each.deadline for each in at.table.seats} == {None}


async def test_a_vote_to_score_lapses_on_undo(tmp_path):
    async with table_of(tmp_path, "nucleum", 3) as at:
        await at.play_until(lambda: at.table.undo and at.table.undo_seat == at.in_turn)
        await at.act(votes.propose, at.in_turn, Motion.SCORE)
        await at.undo(at.in_turn)
        assert at.table.vote is None
