"""What is half done. A state keeps a stack of these, and the top one says who decides what."""

from enum import StrEnum

import msgspec


class Step(msgspec.Struct, frozen=True, tag=True, gc=False):
    seat: int

    task = property(type)  # its class; faster than a method, and read several times a move


class ChoosingExperiment(Step, frozen=True):
    pass


class StartingTurn(Step, frozen=True):
    pass


class Origin(StrEnum):
    BOARD = "board"
    DIRECTIVE = "directive"
    RAILWAY = "railway"
    TECHNOLOGY = "technology"


class Acting(Step, frozen=True):
    """Actions that may be taken in any order, or left."""

    actions: tuple[int, ...]
    origin: Origin
    may_fulfil: bool = False
    fresh: bool = False
    """The player's own turn has just got here, and has completed no action yet."""
    name: str = ""
    """The technology or turbine that granted it."""

    @property
    def action(self) -> int | None:
        """The only action left, whose choices are then offered at once."""
        actions = self.actions
        return actions[0] if actions and actions.count(actions[0]) == len(actions) else None


# Steps that only narrow a choice


class Laying(Step, frozen=True):
    tile: int


class Doing(Step, frozen=True):
    action: int


class Placing(Step, frozen=True):
    action: int
    piece: int


class Signing(Step, frozen=True):
    action: int
    contract: int


class Routing(Step, frozen=True):
    action: int
    site: int


class Fuelling(Step, frozen=True):
    action: int
    site: int
    plant: int
    uranium: int


NARROWING = frozenset((Laying, Doing, Placing, Signing, Routing, Fuelling))


# Choices that an action or a reward leaves open


class Buying(Step, frozen=True):
    """Develop's second tile, or a tile gained as a reward."""

    discount: int
    second: bool


class PayingFees(Step, frozen=True):
    fees: int
    owners: tuple[int, ...]
    """One entry for each rival turbine that is still unused."""


class Storing(Step, frozen=True):
    uranium: int


class Advancing(Step, frozen=True):
    steps: int


class Researching(Step, frozen=True):
    level: int


class Marking(Step, frozen=True):
    pass


class Installing(Step, frozen=True):
    pass


class MarkingLast(Step, frozen=True):
    pass


# Steps that need no decision


class Inaugurating(Step, frozen=True):
    link: int


class Retrieving(Step, frozen=True):
    pass


class EndingTurn(Step, frozen=True):
    pass


AnyStep = (
    ChoosingExperiment | StartingTurn | Acting | Laying | Doing | Placing | Signing | Routing | Fuelling | Buying
    | PayingFees | Storing | Advancing | Researching | Marking | Installing | MarkingLast | Inaugurating | Retrieving
    | EndingTurn
)  # fmt: skip
