"""The leaders that a player holds: when each can be played, and what it does."""

from collections.abc import Callable
from itertools import combinations, permutations
from typing import TypeVar

from engines.core import Event, Move, count, who
from engines.core.rules import Action, Actions, Log, Rule, skip_unless
from engines.core.tuples import without
from engines.nehemiah.components.schema import AREAS, LAST_ROW, NOWHERE, ROWS, Power
from engines.nehemiah.components.terms import TAGS
from engines.nehemiah.moves import DONE, Done, Lead, MoveCube, Pick, Place, Recruit, Swap
from engines.nehemiah.position import LEADER_POINTS, Focus, Position, column_of, cube_mark
from engines.nehemiah.rules import actions, cards
from engines.nehemiah.steps import Step, Task

M = TypeVar("M", bound=Move)

ANY_TIME = (Power.RECRUITER, Power.OVERSEER)
AROUND_ACTION = (Power.FOREMAN, Power.GUIDE)
INSTEAD_OF_ACTION = (Power.HERALD, Power.TASKMASTER, Power.ENVOY)


def spend(state: Position, seat: int, power: Power, deed: str, log: Log, *marks: str) -> None:
    player = state.players[seat]
    player.leaders = without(player.leaders, power)
    state.focus = None
    state.passes = 0
    if seat == state.active and state.steps and state.steps[-1].task is Task.TURN:
        state.turn_begun = True
    name, uses = state.box.names[power], state.box.leader_uses[power]
    text = f"{who(seat)} plays the {name} {deed}."
    log.append(Event(text, marks=marks, uses=uses, brief=f"played the {name}", by=seat, weight=2))


# Moving a cube


def cube_moves(state: Position, step: Step) -> list[Move]:
    """The Scribe moves anyone's cube. The Benefactor, with an empty supply, may bring one of the owner's over."""
    return [
        MoveCube(owner, source, target)
        for owner, player in enumerate(state.players)
        for source, target in permutations(range(len(AREAS)), 2)
        if player.cubes[source] and (step.task is Task.MOVE_CUBE or (owner, target) == (step.seat, step.slot))
    ]


def move_cube(state: Position, step: Step, move: MoveCube, log: Log) -> None:
    cards.take_cube(state.players[move.owner], move.source)
    cards.put_cubes(state.players[move.owner], move.target, 1)
    marks = cube_mark(move.source, move.owner), cube_mark(move.target, move.owner)
    way = f"from the {AREAS[move.source]} to the {AREAS[move.target]}"
    if step.task is Task.MOVE_CUBE:
        spend(state, step.seat, Power.SCRIBE, f"and moves a cube of {who(move.owner)} {way}", log, *marks)
    else:
        log.append(Event(f"{who(step.seat)} moves a cube {way}.", marks=marks))
    whose = "a" if move.owner == step.seat else f"{who(move.owner)}'s"
    log.append(Event("", brief=f"moved {whose} cube to {AREAS[move.target]}", weight=3))


# At any time


def overseen_columns(state: Position, seat: int) -> int:
    return len({slot // ROWS for slot in state.exhausted(seat)})


def any_time_moves(state: Position, seat: int) -> list[Move]:
    held, moves = state.players[seat].leaders, list[Move]()
    if Power.RECRUITER in held:
        moves += [Recruit(slot) for slot in actions.open_slots(state, seat)]
    if Power.OVERSEER in held and overseen_columns(state, seat):
        moves.append(Lead(Power.OVERSEER))
    return moves


def recruit(state: Position, seat: int, move: Recruit, log: Log) -> None:
    spend(state, seat, Power.RECRUITER, "for an extra worker", log)
    actions.place(state, seat, move.slot, log)


def _oversee(state: Position, seat: int, log: Log) -> None:
    player, points = state.players[seat], overseen_columns(state, seat)
    player.score(LEADER_POINTS, points)
    spend(state, seat, Power.OVERSEER, f"for {count(points, 'point')}", log)


# On the owner's turn


def playable(state: Position, seat: int, powers: tuple[Power, ...]) -> list[Move]:
    held = state.players[seat].leaders
    return [Lead(power) for power in powers if power in held and _has_a_use(state, seat, power)]


def _has_a_use(state: Position, seat: int, power: Power) -> bool:
    if power is Power.HERALD:
        return state.players[seat].spare >= 2 and len(_empty_cards(state)) >= 2
    if power in AROUND_ACTION:
        return any(destinations(state, power, slot) for slot in _movable(state, seat, power))
    return bool(activatable(state, seat, power))


def turn_moves(state: Position, seat: int) -> list[Move]:
    return playable(state, seat, INSTEAD_OF_ACTION + AROUND_ACTION) + any_time_moves(state, seat)


def can_lead_after_action(state: Position) -> bool:
    return not state.passes and bool(playable(state, state.active, AROUND_ACTION))


def activatable(state: Position, seat: int, power: Power) -> list[int]:
    if power is Power.TASKMASTER:
        return state.standing(seat)
    return [slot for slot, each in enumerate(state.workers) if each and not each.exhausted and each.owner != seat]


def _empty_cards(state: Position) -> list[int]:
    return [slot for slot, worker in enumerate(state.workers) if worker is None and state.cards[slot] != NOWHERE]


def _movable(state: Position, seat: int, power: Power) -> list[int]:
    return state.standing(seat) if power is Power.GUIDE else [slot for slot, each in enumerate(state.workers) if each]


def destinations(state: Position, power: Power, slot: int) -> list[int]:
    """The Guide leads to any empty card. The Foreman swaps unlike workers, but puts no neutral on a last card."""
    if power is Power.GUIDE:
        return _empty_cards(state)
    worker = state.workers[slot]
    assert worker is not None
    return [
        place
        for place, other in enumerate(state.workers)
        if other
        and other != worker
        and not (worker.neutral and (other.neutral or place % ROWS == LAST_ROW))
        and not (other.neutral and slot % ROWS == LAST_ROW)
    ]


def lead(state: Position, seat: int, move: Lead, log: Log) -> None:
    if move.power is Power.OVERSEER:
        _oversee(state, seat, log)
    else:
        state.focus = Focus(move.power)


def _pick(state: Position, seat: int, move: Pick, log: Log) -> None:
    assert state.focus is not None
    state.focus = Focus(state.focus.power, move.slot)


def focused_moves(state: Position, step: Step, focus: Focus) -> list[Move]:
    seat, power = step.seat, focus.power
    if power is Power.ARCHITECT:
        pairs = combinations(column_of(step.slot), 2)
        return [*(Swap(upper, lower) for upper, lower in pairs if state.cards[upper] != state.cards[lower]), DONE]
    if power is Power.HERALD:
        return actions.placements(state, seat)
    if power in INSTEAD_OF_ACTION:
        return actions.activations(state, seat, activatable(state, seat, power))
    if focus.slot == NOWHERE:
        return [Pick(slot) for slot in _movable(state, seat, power) if destinations(state, power, slot)]
    return [Swap(focus.slot, place) for place in destinations(state, power, focus.slot)]


def replace_action(state: Position, seat: int, power: Power, log: Log) -> None:
    if power is Power.HERALD:
        spend(state, seat, power, "to send two workers", log)
        state.steps.append(Step(Task.SECOND_PLACEMENT, seat))
    elif power is Power.TASKMASTER:
        spend(state, seat, power, "to activate two workers", log)
        state.steps.append(Step(Task.SECOND_ACTIVATION, seat))
    else:
        spend(state, seat, power, "to activate a rival's worker", log)


def _swap(state: Position, seat: int, move: Swap, log: Log) -> None:
    assert state.focus is not None
    power, first, second = state.focus.power, move.first, move.second
    tags = TAGS[first], TAGS[second]
    if power is Power.ARCHITECT:
        state.cards[first], state.cards[second] = state.cards[second], state.cards[first]
        spend(state, seat, power, f"and swaps the cards on {tags[0]} and {tags[1]}", log, *tags)
        return
    state.workers[first], state.workers[second] = state.workers[second], state.workers[first]
    deed = "moves a worker from {} to {}" if power is Power.GUIDE else "swaps the workers on {} and {}"
    spend(state, seat, power, f"and {deed.format(*tags)}", log, *tags)
    for slot in (first, second):
        if slot % ROWS == LAST_ROW and (worker := state.workers[slot]) and worker.exhausted:
            state.steps.append(Step(Task.CLEAR, seat, slot))


def beside_step(play: Callable[[Position, int, M, Log], None]) -> Action:
    """A leader that the deciding seat plays without using up its step."""
    return Action(lambda state, step, move, log: play(state, step.seat, move, log), keeps_step=True)


PLAYS: Actions = {
    Lead: beside_step(lead),
    Pick: beside_step(_pick),
    Swap: beside_step(_swap),
    Recruit: beside_step(recruit),
}

RULES = {
    Task.SECOND_PLACEMENT: Rule(
        asks="send your second worker",
        offers=lambda state, step: actions.placements(state, step.seat),
        actions={Place: Action(lambda state, step, move, log: actions.place(state, step.seat, move.slot, log))},
        settle=skip_unless(lambda state, step: actions.open_slots(state, step.seat)),
    ),
    Task.SECOND_ACTIVATION: Rule(
        asks="activate your second worker",
        offers=lambda state, step: actions.activations(state, step.seat, state.standing(step.seat)),
        actions=actions.ACTIVATIONS,
        settle=skip_unless(lambda state, step: state.standing(step.seat)),
    ),
    Task.MOVE_CUBE: Rule(
        asks="move a cube to another area, or decline",
        offers=lambda state, step: [*cube_moves(state, step), DONE],
        actions={MoveCube: Action(move_cube), Done: actions.DECLINE},
        settle=skip_unless(cube_moves),
    ),
}
