"""Pausing between actions for the players who switched on "stop for me"."""

from engines.core import Move
from engines.core.rules import Log
from engines.nocturion.components.box import NONE
from engines.nocturion.moves import UseBeast, UsePower
from engines.nocturion.position import Position
from engines.nocturion.rules.abilities import any_time_uses, use_beast, use_power
from engines.nocturion.rules.choices import choice
from engines.nocturion.steps import Step, Task


def offer_stops(state: Position, next_seat: int) -> bool:
    """After an action, and as a last call before clean-up, ask those who said "stop for me". True if there are any."""
    actor, state.last_actor = state.last_actor, NONE
    if actor == NONE or not state.stops:
        return False
    seats = [seat for seat in state.clockwise(actor) if seat in state.stops and seat not in (actor, next_seat)]
    state.steps += [Step(Task.STOP, seat, optional=True, rival=next_seat) for seat in reversed(seats)]
    return bool(seats)


def _stop_options(state: Position, step: Step) -> list[Move]:
    return any_time_uses(state, step.seat)


def _use_beast(state: Position, step: Step, move: UseBeast, log: Log) -> None:
    state.steps.append(step)  # The stop lasts until the player passes.
    use_beast(state, step.seat, move, log)


def _use_power(state: Position, step: Step, move: UsePower, log: Log) -> None:
    state.steps.append(step)
    use_power(state, step.seat, move, log)


RULES = {Task.STOP: choice(_stop_options, {UseBeast: _use_beast, UsePower: _use_power})}
