"""Cards and what can be said about them, as small numbers.

A card is one of the 48 parts, or one of the six kinds of Piffany card, whose copies cannot be told apart. A face
describes a card: it is the card itself, only its body part, only its colour, any part, or any card. The same faces say
what an offer shows and what it wants.
"""

from collections.abc import Iterable
from enum import IntEnum, StrEnum

Card = int
Face = int
Cards = tuple[Card, ...]
Faces = tuple[Face, ...]


class Kind(StrEnum):
    HEAD = "head"
    TORSO = "torso"
    LEGS = "legs"
    ARMS = "arms"
    SPLEEN = "spleen"
    SOUL = "soul"


class Reveal(IntEnum):
    ALL = 0
    COLOUR = 1
    PART = 2
    NOTHING = 3


KINDS = tuple(Kind)
HENCHMEN = 8
PARTS = range(HENCHMEN * len(KINDS))
ITEMS = range(PARTS.stop, PARTS.stop + 6)
CARDS = range(ITEMS.stop)
OF_KIND = range(CARDS.stop, CARDS.stop + len(KINDS))
OF_COLOUR = range(OF_KIND.stop, OF_KIND.stop + HENCHMEN)
ANY_PART = OF_COLOUR.stop
ANY_CARD = ANY_PART + 1


def part_of(colour: int, kind: int) -> Card:
    return colour * len(KINDS) + kind


KIND = tuple(part % len(KINDS) for part in PARTS)
"""By part, its index in `KINDS`."""
COLOUR = tuple(part // len(KINDS) for part in PARTS)
"""By part, its henchman's index."""

FITS: tuple[frozenset[Card], ...] = (
    *(frozenset({card}) for card in CARDS),
    *(frozenset(part for part in PARTS if KIND[part] == kind) for kind in range(len(KINDS))),
    *(frozenset(part for part in PARTS if COLOUR[part] == colour) for colour in range(HENCHMEN)),
    frozenset(PARTS),
    frozenset(CARDS),
)
"""By face, the cards that it describes. Narrower faces come first."""


def face_of(card: Card, reveal: Reveal) -> Face:
    """The truth about a card, as far as its owner tells it."""
    if reveal is Reveal.ALL:
        return card
    if reveal is Reveal.NOTHING:
        return ANY_CARD
    return OF_COLOUR[COLOUR[card]] if reveal is Reveal.COLOUR else OF_KIND[KIND[card]]


def reveals_of(card: Card) -> tuple[Reveal, ...]:
    """A Piffany card has neither colour nor body part."""
    return tuple(Reveal) if card in PARTS else (Reveal.ALL, Reveal.NOTHING)


def colour_bonus(body: Cards) -> int:
    """One point for each part of the commonest colour."""
    colours = [COLOUR[part] for part in body]
    return max(map(colours.count, colours), default=0)


def lacking(hand: Iterable[Card], cards: Iterable[Card]) -> list[Card]:
    """Those of `cards` that the hand does not cover, copy by copy."""
    missing = list(cards)
    for card in hand:
        if card in missing:
            missing.remove(card)
    return missing


def without(hand: Cards, cards: Iterable[Card]) -> Cards:
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)


def joined(hand: Cards, cards: Iterable[Card]) -> Cards:
    """Hands are kept sorted, so that their order tells nothing."""
    return tuple(sorted((*hand, *cards)))


def cover(wants: Faces, cards: Cards) -> tuple[list[Card], list[Card]] | None:
    """One card for each of the sorted wants, and the cards left over. None if the cards do not suffice.

    The faces that one offer wants are nested or disjoint, so serving the narrowest first never blocks a wider one.
    """
    chosen, left = [], list(cards)
    for want in wants:
        fitting = FITS[want]
        for card in left:
            if card in fitting:
                chosen.append(card)
                left.remove(card)
                break
        else:
            return None
    return chosen, left


def only_payment(wants: Faces, hand: Cards) -> Cards | None:
    """The payment, if exactly one fits."""
    if (found := cover(wants, hand)) is None:
        return None
    chosen, left = found
    for want, card in zip(wants, chosen, strict=True):
        if any(other != card and other in FITS[want] for other in left):
            return None
    return tuple(sorted(chosen))


def pays(wants: Faces, cards: Cards) -> bool:
    return len(cards) == len(wants) and cover(wants, cards) is not None
