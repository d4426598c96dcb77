"""A seat's legal moves, sorted by kind with the most useful first."""

from collections.abc import Sequence

from engines.core import Move
from engines.nodwick.components.cards import KIND
from engines.nodwick.moves import Accept, Consider, Discard, Heal
from engines.nodwick.text.planning import gain, loss
from engines.nodwick.views import NodwickView


class Panel:
    """What the labels and the prompt share, worked out once."""

    def __init__(self, view: NodwickView, seat: int, legal: Sequence[Move], slots: Sequence[int]) -> None:
        self.view, self.seat, self.legal, self.slots = view, seat, legal, slots
        self.box, self.hand, self.body = view.box, view.hand, view.seats[seat].body
        self.offers = {offer.id: offer for offer in view.offers}
        self.ways = [move for move in legal if isinstance(move, Accept | Consider)]
        self.takes = {move.offer: move for move in reversed(self.ways)}
        heals = [move for move in legal if isinstance(move, Heal)]
        self.heals = sorted(heals, key=lambda move: -gain(self.box, self.body, move.part))
        self.best_heals = {KIND[move.part]: move for move in reversed(self.heals)}
        pairs = [move for move in legal if isinstance(move, Discard)]
        self.pairs = sorted(pairs, key=lambda move: loss(self.box, self.hand, self.body, (move.first, move.second)))
