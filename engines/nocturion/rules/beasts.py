"""Summoning, searching for, discarding, exhausting and refreshing beasts."""

from msgspec.structs import replace

from engines.core import Event, Move, listed
from engines.core.rules import Log
from engines.core.tuples import without
from engines.nocturion.components.box import BEAST_LIMIT, NONE, SEARCH_SIZE
from engines.nocturion.components.schema import Modifier, Trigger
from engines.nocturion.components.terms import units
from engines.nocturion.moves import SEARCH, Discard, Exhaust, Keep, Refresh, Search, Summon
from engines.nocturion.position import Earned, Player, Position, put, sorted_with
from engines.nocturion.rules.choices import automatic, choice
from engines.nocturion.rules.events import MINOR, NOTABLE, SEAT_MARKS, WHO, seat_event
from engines.nocturion.rules.resources import earn, spend
from engines.nocturion.steps import Step, Task


def draw(state: Position, wanted: int, log: Log, *, searching: bool = False) -> tuple[int, ...]:
    """Draw what there is, shuffling the discards into a new deck when the old one runs out."""
    if len(state.beast_deck) < wanted and state.beast_discards:
        numbers = state.reshuffles or (0,) * len(state.box.beasts)
        # Nobody sees whether a search keeps an old card or a new one, so there the two must count as one pile.
        number = max(numbers) + (not (searching and state.beast_deck))
        state.reshuffles = tuple(number if card in state.beast_discards else old for card, old in enumerate(numbers))
        state.beast_deck += state.reshuffled(state.beast_discards)
        state.beast_discards = ()
        log.append(Event("The discarded beasts are shuffled into a new deck."))
    cards, state.beast_deck = state.beast_deck[:wanted], state.beast_deck[wanted:]
    return cards


def take_in_hand(state: Position, player: Player, *cards: int) -> None:
    player.hand = sorted_with(player.hand, *cards)
    if state.reshuffles:
        player.redrawn = sorted_with(player.redrawn, *filter(None, (state.reshuffles[card] for card in cards)))


def show_from_hand(state: Position, player: Player, card: int) -> None:
    player.hand = without(player.hand, card)
    if player.redrawn and state.reshuffles[card] in player.redrawn:
        player.redrawn = without(player.redrawn, state.reshuffles[card])


def named(state: Position, cards: tuple[int, ...]) -> str:
    return listed([state.box.beasts[card].name for card in cards])


def dismiss(state: Position, player: Player, beast: int) -> None:
    """Discard a summoned beast. The VP that it gave stay."""
    player.beasts = without(player.beasts, beast)
    if beast in player.exhausted:
        player.exhausted = without(player.exhausted, beast)
    state.beast_discards += (beast,)


def owner(state: Position, beast: int) -> int:
    return next(seat for seat, player in enumerate(state.players) if beast in player.beasts)


def summoning_cost(state: Position, step: Step, beast: int) -> int:
    """The resource to pay, or NONE: a portal on a location of the beast's own resource is free."""
    resource = state.box.affinity[beast]
    if step.task is Task.SUMMON or resource == step.subject:
        return NONE
    return NONE if state.players[step.seat].modifier(state.box, Modifier.FREE_SUMMONS) else resource


def summoning_points(state: Position, seat: int, beast: int) -> int:
    return max(0, state.box.beasts[beast].points + state.players[seat].modifier(state.box, Modifier.SUMMON_POINTS))


def replaceable(player: Player) -> list[int]:
    """What a new beast can replace: nothing while a slot is free, and then only an active beast."""
    return [NONE] if len(player.beasts) < BEAST_LIMIT else player.active_beasts()


def summonings(state: Position, step: Step) -> list[Summon]:
    player = state.players[step.seat]
    room = replaceable(player)
    return [
        Summon(beast, old)
        for beast in player.hand
        if (cost := summoning_cost(state, step, beast)) == NONE or player.stash[cost]
        for old in room
    ]


def unpaid(state: Position, seat: int) -> tuple[int, ...]:
    """At the seat's own portal, the beasts in its hand whose cost it lacks."""
    if not state.steps or (step := state.steps[-1]).task is not Task.PORTAL or step.seat != seat:
        return ()
    player = state.players[seat]
    costs = {beast: summoning_cost(state, step, beast) for beast in player.hand}
    return tuple(beast for beast, cost in costs.items() if cost != NONE and not player.stash[cost])


def why_not_summon(state: Position, step: Step, beast: int) -> str | None:
    player = state.players[step.seat]
    if beast not in player.hand:
        return "That beast is not in your hand."
    name, cost = state.box.beasts[beast].name, summoning_cost(state, step, beast)
    if not replaceable(player):
        return f"{name}: your four beasts are all exhausted, so none can make way."
    if cost != NONE and not player.stash[cost]:
        return f"{name}: needs {units(1, cost)}, you have 0."
    return None


def might_summon(state: Position, step: Step) -> bool:
    player = state.players[step.seat]
    return bool(player.hand and replaceable(player))


def _summon(state: Position, step: Step, move: Summon, log: Log) -> None:
    seat, player, card = step.seat, state.players[step.seat], state.box.beasts[move.beast]
    cost = summoning_cost(state, step, move.beast)
    if cost != NONE:
        spend(state, seat, cost)
    show_from_hand(state, player, move.beast)
    if move.replacing == NONE:
        player.beasts += (move.beast,)
        place = ""
    else:
        player.beasts = put(player.beasts, player.beasts.index(move.replacing), move.beast)
        state.beast_discards += (move.replacing,)
        place = f" in place of {state.box.beasts[move.replacing].name}"
    points = summoning_points(state, seat, move.beast)
    earn(state, seat, Earned.BEASTS, points)
    price = "free" if cost == NONE else units(1, cost)
    deed, brief = f"summons {card.name}{place} for {price} and gains {points} VP", f"{card.name} +{points} VP"
    uses, marks = (f"beast: {card.name}",), (f"beast:{move.beast}",)
    log.append(seat_event(seat, deed, brief, NOTABLE, uses=uses, marks=marks, reveals=True))
    state.announce(Trigger.RIVAL_SUMMON, seat, move.beast)
    if state.box.triggers[move.beast] is Trigger.SUMMONED:
        state.steps.append(Step(Task.REACT, seat, 1, move.beast, True, rival=seat, trigger=Trigger.SUMMONED))


def _searches(state: Position, step: Step) -> list[Move]:
    return [SEARCH] if state.beast_deck or state.beast_discards else []


def _search(state: Position, step: Step, _: Search, log: Log) -> None:
    cards = draw(state, SEARCH_SIZE, log, searching=True)
    log.append(Event(f"{WHO[step.seat]} searches for a beast.", reveals=True))
    log.append(Event(f"You find {named(state, cards)}.", (step.seat,), reveals=True))
    state.steps.append(Step(Task.KEEP, step.seat, source=step.source, cards=cards))


def _found(state: Position, step: Step) -> list[Move]:
    return [Keep(card) for card in step.cards]


def _keep(state: Position, step: Step, move: Keep, log: Log) -> None:
    take_in_hand(state, state.players[step.seat], move.beast)
    state.beast_deck += without(step.cards, move.beast)
    rest = " and puts the rest under the deck" if step.cards[1:] else ""
    log.append(seat_event(step.seat, f"keeps one beast{rest}", "Found a beast", MINOR))
    log.append(Event(f"You keep {state.box.beasts[move.beast].name}.", (step.seat,), (f"beast:{move.beast}",)))


def _portal_options(state: Position, step: Step) -> list[Move]:
    return [*summonings(state, step), *_searches(state, step)]


def portal_open(state: Position, step: Step) -> bool:
    """Whether the hand can be paid for is a secret, so it must not decide whether the player is asked."""
    return bool(_searches(state, step)) or might_summon(state, step)


def _own_beasts(state: Position, step: Step) -> list[Move]:
    return [Discard(beast) for beast in state.players[step.seat].beasts]


def _cash_in(state: Position, step: Step, move: Discard, log: Log) -> None:
    card = state.box.beasts[move.beast]
    dismiss(state, state.players[step.seat], move.beast)
    earn(state, step.seat, Earned.ABILITIES, card.points)
    deed = f"discards {card.name} and gains its {card.points} VP again"
    log.append(seat_event(step.seat, deed, f"Sold a beast +{card.points} VP", NOTABLE))


def _active(state: Position, step: Step) -> list[Move]:
    return [Exhaust(beast) for player in state.players for beast in player.active_beasts() if beast != step.spared]


def _exhaust(state: Position, step: Step, move: Exhaust, log: Log) -> None:
    if step.amount > 1:
        state.steps.append(replace(step, amount=step.amount - 1, optional=True))
    victim = owner(state, move.beast)
    attack = Step(Task.EXHAUSTION_LANDS, victim, subject=move.beast, rival=step.seat)
    if victim == step.seat:
        state.steps.append(attack)
    else:
        if state.listens(victim, Trigger.ATTACKED):
            log.append(Event(f"{WHO[step.seat]} tries to exhaust {WHO[victim]}'s {state.box.beasts[move.beast].name}."))
        state.threaten(attack, Trigger.ATTACKED)


def _still_active(state: Position, step: Step) -> bool:
    return step.subject in state.players[step.seat].active_beasts()


def _exhaustion_lands(state: Position, step: Step, log: Log) -> None:
    state.players[step.seat].exhausted += (step.subject,)
    whose = "" if step.seat == step.rival else f"{WHO[step.seat]}'s "
    text = f"{WHO[step.rival]} exhausts {whose}{state.box.beasts[step.subject].name}."
    marks = (*SEAT_MARKS[step.seat], f"beast:{step.subject}")
    log.append(Event(text, marks=marks, brief=f"Exhausted {whose or 'a '}beast", by=step.rival))


def _exhausted(state: Position, step: Step) -> list[Move]:
    return [Refresh(beast) for player in state.players for beast in player.exhausted if beast != step.spared]


def _refresh(state: Position, step: Step, move: Refresh, log: Log) -> None:
    seat = owner(state, move.beast)
    state.players[seat].exhausted = without(state.players[seat].exhausted, move.beast)
    whose = "" if seat == step.seat else f"{WHO[seat]}'s "
    text = f"{WHO[step.seat]} refreshes {whose}{state.box.beasts[move.beast].name}."
    marks = (*SEAT_MARKS[seat], f"beast:{move.beast}")
    log.append(Event(text, marks=marks, brief=f"Refreshed {whose or 'a '}beast", by=step.seat))


def _all_beasts(state: Position, step: Step) -> list[Move]:
    return _exhausted(state, step) + _active(state, step)


RULES = {
    Task.PORTAL: choice(_portal_options, {Summon: _summon, Search: _search}, portal_open),
    Task.SUMMON: choice(summonings, {Summon: _summon}, might_summon),
    Task.SEARCH: choice(_searches, {Search: _search}),
    Task.KEEP: choice(_found, {Keep: _keep}),
    Task.CASH_IN: choice(_own_beasts, {Discard: _cash_in}),
    Task.EXHAUST: choice(_active, {Exhaust: _exhaust}),
    Task.EXHAUSTION_LANDS: automatic(_exhaustion_lands, _still_active),
    Task.REFRESH: choice(_exhausted, {Refresh: _refresh}),
    Task.REFRESH_OR_EXHAUST: choice(_all_beasts, {Refresh: _refresh, Exhaust: _exhaust}),
}
