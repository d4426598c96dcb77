"""The moves. A slot is a place on the board: four times its column, plus its row.

Using a card is always one move, so its `picks` settle whatever the card leaves open: the workers to refresh, the areas
that give up cubes when the supply is short or, for a Use card, the target's slot followed by the target's own picks.
"""

from enum import StrEnum

from engines.core import Move
from engines.nehemiah.components.schema import Power

Picks = tuple[int, ...]


class Good(StrEnum):
    WORKERS = "workers"
    WOOD = "wood"
    GOLD = "gold"


class NehemiahMove(Move, frozen=True):
    pass


class Place(NehemiahMove, frozen=True):
    """Send a worker, or the neutral that follows it, to a column's first free card."""

    slot: int


class Activate(NehemiahMove, frozen=True):
    """Exhaust a worker and use its card."""

    slot: int
    picks: Picks = ()


class Rest(NehemiahMove, frozen=True):
    """Exhaust a worker and decline its card."""

    slot: int


class Chain(NehemiahMove, frozen=True):
    """Pay for a card with an exhausted worker above the activated one."""

    slot: int
    picks: Picks = ()


class Borrow(NehemiahMove, frozen=True):
    """Pay for the second target of a Use card."""

    slot: int
    picks: Picks = ()


class Done(NehemiahMove, frozen=True):
    """Decline whatever is still on offer."""


class Auction(NehemiahMove, frozen=True):
    power: Power


class SetBid(NehemiahMove, frozen=True):
    draft = True
    good: Good
    amount: int


class Confirm(NehemiahMove, frozen=True):
    """Seal the drafted bid."""


class Abstain(NehemiahMove, frozen=True):
    """Seal a bid of nothing, whatever the draft says."""


class Lead(NehemiahMove, frozen=True):
    """Play a leader or, if it needs a choice, turn to that choice."""

    power: Power


class Pick(NehemiahMove, frozen=True):
    """Name the worker that the Foreman or the Guide is to move."""

    slot: int


class Swap(NehemiahMove, frozen=True):
    """Exchange two cards for the Architect, or what stands on them for the Foreman and the Guide."""

    first: int
    second: int


class Recruit(NehemiahMove, frozen=True):
    slot: int


class Direct(NehemiahMove, frozen=True):
    """Take over this seat's coming turn with the Governor."""

    victim: int


class Order(NehemiahMove, frozen=True):
    """Make the directed player place a worker on this card, or activate the one that stands there."""

    slot: int


class MoveCube(NehemiahMove, frozen=True):
    owner: int
    source: int
    target: int


class Offer(NehemiahMove, frozen=True):
    """Give the Priest this much wood and gold, and a worker with each."""

    wood: int
    gold: int


DONE = Done()
