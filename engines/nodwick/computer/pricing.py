"""The hard player's offers, tried out on the rivals' hands in resampled states before they are made."""

from collections import defaultdict

from msgspec.structs import replace

from engines.core import Advice, Rng, add_up
from engines.nodwick.components.cards import (
    ANY_PART,
    CARDS,
    COLOUR,
    FITS,
    ITEMS,
    KIND,
    OF_KIND,
    PARTS,
    Card,
    Cards,
    Face,
    Faces,
    Reveal,
    cover,
    joined,
    without,
)
from engines.nodwick.computer.trading import MARGIN, Trader
from engines.nodwick.moves import Ask, Give, NodwickMove, Send, SendFor, Show, Want
from engines.nodwick.position import Draft, Position
from engines.nodwick.rules import offers
from engines.nodwick.rules.healing import fits
from engines.nodwick.state import NodwickState

MOST_GIVEN = 4
MOST_WANTED = 2
GIVABLE = (4, 3)
WISHES = (3, 4)
"""How many Piffany cards and how many parts it thinks of giving, and of asking for."""
ASKED_FOR_BONUS = 0.7
"""What a card is worth to a rival who has asked for it, beyond what a guessed hand makes of it."""
WORTH_ASKING = 0.1
LEAST_IMPROVEMENT = 0.03
"""The least by which one more field must improve an offer."""
POSITIONS_PER_WORLD = 100
STALE = 18.0
"""After this long, every rival has had a look at an offer."""
UNLIKELY = 0.15
"""What is left of a guess's weight for each thing that speaks against it."""


class Pricer:
    def __init__(self, state: NodwickState, trader: Trader, rng: Rng, budget: int) -> None:
        self.me = trader
        rivals = state.partners(trader.seat)
        worlds = [state.resample(trader.seat, rng) for _ in range(max(1, budget // POSITIONS_PER_WORLD))]
        self.guesses = [weighed([Trader(world, rival) for world in worlds]) for rival in rivals]
        self.asked = {rival: asked_for(state, rival) for rival in rivals}
        fresh = [offer for offer in trader.own if state.clock < offer.made + STALE]
        staked = [card for offer in fresh for card in offers.staked(trader.player, offer.id)]
        self.to_give = _shortlist([card for card in dict.fromkeys(trader.to_give()) if card not in staked], *GIVABLE)
        self.wishes = self._wishes([want for offer in fresh for want in offer.wants])

    def _wishes(self, asked: list[Face]) -> list[Face]:
        """The cards most worth asking for: Piffany cards, and exact parts that suit those in hand."""
        me, odds = self.me, defaultdict[Card, float](float)
        for guesses in self.guesses:
            for rival, weight in guesses:
                for card in dict.fromkeys(rival.plan.spare):
                    odds[card] += weight
        hopes = {
            card: (me.plan_with(joined(me.player.hand, (card,))).worth - me.plan.worth) * min(1, odds[card])
            for card in odds
            if card not in asked and (card in ITEMS or fits(me.player.body, card))
        }
        return _shortlist(sorted(hopes, key=lambda card: -hopes[card]), *WISHES)

    def prospect(self, shown: Cards, hidden: Cards, wants: Faces, to: int | None = None) -> float:
        """The mean profit of an offer, which is nothing where nobody takes it."""
        total, unsold, me = 0.0, 1.0, self.me
        kept = without(me.player.hand, shown + hidden)
        for guesses in self.guesses:
            sold = 0.0
            for rival, weight in guesses:
                hand = rival.player.hand
                if to in (None, rival.seat) and (found := cover(wants, rival.plan.spare) or cover(wants, hand)):
                    profit = rival.plan_with(joined(without(hand, found[0]), shown)).worth - rival.plan.worth
                    profit += rival.blind_worth(me.seat) * bool(hidden) + ASKED_FOR_BONUS * (
                        not self.asked[rival.seat].isdisjoint(shown)
                    )
                    if profit > MARGIN:
                        total += unsold * weight * (me.plan_with(joined(kept, found[0])).worth - me.plan.worth)
                        sold += weight
            unsold *= 1 - sold
        return total

    def _adding(self, card: Card, shown: Cards, hidden: Cards, wants: Faces, to: int | None = None) -> float:
        """A part that nobody wants may still sell face down, or together with the other spare parts."""
        openly = self.prospect((*shown, card), hidden, wants, to)
        if card not in PARTS:
            return openly
        best = max(openly, self.prospect(shown, (*hidden, card), wants, to))
        others = [each for each in self.to_give if each in PARTS and each not in (card, *shown, *hidden, *wants)]
        if best > WORTH_ASKING or not others:
            return best
        return max(best, self.prospect((*shown, card, *others), hidden, wants, to))

    def best_ask(self) -> Advice:
        rated = {
            wish: max((self._adding(card, (), (), (wish,)) for card in self.to_give if card != wish), default=0.0)
            for wish in self.wishes
        }
        best = max(rated, key=rated.__getitem__, default=None)
        if best is None or rated[best] <= WORTH_ASKING:
            return Advice(None)
        return Advice(Ask(row_of(best)), rated[best])

    def next_field(self, draft: Draft) -> Advice:
        """Make whichever change improves the offer most, and send it once none does. A colour is named last."""
        colours = [COLOUR[wish] for wish in self.wishes if wish in PARTS and row_of(wish) in draft.wants]
        rated: dict[NodwickMove, float] = {}
        for colour in (draft.colour, *colours):
            for move, worth in self._changes(draft, colour).items():
                rated[move] = max(worth, rated.get(move, worth))
        return Advice(max(rated, key=rated.__getitem__) if rated else self.me.fill_in(draft))

    def _changes(self, draft: Draft, colour: int | None) -> dict[NodwickMove, float]:
        shown = tuple(pick.face for pick in draft.gives if pick.reveal is Reveal.ALL)
        hidden, wants, sent = without(draft.cards, shown), replace(draft, colour=colour).wants, self.me.player.sent
        rated: dict[NodwickMove, float] = {}
        if draft.gives and wants:
            send = Send(sent) if colour == draft.colour else SendFor(sent, colour)
            rated[send] = self.prospect(shown, hidden, wants, draft.to) + LEAST_IMPROVEMENT
            for pick in (pick for pick in draft.gives if pick.reveal is Reveal.ALL and pick.face in PARTS):
                rated[Show(pick.face, pick.copy, Reveal.NOTHING)] = self.prospect(
                    without(shown, (pick.face,)), (*hidden, pick.face), wants, draft.to
                )
        if wants and len(draft.gives) < MOST_GIVEN:
            for card in (card for card in self.to_give if card not in draft.cards + wants):
                rated[Give(card)] = self._adding(card, shown, hidden, wants, draft.to)
        if draft.gives and len(wants) < MOST_WANTED:
            for item in (wish for wish in self.wishes if wish in ITEMS and wish not in draft.cards + wants):
                rated[Want(item)] = self.prospect(shown, hidden, joined(wants, (item,)), draft.to)
        return rated


def _shortlist(cards: list[Card], items: int, parts: int) -> list[Card]:
    return [card for card in cards if card in PARTS][:parts] + [card for card in cards if card in ITEMS][:items]


def row_of(card: Card) -> Face:
    """What a draft for this card starts from."""
    return OF_KIND[KIND[card]] if card in PARTS else card


def asked_for(state: Position, seat: int) -> frozenset[Card]:
    wants = [want for offer in state.offers if offer.maker == seat for want in offer.wants]
    wants += [want for call in state.calls if call.caller == seat for want in call.wants]
    return frozenset[Card]().union(*(FITS[want] for want in wants if want < ANY_PART))


def weighed(guesses: list[Trader]) -> list[tuple[Trader, float]]:
    """The likelier guesses at one rival's hand, with weights that add up to 1."""
    doubts = [_contradictions(guess) for guess in guesses]
    kept = [(guess, UNLIKELY**doubt) for guess, doubt in zip(guesses, doubts, strict=True) if doubt <= min(doubts) + 1]
    total = add_up(weight for _, weight in kept)
    return [(guess, weight / total) for guess, weight in kept]


def _contradictions(rival: Trader) -> int:
    """How much a rival with this hand would have done otherwise. An ignored bargain counts twice."""
    state, spare = rival.state, rival.plan.spare
    ignored = [offer for offer in state.offers if offer.is_open_to(rival.seat) and state.clock > offer.made + STALE]
    return (
        any(not goal.missing for goal in rival.plan.goals)
        + sum(2 * (rival.profit(offer) > MARGIN) for offer in ignored)
        + sum(want in spare for offer in rival.own for want in offer.wants)
        + sum(face in CARDS and face not in spare for offer in rival.own for face in offer.shown)
    )
