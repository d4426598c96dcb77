"""How the computer trades: what it takes, what it asks for, and what it pays with."""

from engines.core import Rng
from engines.nodwick.components.cards import ANY_CARD, ANY_PART, FITS, ITEMS, Card, Faces, lacking
from engines.nodwick.computer.values import Appraisal
from engines.nodwick.moves import Accept, Answer, Ask, Decline, Give, Hush, NodwickMove, Pay, Send, Want, Withdraw
from engines.nodwick.position import Draft, Fate, Offer, Payment
from engines.nodwick.rules import offers, trading
from engines.nodwick.rules.drafting import picks_of
from engines.nodwick.rules.healing import fits

MARGIN = 0.05
"""The least profit for which it takes an offer."""
BACK_OUT_LOSS = -0.5
"""The loss at which it backs out of paying for an offer."""
PATIENCE = 35.0
"""How long an offer or call of its own may stand."""
OFFER_GAP = 12.0
"""The least time between two offers of its own."""


class Trader(Appraisal):
    """One seat's next step in trading."""

    sells_parts = False
    """It pays with any spare part before a Piffany card."""
    offers_stand = 2 * PATIENCE

    def bargains(self, margin: float) -> list[Accept]:
        """The offers that pay, the best first, each with the payment that it would choose."""
        offered = [offer for offer in self.state.offers if offer.is_open_to(self.seat)]
        rated = [(self.profit(offer), offer) for offer in offered if offers.can_meet(self.player, offer)]
        rated.sort(key=lambda each: -each[0])
        return [Accept(offer.id, self.cheapest(offer.wants) or ()) for profit, offer in rated if profit > margin]

    def take(self, bargain: Accept) -> NodwickMove | None:
        """The first click towards a bargain."""
        offer = self.state.offer(bargain.offer)
        return None if offer is None else trading.way_to_take(self.player, offer)

    def regrets(self, offer: Offer) -> bool:
        """Whether it would no longer make this offer of its own."""
        needs = self.needs()
        unwanted = not any(FITS[want] <= FITS[need] for want in offer.wants for need in needs)
        return unwanted or bool(lacking(self.plan.spare, offers.staked(self.player, offer.id)))

    def tidy(self) -> NodwickMove | None:
        """Withdraw what it would now regret, and give whoever addressed it a clear no."""
        needs, clock = self.needs(), self.state.clock
        for offer in self.own:
            if self.regrets(offer):
                return Withdraw(offer.id)
        for offer in self.state.offers:
            if offer.to == self.seat:
                return Decline(offer.id)
        for call in self.state.calls:
            if call.caller == self.seat and (clock > call.made + 2 * PATIENCE or call.wants[0] not in needs):
                return Hush(call.id)
        return next((Withdraw(offer.id) for offer in self.own if clock > offer.made + self.offers_stand), None)

    def recent(self) -> list[Offer]:
        return [*self.own, *(each.offer for each in self.state.closed if each.offer.maker == self.seat)]

    def answer_a_call(self) -> Answer | None:
        """With a spare card, and only once."""
        recent = self.recent()
        for call in self.state.calls:
            cards = trading.called_cards(self.player, call)
            answered = any(offer.to == call.caller and offer.made >= call.made for offer in recent)
            if call.caller != self.seat and cards and not answered and not lacking(self.plan.spare, cards):
                return Answer(call.id)
        return None

    def ask_for_a_card(self, rng: Rng) -> Ask | None:
        """Ask for something, with one fresh offer at a time and two in all."""
        state, needs, recent = self.state, self.needs(), self.recent()
        fresh = [offer for offer in self.own if state.clock < offer.made + PATIENCE]
        if fresh or len(self.own) > 1 or any(state.clock < each.made + OFFER_GAP for each in recent):
            return None
        if not self.to_give() and any(call.caller == self.seat for call in state.calls):
            return None
        asked = [want for offer in self.own for want in offer.wants]
        wishes = [need for need in needs if need not in asked][:3]
        return Ask(wishes[min(rng.below(len(wishes)), rng.below(len(wishes)))]) if wishes else None

    def fill_in(self, draft: Draft) -> NodwickMove:
        """The next step towards sending a draft, be it its own or one that a person left."""
        if not draft.asks:
            return Want(next(iter(self.needs()), ANY_CARD))
        price = self._price(draft.wants)
        if (draft.to is None or not draft.gives) and len(draft.gives) < len(price):
            return Give(next(card for card in price if card not in draft.cards))
        return Send(self.player.sent)

    def to_give(self) -> list[Card]:
        """The spare cards to pay with, those that rivals have asked for first."""
        state = self.state
        wanted = trading.demand(state.offers, state.calls, self.seat)
        bodies = [state.players[other].body for other in state.partners(self.seat)]
        useful = [
            card
            for card in self.plan.spare
            if self.sells_parts or card in ITEMS or any(fits(body, card) for body in bodies)
        ]
        tried = [card for each in state.closed[-8:] if each.offer.maker == self.seat for card in each.offer.shown]
        tried += [card for offer in self.own for card in offer.shown]

        def appeal(card: Card) -> tuple[bool, bool, bool]:
            return (
                any(card in FITS[want] for want in wanted if want < ANY_PART),
                card not in tried,
                (card in ITEMS) != self.sells_parts,
            )

        return sorted(useful, key=appeal, reverse=True)

    def _price(self, wants: Faces) -> list[Card]:
        """One card, or two once a single one has found no taker."""
        to_give = [card for card in self.to_give() if not any(card in FITS[want] for want in wants)]
        failed = [each.offer for each in self.state.closed if each.fate is not Fate.TAKEN]
        spurned = any(offer.maker == self.seat and offer.wants == wants for offer in (*failed, *self.own))
        return list(dict.fromkeys(to_give))[: 1 + spurned]

    def pay(self, payment: Payment) -> NodwickMove:
        offer = self.state.offer(payment.offer)
        assert offer is not None
        cards = self.cheapest(offer.wants)
        if cards is None or self.profit(offer) < BACK_OUT_LOSS:
            return Decline(offer.id)
        if len(cards) == 1 or payment.cards == cards:
            return Accept(offer.id, cards)
        pick = min(set(picks_of(cards)).symmetric_difference(payment.gives))
        return Pay(offer.id, pick.face, pick.copy)
