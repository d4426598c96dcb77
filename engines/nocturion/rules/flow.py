"""Every subject's rules in one table, and what holds for all of them."""

from engines.core import Move
from engines.core.rules import Rule
from engines.nocturion.moves import Summon, UseBeast, UsePower
from engines.nocturion.position import Position
from engines.nocturion.rules import (
    abilities,
    beasts,
    city,
    curses,
    dice,
    draft,
    quests,
    resources,
    rounds,
    setup,
    stops,
    turns,
)
from engines.nocturion.steps import Task

RULES: dict[Task, Rule] = {
    task: rule
    for subject in (abilities, beasts, city, curses, dice, draft, quests, resources, rounds, setup, stops, turns)
    for task, rule in subject.RULES.items()
}
BETWEEN_ACTIONS = frozenset(task for task, rule in RULES.items() if rule.free is not None)
"""The steps during which anybody may use an ability."""


def note_move(state: Position, seat: int) -> None:
    """Record who is acting, before the move is played."""
    step = state.steps[-1]
    if seat == state.active:
        state.begun = state.turn
    if step.task in BETWEEN_ACTIONS:
        state.last_actor = seat
        if seat != step.seat:  # It may break what the waiting player's buttons promise, so those go stale.
            state.serials[step.seat] += 1


def why_not_offered(state: Position, seat: int, move: Move) -> str:
    step = state.steps[-1]
    if step.seat != seat:
        if seat == state.active:
            return "Another player is deciding on an ability. Your turn goes on right after that."
        return "Wait until this action is over." if isinstance(move, UseBeast | UsePower) else "It is not your turn."
    if step.task is Task.TURN:
        return "That is not an action of your turn."
    if isinstance(move, Summon) and step.task in (Task.PORTAL, Task.SUMMON):
        reason = beasts.why_not_summon(state, step, move.beast)
        return reason or "With four beasts, and only then, replace an active one."
    return "That is not one of the choices at this step."
