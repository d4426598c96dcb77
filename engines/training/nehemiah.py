"""Fits the rules of thumb of Nehemiah's expert to what its model says a few turns later.

Each run is one more round of improvement, from the present `weights.json`, which it overwrites.
Train the model again afterwards.
"""

import argparse
from collections.abc import Iterator

import msgspec
import numpy as np
from sklearn.linear_model import Ridge

from engines.core import Rng
from engines.nehemiah.computer import playout, weights
from engines.nehemiah.computer.expert import NehemiahExpert
from engines.nehemiah.game import GAME
from engines.nehemiah.state import NehemiahState
from engines.training.fitting import Floats

_SAMPLED = 0.25
_BEST, _OTHERS = 4, 2
"""The moves that are tried at a decision: the best by the present weights, and some by lot."""
_SHRINKAGE = 30.0
"""Towards the present weights."""


def decisions(players: int, rng: Rng) -> Iterator[tuple[NehemiahState, int]]:
    """Some of one simulated game's, before its last turns."""
    state = GAME.start(players, rng.below(1 << 63))
    while state.turns_left is None:
        seat = state.waiting_for()[0]
        if rng.fraction() < _SAMPLED and len(state.moves(seat)) > 1:
            yield state, seat
        state.play(seat, playout.choose(state, seat, rng))


def errors(expert: NehemiahExpert, state: NehemiahState, seat: int, rng: Rng) -> Floats:
    """A row for each move that is tried: its terms, then its worth less its rating. All are relative to their means."""
    rater, luck, rows = playout.Rater(state, seat), rng.fork(), []
    ranked = sorted(state.moves(seat), key=rater.rate, reverse=True)
    for move in (*ranked[:_BEST], *rng.shuffled(ranked[_BEST:])[:_OTHERS]):
        after, terms = state.copy(), rater.terms(move)
        after.play(seat, move)
        expert.look_ahead(state, after, seat, luck.copy())
        kinds = msgspec.structs.asdict(rater.weights).items()
        row = [term for kind, present in kinds for term in terms.get(kind, [0.0] * len(present))]
        rows.append([*row, expert.lead(after, seat) - rater.rate(move)])
    table: Floats = np.array(rows, float)
    fitted: Floats = table - table.mean(axis=0)
    return fitted


def improved(counts: tuple[int, ...], games: int, seed: int) -> weights.Weights:
    expert, rng = NehemiahExpert(), Rng.seeded("rules of thumb", seed, *counts)
    tables = (decisions(counts[number % len(counts)], rng) for number in range(games))
    rows = np.vstack([errors(expert, state, seat, rng) for table in tables for state, seat in table])
    changes = iter(Ridge(_SHRINKAGE, fit_intercept=False).fit(rows[:, :-1], rows[:, -1]).coef_)
    present = msgspec.structs.astuple(weights.fitted()[weights.table_kind(counts[0])])
    return weights.Weights(*(tuple(round(float(each + next(changes)), 3) for each in kind) for kind in present))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m engines.training.nehemiah", description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="of two players, and of more (default: 100)")
    parser.add_argument("--seed", type=int, default=0, help="(default: 0)")
    arguments = parser.parse_args()
    found = {weights.table_kind(x[0]): improved(x, arguments.games, arguments.seed) for x in ((2,), (4, 4, 3))}
    weights.FILE.write_bytes(msgspec.json.encode(found) + b"\n")


if __name__ == "__main__":
    main()
