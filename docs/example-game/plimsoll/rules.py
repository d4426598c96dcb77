"""A turn: load a crate, see whether the ferry sails or sinks, and draw."""

from plimsoll.position import Crate, Load, Position, Step
from tablekeeper import Action, Event, Log, Rule, by_itself, count, who


def loads(state: Position, step: Step) -> list[Load]:
    weights = sorted(set(state.hands[step.seat]))
    return [Load(weight, ferry) for ferry in range(len(state.cargo)) for weight in weights]


def why_not_load(state: Position, step: Step, move: Load) -> str | None:
    if move.weight not in state.hands[step.seat]:
        return f"You hold no crate that weighs {move.weight}."
    return None if 0 <= move.ferry < len(state.cargo) else "There is no such ferry."


def load(state: Position, step: Step, move: Load, log: Log) -> None:
    hand = list(state.hands[step.seat])
    hand.remove(move.weight)
    state.hands[step.seat] = tuple(hand)
    state.cargo[move.ferry] += (Crate(step.seat, move.weight),)
    name = state.box.ferries[move.ferry].name
    text, brief = f"{who(step.seat)} loads a {move.weight} onto the {name}.", f"{move.weight} on {name}"
    log.append(Event(text, marks=(name,), reveals=True, uses=(f"ferry: {name}",), brief=brief))
    if state.room(move.ferry) <= 0:
        cast_off(state, step.seat, move.ferry, log)
    state.steps.append(Step("draw", step.seat))


def cast_off(state: Position, seat: int, index: int, log: Log) -> None:
    ferry, fine = state.box.ferries[index], state.box.parts.fine
    if state.room(index) == 0:
        for crate in state.cargo[index]:
            state.freight[crate.seat] += crate.weight
        state.bonuses[seat] += ferry.bonus
        text = f"The {ferry.name} sails! Its crates score, and {who(seat)} gets {ferry.bonus} more."
        log.append(Event(text, brief=f"{ferry.name} sailed", weight=2))
    else:
        state.fines[seat] -= fine
        text = f"The {ferry.name} sinks! {who(seat)} is fined {count(fine, 'point')}."
        log.append(Event(text, brief=f"{ferry.name} sank", weight=2))
    state.gone += [crate.weight for crate in state.cargo[index]]
    state.cargo[index] = ()


def draw(state: Position, step: Step, log: Log) -> None:
    weight = state.pile.pop()
    state.hands[step.seat] = tuple(sorted((*state.hands[step.seat], weight)))
    log.append(Event(f"You draw a {weight}.", audience=(step.seat,), reveals=True))
    if state.turn < state.box.parts.rounds * state.player_count:
        state.turn += 1
        state.steps.append(Step("load", state.clockwise(step.seat)[1]))


RULES = {
    "load": Rule(asks="load a crate", offers=loads, actions={Load: Action(load, why_not_load)}),
    "draw": Rule(settle=by_itself(draw)),
}
