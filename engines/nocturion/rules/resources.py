"""Resources and victory points, and the effects that move them."""

from msgspec.structs import replace

from engines.core import Event, Move
from engines.core.rules import Log, Rule, by_itself
from engines.nocturion.components.box import RESOURCES, Price
from engines.nocturion.components.schema import Trigger
from engines.nocturion.components.terms import RESOURCE_NAMES, price_text, units
from engines.nocturion.moves import TAKE, Give, Steal, Swap, Take
from engines.nocturion.position import Earned, Position, changed
from engines.nocturion.rules.choices import automatic, choice
from engines.nocturion.rules.events import NOTABLE, SEAT_MARKS, WHO, seat_event
from engines.nocturion.steps import Step, Task

SAFE_FROM_THEFT = 1


def gain(state: Position, seat: int, resource: int, amount: int) -> int:
    """The supply is a cap: take what there is, and say how much that was."""
    amount = min(amount, state.reserve[resource])
    player = state.players[seat]
    state.reserve[resource] -= amount
    player.stash = changed(player.stash, resource, amount)
    return amount


def spend(state: Position, seat: int, resource: int, amount: int = 1) -> None:
    player = state.players[seat]
    state.reserve[resource] += amount
    player.stash = changed(player.stash, resource, -amount)


def pay(state: Position, seat: int, price: Price) -> str:
    payment = state.players[seat].payment(price)
    for resource, amount in payment:
        spend(state, seat, resource, amount)
    return price_text(payment)


def earn(state: Position, seat: int, source: Earned, points: int) -> None:
    player = state.players[seat]
    player.points = changed(player.points, source, points)


def held(state: Position, step: Step) -> list[Move]:
    return [Give(resource) for resource, amount in enumerate(state.players[step.seat].stash) if amount]


def points_for(state: Position, step: Step) -> int:
    """What one of the three scoring effects is worth now."""
    player = state.players[step.seat]
    if step.task is Task.HOARD:
        return sum(player.stash) // 2
    if step.task is Task.KIN:
        return step.amount * sum(state.box.affinity[beast] == step.subject for beast in player.beasts)
    return step.amount


def _score(state: Position, step: Step, log: Log) -> None:
    points = points_for(state, step)
    earn(state, step.seat, Earned.ABILITIES, points)
    log.append(seat_event(step.seat, f"gains {points} VP from {step.source}", f"+{points} VP", NOTABLE))


def in_reserve(state: Position, step: Step) -> int:
    return state.reserve[step.subject]


def _gain(state: Position, step: Step, log: Log) -> None:
    amount = gain(state, step.seat, step.subject, step.amount)
    log.append(seat_event(step.seat, f"takes {units(amount, step.subject)}", f"+{units(amount, step.subject)}"))


def _available(state: Position, step: Step) -> list[Move]:
    return [TAKE[resource] for resource in RESOURCES if state.reserve[resource]]


def _choose(state: Position, step: Step, move: Take, log: Log) -> None:
    gain(state, step.seat, move.resource, 1)
    log.append(seat_event(step.seat, f"takes {units(1, move.resource)}", f"+{units(1, move.resource)}"))
    if step.amount > 1:
        state.steps.append(replace(step, amount=step.amount - 1))


def _swaps(state: Position, step: Step) -> list[Move]:
    stash, reserve = state.players[step.seat].stash, state.reserve
    return [
        Swap(give, take) for give in RESOURCES if stash[give] for take in RESOURCES if take != give and reserve[take]
    ]


def can_swap(state: Position, step: Step) -> bool:
    stash = state.players[step.seat].stash
    return any(stash) and (all(state.reserve) or bool(_swaps(state, step)))


def _exchange(state: Position, step: Step, move: Swap, log: Log) -> None:
    spend(state, step.seat, move.give)
    gain(state, step.seat, move.take, 1)
    deed = f"exchanges {units(1, move.give)} for {units(1, move.take)}"
    log.append(seat_event(step.seat, deed, f"{RESOURCE_NAMES[move.give]} → {RESOURCE_NAMES[move.take]}"))


def _sell(state: Position, step: Step, move: Give, log: Log) -> None:
    spend(state, step.seat, move.resource)
    earn(state, step.seat, Earned.ABILITIES, step.amount)
    deed = f"pays {units(1, move.resource)} for {step.amount} VP"
    log.append(seat_event(step.seat, deed, f"{RESOURCE_NAMES[move.resource]} → {step.amount} VP", NOTABLE))


def _thefts(state: Position, step: Step) -> list[Move]:
    return [
        Steal(rival, resource)
        for rival, player in enumerate(state.players)
        if rival != step.seat and sum(player.stash) > SAFE_FROM_THEFT
        for resource in RESOURCES
        if player.stash[resource]
    ]


def _steal(state: Position, step: Step, move: Steal, log: Log) -> None:
    if state.listens(move.rival, Trigger.ATTACKED):
        log.append(Event(f"{WHO[step.seat]} tries to steal {WHO[move.rival]}'s {RESOURCE_NAMES[move.resource]}."))
    state.threaten(Step(Task.THEFT_LANDS, move.rival, subject=move.resource, rival=step.seat), Trigger.ATTACKED)


def _still_held(state: Position, step: Step) -> int:
    return state.players[step.seat].stash[step.subject]


def _theft_lands(state: Position, step: Step, log: Log) -> None:
    spend(state, step.seat, step.subject)
    gain(state, step.rival, step.subject, 1)
    deed = f"steals {units(1, step.subject)} from {WHO[step.seat]}"
    brief = f"Stole {WHO[step.seat]}'s {RESOURCE_NAMES[step.subject]}"
    log.append(seat_event(step.rival, deed, brief, NOTABLE, marks=SEAT_MARKS[step.seat]))


RULES = {
    Task.GAIN: automatic(_gain, in_reserve),
    Task.ECHO: automatic(_gain, in_reserve),
    Task.CHOOSE: choice(_available, {Take: _choose}),
    Task.EXCHANGE: choice(_swaps, {Swap: _exchange}, can_swap),
    Task.SELL: choice(held, {Give: _sell}),
    Task.STEAL: choice(_thefts, {Steal: _steal}),
    Task.THEFT_LANDS: automatic(_theft_lands, _still_held),
    Task.POINTS: Rule(settle=by_itself(_score)),
    Task.HOARD: automatic(_score, points_for),
    Task.KIN: automatic(_score, points_for),
}
