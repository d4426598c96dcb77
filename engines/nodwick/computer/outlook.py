"""What a hand will still score, when each Piffany card and each empty place in the henchman has a price."""

from collections import Counter
from functools import lru_cache
from math import exp, log1p, sqrt
from typing import NamedTuple

from engines.nodwick.components.box import Deck
from engines.nodwick.components.cards import COLOUR, HENCHMEN, ITEMS, KIND, KINDS, PARTS, Card, Cards
from engines.nodwick.position import Position
from engines.nodwick.rules.ending import LAST_CHANCE
from engines.nodwick.rules.healing import HEAL_DRAWS, candidates

PASSES_PER_CARD = 1.25
"""A rival's passes for each Piffany card that its missing parts cost."""
PASSES_SAVED = 0.4
"""By each card that it holds beyond a usual five."""
USABLE = 0.62
"""The Piffany cards that a draw brings, with what its junk trades for."""
CARD_PRICE = (0.55, 0.15)
"""When they are short, and when they are plenty."""
PLENTY = 2.2
"""The Piffany cards to be expected, as a multiple of what average parts would cost, at which they are plenty."""
CHOOSINESS = 1.1
"""The cost of the part that it hopes to find for an empty place, as a multiple of the average."""
PATIENCE = 2.0
"""The passes for each empty place that make such a find likely."""
ODDS = (0.3, 0.85)
"""Of getting one certain card, with no passes left and with many."""
SOFTNESS = 0.4
"""By about so many points, a part may turn out better or worse than its place's price."""


class Need(NamedTuple):
    item: Card
    copies: int
    rarity: float
    """How many cards of a usual kind are as hard to get as one of these."""


class Terms(NamedTuple):
    """The parts of a hand's worth, as the rule of thumb and the model both weigh them."""

    cards: float
    """The Piffany cards at their price."""
    ready: float
    """What the parts that can be healed score above the price of their cards and places."""
    promise: float
    """The same for the other planned parts, by their odds."""
    reserves: float
    """The same for the parts that are second choice."""
    glut: float
    """The price of the spare copies of a Piffany card after the first."""
    junk: float
    """The parts in hand, as something to sell or discard."""
    gross: float = 0.0
    """What the planned parts score, by their odds."""
    gaps: float = 0.0
    """The empty places with no part in hand."""
    stock: float = 0.0
    """The Piffany cards, while there is time to use them."""
    size: float = 0.0
    """All cards, which break ties."""


RULE_OF_THUMB = Terms(cards=1.0, ready=1.0, promise=1.0, reserves=0.05, glut=-0.45, junk=0.2)
"""A weight for each term."""


class Outlook:
    """One seat's prices, which follow from the time and the cards that it can expect."""

    def __init__(self, state: Position, seat: int) -> None:
        box, player = state.box, state.players[seat]
        self.needs, mean_cost = _costs(box)
        self.missing = len(KINDS) - len(player.body)
        self.passes = passes = _passes_left(state, seat, mean_cost)
        self.time = 1.0 if state.ends_at is None else min(1.0, (state.ends_at - state.clock) / LAST_CHANCE)
        """The share of a last action that there is still time for."""
        places = max(1, self.missing)
        self.early = early = 1 - exp(-passes / 5)
        draws = passes + HEAL_DRAWS * (places - 1) * early
        self.supply = (sum(card in ITEMS for card in player.hand) + USABLE * draws) / places / mean_cost
        plenty = min(1.0, max(0.0, (self.supply - 1) / (PLENTY - 1)))
        self.card_price = early * (CARD_PRICE[0] + plenty * (CARD_PRICE[1] - CARD_PRICE[0])) * bool(self.missing)
        found = 1 - exp(-passes / (PATIENCE * (places + 1)))
        self.place_price = found * ((1 - self.card_price) * mean_cost * CHOOSINESS + 0.3)
        self.odds = (ODDS[0] + (ODDS[1] - ODDS[0]) * (1 - exp(-passes / 8))) * self.time
        self.hope = self.time * bool(self.missing) * (1 + 2 * early) / 3
        self._costs = box.costs
        self._margins = [len(cost) * (1 - self.card_price) - self.place_price for cost in box.costs]

    def surplus(self, body: Cards, part: Card) -> float:
        """What healing the part scores above the price of its cards and its place."""
        colours = _colours(body)
        return self._margins[part] + _match(colours[COLOUR[part]], max(colours))

    def terms(self, hand: Cards, body: Cards) -> Terms:
        """It plans the most promising part first, and each further one with the cards that are left."""
        held = [0] * ITEMS.start + [hand.count(item) for item in ITEMS]
        items, colours, options = sum(held), _colours(body), candidates(hand, body)
        ready = promise = reserves = gross = 0.0
        gaps = len(KINDS) - len(body)
        softness = SOFTNESS * self.early + 0.01
        while options:
            lead, rated = max(colours), []
            for part in options:
                short = 0.0
                for item, needed, rarity in self.needs[part]:
                    if needed > held[item]:
                        short += (needed - held[item]) * rarity
                surplus = self._margins[part] + _match(colours[COLOUR[part]], lead)
                hope = max(surplus, 0.0) + softness * log1p(exp(-abs(surplus) / softness))
                rated.append((hope * self.odds**short, short, part))
            worth, short, part = max(rated)
            if short:
                promise += worth
            else:
                ready += worth * self.time
            gross += (len(self._costs[part]) + _match(colours[COLOUR[part]], lead)) * self.odds**short * self.time
            gaps -= 1
            kind, options = KIND[part], []
            for other_worth, _, other in rated:
                if KIND[other] != kind:
                    options.append(other)
                elif other != part:
                    reserves += other_worth * self.early
            colours[COLOUR[part]] += self.odds**short / 2
            for item, needed, _ in self.needs[part]:
                held[item] = max(0, held[item] - needed)
        glut = sum(copies - 1 for copies in held[ITEMS.start :] if copies)
        junk = (len(hand) - items) * self.card_price
        return Terms(
            items * self.card_price,
            ready,
            promise,
            reserves,
            glut * self.card_price,
            junk,
            gross,
            gaps * self.hope,
            items * self.hope,
            len(hand),
        )


def _colours(body: Cards) -> list[float]:
    colours = [0.0] * HENCHMEN
    for part in body:
        colours[COLOUR[part]] += 1
    return colours


def _match(alike: float, lead: float) -> float:
    """What a part adds to the colour bonus, beyond the point that any henchman gets. Early on, any colour may lead."""
    return max(alike + 1 - lead, 0.0) if lead > 1 else 0.2 + 0.8 * alike


def _passes_left(state: Position, seat: int, mean_cost: float) -> float:
    """Until enough rivals have finished."""
    if state.ends_at is not None:
        return 0.0
    passes = sorted(
        max(
            1.5 * missing, PASSES_PER_CARD * mean_cost * missing - PASSES_SAVED * (len(player.hand) - 5) * bool(missing)
        )
        for other, player in enumerate(state.players)
        if other != seat
        for missing in [len(KINDS) - len(player.body)]
    )
    return passes[min(state.box.endings[state.player_count].finishers, len(passes)) - 1]


@lru_cache(maxsize=8)
def _costs(box: Deck) -> tuple[list[list[Need]], float]:
    """By part, what it needs; and the mean number of cards."""
    usual = (len(box.cards) - len(PARTS)) / len(ITEMS)
    needs = [
        [Need(item, copies, sqrt(usual / box.item(item).copies)) for item, copies in Counter(cost).items()]
        for cost in box.costs
    ]
    return needs, sum(map(len, box.costs)) / len(PARTS)
