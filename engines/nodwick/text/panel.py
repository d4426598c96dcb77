"""A seat's legal moves, sorted by kind with the most useful first."""

from collections.abc import Sequence

from engines.core import Move
from engines.nodwick.components.cards import CARDS, FITS, OF_KIND, Cards, cover, joined, lacking, without
from engines.nodwick.moves import Accept, Consider, Discard, Heal
from engines.nodwick.position import Offer
from engines.nodwick.text.planning import loss, plan
from engines.nodwick.views import NodwickView

CLEAR_GAIN = 0.25
"""In promised points: more than swapping spare cards makes."""


class Panel:
    """What the labels and the prompt share, worked out once."""

    def __init__(self, view: NodwickView, seat: int, legal: Sequence[Move]) -> None:
        self.view, self.seat, self.legal = view, seat, legal
        self.box, self.hand, self.body = view.box, view.hand, view.seats[seat].body
        self.plan = plan(self.box, self.hand, self.body)
        self.offers = {offer.id: offer for offer in view.offers}
        self.ways = [move for move in legal if isinstance(move, Accept | Consider)]
        self.takes = {move.offer: move for move in reversed(self.ways)}
        self.too_dear = [each for each in view.offers if each.is_open_to(seat) and each.id not in self.takes]
        heals = [move for move in legal if isinstance(move, Heal)]
        self.heals = sorted(heals, key=lambda move: -self.box.gain(self.body, move.part))
        pairs = [move for move in legal if isinstance(move, Discard)]
        self.pairs = sorted(pairs, key=lambda move: loss(self.box, self.hand, self.body, (move.first, move.second)))

    def verdict(self, offer: Offer) -> int:
        """Whether taking an offer helps (1) or hurts (-1), since nobody has time to hold each against their hand."""
        paid = self._payment(offer)
        hand = joined(without(self.hand, paid), [face for face in offer.shown if face in CARDS])
        change = plan(self.box, hand, self.body).worth - self.plan.worth
        if change < 0 and lacking(self.plan.spare, paid):
            return -1
        absent = [FITS[OF_KIND[kind]] for kind in self.plan.absent]
        return int(change > CLEAR_GAIN or any(FITS[face] <= kind for face in offer.shown for kind in absent))

    def _payment(self, offer: Offer) -> Cards:
        if isinstance(move := self.takes[offer.id], Accept):
            return move.payment
        found = cover(offer.wants, self.plan.spare) or cover(offer.wants, self.hand)
        assert found is not None
        return tuple(found[0])
