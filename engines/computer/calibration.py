"""Holds predicted chances of winning against what happened."""

from collections.abc import Iterable, Sequence
from math import fsum
from typing import NamedTuple

from engines.core import Outcome


class Tenth(NamedTuple):
    """Of the range of chances."""

    cases: int
    predicted: float
    actual: float


def calibration(games: Iterable[tuple[Iterable[Sequence[float]], Outcome]]) -> list[Tenth]:
    """From each game's chances by position and seat. A tenth with no case is left out."""
    tenths: list[list[tuple[float, float]]] = [[] for _ in range(10)]
    for positions, outcome in games:
        for chances in positions:
            for seat, chance in enumerate(chances):
                tenths[min(9, int(chance * 10))].append((chance, outcome.share(seat)))
    return [
        Tenth(len(cases), *(fsum(column) / len(cases) for column in zip(*cases, strict=True)))
        for cases in tenths
        if cases
    ]


def calibration_text(tenths: Sequence[Tenth]) -> str:
    lines = [f"{tenth.predicted:9.1%} {tenth.actual:7.1%} {tenth.cases:7}" for tenth in tenths]
    gap = max(abs(tenth.predicted - tenth.actual) for tenth in tenths)
    return "\n".join(["Predicted     Won   Cases", *lines, f"The widest gap is {100 * gap:.1f} points."])
