"""Whether the effect of a card would do anything now."""

from collections.abc import Callable

from engines.nocturion.position import Position
from engines.nocturion.rules import beasts, city, dice, resources
from engines.nocturion.steps import Step, Task

_CONDITIONS: dict[Task, Callable[[Position, Step], object]] = {
    Task.GAIN: resources.in_reserve,
    Task.ECHO: resources.in_reserve,
    Task.HOARD: resources.points_for,
    Task.KIN: resources.points_for,
    Task.EXCHANGE: resources.can_swap,
    Task.FORAGE: city.any_token,
    Task.TURN_DIE: dice.has_die,
    Task.PORTAL: beasts.portal_open,
    Task.SUMMON: beasts.might_summon,
}
"""The effects whose rule has a `possible` test. Any other can happen unless it asks and has nothing to offer."""


def can_happen(state: Position, step: Step) -> bool:
    """Judged by public facts, for a step that is not optional."""
    test = _CONDITIONS.get(step.task) or state.rules[step.task].offers
    return test is None or bool(test(state, step))
