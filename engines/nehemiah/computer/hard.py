"""The hard player, who tries the best few moves and plays on from each for some turns."""

from functools import partial

from engines.computer.search import best_move, play_on, shortlist
from engines.core import Advice, Move, Rng
from engines.nehemiah.computer import bidding, easy
from engines.nehemiah.computer.values import margin
from engines.nehemiah.position import Position
from engines.nehemiah.steps import Task

_CANDIDATES = 5
_CIRCUITS_AHEAD = 2
_LEAST_TURNS_AHEAD = 6
_HOPELESS = 4.0
"""A move that is rated this many points below the best is not tried."""
_DOUBT = 1.0
"""Up to this many points, a player in a look ahead may prefer the second-best move, so that looks differ."""


def advise(state: Position, seat: int, rng: Rng, budget: int) -> Advice:
    if state.lot is not None:
        return Advice(bidding.step_towards(state, seat, bidding.hard_bid(state, seat, budget)))
    if state.steps[-1].task is Task.CHOOSE_LEADER:
        return Advice(bidding.hard_lot(state))
    if state.on_offer or seat not in state.waiting_for():
        return Advice(easy.choose(state, seat, rng))
    moves = state.moves(seat)
    rated = zip(easy.rate(state, seat, moves), moves, strict=True)
    candidates = [move for _, move in shortlist(rated, _CANDIDATES, _HOPELESS)]
    horizon = state.turn + max(_LEAST_TURNS_AHEAD, _CIRCUITS_AHEAD * state.player_count)

    def goes_on(position: Position) -> bool:
        """An auction ends the look ahead, as it opens a new round."""
        return position.turn <= horizon and not position.on_offer

    def look_ahead(position: Position, luck: Rng) -> tuple[float, int]:
        visited = play_on(position, partial(_quick_move, luck=luck), goes_on)
        return margin(position, seat), visited

    return best_move(state, seat, candidates, look_ahead, rng, budget)


def _quick_move(state: Position, seat: int, luck: Rng) -> Move:
    moves = state.moves(seat)
    if len(moves) == 1:
        return moves[0]
    ratings = easy.rate(state, seat, moves)
    *_, second, best = sorted(range(len(moves)), key=ratings.__getitem__)
    return moves[second if ratings[best] - ratings[second] < _DOUBT * (2 * luck.fraction() - 1) else best]
