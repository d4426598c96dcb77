"""The part of a plan that can be queued."""

from enum import Enum, auto

from bot.plans.line import Line
from bot.store.plans import PlanStep, QueuedTurn


class Obstacle(Enum):
    OUTDATED = auto()
    NO_STEPS = auto()
    AFTER_A_REVEAL = auto()
    UNCONFIRMED = auto()


def first_turn(line: Line, user_id: int) -> QueuedTurn | Obstacle:
    """The player's first steps in a row, up to a reveal, a rival's decision or the end of the turn.

    A question out of turn that the plan only declined on the way to more is left out, and is asked as usual.
    """
    if line.outdated:
        return Obstacle.OUTDATED
    seat, steps = line.plan.seat, line.plan.steps
    own = [index for index, step in enumerate(steps) if step.seat == seat]
    if not own:
        return Obstacle.NO_STEPS
    known = [index for index in own if not any(step.reveals for step in steps[:index])]
    if not known:
        return Obstacle.AFTER_A_REVEAL
    first = next((index for index in known if not steps[index].declines), known[0])
    run: list[PlanStep] = []
    for step in steps[first : known[-1] + 1]:
        if (step.seat, step.turn) != (seat, steps[first].turn):
            break
        run.append(step)
    shown = [step.shown for step in run if step.shown is not None]
    if line.table.game.parse_move(shown[-1].key).draft:
        return Obstacle.UNCONFIRMED
    return QueuedTurn(user_id, tuple(shown), run[0].occasion)
