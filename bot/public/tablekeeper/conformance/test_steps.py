"""Drafts, going back, windows and time."""

import pytest

from engines.core import IllegalMove, State
from tablekeeper.conformance.comparing import assert_same
from tablekeeper.conformance.playthroughs import Setup, has_move, samples, spaced, viewers


def seen_by_others(state: State, seat: int) -> dict[str, object]:
    views = {other: state.view(other) for other in viewers(state) if other != seat}
    moves = {other: list(state.moves(other)) for other in range(state.player_count) if other != seat}
    return {"views": views, "moves": moves, "waiting_for": list(state.waiting_for()), "turn": state.turn}


def test_a_draft_causes_no_event_and_shows_nobody_else_anything(setup: Setup) -> None:
    for position in samples(setup, 300):
        with position as state:
            for seat in state.may_act():
                for move in spaced([move for move in state.moves(seat) if move.draft], 3):
                    after = state.copy()
                    assert not after.apply(seat, move), f"the draft move {move} causes events"
                    assert after.rng == state.rng, f"the draft move {move} draws a random number"
                    assert_same(seen_by_others(state, seat), seen_by_others(after, seat), f"{move} is private")


def test_a_doubled_click_counts_once(setup: Setup) -> None:
    for position in samples(setup, 600, has_move):
        with position as state:
            seat, move = position.played()
            scope = state.scope(seat, move)
            state.apply(seat, move)
            if not move.draft and state.scope(seat, move) == scope and state.refusal(seat, move) is None:
                once = state.view(seat)
                state.apply(seat, move)
                assert_same(once, state.view(seat), f"repeating the lasting move {move} is illegal or harmless")


def test_going_back_returns_to_the_step_before(setup: Setup) -> None:
    for position in samples(setup, 800, has_move):
        with position as state:
            (seat, move), before = position.played(), position.state()
            events = state.apply(seat, move)
            if move.draft or not state.can_go_back(seat):
                continue
            assert not events or before.can_go_back(seat), "can_go_back() is true after a step that caused events"
            if not events and not move.lasting:
                state.go_back(seat)
                assert_same(list(before.moves(seat)), list(state.moves(seat)), "going back offers the same moves again")
                assert_same(seen_by_others(before, seat), seen_by_others(state, seat), "going back leaves no trace")


def test_going_back_comes_to_an_end_and_is_then_refused(setup: Setup) -> None:
    for position in samples(setup, 400):
        with position as state:
            for seat in range(setup.players):
                for _ in range(100):
                    if not state.can_go_back(seat):
                        break
                    rng, serial = state.rng.copy(), state.serials[seat]
                    state.go_back(seat)
                    state.check()
                    assert state.rng == rng, "going back draws a random number"
                    assert state.serials[seat] > serial
                    assert state.moves(seat) or setup.game.realtime, "going back leaves the seat with no move"
                with pytest.raises(IllegalMove):
                    state.go_back(seat)


def test_a_window_answers_with_legal_moves(setup: Setup) -> None:
    for position in samples(setup, 1200):
        with position as state:
            for seat in range(setup.players):
                abilities = {ability.key: ability.label for ability in state.abilities(seat)}
                assert all(0 < len(text) <= 80 for pair in abilities.items() for text in pair)
                if window := state.window(seat):
                    assert seat in state.waiting_for(), f"seat {seat} has a window, but nobody waits for it"
                    assert set(window.uses) <= set(abilities), "a window's uses are keyed by the seat's abilities"
                    for move in (move for move in (window.default, *window.uses.values()) if move is not None):
                        assert move in state.moves(seat), f"seat {seat}'s window answers with the illegal {move}"
                        assert not move.draft, f"the draft move {move} would never close the window"


def test_stop_for_me_matters_only_to_a_seat_that_can_stop(setup: Setup) -> None:
    for position in samples(setup, 400, lambda position: has_move(position) and position.style == "random"):
        with position as state:
            plain = state.copy()
            plain.apply(*position.played())
            state.stops = tuple(
                seat for seat in range(setup.players) if not (state.can_stop(seat) or plain.can_stop(seat))
            )
            state.apply(*position.played())
            assert list(state.waiting_for()) == list(plain.waiting_for())


def test_the_host_may_switch_stop_for_me_at_any_step(setup: Setup) -> None:
    for position in samples(setup, 400):
        with position as state:
            state.stops = () if state.stops else tuple(range(setup.players))
            state.check()
            assert state.waiting_for() or state.outcome() or setup.game.realtime
            for seat in state.waiting_for():
                state.copy().apply(seat, state.moves(seat)[-1])


def test_one_long_step_of_time_equals_many_short_ones(setup: Setup) -> None:
    for position in samples(setup, 120):
        with position as state:
            if not setup.game.realtime:
                assert (state.advance(3600.0), state.next_wake()) == ([], None)
                assert_same(state, position.state(), "time changes nothing in a game of turns")
                continue
            for step, steps in ((0.25, 29), (8.0, 40)):
                long, short = state.copy(), state.copy()
                events = [event for _ in range(steps) for event in short.advance(step)]
                assert_same(
                    list(long.advance(step * steps)), events, f"{steps} steps of {step} s cause the same events"
                )
                assert_same(long, short, f"{steps} steps of {step} s lead to the same state as one")
                long.check()


def test_nothing_happens_before_the_next_wake(setup: Setup) -> None:
    for position in samples(setup, 200):
        with position as state:
            wake = state.next_wake()
            assert wake is None or wake > 0
            moves = [list(state.moves(seat)) for seat in range(setup.players)]
            assert not state.advance(600.0 if wake is None else wake * 0.99), f"events came before next_wake() = {wake}"
            after = [list(state.moves(seat)) for seat in range(setup.players)]
            assert_same(moves, after, f"no move comes or goes before next_wake() = {wake}")
