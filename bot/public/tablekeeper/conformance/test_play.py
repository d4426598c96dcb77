"""Games end, the rules are stated once, and nothing is lost."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import pytest

from engines import GAMES
from engines.computer.limits import check_events
from engines.core import AnyGame, IllegalMove, MalformedMove, Move, Rng
from engines.core.moves import KEY_LIMIT
from tablekeeper.conformance.comparing import assert_same, is_mutable, parts
from tablekeeper.conformance.playthroughs import (
    Setup,
    everywhere,
    has_move,
    play_on,
    playthrough,
    playthroughs,
    samples,
    spaced,
    viewers,
)


def test_the_title_introduces_itself(key: str) -> None:
    game = GAMES[key]
    assert game.key == key
    assert all([game.title, game.tagline, game.credit, game.house_note, game.length])
    assert len(game.tagline) <= 100
    assert all(0 < len(text) <= 100 for each in game.options for text in (each.key, each.label, each.description))
    assert game.strategy.budget > 0


def test_the_opening_depends_on_the_seed(setup: Setup) -> None:
    state = setup.start(1)
    assert (state.serials, state.outcome()) == ([1] * setup.players, None)
    assert_same(state, setup.start(1), "one seed gives one opening")
    assert setup.start(2**128 - 1) != state


def test_games_end_with_a_ranking_and_no_more_moves(setup: Setup) -> None:
    for positions in playthroughs(setup):
        with positions[-1] as state:
            outcome = state.outcome()
            assert outcome is not None
            assert not state.may_act()
            assert not state.waiting_for()
            assert not any(state.moves(seat) or state.can_go_back(seat) for seat in range(setup.players))
            assert state.next_wake() is None
            assert outcome.points == state.score_now().points
            assert len(state.roles()) in (0, setup.players)
            assert all(isinstance(value, int | float) for value in state.measures().values())
            last = next(filter(has_move, reversed(positions)), None)
            assert last is None or state.refusal(*last.played()), "a finished game refuses every move"


def test_pieces_are_conserved_and_turns_go_forward(setup: Setup) -> None:
    for positions in playthroughs(setup):
        turn = 1
        for position in spaced(positions, 400):
            with position as state:
                state.check()
                assert state.turn >= turn
                turn = state.turn


def test_exactly_the_seats_that_may_act_have_moves(setup: Setup) -> None:
    for position in samples(setup, 600):
        with position as state:
            assert set(state.waiting_for()) <= set(state.may_act())
            assert len(set(state.may_act())) == len(state.may_act())
            assert state.waiting_for() or state.outcome() or setup.game.realtime, "a game of turns waits for somebody"
            for seat in range(setup.players):
                moves = state.moves(seat)
                assert bool(moves) == (seat in state.may_act()), f"seat {seat} has {len(moves)} moves"
                assert len(set(moves)) == len(moves), f"seat {seat} is offered a move twice"


def test_every_offered_move_applies_and_its_key_stands_for_it(setup: Setup) -> None:
    for position in samples(setup, 300):
        with position as state:
            for seat in state.may_act():
                for move in state.moves(seat):
                    assert state.refusal(seat, move) is None, f"{move} is offered to seat {seat}, yet refused"
                    assert len(move.key()) <= KEY_LIMIT
                    assert setup.game.parse_move(move.key()) == move
                for move in spaced(state.moves(seat), 12):
                    after = state.copy()
                    events = after.apply(seat, move)
                    after.check()
                    assert state.reveals(seat, move) == any(event.reveals for event in events), move


def forgeries(game: AnyGame, move: Move, rng: Rng) -> Iterator[Move]:
    """The move with one field changed, as an edited control would send it."""
    fields = json.loads(f"[{move.key()}]")
    for index, value in enumerate(fields[1:], 1):
        others: list[object]
        if isinstance(value, bool):
            others = [not value]
        elif isinstance(value, int):
            others = [-1, value + 1, value - 1, rng.below(40), 999]
        elif isinstance(value, list):
            others = [[], value * 2, value[::-1], [*value[1:], -1], [*value[1:], 999]]
        else:
            others = ["", "nonsense", 0]
        for other in [*others, None]:
            with suppress(MalformedMove):
                yield game.parse_move(json.dumps([*fields[:index], other, *fields[index + 1 :]])[1:-1])


def test_any_other_move_is_refused_with_a_reason_and_changes_nothing(setup: Setup) -> None:
    rng = Rng.seeded("illegal")
    by_kind: dict[type, list[Move]] = {}
    for position in filter(has_move, everywhere(setup)):
        by_kind.setdefault(type(position.move), []).append(position.played()[1])
    for position in samples(setup, 300):
        with position as state:
            for seat in dict.fromkeys([*state.may_act()[:2], rng.below(setup.players)]):
                legal = set(state.moves(seat))
                tries = [rng.choice(moves) for moves in by_kind.values()]
                for move in [*spaced(state.moves(seat), 5), rng.choice(tries)]:
                    tries += forgeries(setup.game, move, rng)
                for move in (move for move in tries if move not in legal):
                    try:
                        reason = state.refusal(seat, move)
                    except Exception as error:
                        error.add_note(f"refusal() must not raise, but did for seat {seat} and {move}.")
                        raise
                    assert reason, f"{move} is not among seat {seat}'s moves, yet refusal() gives {reason!r}"
                    with pytest.raises(IllegalMove):
                        state.apply(seat, move)
            assert_same(state, position.state(), "an illegal move changes nothing")


def test_a_copy_is_equal_and_independent(setup: Setup) -> None:
    for position in samples(setup, 400):
        with position as state:
            copy = state.copy()
            assert_same(copy, state, "a copy equals its original")
            list(islice(play_on(copy, Rng.seeded("copy")), 20))
            assert_same(state, position.state(), "playing a copy leaves the original alone")
            copy = state.copy()
            list(islice(play_on(state, Rng.seeded("original")), 20))
            assert_same(copy, position.state(), "playing the original leaves a copy alone")


def test_a_view_shares_nothing_mutable_and_holds_no_randomness(setup: Setup) -> None:
    for position in samples(setup, 40):
        with position as state:
            owned = {id(part): path for path, part in parts(state) if is_mutable(part)}
            for seat in viewers(state):
                view = state.view(seat)
                assert view.seat == seat
                for path, part in parts(view):
                    assert id(part) not in owned, f"view{path} is the very object state{owned[id(part)]}"
                    assert not isinstance(part, Rng), f"view{path} is a random generator"


def test_any_step_can_be_scored_and_looked_at_without_changing_it(setup: Setup) -> None:
    for position in samples(setup, 400):
        with position as state:
            outcome = state.score_now()
            assert len(outcome.points) == len(outcome.ranks) == setup.players
            assert all(len(row) == len(outcome.sources) for row in outcome.points)
            assert outcome.winners
            assert outcome.reason
            assert "{" not in outcome.reason, "reports group games by reason, so it names no seat"
            for seat in range(setup.players):
                for ask in (state.view, state.moves, state.window, state.abilities, state.can_stop):
                    ask(seat)
            state.check()
            state.mid_action(), state.next_wake(), state.resample(0, Rng.seeded("look"))
            assert_same(state, position.state(), "scoring and asking change nothing")


def test_events_fit_the_log_and_use_only_the_catalogue(setup: Setup) -> None:
    catalogue = setup.game.catalogue(setup.game.components, frozenset(setup.options))
    assert len(set(catalogue)) == len(catalogue) > 0
    used: set[str] = set()
    for position in everywhere(setup):
        try:
            check_events(position.events, setup.players)
        except AssertionError as error:
            position.annotate(error)
            raise
        used.update(entry for event in position.events for entry in event.uses)
    assert used <= set(catalogue)


def test_a_sensible_game_passes_checkpoints_and_reports_what_it_used(extreme: Setup) -> None:
    positions = playthrough(extreme, "easy")
    assert positions[-1].state().turn > 1, "the engine marks checkpoints by raising `turn`"
    assert any(event.uses for position in positions for event in position.events)
