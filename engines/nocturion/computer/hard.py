"""The hard computer: it tries easy's best few moves, plays the round out as easy would, and judges the result."""

from functools import partial

from engines.computer.search import best_move, play_on, shortlist
from engines.core import Advice, Rng, add_up
from engines.nocturion.computer import easy
from engines.nocturion.computer.values import assets_worth, rounds_left
from engines.nocturion.state import NocturionState
from engines.nocturion.steps import Task

_CANDIDATES = 8
_PLAIN_QUESTIONS = frozenset(
    {Task.LEAD, Task.REACT, Task.HAMMER, Task.CURSE, Task.ROLL, Task.CHURCH, Task.AFFLICT, Task.EXHAUST, Task.TRIM_HAND}
)
"""Steps that it answers as easy does."""


def advise(state: NocturionState, seat: int, rng: Rng, budget: int) -> Advice:
    if seat not in state.waiting_for() or state.steps[-1].task in _PLAIN_QUESTIONS:
        return Advice(easy.choose(state, seat, rng))
    state.stops = ()
    scorer = easy.MoveScorer(state, seat)
    best = shortlist(((scorer.score(move), move) for move in state.moves(seat)), _CANDIDATES)
    return best_move(state, seat, [move for _, move in best], partial(_finish_round, seat, state.round), rng, budget)


def _finish_round(seat: int, this_round: int, state: NocturionState, _: Rng) -> tuple[float, int]:
    visited = play_on(state, easy.best_at_once, lambda state: state.round == this_round)
    return _expected_lead(state, seat), visited


def _expected_lead(state: NocturionState, seat: int) -> float:
    """The seat's expected final score less its rivals', of whom the strongest counts most."""
    rounds = 1 + 0.85 * rounds_left(state)
    scores = [
        player.score(state.box) + (assets_worth(state, each, rounds) if state.steps else 0.0)
        for each, player in enumerate(state.players)
    ]
    own = scores.pop(seat)
    return own - (max(scores) + add_up(scores) / len(scores)) / 2
