"""The moves. Cards, Houses and resources are named by their place in the box."""

from engines.core import Move
from engines.nocturion.components.box import NONE, RESOURCES, SPOTS


class NocturionMove(Move, frozen=True):
    pass


class Lead(NocturionMove, frozen=True):
    house: int


class Pick(NocturionMove, frozen=True):
    face: int


class Activate(NocturionMove, frozen=True):
    spot: int
    face: int


class SaveDie(NocturionMove, frozen=True):
    face: int


class Nudge(NocturionMove, frozen=True):
    """Exhaust a beast for its arrow."""

    beast: int
    face: int


class Equip(NocturionMove, frozen=True):
    piece: int


class Fulfil(NocturionMove, frozen=True):
    quest: int


class UseBeast(NocturionMove, frozen=True):
    beast: int


class UsePower(NocturionMove, frozen=True):
    power: int


class EndTurn(NocturionMove, frozen=True):
    pass


class Accept(NocturionMove, frozen=True):
    """Use an ability that leaves nothing else to choose."""


class Decline(NocturionMove, frozen=True):
    pass


class Take(NocturionMove, frozen=True):
    resource: int


class Give(NocturionMove, frozen=True):
    resource: int


class Swap(NocturionMove, frozen=True):
    give: int
    take: int


class Steal(NocturionMove, frozen=True):
    rival: int
    resource: int


class Forage(NocturionMove, frozen=True):
    spot: int


class TurnDie(NocturionMove, frozen=True):
    face: int
    to: int


class Summon(NocturionMove, frozen=True):
    beast: int
    replacing: int = NONE


class Search(NocturionMove, frozen=True):
    pass


class Keep(NocturionMove, frozen=True):
    beast: int


class Discard(NocturionMove, frozen=True):
    beast: int


class Exhaust(NocturionMove, frozen=True):
    beast: int


class Refresh(NocturionMove, frozen=True):
    beast: int


class Afflict(NocturionMove, frozen=True):
    rival: int


class Lift(NocturionMove, frozen=True):
    curse: int


END_TURN, ACCEPT, DECLINE, SEARCH = EndTurn(), Accept(), Decline(), Search()
ACTIVATE = {face: tuple(Activate(spot, face) for spot in range(SPOTS)) for face in range(1, 7)}
TAKE = tuple(Take(resource) for resource in RESOURCES)
