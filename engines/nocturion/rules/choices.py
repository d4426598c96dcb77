"""Builders for the two commonest rules: a single choice, and an effect that needs none."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from engines.core import Event, Move
from engines.core.rules import Action, Log, Rule, by_itself
from engines.nocturion.moves import DECLINE, Decline
from engines.nocturion.position import Position
from engines.nocturion.rules.events import WHO
from engines.nocturion.steps import Step, Task

Play = Callable[[Position, Step, Any, Log], None]


def choice(
    options: Callable[[Position, Step], Sequence[Move]],
    plays: Mapping[type[Move], Play],
    possible: Callable[[Position, Step], object] | None = None,
) -> Rule:
    """A step that is skipped with no option, plays its only one, and otherwise asks. An optional one may be declined.

    `possible` says whether it can happen at all, where the options depend on a secret or are slow to list.
    """

    def offers(state: Position, step: Step) -> Sequence[Move]:
        return [*options(state, step), DECLINE] if step.optional else options(state, step)

    def settle(state: Position, step: Step, log: Log) -> bool:
        if possible is not None:
            if not possible(state, step):
                state.steps.pop()
                return True
            if step.optional:
                return False
        moves = options(state, step)
        if moves and (step.optional or len(moves) > 1):
            return False
        state.steps.pop()
        if moves:
            plays[type(moves[0])](state, step, moves[0], log)
        return True

    actions = {kind: Action(play) for kind, play in plays.items()}
    return Rule(offers=offers, actions={**actions, Decline: Action(_decline)}, settle=settle)


def automatic(run: Callable[[Position, Step, Log], None], possible: Callable[[Position, Step], object]) -> Rule:
    """A step that asks nobody, and is skipped unless it is `possible`."""

    def run_if_possible(state: Position, step: Step, log: Log) -> None:
        if possible(state, step):
            run(state, step, log)

    return Rule(settle=by_itself(run_if_possible))


def _decline(state: Position, step: Step, _: Decline, log: Log) -> None:
    if step.task in (Task.REACT, Task.STOP):
        log.append(Event(f"{WHO[step.seat]} passes."))
    else:
        log.append(Event(f"{WHO[step.seat]} passes on {step.source}."))
