"""The dice draft that opens a round."""

from functools import cache

from engines.core import Event, Move, listed
from engines.core.rules import Action, Log, Rule
from engines.core.tuples import without
from engines.nocturion.components.box import DICE_LIMIT
from engines.nocturion.components.schema import Modifier
from engines.nocturion.moves import Pick
from engines.nocturion.position import Position, sorted_with
from engines.nocturion.rules.abilities import ANY_TIME, any_time_uses
from engines.nocturion.rules.dice import free_dice
from engines.nocturion.rules.events import MINOR, WHO, seat_event
from engines.nocturion.rules.stops import offer_stops
from engines.nocturion.steps import Step, Task


def open_draft(state: Position, log: Log) -> None:
    """One die for each player and each extra-die ability, as far as the reserve goes."""
    order = state.clockwise(state.first)
    pickers = list(order)
    for seat in order:
        player = state.players[seat]
        pickers += [seat] * (player.modifier(state.box, Modifier.EXTRA_DIE) + player.extra_picks)
        player.extra_picks = 0
    size = min(len(pickers), free_dice(state))
    roll = state.rng.below(6**size)
    state.pool = tuple(sorted([roll // 6**die % 6 + 1 for die in range(size)]))
    text = f"Round {state.round}: {WHO[state.first]} rolls {listed(map(str, state.pool))}."
    log.append(Event(text, reveals=True))
    state.steps += [Step(Task.PICK, seat) for seat in reversed(pickers)]


def _picks(state: Position, step: Step) -> tuple[Pick, ...]:
    return () if len(state.players[step.seat].dice) >= DICE_LIMIT else _picks_from(state.pool)


@cache
def _picks_from(pool: tuple[int, ...]) -> tuple[Pick, ...]:
    return tuple(Pick(face) for face in dict.fromkeys(pool))


def _offers(state: Position, step: Step) -> list[Move]:
    return [*_picks(state, step), *any_time_uses(state, step.seat)]


def _pick(state: Position, step: Step, move: Pick, log: Log) -> None:
    player = state.players[step.seat]
    state.pool = without(state.pool, move.face)
    player.dice = sorted_with(player.dice, move.face)
    log.append(seat_event(step.seat, f"picks a {move.face}", f"Picked {move.face}", MINOR))


def _take_resource_instead(state: Position, step: Step, log: Log) -> None:
    reason = "already holds two dice" if state.pool else "finds no die left"
    log.append(Event(f"{WHO[step.seat]} {reason}, and gets a resource instead."))
    state.steps.append(Step(Task.CHOOSE, step.seat, source="Instead of a die"))


def _settle(state: Position, step: Step, log: Log) -> bool:
    state.active = step.seat
    picks = _picks(state, step)
    if len(picks) > 1:
        return offer_stops(state, step.seat)
    state.steps.pop()
    if picks:
        _pick(state, step, picks[0], log)
    else:
        _take_resource_instead(state, step, log)
    return True


RULES = {Task.PICK: Rule(offers=_offers, actions={Pick: Action(_pick)}, free=ANY_TIME, settle=_settle)}
