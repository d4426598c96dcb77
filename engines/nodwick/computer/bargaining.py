"""The expert's trading: what its hand is worth, and which offer would gain most from the rivals' likely hands."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import exp, fsum
from operator import mul
from typing import NamedTuple

from engines.core import add_up
from engines.nodwick.components.cards import (
    CARDS,
    COLOUR,
    FITS,
    ITEMS,
    PARTS,
    Card,
    Cards,
    Faces,
    Reveal,
    cover,
    joined,
    lacking,
    without,
)
from engines.nodwick.computer.hard import HARD_MARGIN, HardTrader
from engines.nodwick.computer.outlook import Outlook
from engines.nodwick.computer.pricing import STALE, asked_for, row_of, weighed
from engines.nodwick.computer.trading import Trader
from engines.nodwick.moves import Ask, Give, NodwickMove, Send, SendFor, Show, Want
from engines.nodwick.position import Draft, Fate, Offer, Position
from engines.nodwick.rules import offers
from engines.nodwick.rules.healing import fits
from engines.nodwick.text.planning import Plan

GIVABLE = (5, 4)
WISHES = (5, 4)
"""How many Piffany cards and how many parts it thinks of giving, and of asking for."""
MOST_GIVEN = 3
CHECKED = 10
"""The most promising offers, which are valued as a whole and not card by card."""
WAVERING = 0.15
"""By about so many points, a rival may judge an offer otherwise than expected."""
ASKED_FOR_BONUS = 0.5
RIVALRY = 0.1
"""The share of a rival's profit that counts as its own loss."""
CLICK = 0.04
"""What the time for one more field of an offer is worth."""
REGRET = 0.3
"""The loss at which it withdraws an offer."""


class ExpertTrader(Trader):
    """It values a hand by its outlook, with a weight for each term."""

    def __init__(self, state: Position, seat: int, weights: Sequence[float]) -> None:
        self.outlook, self.weights = Outlook(state, seat), weights
        self._worths: dict[Cards, float] = {}
        super().__init__(state, seat)

    def worth(self, hand: Cards, body: Cards) -> float:
        return fsum(map(mul, self.weights, self.outlook.terms(hand, body)))

    def plan_with(self, hand: Cards) -> Plan:
        return super().plan_with(hand)._replace(worth=self._worth(hand))

    def _worth(self, hand: Cards) -> float:
        if hand not in self._worths:
            self._worths[hand] = self.worth(hand, self.player.body)
        return self._worths[hand]

    def gain(self, given: Cards, got: Cards) -> float:
        return self._worth(joined(without(self.player.hand, given), got)) - self.plan.worth

    def loss(self, cards: Cards) -> float:
        return -self.gain(cards, ())

    def cheapest(self, wants: Faces) -> Cards | None:
        fitting = [card for card in self.player.hand if any(card in FITS[want] for want in wants)]
        found = cover(wants, tuple(sorted(fitting, key=lambda card: self.loss((card,)))))
        return None if found is None else tuple(sorted(found[0]))

    def blind_worth(self, seller: int) -> float:
        """What is sold face down is mostly junk."""
        return super().blind_worth(seller) * self.outlook.card_price / 2

    def regrets(self, offer: Offer) -> bool:
        if not all(want in CARDS for want in offer.wants):
            return super().regrets(offer)
        return self.gain(offers.staked(self.player, offer.id), offer.wants) < -REGRET


class Deal(NamedTuple):
    """A whole offer to the table."""

    shown: Cards
    hidden: Cards
    wants: Cards
    """At most one of them is a part."""

    @property
    def gives(self) -> Cards:
        return joined(self.shown, self.hidden)

    def completes(self, draft: Draft) -> bool:
        concealed = [pick.face for pick in draft.gives if pick.reveal is not Reveal.ALL]
        rows = self.wants if any(want in PARTS for want in draft.wants) else map(row_of, self.wants)
        return not (lacking(self.gives, draft.cards) or lacking(self.hidden, concealed) or lacking(rows, draft.wants))

    def next_click(self, draft: Draft | None, sent: int) -> NodwickMove:
        if draft is None:
            return Ask(row_of(self.wants[0]))
        if more := lacking(draft.cards, self.gives):
            return Give(more[0], _free_copy([pick.copy for pick in draft.gives if pick.face == more[0]]))
        for pick in draft.gives:
            if pick.face in self.hidden and pick.reveal is not Reveal.NOTHING:
                return Show(pick.face, pick.copy, Reveal.NOTHING)
        if more := lacking([pick.face for pick in draft.asks], map(row_of, self.wants)):
            return Want(more[0], _free_copy([pick.copy for pick in draft.asks if pick.face == more[0]]))
        return Send(sent) if draft.wants == self.wants else SendFor(sent, COLOUR[self.wants[0]])


class Buyer:
    """One guess at a rival, who is taken to judge an offer as hard does."""

    def __init__(self, trader: Trader, weight: float, seller: int) -> None:
        self.trader, self.weight, self.hand = trader, weight, trader.player.hand
        self.asked, self.blind = asked_for(trader.state, trader.seat), trader.blind_worth(seller)

    def profit(self, got: Cards, given: Cards) -> float:
        after = self.trader.plan_with(joined(without(self.hand, given), got))
        return after.worth - self.trader.plan.worth + ASKED_FOR_BONUS * (not self.asked.isdisjoint(got))


class Market:
    """The offers that one seat could make, tried on its rivals' hands in several worlds."""

    def __init__(self, me: ExpertTrader, worlds: Sequence[Position]) -> None:
        self.me, state = me, me.state
        self.rivals = [
            [Buyer(*guess, me.seat) for guess in weighed([HardTrader(world, rival) for world in worlds])]
            for rival in state.partners(me.seat)
        ]
        self.buyers = [buyer for guesses in self.rivals for buyer in guesses]
        fresh = [offer for offer in me.own if state.clock < offer.made + STALE]
        self.staked = [card for offer in fresh for card in offers.staked(me.player, offer.id)]
        self.asked = [want for offer in fresh for want in offer.wants]
        spurned = [each.offer for each in state.closed[-8:] if each.fate is not Fate.TAKEN]
        self.tried = [offer for offer in (*me.own, *spurned) if offer.maker == me.seat]

    def best(self, draft: Draft | None) -> tuple[float, Deal] | None:
        """The deal that gains most on average, of those that the draft can still become."""
        guessed = sorted(self._guessed(draft), reverse=True)[:CHECKED]
        return max(((self._checked(deal), deal) for _, deal in guessed), default=None)

    def _wishes(self, rows: Faces) -> list[Card]:
        odds = defaultdict[Card, float](float)
        for buyer in self.buyers:
            for card in dict.fromkeys(buyer.trader.plan.spare):
                odds[card] += buyer.weight
        wanted = [card for card in odds if card in ITEMS or fits(self.me.player.body, card)]
        hopes = {card: self.me.gain((), (card,)) * min(1.0, odds[card]) for card in wanted if card not in self.asked}
        ranked = sorted(hopes, key=lambda card: (row_of(card) not in rows, -hopes[card]))
        return _first(ranked, *WISHES)

    def _wants(self, draft: Draft | None) -> list[Cards]:
        rows = draft.wants if draft else ()
        wishes = list(dict.fromkeys([*(row for row in rows if row in CARDS), *self._wishes(rows)]))
        items = [wish for wish in wishes if wish in ITEMS]
        pairs = [(min(one, item), max(one, item)) for one in wishes for item in items[:3]]
        found = dict.fromkeys([*((wish,) for wish in wishes), *pairs])
        return [
            wants for wants in found if not lacking((*wants, *(row_of(want) for want in wants if want in PARTS)), rows)
        ]

    def _bundles(self, draft: Draft | None) -> list[tuple[float, Cards, Cards, list[float]]]:
        """What it could give: its loss, the cards shown and hidden, and their worth to each buyer, card by card."""
        me, drafted = self.me, draft.cards if draft else ()
        free = dict.fromkeys(lacking([*self.staked, *drafted], me.player.hand))
        losses = {card: me.loss((card,)) for card in (*free, *drafted)}
        bodies = [guesses[0].trader.player.body for guesses in self.rivals]
        appeal = {
            card: sum(fits(body, card) for body in bodies) * len(me.state.box.costs[card]) / 50
            for card in free
            if card in PARTS
        }
        cards = _first(sorted(free, key=lambda card: losses[card] - appeal.get(card, 0.0)), *GIVABLE)
        worths = {card: [buyer.profit((card,), ()) for buyer in self.buyers] for card in (*cards, *drafted)}
        junk = min(
            (card for card in (*drafted, *cards) if card in PARTS), key=lambda card: fsum(worths[card]), default=None
        )
        if draft:
            junk = next(
                (pick.face for pick in draft.gives if pick.reveal is not Reveal.ALL and pick.face in PARTS), junk
            )
        blind = [buyer.blind for buyer in self.buyers]
        bundles: list[tuple[float, Cards, Cards, list[float]]] = []
        for size in range(not drafted, MOST_GIVEN - len(drafted) + 1):
            for more in combinations(cards, size):
                given = joined(drafted, more)
                loss = add_up(losses[card] + CLICK for card in given)
                bundles.append((loss, given, (), [*map(fsum, zip(*(worths[card] for card in given), strict=True))]))
                if junk is not None and junk in given:
                    shown = without(given, (junk,))
                    sums = [*map(fsum, zip(blind, *(worths[card] for card in shown), strict=True))]
                    bundles.append((loss + CLICK, shown, (junk,), sums))
        return bundles

    def _guessed(self, draft: Draft | None) -> Iterator[tuple[float, Deal]]:
        bundles = self._bundles(draft)
        for wants in self._wants(draft):
            gain = self.me.gain((), wants)
            prices = [
                (index, buyer.weight, HARD_MARGIN - WAVERING - buyer.profit((), wants))
                for index, buyer in enumerate(self.buyers)
                if not lacking(buyer.hand, wants)
            ]
            for loss, shown, hidden, worths in bundles:
                if gain - loss < 0.1:
                    continue
                takers = 0.0
                for index, weight, price in prices:
                    if (over := worths[index] - price) > 0:
                        takers += weight if over > 2 * WAVERING else weight * over / (2 * WAVERING)
                if takers and self._is_new(deal := Deal(shown, hidden, wants)) and (not draft or deal.completes(draft)):
                    yield (gain - loss) * (1 - exp(-takers)), deal

    def _is_new(self, deal: Deal) -> bool:
        """It neither asks for a card that it gives, nor repeats an offer that found no taker."""
        for offer in self.tried:
            if offer.wants == deal.wants and not lacking(offer.shown, deal.shown):
                return False
        return not any(want in deal.shown or want in deal.hidden for want in deal.wants)

    def _checked(self, deal: Deal) -> float:
        """The mean gain, which is nothing where nobody takes it."""
        gain, total, unsold = self.me.gain(deal.gives, deal.wants), 0.0, 1.0
        for guesses in self.rivals:
            sold = 0.0
            for buyer in guesses:
                if not lacking(buyer.hand, deal.wants):
                    profit = buyer.profit(deal.shown, deal.wants)
                    over = profit + buyer.blind * len(deal.hidden) - HARD_MARGIN
                    odds = buyer.weight * min(1.0, max(0.0, (over + WAVERING) / (2 * WAVERING)))
                    total += unsold * odds * (gain - RIVALRY * profit)
                    sold += odds
            unsold *= 1 - sold
        return total - CLICK * (len(deal.gives) + len(deal.hidden) + len(deal.wants) - 2)


def _first(cards: list[Card], items: int, parts: int) -> list[Card]:
    return [card for card in cards if card in ITEMS][:items] + [card for card in cards if card in PARTS][:parts]


def _free_copy(taken: list[int]) -> int:
    return next(copy for copy in range(len(taken) + 1) if copy not in taken)
