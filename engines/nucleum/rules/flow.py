"""The rule for each kind of step, gathered from the subjects."""

from collections.abc import Sequence
from typing import Any, cast

from engines.core import Rule
from engines.nucleum.moves import NucleumMove
from engines.nucleum.position import Position
from engines.nucleum.rules import (
    building,
    contracts,
    develop,
    energize,
    railways,
    recharge,
    resources,
    rewards,
    technologies,
    turns,
)
from engines.nucleum.steps import NARROWING, ChoosingExperiment, MarkingLast, Step

_WITHOUT_CONVERSIONS: dict[Any, Rule] = {
    **turns.RULES,
    **building.RULES,
    **contracts.RULES,
    **develop.RULES,
    **energize.RULES,
    **railways.RULES,
    **recharge.RULES,
    **resources.RULES,
    **rewards.RULES,
    **technologies.RULES,
}
_NO_CONVERTING = {*NARROWING, ChoosingExperiment, MarkingLast}
"""A narrowed choice converts what it needs by itself, and so does final scoring."""

RULES = {
    task: resources.with_conversions(rule) if rule.offers and task not in _NO_CONVERTING else rule
    for task, rule in _WITHOUT_CONVERSIONS.items()
}


def answers(state: Position, step: Step) -> Sequence[NucleumMove]:
    """The step's legal moves, without conversions."""
    offers = _WITHOUT_CONVERSIONS[step.task].offers
    assert offers is not None
    return cast("Sequence[NucleumMove]", offers(state, step))
