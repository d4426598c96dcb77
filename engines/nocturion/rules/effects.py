"""What the effect of a card would do now, if anything."""

from collections.abc import Callable

from engines.nocturion.components.schema import Does, Effect
from engines.nocturion.position import Position
from engines.nocturion.rules import beasts, city, dice, resources
from engines.nocturion.steps import Step, Task, step_for

_CONDITIONS: dict[Task, Callable[[Position, Step], object]] = {
    Task.GAIN: resources.in_reserve,
    Task.ECHO: resources.in_reserve,
    Task.HOARD: resources.points_for,
    Task.KIN: resources.points_for,
    Task.EXCHANGE: resources.can_swap,
    Task.FORAGE: city.any_token,
    Task.TURN_DIE: dice.has_die,
    Task.EXTRA_DIE: dice.another_round,
    Task.PORTAL: beasts.portal_open,
    Task.SUMMON: beasts.might_summon,
}
"""The effects whose rule has a `possible` test. Any other can happen unless it asks and has nothing to offer."""
_NEED_A_TARGET = frozenset({Does.HAMMER, Does.EXTRA_DIE, Does.CURSE, Does.CHURCH, Does.PORTAL, Does.REFRESH_OR_EXHAUST})


def can_happen(state: Position, step: Step) -> bool:
    """Judged by public facts, for a step that is not optional."""
    test = _CONDITIONS.get(step.task) or state.rules[step.task].offers
    return test is None or bool(test(state, step))


def ability_at(state: Position, seat: int, spot: int) -> Effect | None:
    """What a location's ability comes to for this seat, as far as that is known before gathering. It reads the hand."""
    location = state.city[spot]
    if (effect := state.box.locations[location].effect) is None:
        return None
    step = step_for(effect, seat, "", resource=state.box.produces[location])
    if effect.does in _NEED_A_TARGET and not can_happen(state, step):
        return None
    match effect.does:
        case Does.HAMMER | Does.EXTRA_DIE if state.year + city.forecast(state, seat, spot).new_year == state.last_year:
            return None
        case Does.CHURCH if state.players[seat].curses:
            return Effect(Does.CLEANSE)
        case Does.ROLL if not dice.can_save_a_roll(state, seat):
            return Effect(Does.CHOOSE)
        case Does.PORTAL if not beasts.summonings(state, step):
            return Effect(Does.SEARCH) if state.beast_deck or state.beast_discards else None
    return effect
