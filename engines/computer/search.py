"""Looking ahead under hidden information, for the games' hard players."""

import math
from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from typing import TypeVar

from engines.core import Advice, Move, Rng, State

S = TypeVar("S", bound=State)
M = TypeVar("M", bound=Move)


def shortlist(
    rated: Iterable[tuple[float, M]], most: int | None = None, margin: float = math.inf
) -> list[tuple[float, M]]:
    """The best moves by rules of thumb, best first, without those that are `margin` or more behind the first."""
    ranked = sorted(rated, key=itemgetter(0), reverse=True)[:most]
    return [each for each in ranked if margin == math.inf or each[0] > ranked[0][0] - margin]


def play_on(state: S, choose: Callable[[S, int], Move], goes_on: Callable[[S], object]) -> int:
    """Have everybody play by `choose(state, seat)` while `goes_on(state)`. Returns the positions visited."""
    visited = 0
    while goes_on(state) and (waiting := state.waiting_for()):
        state.play(waiting[0], choose(state, waiting[0]))
        visited += 1
    return visited


def best_move_in_one_world(
    state: S,
    seat: int,
    candidates: Sequence[tuple[float, Move]],
    look_ahead: Callable[[S], tuple[float, int]],
    budget: int,
) -> Advice:
    """For a game that hides little: try each candidate once, in `state` itself. Its number is added to its worth."""
    if len(candidates) == 1:
        return Advice(candidates[0][1])
    results = []
    for bonus, move in candidates:
        position = state.copy()
        position.play(seat, move)
        worth, visited = look_ahead(position)
        results.append((worth + bonus, move))
        if (budget := budget - visited - 1) <= 0:
            break
    (best, move), *others = shortlist(results)
    return Advice(move, best - others[0][0] if others else None)


def best_move(
    state: S,
    seat: int,
    candidates: Sequence[Move],
    look_ahead: Callable[[S, Rng], tuple[float, int]],
    rng: Rng,
    budget: int,
) -> Advice:
    """Try the candidates in the same resampled worlds, dropping the worse half of them as the budget goes.

    `look_ahead` gets the position after a candidate, and returns its worth to `seat` in points and the positions that
    it visited. Put the likeliest candidates first: they win ties, and a small budget may not reach the last.
    """
    if len(candidates) == 1:
        return Advice(candidates[0])
    totals = dict.fromkeys(candidates, 0.0)
    stages = (len(totals) - 1).bit_length()
    spent = worlds = 0
    for stage in range(1, stages + 1):
        while spent < budget * stage / stages:
            world, luck = state.resample(seat, rng), rng.fork()
            for move in list(totals):
                if worlds == 0 and spent >= budget:
                    del totals[move]
                    continue
                position = world.copy()
                position.play(seat, move)
                worth, visited = look_ahead(position, luck.copy())
                totals[move] += worth
                spent += visited + 1
            worlds += 1
        ranked = sorted(totals, key=totals.__getitem__, reverse=True)
        totals = {move: totals[move] for move in ranked[: max(2, (len(ranked) + 1) // 2)]}
    best, *others = totals
    return Advice(best, (totals[best] - totals[others[0]]) / worlds if others else None)
