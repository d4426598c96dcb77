"""The expert's rules of thumb, which choose its candidates and play every seat while it looks ahead."""

from collections.abc import Sequence

from engines.core import Move, Rng
from engines.nehemiah.computer import bidding, easy
from engines.nehemiah.position import Position

_DOUBT = 0.5


def choose(state: Position, seat: int, luck: Rng) -> Move:
    if state.lot is not None:
        return bidding.step_towards(state, seat, bidding.easy_bid(state, seat))
    moves = state.moves(seat)
    if len(moves) == 1:
        return moves[0]
    ratings = rate(state, seat, moves)
    *_, second, best = sorted(range(len(moves)), key=ratings.__getitem__)
    gap = ratings[best] - ratings[second]
    return moves[second if gap < _DOUBT and gap < _DOUBT * (2 * luck.fraction() - 1) else best]


def rate(state: Position, seat: int, moves: Sequence[Move]) -> list[float]:
    return easy.rate(state, seat, moves)
