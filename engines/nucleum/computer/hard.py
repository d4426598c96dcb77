"""The hard player: it tries the easy player's best moves, and plays on from each."""

from engines.computer.search import best_move_in_one_world, play_on, shortlist
from engines.core import Advice, Rng, add_up
from engines.nucleum.computer import easy
from engines.nucleum.computer.estimate import estimated_score
from engines.nucleum.position import Position
from engines.nucleum.steps import ChoosingExperiment, EndingTurn

MOVES_PER_TURN = 5
MOST_TURNS = 1
MOST_CANDIDATES = 8
HOPELESS = 10
"""A move that the rules of thumb put this far behind their best is not tried."""
TRUST = 0.3
"""How much the rules of thumb still count beside looking ahead."""


def advise(state: Position, seat: int, rng: Rng, budget: int) -> Advice:
    """Only the draw piles are hidden, so the budget goes into one resampled world and not into many."""
    if isinstance(state.steps[-1], ChoosingExperiment):
        return Advice(easy.choose(state, seat, rng))
    best = shortlist(easy.scored_moves(state, seat), MOST_CANDIDATES, HOPELESS)
    candidates = [(TRUST * score, move) for score, move in best]
    turns = max(0, min(MOST_TURNS, budget // (len(candidates) * MOVES_PER_TURN) - 1))
    return best_move_in_one_world(state, seat, candidates, lambda after: look_ahead(after, seat, turns), budget)


def look_ahead(state: Position, seat: int, turns: int) -> tuple[float, int]:
    """Plays out this turn and `turns` more of the seat's by rules of thumb, and skips the others' turns.

    Gives the seat's lead, averaged over the ends of those turns, and the positions visited.
    """
    visited = _play_to_own_turn(state, seat)
    leads = [_lead(state, seat)]
    for _ in range(turns):
        if state.steps:
            state.play(seat, easy.best_move(state, seat))
            visited += 1 + _play_to_own_turn(state, seat)
        leads.append(_lead(state, seat))
    return add_up(leads) / len(leads), visited


def _play_to_own_turn(state: Position, seat: int) -> int:
    """Or to the end of the game. Returns the positions visited."""
    visited = play_on(state, easy.best_move, easy.within_turn)
    while state.steps and (rival := state.steps[-1].seat) != seat:
        state.steps[-1] = EndingTurn(rival)
        state.settle([])
        visited += play_on(state, easy.best_move, easy.within_turn)
    return visited


def _lead(state: Position, seat: int) -> float:
    scores = [estimated_score(state, player) for player in state.players]
    return scores.pop(seat) - add_up(scores) / len(scores)
