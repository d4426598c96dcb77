"""Healing a part, and discarding a pair."""

from functools import lru_cache
from itertools import combinations

from engines.core import Event, count, who
from engines.core.rules import Action, Actions, Log
from engines.nodwick.components.box import Deck
from engines.nodwick.components.cards import (
    CARDS,
    COLOUR,
    ITEMS,
    KIND,
    KINDS,
    PARTS,
    Card,
    Cards,
    joined,
    lacking,
    without,
)
from engines.nodwick.components.terms import spelled
from engines.nodwick.moves import Discard, Heal
from engines.nodwick.position import Position
from engines.nodwick.rules import ending, memory, offers
from engines.nodwick.rules.drawing import draw
from engines.nodwick.rules.hourglass import LAST_SAND
from engines.nodwick.rules.trading import DRAFTING

HEAL_DRAWS = 2


def fits(body: Cards, part: Card) -> bool:
    """A henchman takes one part of each kind."""
    return all(KIND[healed] != KIND[part] for healed in body)


def candidates(hand: Cards, body: Cards) -> list[Card]:
    """The parts in hand that the henchman still lacks."""
    healed = [KIND[part] for part in body]
    return [card for card in hand if card in PARTS and KIND[card] not in healed]


@lru_cache(maxsize=512)
def heals(box: Deck, hand: Cards, body: Cards) -> tuple[Heal, ...]:
    return tuple(Heal(part) for part in candidates(hand, body) if not lacking(hand, box.costs[part]))


def why_not_heal(state: Position, seat: int, move: Heal) -> str | None:
    player, names = state.players[seat], state.box.names
    if move.part not in PARTS:
        return "Only a henchman part can be healed."
    if not fits(player.body, move.part):
        return f"Your henchman has his {KINDS[KIND[move.part]]} already, and Piffany will not hear of spares."
    if move.part not in player.hand:
        return f"You do not hold the {names[move.part]}."
    if missing := lacking(player.hand, state.box.costs[move.part]):
        return f"To heal the {names[move.part]} you still need {spelled(names, missing)}."
    return None


def heal(state: Position, seat: int, move: Heal, log: Log) -> None:
    """Pay first, then draw. The heal that starts the last run of sand still draws."""
    box, player, cost = state.box, state.players[seat], state.box.costs[move.part]
    offers.keep_quotes(state, seat)
    player.hand = without(player.hand, (move.part, *cost))
    memory.note_gone(player, (move.part, *cost))
    player.body = joined(player.body, (move.part,))
    state.discards += cost
    state.last_heal = state.clock
    state.turn += 1
    name, points = box.names[move.part], count(len(cost), "point")
    text = f"{who(seat)} heals the **{name}** with {spelled(box.names, cost)}, for {points}."
    uses = tuple(box.use_of(card) for card in (move.part, *cost))
    marks = (f"body {seat} {KIND[move.part]}",)
    log.append(Event(text, marks=marks, reveals=True, uses=uses, brief=f"Healed {name}", weight=2))
    offers.drop_call(state, seat)
    offers.follow_hand(state, seat, log)
    if state.ends_at is None:
        draw(state, seat, HEAL_DRAWS, log)
        offers.fill_slots(state, seat)
    if len(player.body) == len(KINDS):
        ending.finish(state, seat, log)


def is_pair(first: Card, second: Card) -> bool:
    """Two of one Piffany card, or two parts of one henchman."""
    if first in PARTS and second in PARTS:
        return first < second and COLOUR[first] == COLOUR[second]
    return first in ITEMS and first == second


@lru_cache(maxsize=512)
def discards(hand: Cards, pairs: tuple[int, ...]) -> tuple[Discard, ...]:
    parts = [card for card in hand if card in PARTS]
    return (
        *(Discard(first, second) for first, second in combinations(parts, 2) if COLOUR[first] == COLOUR[second]),
        *(Discard(item, item, earlier) for item, earlier in zip(ITEMS, pairs, strict=True) if hand.count(item) > 1),
    )


def why_not_discard(state: Position, seat: int, move: Discard) -> str | None:
    player = state.players[seat]
    if state.ends_at is not None:
        return LAST_SAND
    if player.draft is not None:
        return DRAFTING
    if move.first not in CARDS or not is_pair(move.first, move.second):
        return "A pair is two identical Piffany cards, or two parts of one colour."
    if move.earlier != (player.pairs[move.first - ITEMS.start] if move.first in ITEMS else 0):
        return "You have discarded that pair already."
    if lacking(player.hand, (move.first, move.second)):
        return f"You do not hold {spelled(state.box.names, (move.first, move.second))}."
    return None


def discard(state: Position, seat: int, move: Discard, log: Log) -> None:
    player, pair = state.players[seat], (move.first, move.second)
    offers.keep_quotes(state, seat)
    player.hand = without(player.hand, pair)
    memory.note_gone(player, pair)
    player.pairs = tuple(earlier + (item == move.first) for item, earlier in zip(ITEMS, player.pairs, strict=True))
    state.discards += pair
    log.append(Event(f"{who(seat)} discards {spelled(state.box.names, pair)}.", reveals=True))
    offers.follow_hand(state, seat, log)
    draw(state, seat, 1, log)
    offers.fill_slots(state, seat)


ACTIONS: Actions = {
    Heal: Action(heal, why_not_heal),
    Discard: Action(discard, why_not_discard),
}
