"""Dealing the cards, and choosing who holds the hourglass first."""

from typing import TypeVar

from engines.core import Rng
from engines.nodwick.components.box import Deck
from engines.nodwick.position import SAND, Glass, Player, Position
from engines.nodwick.rules.starting import COUNTDOWN

P = TypeVar("P", bound=Position)

DEALT = 6


def set_up(state_type: type[P], players: int, options: frozenset[str], box: Deck, rng: Rng) -> P:
    cards = rng.shuffled(box.cards)
    return state_type(
        box=box,
        rng=rng,
        serials=[1] * players,
        lenient="lenient" in options,
        players=[Player(tuple(sorted(cards[seat * DEALT : (seat + 1) * DEALT]))) for seat in range(players)],
        glass=Glass(rng.below(players), SAND),
        unready=tuple(range(players)),
        starts_at=COUNTDOWN,
        pile=cards[players * DEALT :],
    )
