"""What cards, offers and the time that is left are worth."""

from engines.nodwick.components.cards import (
    ANY_CARD,
    CARDS,
    FITS,
    ITEMS,
    KINDS,
    OF_COLOUR,
    OF_KIND,
    Cards,
    Face,
    Faces,
    cover,
    joined,
    without,
)
from engines.nodwick.position import Offer, Position
from engines.nodwick.text.planning import Plan, plan

BLIND_CARDS = (0.36, 0.26, 0.16, 0.0)
"""What all of an offer's hidden cards are worth together, by how much junk its maker has sold to this seat."""
THRIFT = (-0.2, 0.8)
"""What is added to each Piffany card's worth, at the end and early on: they run short, but score nothing in hand."""
EARLY_PASSES = 12
EARLY_PARTS = 4
"""It is early while so many passes are to come, and so many parts after the next one."""
DOUBT = (0.35, 0.6)
"""As `text.planning.DOUBT`, at the end and early on."""
DOUBT_PASSES = 5
PASSES_PER_HEAL = 3.0
"""How often a player passes the hourglass, on average, between two heals of a rival."""
AMBITION = 0.8
"""The share of the Piffany cards that it expects for each missing part, below which a part is too cheap."""
DEAREST = 4
HURRY = 4
"""With fewer passes to come, any part will do."""


class Appraisal:
    """What cards and offers are worth to one seat."""

    def __init__(self, state: Position, seat: int) -> None:
        self.state, self.seat, self.player = state, seat, state.players[seat]
        self.plan = self.plan_with(self.player.hand)
        self.own = [offer for offer in state.offers if offer.maker == seat]

    def plan_with(self, hand: Cards) -> Plan:
        return plan(self.state.box, hand, self.player.body)

    def loss(self, cards: Cards) -> float:
        return self.plan.worth - self.plan_with(without(self.player.hand, cards)).worth

    def needs(self) -> list[Face]:
        """The most urgent first: the last cards for a part, then parts that it lacks, then the other cards."""
        goals = self.plan.goals
        near = [item for goal in goals if len(goal.missing) <= 2 for item in goal.missing]
        far = [item for goal in goals for item in goal.missing]
        return list(dict.fromkeys((*near, *(OF_KIND[kind] for kind in self.plan.absent), *far)))

    def cheapest(self, wants: Faces) -> Cards | None:
        hand = self.player.hand
        found = cover(wants, self.plan.spare)
        if found is None and cover(wants, hand) is not None:
            fitting = [card for card in hand if any(card in FITS[want] for want in wants)]
            found = cover(wants, tuple(sorted(fitting, key=lambda card: self.loss((card,)))))
        return None if found is None else tuple(sorted(found[0]))

    def blind_worth(self, seller: int) -> float:
        """Junk is a part that came concealed, and for which it has found no use."""
        used = (*ITEMS, *self.player.body, *(goal.part for goal in self.plan.goals))
        junk = sum(each.seller == seller and each.card not in used for each in self.player.purchases)
        return BLIND_CARDS[min(junk, len(BLIND_CARDS) - 1)]

    def profit(self, offer: Offer) -> float:
        """A card of which only the colour or kind is shown counts as the worst that it could be."""
        if (payment := self.cheapest(offer.wants)) is None:
            return -1.0
        hand = joined(without(self.player.hand, payment), [face for face in offer.shown if face in CARDS])
        for face in offer.shown:
            if face in OF_KIND or face in OF_COLOUR:
                hand = min((joined(hand, (part,)) for part in sorted(FITS[face])), key=self._worth)
        return self._worth(hand) - self.plan.worth + self.blind_worth(offer.maker) * (ANY_CARD in offer.shown)

    def _worth(self, hand: Cards) -> float:
        return self.plan_with(hand).worth


def least_cost(items: int, passes: int, missing_parts: int) -> int:
    """The cheapest part worth a place in the henchman, since Piffany cards left at the end score nothing."""
    if passes < HURRY or not missing_parts:
        return 0
    return min(DEAREST, int(AMBITION * (items + passes) / missing_parts))


def passes_left_to(state: Position, seat: int) -> int:
    """The passes left to the seat, until enough rivals have finished."""
    if state.ends_at is not None:
        return 0
    missing = sorted(len(KINDS) - len(player.body) for other, player in enumerate(state.players) if other != seat)
    last_needed = min(state.box.endings[state.player_count].finishers, len(missing)) - 1
    return round(missing[last_needed] * PASSES_PER_HEAL)


def thrift(passes: int, missing_parts: int) -> float:
    return _between(THRIFT, min(passes / EARLY_PASSES, (missing_parts - 1) / EARLY_PARTS))


def doubt(passes: int) -> float:
    return _between(DOUBT, passes / DOUBT_PASSES)


def _between(ends: tuple[float, float], share: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * min(1.0, max(0.0, share))
