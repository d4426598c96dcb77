import pytest

from engines.core import IllegalMove
from engines.nodwick.game import GAME
from engines.nodwick.moves import CallTime, Flip, Pass, Ready
from tests.engines.nodwick.positions import A, B, C, D, named, pass_glass, play, position, told


def sand(state):
    return state.glass.sand(state.clock)


@pytest.mark.parametrize(("players", "pile"), [(3, 87), (4, 81), (5, 75), (6, 69)])
def test_six_cards_each_and_a_full_glass(players, pile):
    state = GAME.start(players, 3)
    state.advance(45)
    assert [len(player.hand) for player in state.players] == [6] * players
    assert (len(state.pile), sand(state)) == (pile, 60)


def test_a_random_seat_starts_and_cannot_flip():
    states = [GAME.start(4, seed) for seed in range(30)]
    assert {state.glass.holder for state in states} == {A, B, C, D}
    states[0].advance(45)
    assert "flip only" in states[0].refusal(states[0].glass.holder, Flip(0))


def test_play_begins_when_everyone_is_ready():
    state = GAME.start(3, 1)
    state.advance(7)
    for seat in (A, B):
        play(state, seat, Ready())
    assert (state.waiting_for(), state.moves(A)) == ((C,), ())
    assert state.refusal(A, Ready())
    assert "not begun" in state.refusal(state.glass.holder, Pass(0))
    assert "Go!" in told(play(state, C, Ready()), None)
    assert (state.waiting_for(), sand(state)) == ((), 60)
    pass_glass(state)


def test_play_begins_after_the_countdown_without_those_who_are_away():
    state = GAME.start(3, 1)
    play(state, A, Ready())
    assert state.next_wake() == 45
    assert "Go!" in told(state.advance(50), None)
    assert (list(state.may_act()), sand(state)) == ([A, B, C], 55)


@pytest.mark.parametrize(("before", "after"), [(45, 15), (10, 50), (0, 60)])
def test_a_flip_leaves_what_had_run_out(before, after):
    state = position(sand=before)
    pass_glass(state)
    play(state, B, Flip(1))
    assert sand(state) == after


def test_passing_draws_a_card_and_the_sand_runs_on():
    state = position(sand=20)
    pass_glass(state)
    state.advance(3)
    assert (len(state.players[A].hand), state.glass.holder, sand(state)) == (1, B, 17)


def test_only_the_holder_passes_and_a_doubled_pass_counts_once():
    state = position(players=3)
    assert named(state.refusal(B, Pass(0))) == "A has the hourglass."
    for _ in range(3):
        pass_glass(state)
    assert state.glass.holder == A
    assert "moved on" in state.refusal(A, Pass(0))


def test_one_flip_and_only_within_eight_seconds():
    state = position(sand=30)
    pass_glass(state)
    state.advance(8)
    late = state.copy()
    late.advance(0.1)
    assert late.refusal(B, Flip(1))
    play(state, B, Flip(1))
    assert state.refusal(B, Flip(1))


@pytest.mark.parametrize(("options", "drawn"), [((), 0), (("lenient",), 1)])
def test_time_waits_for_the_flip_window_and_then_costs_the_draw(options, drawn):
    state = position(sand=0, options=options)
    pass_glass(state)
    state.advance(7)
    with pytest.raises(IllegalMove, match="Too early"):
        state.apply(D, CallTime(1))
    state.advance(2)
    play(state, D, CallTime(1))
    assert (state.glass.holder, sand(state), len(state.players[B].hand)) == (C, 60, drawn)


def test_an_early_call_is_refused_and_costs_nothing():
    state = position(sand=30)
    state.advance(20)
    assert state.refusal(B, CallTime(0)) == "Too early: the glass has 10 seconds of sand left."


def test_an_empty_glass_may_be_passed_until_somebody_calls_time():
    state = position(sand=10)
    state.advance(15)
    assert all(CallTime(0) in state.moves(seat) for seat in (A, B, C, D))
    pass_glass(state)
    assert len(state.players[A].hand) == 1


def test_the_second_caller_is_told_who_was_first():
    state = position(sand=10)
    state.advance(11)
    play(state, C, CallTime(0))
    assert named(state.refusal(D, CallTime(0))).startswith("C called Time first")


def test_the_receiver_may_flip_after_a_call_of_time():
    state = position(sand=10)
    state.advance(11)
    play(state, A, CallTime(0))
    play(state, B, Flip(1))
    assert sand(state) == 0


def test_the_table_calls_time_ten_seconds_after_the_window():
    state = position(sand=0)
    pass_glass(state)
    assert told(state.advance(17.9), A) == ""
    assert told(state.advance(0.1), A).startswith("Time is called on B")
    assert (state.glass.holder, sand(state)) == (C, 60)


def test_nothing_alerts_anyone_when_the_sand_runs_out():
    state = position(sand=20)
    before = [(state.view(seat), GAME.wording.decision(state, seat)) for seat in (A, B)]
    assert state.advance(25) == []
    assert [(state.view(seat), GAME.wording.decision(state, seat)) for seat in (A, B)] == before


def test_waking_exactly_on_time_always_gets_on():
    state = position(sand=12.3456789)
    state.advance(1 / 3)
    wakes = 0
    while (seconds := state.next_wake()) is not None:
        state.advance(seconds)
        wakes += 1
        assert wakes < 40
    assert state.outcome().stalled
