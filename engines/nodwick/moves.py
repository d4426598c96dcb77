"""Nodwick's moves.

Most name the very receipt, offer or draft that they mean, so that a click stays good while others act and a doubled
click is refused.
"""

from typing import ClassVar

from engines.core import Move
from engines.nodwick.components.cards import Card, Cards, Face, Reveal


class NodwickMove(Move, frozen=True):
    lasting: ClassVar[bool] = True


class Ready(NodwickMove, frozen=True):
    pass


class Pass(NodwickMove, frozen=True):
    receipt: int


class Flip(NodwickMove, frozen=True):
    receipt: int


class CallTime(NodwickMove, frozen=True):
    receipt: int


class Heal(NodwickMove, frozen=True):
    part: Card


class Discard(NodwickMove, frozen=True):
    first: Card
    second: Card
    earlier: int = 0
    """How many pairs of this Piffany card the seat has discarded before."""


class Accept(NodwickMove, frozen=True):
    offer: int
    payment: Cards


class Decline(NodwickMove, frozen=True):
    offer: int


class Withdraw(NodwickMove, frozen=True):
    offer: int


class Hush(NodwickMove, frozen=True):
    """Withdraw one's call."""

    call: int


class Send(NodwickMove, frozen=True):
    """Make the drafted offer or, if it gives nothing, call for what it wants."""

    number: int


class SendFor(NodwickMove, frozen=True):
    """Name the colour of the parts that the draft wants, or with None no colour, and send it."""

    number: int
    colour: int | None


class Ask(NodwickMove, frozen=True):
    """Start an offer that wants this card, or with None a gift."""

    draft: ClassVar[bool] = True
    want: Face | None


class Answer(NodwickMove, frozen=True):
    """Start an offer to a caller, of a card that was called for."""

    draft: ClassVar[bool] = True
    call: int


class Consider(NodwickMove, frozen=True):
    """Start choosing among the several payments that fit an offer."""

    draft: ClassVar[bool] = True
    offer: int


class Edit(NodwickMove, frozen=True):
    """A change to one field of a draft."""

    lasting: ClassVar[bool] = False
    draft: ClassVar[bool] = True


class Give(Edit, frozen=True):
    card: Card
    copy: int = 0


class Want(Edit, frozen=True):
    face: Face
    copy: int = 0


class Tint(Edit, frozen=True):
    """Name the colour of one wanted part, or with None no colour."""

    face: Face
    copy: int
    colour: int | None


class Address(Edit, frozen=True):
    seat: int | None


class Show(Edit, frozen=True):
    card: Card
    copy: int
    reveal: Reveal


class Pay(Edit, frozen=True):
    offer: int
    card: Card
    copy: int = 0
