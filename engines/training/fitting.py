"""Fits a model to simulated games.

A final score says more than a win, so the model learns each seat's final lead, and only then the chances.
"""

import warnings
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import Ridge
from sklearn.neural_network import MLPRegressor

from engines.core import Model, Recipe
from engines.core.evaluation import Unit, Weights, sharpness_terms
from engines.training.self_play import Lesson

Floats = NDArray[np.floating[Any]]

_PASSES = 6
_EPOCHS_A_PASS = 3
_DIGITS = 5


class Rows:
    """A row for each seat of each position."""

    def __init__(self, lessons: Iterable[Lesson]) -> None:
        features, progress, finals, wins = [], [], [], []
        self.games: list[tuple[int, int]] = []
        """The positions and the players of each."""
        for sketches, outcome in lessons:
            scores = np.array(outcome.scores, float)
            self.games.append((len(sketches), len(scores)))
            features.append(np.array([seat for sketch in sketches for seat in sketch.seats], np.float32))
            progress += [sketch.progress for sketch in sketches]
            finals.append(np.tile(scores - scores.mean(), len(sketches)))
            wins.append(np.tile([outcome.share(seat) for seat in range(len(scores))], len(sketches)))
        self.features, self.finals, self.wins = map(np.concatenate, (features, finals, wins))
        self.sizes = np.repeat([players for _, players in self.games], [positions for positions, _ in self.games])
        self.starts = np.cumsum(self.sizes) - self.sizes
        self.progress, self.players = np.repeat(progress, self.sizes), np.repeat(self.sizes, self.sizes)

    def totals(self, values: Floats) -> Floats:
        """For each row, the sum over the seats of its position."""
        return np.repeat(np.add.reduceat(values, self.starts), self.sizes, axis=0)

    def means(self, values: Floats) -> Floats:
        means: Floats = (self.totals(values).T / self.players).T
        return means

    def returns(self, leads: Floats, trace: float) -> Floats:
        """The λ-returns: a blend of the leads that are expected later in each game, and of the final one."""
        targets, start = self.finals.copy(), 0
        for positions, players in self.games:
            span = slice(start, start := start + positions * players)
            target, lead = targets[span].reshape(-1, players), leads[span].reshape(-1, players)
            for index in range(positions - 2, -1, -1):
                target[index] = trace * target[index + 1] + (1 - trace) * lead[index + 1]
        return targets


def fit(features: tuple[str, ...], rows: Rows, recipe: Recipe, seed: int) -> Model:
    centre, scale = rows.features.mean(axis=0, dtype=float), rows.features.std(axis=0, dtype=float)
    scale[scale == 0] = 1
    own = (rows.features - centre) / scale
    table = rows.means(own)
    relative, progress = own - table, rows.progress[:, None]
    linear_inputs = np.hstack([relative * (1 - progress), relative * progress])
    hidden_inputs = np.hstack([relative, table, progress, rows.players[:, None]]) if recipe.hidden else own
    linear = Ridge(recipe.shrinkage, fit_intercept=False)
    network = MLPRegressor(
        hidden_layer_sizes=(recipe.hidden,), alpha=0.05, batch_size=512, max_iter=_EPOCHS_A_PASS, warm_start=True,
        learning_rate_init=0.004, random_state=seed,
    )  # fmt: skip
    targets, spread = rows.finals, float(rows.finals.std())
    shared: Floats = np.zeros(len(own))
    bends = shared
    for _ in range(_PASSES):
        leads = linear.fit(linear_inputs, targets - bends).predict(linear_inputs)
        if recipe.hidden:
            # What all seats share drops out of a lead, so the network is not held to it.
            with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
                network.fit(hidden_inputs, (targets - leads + shared) / spread)
            worths = spread * network.predict(hidden_inputs)
            shared = rows.means(worths)
            bends = worths - shared
        targets = rows.returns(leads + bends, recipe.trace)
    early, late = linear.coef_.reshape(2, -1) / scale
    units = _units(network, centre, scale, spread) if recipe.hidden else ()
    return Model(features, _rounded(early), _rounded(late), units, _sharpness(rows, leads + bends))


def _units(network: MLPRegressor, centre: Floats, scale: Floats, spread: float) -> tuple[Unit, ...]:
    """The network's weights, for features as a sketch gives them."""
    units = []
    for inputs, bias, [output] in zip(network.coefs_[0].T, network.intercepts_[0], network.coefs_[1], strict=True):
        relative, table = inputs[:-2].reshape(2, -1) / scale
        progress, players, bias, output = _rounded([*inputs[-2:], bias - table @ centre, output * spread])
        units.append(Unit(_rounded(relative), _rounded(table - relative), progress, players, bias, output))
    return tuple(units)


def _sharpness(rows: Rows, leads: Floats) -> Weights:
    positions = zip(rows.progress[rows.starts], rows.sizes, strict=True)
    terms = np.repeat([sharpness_terms(progress, players) for progress, players in positions], rows.sizes, axis=0)
    behind = leads - np.repeat(np.maximum.reduceat(leads, rows.starts), rows.sizes)

    def surprise(weights: Floats) -> tuple[float, Floats]:
        logits = np.exp(terms @ weights) * behind
        logs = logits - np.log(rows.totals(np.exp(logits)))
        return -float(rows.wins @ logs) / len(logs), terms.T @ ((np.exp(logs) - rows.wins) * logits) / len(logs)

    start = np.zeros(terms.shape[1])
    start[0] = -np.log(rows.finals.std())
    return _rounded(minimize(surprise, start, jac=True, method="L-BFGS-B", bounds=[(-8, 8)] * len(start)).x)


def _rounded(values: Iterable[float]) -> Weights:
    return tuple(float(f"{value:.{_DIGITS}g}") for value in values)
