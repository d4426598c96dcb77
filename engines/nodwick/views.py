"""What a seat may see, and the components that pictures need."""

from collections.abc import Sequence

import msgspec

from engines.core import View
from engines.nodwick.components.box import Deck
from engines.nodwick.components.cards import (
    ANY_CARD,
    COLOUR,
    ITEMS,
    KIND,
    KINDS,
    OF_COLOUR,
    OF_KIND,
    PARTS,
    Card,
    Cards,
    Face,
    Faces,
    lacking,
    part_of,
)
from engines.nodwick.components.schema import Colour
from engines.nodwick.components.terms import ITEM_EMOJI, KIND_EMOJI
from engines.nodwick.position import SLOT_LETTERS, Call, Draft, Glass, Offer, Payment, Position, Stake

__all__ = [
    "ANY_CARD",
    "COLOUR",
    "ITEMS",
    "ITEM_EMOJI",
    "KIND",
    "KINDS",
    "KIND_EMOJI",
    "OF_COLOUR",
    "OF_KIND",
    "PARTS",
    "SLOT_LETTERS",
    "Card",
    "Cards",
    "Colour",
    "Deck",
    "Face",
    "Faces",
    "NodwickView",
    "Offer",
    "Seat",
    "lacking",
    "part_of",
    "view_of",
]  # fmt: skip


class Seat(msgspec.Struct, frozen=True):
    cards: int
    body: Cards
    """Empty while the henchman lies face down."""
    points: int | None
    """None while the henchman lies face down."""
    place: int | None
    """Among the finishers, from 0."""


class NodwickView(View, frozen=True, kw_only=True):
    """It holds moments but not the clock, so that it stays the same while only sand runs."""

    box: Deck
    lenient: bool
    seats: tuple[Seat, ...]
    glass: Glass
    pile: int
    discards: Cards
    offers: tuple[Offer, ...]
    calls: tuple[Call, ...]
    unready: tuple[int, ...]
    starts_at: float
    ends_at: float | None
    stalls_at: float | None
    """When the last sand starts unless somebody heals. None before play, and once it has started."""
    over: bool
    winners: tuple[int, ...]
    hand: Cards = ()
    stakes: tuple[Stake, ...] = ()
    draft: Draft | Payment | None = None
    slots: tuple[int, ...] = ()


def view_of(
    state: Position, viewer: int | None, standings: Sequence[tuple[int | None, int]], winners: tuple[int, ...]
) -> NodwickView:
    """`standings` has each seat's place among the finishers, and its points."""
    seats = []
    for seat, (place, points) in enumerate(standings):
        hand, body = state.players[seat].hand, state.players[seat].body
        if place is None or state.over or seat == viewer:
            seats.append(Seat(len(hand), body, points, place))
        else:
            seats.append(Seat(len(hand), (), None, place))
    public = NodwickView(
        seat=viewer,
        box=state.box,
        lenient=state.lenient,
        seats=tuple(seats),
        glass=state.glass,
        pile=len(state.pile),
        discards=state.discards,
        offers=state.offers,
        calls=state.calls,
        unready=state.unready,
        starts_at=state.starts_at,
        ends_at=state.ends_at,
        stalls_at=None if state.unready or state.ends_at is not None else state.stalls_at,
        over=state.over,
        winners=winners,
    )
    if viewer is None:
        return public
    own = state.players[viewer]
    return msgspec.structs.replace(public, hand=own.hand, stakes=own.stakes, draft=own.draft, slots=own.slots)
