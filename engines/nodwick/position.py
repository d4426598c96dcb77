"""The data of a game. All but `Player` and `Position` are immutable, so that states and views can share them."""

from enum import Enum

import msgspec

from engines.core import State
from engines.nodwick.components.box import Deck
from engines.nodwick.components.cards import (
    ANY_PART,
    ITEMS,
    OF_COLOUR,
    OF_KIND,
    Card,
    Cards,
    Face,
    Faces,
    Reveal,
    face_of,
    part_of,
)

SAND = 60.0
STALL = 300.0
SLOT_LETTERS = "ABC"
"""The names of a seat's buttons for offers."""


def later(clock: float, seconds: float) -> float:
    """Rounded, so that many short steps reach the same moment as one long one."""
    return round(clock + seconds, 6)


class Glass(msgspec.Struct, frozen=True, gc=False):
    holder: int
    empty_at: float
    received: float = 0.0
    """When the holder got it."""
    receipt: int = 0
    """How many times it has changed hands."""
    may_flip: bool = False
    caller: int | None = None
    """The seat whose call of Time sent it here."""

    def sand(self, clock: float) -> float:
        return max(0.0, self.empty_at - clock)


class Offer(msgspec.Struct, frozen=True, gc=False):
    """All that the table knows of an offer. Its cards are its maker's secret."""

    id: int
    maker: int
    to: int | None
    shown: Faces
    wants: Faces
    made: float
    declined: tuple[int, ...] = ()

    def is_open_to(self, seat: int) -> bool:
        return seat != self.maker and self.to in (None, seat) and seat not in self.declined


class Stake(msgspec.Struct, frozen=True, gc=False):
    """The cards behind an offer, in the order of `Offer.shown`."""

    offer: int
    cards: Cards


class Quote(msgspec.Struct, frozen=True, gc=False):
    """What a seat's control for an offer showed: the only payment that fitted, or with None a choice of several."""

    offer: int
    payment: Cards | None


class Fate(Enum):
    TAKEN = "taken"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"


class Closed(msgspec.Struct, frozen=True, gc=False):
    """Remembered for a while, to tell a late click what happened."""

    offer: Offer
    fate: Fate
    by: int
    when: float


class Call(msgspec.Struct, frozen=True, gc=False):
    id: int
    caller: int
    wants: Faces
    made: float


class Pick(msgspec.Struct, frozen=True, order=True, gc=False):
    """One ticked entry of a draft's list. `copy` tells equal entries apart."""

    face: Face
    copy: int = 0
    reveal: Reveal = Reveal.ALL
    colour: int | None = None
    """Of a wanted kind of part, in place of the draft's."""


class Draft(msgspec.Struct, frozen=True, gc=False, tag=True):
    gives: tuple[Pick, ...] = ()
    asks: tuple[Pick, ...] = ()
    colour: int | None = None
    to: int | None = None
    repeats: Faces = ()
    """The faces that the list of wants shows once more, for wanting several."""

    @property
    def cards(self) -> Cards:
        return tuple(pick.face for pick in self.gives)

    @property
    def shown(self) -> Faces:
        return tuple(face_of(pick.face, pick.reveal) for pick in self.gives)

    @property
    def wants(self) -> Faces:
        return tuple(sorted(self.wanted(pick) for pick in self.asks))

    @property
    def asks_for_parts(self) -> bool:
        """For any that takes the draft's colour."""
        return any(pick.face in (*OF_KIND, ANY_PART) and pick.colour is None for pick in self.asks)

    def wanted(self, pick: Pick) -> Face:
        face, colour = pick.face, self.colour if pick.colour is None else pick.colour
        if colour is None:
            return face
        if face in OF_KIND:
            return part_of(colour, face - OF_KIND.start)
        return OF_COLOUR[colour] if face == ANY_PART else face


class Payment(msgspec.Struct, frozen=True, gc=False, tag=True):
    """The draft of a seat that is choosing how to pay for an offer."""

    offer: int
    gives: tuple[Pick, ...] = ()

    @property
    def cards(self) -> Cards:
        return tuple(pick.face for pick in self.gives)


class Purchase(msgspec.Struct, frozen=True, gc=False):
    """A card that was concealed in the offer that brought it. Only its buyer and its seller know it."""

    seller: int
    card: Card


class Player(msgspec.Struct, gc=False):
    """Its fields are immutable, so a shallow copy will do."""

    hand: Cards
    body: tuple[Card, ...] = ()
    """The healed parts, sorted."""
    finished: float | None = None
    stakes: tuple[Stake, ...] = ()
    draft: Draft | Payment | None = None
    slots: tuple[int, ...] = (0,) * len(SLOT_LETTERS)
    """The offer that each of the seat's buttons stands for, or 0."""
    sent: int = 0
    pairs: tuple[int, ...] = (0,) * len(ITEMS)
    """By kind of Piffany card, the pairs discarded so far."""
    quotes: tuple[Quote, ...] = ()
    """What the seat's controls showed before its hand changed, so that a click already on its way still works."""
    purchases: tuple[Purchase, ...] = ()
    seen: Cards = ()
    """The cards that the whole table knows to be in the hand."""


class Position(State, kw_only=True):
    box: Deck
    lenient: bool
    players: list[Player]
    glass: Glass
    pile: Cards
    """The draw pile, whose top card is the last."""
    unready: tuple[int, ...]
    """The seats that play still waits for. Empty once it has begun."""
    starts_at: float
    """When the countdown ends or, later, when play began."""
    discards: Cards = ()
    recycled: Cards = ()
    """The discards that were last shuffled into a draw pile, sorted."""
    offers: tuple[Offer, ...] = ()
    closed: tuple[Closed, ...] = ()
    calls: tuple[Call, ...] = ()
    last_id: int = 0
    """Offers and calls are numbered together, in the order in which they are made."""
    trades: int = 0
    last_heal: float = 0.0
    ends_at: float | None = None
    """Set once the last run of sand has begun."""
    stalled: bool = False
    over: bool = False

    @property
    def stalls_at(self) -> float:
        """When the last sand starts, unless somebody heals."""
        return later(self.last_heal, STALL)

    def partners(self, seat: int) -> list[int]:
        """The other seats that may still trade."""
        return [other for other, player in enumerate(self.players) if other != seat and player.finished is None]

    def offer(self, number: int) -> Offer | None:
        for offer in self.offers:
            if offer.id == number:
                return offer
        return None
