"""What a hinted move achieves in this position."""

from engines.core import Move, count, listed, who
from engines.nehemiah.components.schema import AREA_OF, AREAS, LAST_ROW, ROWS, Effect, Power
from engines.nehemiah.components.terms import COLUMNS, TAGS, benefit
from engines.nehemiah.moves import (
    Abstain,
    Activate,
    Auction,
    Borrow,
    Chain,
    Confirm,
    Direct,
    Lead,
    MoveCube,
    Offer,
    Order,
    Pick,
    Picks,
    Place,
    Recruit,
    Rest,
    SetBid,
    Swap,
)
from engines.nehemiah.position import Position, added
from engines.nehemiah.rules import actions, hiring, leaders, scoring
from engines.nehemiah.steps import Task
from engines.nehemiah.text.card_choices import named

_DECLINING = {
    Task.CHAIN: "You keep your {gold} gold and {wood} wood for cards that give more.",
    Task.OFFERING: "You keep your workers for this round's cards.",
    Task.GIFT: "Your cubes stay where they already count.",
    Task.MOVE_CUBE: "The areas score as they stand.",
}


def reason(state: Position, seat: int, move: Move) -> str:
    player = state.players[seat]
    match move:
        case Place(slot) if state.steps[-1].task is Task.NEUTRAL:
            return f"It keeps {who(1 - seat)} off {named(state, slot)}, which workers below it can still pay for."
        case Place(slot) | Recruit(slot):
            return f"It reserves {named(state, slot)}{_reach(state, slot)}."
        case Activate(slot, picks):
            return f"{_gain(state, seat, slot, picks)}{_sequel(state, seat, slot)}."
        case Rest(slot):
            return f"It spends nothing on {TAGS[slot]}{_sequel(state, seat, slot)}."
        case Chain(slot, picks) | Borrow(slot, picks):
            return f"{_gain(state, seat, slot, picks)}, and it takes no worker or turn."
        case SetBid() | Confirm() | Abstain():
            return _bid(state, seat, move)
    if state.steps[-1].task is Task.CHAIN and len(state.moves(seat)) == 1:
        return "There is no further card that you can pay for."
    declining = _DECLINING.get(state.steps[-1].task, "You keep your leader for a better moment in this round.")
    return _leader(state, seat, move) or declining.format(gold=player.gold, wood=player.wood)


def _reach(state: Position, slot: int) -> str:
    if above := actions.exhausted_above(state, slot):
        return f", from where you can also pay for {listed(TAGS[each] for each in above)}"
    return ", and you decide when the column clears" if slot % ROWS == LAST_ROW else " for a later turn"


def _gain(state: Position, seat: int, slot: int, picks: Picks) -> str:
    card = state.card(slot)
    if card.effect is Effect.USE:
        return _gain(state, seat, picks[0], picks[1:])
    if card.effect is Effect.GATE:
        return f"The gate is a sure {count(state.box.gates[state.gates_built], 'point')}"
    if card.effect is Effect.REFRESH:
        return f"You can work {listed(TAGS[each] for each in picks)} again"
    if card.effect not in AREA_OF:
        return f"You get {benefit(card, state.players[seat].leaders)} to build with"
    area = AREA_OF[card.effect]
    before, after = (_award(state, area, seat, more, seat) for more in (0, card.amount))
    if after > before:
        return f"The {card.effect} would then pay you {after} instead of {before}"
    cubes = state.influence(area)
    best = max(each for other, each in enumerate(cubes) if other != seat)
    return f"You then have {count(cubes[seat] + card.amount, f'{card.effect} cube')} to the best rival's {best}"


def _award(state: Position, area: int, owner: int, more: int, seat: int) -> int:
    """What the area would pay `seat` if `owner` had `more` cubes there."""
    return scoring.awards(added(state.influence(area), owner, more), state.tables()[area])[seat]


def _sequel(state: Position, seat: int, slot: int) -> str:
    column, last = COLUMNS[slot // ROWS], state.workers[slot - slot % ROWS + LAST_ROW]
    if last and last.owner != seat and slot % ROWS != LAST_ROW:
        return f", before {who(last.owner)} can clear column {column}"
    if above := actions.exhausted_above(state, slot):
        return f", and you may then pay for {listed(TAGS[each] for each in above)}"
    if slot % ROWS == LAST_ROW:
        return f", and clearing column {column} brings your worker home"
    return ", and a rival who uses this card from below must pay you"


def _bid(state: Position, seat: int, move: Move) -> str:
    assert state.lot is not None
    name, brief = state.box.names[state.lot], state.box.leaders[state.lot].brief.lower()
    if isinstance(move, Abstain) or (isinstance(move, Confirm) and not state.players[seat].bid.total):
        return f"You keep your workers and goods, which is worth more than outbidding anyone for the {name}."
    return f"You pay only if you win the {name}: {brief}."


def _leader(state: Position, seat: int, move: Move) -> str:
    match move:
        case Lead(Power.OVERSEER):
            points = count(leaders.overseen_columns(state, seat), "point")
            return f"It scores {points} now, before a clear sends those workers home."
        case Lead(power):
            return f"It is lost when the round ends, and now you can {state.box.leaders[power].brief.lower()}."
        case Auction(power):
            offer = state.box.leaders[power].brief.lower()
            return f"You win a full tie in the auction that you open, and this one offers: {offer}."
        case Direct(victim):
            return f"You can make {who(victim)} spend this turn on their weakest move."
        case Order(slot):
            return f"{who(state.active)} must spend the turn on {named(state, slot)}."
        case Pick(slot):
            return f"The worker on {named(state, slot)} can then go to another card."
        case Swap(first, second) if state.focus and state.focus.power is Power.ARCHITECT:
            return f"{state.card(second).name} moves up to {TAGS[first]}, where it is reached sooner."
        case Swap(first, second):
            return f"The worker from {TAGS[first]} gets {named(state, second)}{_reach(state, second)}."
        case MoveCube(owner, source, target):
            before = sum(_award(state, area, owner, 0, seat) for area in (source, target))
            after = _award(state, source, owner, -1, seat) + _award(state, target, owner, 1, seat)
            areas = f"The {AREAS[source]} and the {AREAS[target]}"
            if after > before:
                return f"{areas} would then pay you {after} instead of {before}."
            if after < before:
                return f"It looks past the present count: {areas.lower()} would pay you {after}, down from {before}."
            return f"{areas} still pay you {after}, and {who(owner)} has a cube fewer in the first."
        case Offer(wood, gold):
            return f"That is a sure {hiring.POINTS_PER_PAIR * (wood + gold)} points, and the workers return next round."
    return ""
