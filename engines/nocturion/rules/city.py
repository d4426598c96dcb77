"""Activating a location: move the season marker, restock, gather, and use its ability."""

from typing import NamedTuple

from engines.core import TABLE, Event, Move, listed
from engines.core.rules import Log
from engines.core.tuples import without
from engines.nocturion.components.box import BLOCK_SIZE, NONE, SIDE, SPOTS, doubled_block, restocked_block
from engines.nocturion.components.schema import Modifier, Trigger
from engines.nocturion.components.terms import RESOURCE_NAMES, SEASONS, units
from engines.nocturion.moves import ACCEPT, Accept, Activate, Forage
from engines.nocturion.position import Position, changed
from engines.nocturion.rules.choices import choice
from engines.nocturion.rules.events import MAJOR, NOTABLE, seat_event
from engines.nocturion.rules.resources import gain
from engines.nocturion.steps import Step, Task, step_for

_SPOT_MARKS = tuple(f"spot:{spot}" for spot in range(SPOTS))


class Forecast(NamedTuple):
    """What the first three steps of an activation come to."""

    space: int
    new_year: bool
    restocked: tuple[int, ...]
    gathered: int


_RESTOCKED_SPOTS = {
    space: tuple(spot for spot in range(SPOTS) if spot // BLOCK_SIZE == restocked_block(space))
    for space in range(NONE, SIDE * len(SEASONS))
}


def forecast(state: Position, seat: int, spot: int) -> Forecast:
    """`seat` may be NONE, for a player without curses."""
    box, city, stocked = state.box, state.city, state.stocked
    resource = box.produces[city[spot]]
    # All through the first round the marker is put into Winter afresh, so it may go backwards without a lap.
    start = state.marker if state.round > 1 else NONE
    space = box.next_space[start][resource] if stocked[spot] else state.marker

    reserve = state.reserve.copy()
    restocked: tuple[int, ...] = ()
    for other in _RESTOCKED_SPOTS[space]:
        if not stocked[other] and reserve[produced := box.produces[city[other]]]:
            reserve[produced] -= 1
            restocked += (other,)

    gathered = int(stocked[spot] or spot in restocked)
    if gathered and doubled_block(space) == spot // BLOCK_SIZE and reserve[resource]:
        gathered += seat == NONE or not state.players[seat].modifier(box, Modifier.NO_DOUBLES)
    return Forecast(space, space < start and state.year < state.last_year, restocked, gathered)


def why_not_activate(state: Position, step: Step, move: Activate) -> str | None:
    if move.face not in state.players[step.seat].dice:
        return f"You have no die showing {move.face}."
    if move.spot not in state.box.spots_for[move.face]:
        return f"That location's block does not take a {move.face}."
    if state.placed[move.spot]:
        return "That location already has a die on it this round."
    return None


def activate(state: Position, step: Step, move: Activate, log: Log) -> None:
    box, player, spot = state.box, state.players[step.seat], move.spot
    location, resource = box.locations[state.city[spot]], box.produces[state.city[spot]]
    space, new_year, restocked, gathered = forecast(state, step.seat, spot)
    player.dice = without(player.dice, move.face)
    state.placed[spot] = move.face
    state.placers[spot] = step.seat

    haul = f"gathers {units(gathered, resource)}" if gathered else "finds it empty"
    deed = f"puts a {move.face} on the {location.name} and {haul}"
    brief = f"+{units(gathered, resource)}" if gathered else f"Die on {location.name}"
    log.append(seat_event(step.seat, deed, brief, uses=(f"location: {location.name}",), marks=(_SPOT_MARKS[spot],)))
    _move_marker(state, space, restocked, log)
    if new_year:
        next_year(state, log)
    if gathered:
        _lift_token(state, step.seat, spot)
    if gathered > 1:
        gain(state, step.seat, resource, 1)

    if location.effect:
        state.steps.append(step_for(location.effect, step.seat, location.name, optional=True, resource=resource))
    if gathered:
        state.announce(Trigger.GATHER, step.seat, resource, gathered)


def _move_marker(state: Position, space: int, restocked: tuple[int, ...], log: Log) -> None:
    box, news = state.box, []
    if space != state.marker:
        state.marker, state.idle_rounds = space, 0
        news.append(f"season marker moves to {RESOURCE_NAMES[box.panel[space]]} in {SEASONS[space // SIDE]}")
    if restocked:
        for spot in restocked:
            state.stocked[spot] = True
            state.reserve[box.produces[state.city[spot]]] -= 1
        names = listed([box.locations[state.city[spot]].name for spot in restocked])
        news.append(f"{names} {'is' if len(restocked) == 1 else 'are'} restocked")
    if news:
        log.append(Event(f"The {', and the '.join(news)}."))


def next_year(state: Position, log: Log) -> None:
    state.year += 1
    last = ", so this round is the last" if state.year == state.last_year else ""
    text, brief = f"Year {state.year} of {state.last_year} begins{last}.", f"Year {state.year} began"
    log.append(Event(text, marks=("year",), brief="**Last round**" if last else brief, by=TABLE, weight=MAJOR))


def _lift_token(state: Position, seat: int, spot: int) -> None:
    player = state.players[seat]
    state.stocked[spot] = False
    player.stash = changed(player.stash, state.box.produces[state.city[spot]], 1)


def _tokens(state: Position, step: Step) -> list[Move]:
    return [Forage(spot) for spot in range(SPOTS) if state.stocked[spot]]


def any_token(state: Position, step: Step) -> bool:
    return True in state.stocked


def _forage(state: Position, step: Step, move: Forage, log: Log) -> None:
    _lift_token(state, step.seat, move.spot)
    location = state.box.locations[state.city[move.spot]]
    deed = f"takes the {location.resource.title()} from the {location.name}"
    log.append(seat_event(step.seat, deed, f"Emptied {location.name}", marks=(_SPOT_MARKS[move.spot],)))


def _hammer_on_offer(state: Position, step: Step) -> list[Move]:
    return [ACCEPT] if state.hammer != step.seat and state.year < state.last_year else []


def _take_hammer(state: Position, step: Step, _: Accept, log: Log) -> None:
    state.hammer = step.seat
    log.append(seat_event(step.seat, "takes the Hammer", "Took the Hammer", NOTABLE))


RULES = {
    Task.FORAGE: choice(_tokens, {Forage: _forage}, any_token),
    Task.HAMMER: choice(_hammer_on_offer, {Accept: _take_hammer}),
}
