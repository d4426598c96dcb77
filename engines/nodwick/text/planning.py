"""What a hand is good for: which parts to go for, what they lack, and which cards are spare.

The panel's advice rests on it, and so does the computer.
"""

from functools import lru_cache
from typing import NamedTuple

from engines.core import add_up
from engines.nodwick.components.box import Deck
from engines.nodwick.components.cards import COLOUR, ITEMS, KIND, KINDS, PARTS, Card, Cards, lacking, without
from engines.nodwick.rules.healing import candidates

DOUBT = 0.76
"""The share of a part's points that is left for each Piffany card that it still lacks."""
SPARE_PART = 0.1
SPARE_ITEMS = (0.3, 0.2, 0.1)
"""The worth of the first, second and any further spare copy of a Piffany card."""


class Goal(NamedTuple):
    part: Card
    missing: Cards


class Plan(NamedTuple):
    worth: float
    """The points that the hand promises."""
    goals: tuple[Goal, ...]
    """At most one part of each kind, the most promising first. Each uses the cards that the earlier ones leave."""
    spare: Cards
    """The least useful first."""
    absent: tuple[int, ...]
    """The kinds that are neither healed nor in hand."""


@lru_cache(maxsize=2048)
def plan(box: Deck, hand: Cards, body: Cards, least: int = 0, doubt: float = DOUBT) -> Plan:
    """Parts that score less than `least` count as spare."""
    items = tuple(card for card in hand if card in ITEMS)
    options = [part for part in candidates(hand, body) if len(box.costs[part]) >= least]
    colours = [COLOUR[part] for part in body]
    worth, goals = 0.0, []
    while options:
        lead = max(map(colours.count, colours), default=0)
        promise, part, missing = max(
            ((len(box.costs[part]) + (colours.count(COLOUR[part]) == lead)) * doubt ** len(missing), part, missing)
            for part in options
            for missing in [lacking(items, box.costs[part])]
        )
        worth += promise
        goals.append(Goal(part, tuple(missing)))
        colours.append(COLOUR[part])
        items = without(items, without(box.costs[part], missing))
        options = [other for other in options if KIND[other] != KIND[part]]

    planned = [goal.part for goal in goals]
    spare = [(SPARE_PART, card) for card in hand if card in PARTS and card not in planned]
    spare += [(SPARE_ITEMS[min(index - items.index(item), 2)], item) for index, item in enumerate(items)]
    present = {KIND[part] for part in (*body, *planned)}
    return Plan(
        worth + add_up(value for value, _ in spare),
        tuple(goals),
        tuple(card for _, card in sorted(spare)),
        tuple(kind for kind in range(len(KINDS)) if kind not in present),
    )


def loss(box: Deck, hand: Cards, body: Cards, cards: Cards) -> float:
    """How much less the hand promises without these cards."""
    return plan(box, hand, body).worth - plan(box, without(hand, cards), body).worth
