"""A learned judgement of positions. It is plain arithmetic, so that playing needs no training library."""

from collections.abc import Sequence
from math import exp, fsum
from operator import mul
from typing import NamedTuple

import msgspec

Weights = tuple[float, ...]


class Sketch(NamedTuple):
    """A position as numbers."""

    progress: float
    """From 0 at the start to 1 at the end."""
    seats: Sequence[Sequence[float]]
    """By seat, then by feature."""


class Unit(msgspec.Struct, frozen=True):
    """Of the hidden layer. It adds its sum, if that is positive, times `output` to a seat's worth."""

    own: Weights
    table: Weights
    """For the mean of each feature over all seats."""
    progress: float
    players: float
    bias: float
    output: float


class Model(msgspec.Struct, frozen=True):
    features: tuple[str, ...]
    early: Weights
    late: Weights
    """A feature's weight moves from `early` to `late` with the game's progress."""
    hidden: tuple[Unit, ...]
    sharpness: Weights
    """For `sharpness_terms`. Their sum is the logarithm of the log-odds that one point is worth."""

    def leads(self, sketch: Sketch) -> list[float]:
        """By seat, the points by which it is expected to finish above the table's mean."""
        progress, seats = sketch
        players = len(seats)
        weights = [early + progress * (late - early) for early, late in zip(self.early, self.late, strict=True)]
        worths = [_dot(weights, seat) for seat in seats]
        if self.hidden:
            means = [fsum(column) / players for column in zip(*seats, strict=True)]
            for unit in self.hidden:
                shared = unit.bias + unit.progress * progress + unit.players * players + _dot(unit.table, means)
                for index, seat in enumerate(seats):
                    if (total := shared + _dot(unit.own, seat)) > 0:
                        worths[index] += unit.output * total
        mean = fsum(worths) / players
        return [worth - mean for worth in worths]

    def chances(self, sketch: Sketch) -> list[float]:
        """By seat, its chance of winning. They add up to 1."""
        leads = self.leads(sketch)
        slope, best = exp(_dot(self.sharpness, sharpness_terms(sketch.progress, len(leads)))), max(leads)
        odds = [exp(slope * (lead - best)) for lead in leads]
        total = fsum(odds)
        return [each / total for each in odds]


def sharpness_terms(progress: float, players: int) -> Weights:
    """A lead counts for more the later it is, and most of all in the last turns."""
    return 1.0, progress, progress**2, progress**8, 1 / players, progress / players


def _dot(weights: Sequence[float], values: Sequence[float]) -> float:
    """`fsum` rounds alike in every Python, so a seed's game is the same in each."""
    return fsum(map(mul, weights, values))
