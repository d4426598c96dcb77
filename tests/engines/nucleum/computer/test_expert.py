from itertools import islice

import pytest

from engines.computer.match import play
from engines.computer.players import Level, advise
from engines.core import Rng
from engines.nucleum.computer import easy
from engines.nucleum.game import GAME
from engines.nucleum.moves import Fulfil
from engines.nucleum.steps import StartingTurn
from tests.engines.nucleum.positions import contract, play_tile, position

EXPERT = GAME.strategy.expert


def positions(players, seed, level=Level.EASY):
    state = GAME.start(players, seed)
    yield state
    for _ in play(GAME, state, [level] * players, Rng.seeded(seed)):
        if state.steps:
            yield state


def finish_turn(state, effort=1.0):
    seat, moves = state.active, []
    while not moves or easy.within_turn(state):
        mover = state.waiting_for()[0]
        moves.append(
            advise(GAME, state, mover, Level.EXPERT if mover == seat else Level.EASY, Rng.seeded(1), effort).move
        )
        state.apply(mover, moves[-1])
    return moves


def test_it_chooses_its_experiment_by_judgement_and_not_by_lot():
    state = GAME.start(4, 1)
    advice = {advise(GAME, state, 3, Level.EXPERT, Rng.seeded(seed)) for seed in range(4)}
    assert len(advice) == 1
    assert advice.pop().gain > 0


def test_it_does_not_end_its_turn_on_a_contract_that_it_could_fulfil():
    state = position(contracts=(contract("C08"), None, None, None), railways=5)
    play_tile(state, "SA4")
    assert Fulfil(contract("C08")) in finish_turn(state)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_any_move_at_any_step_is_played_on_to_the_seats_next_turn(players):
    rng = Rng.seeded(players)
    for state in islice(positions(players, 3, Level.RANDOM), players, 400, 17):
        [seat] = state.waiting_for()
        before = GAME.save(state)
        assert set(EXPERT.candidates(state, seat)) <= set(state.moves(seat))
        assert sum(EXPERT.chances(state)) == pytest.approx(1)
        after = state.copy()
        after.play(seat, rng.choice(state.moves(seat)))
        EXPERT.look_ahead(state, after, seat, rng)
        assert after.steps[-1:] in ([], [StartingTurn(seat)])
        assert GAME.save(state) == before
