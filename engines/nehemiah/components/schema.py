"""The cards, tables and starting pieces, as `components.toml` gives them."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta
from msgspec.structs import force_setattr

from engines.core import Name, Part, Source

ROWS = 4
LAST_ROW = ROWS - 1
NOWHERE = -1
"""In place of a slot, or of a card."""
ROUNDS = 3
PLAYER_COUNTS = range(2, 5)

Price = Annotated[int, Meta(ge=0, le=9)]
Points = Annotated[int, Meta(ge=0, le=30)]
Copies = Annotated[tuple[Annotated[int, Meta(ge=0, le=20)], ...], Meta(min_length=ROUNDS, max_length=ROUNDS)]
Workers = Annotated[int, Meta(ge=4, le=7)]


class Area(StrEnum):
    WALL = "wall"
    TEMPLE = "temple"
    GUARD = "guard"


AREAS = tuple(Area)
WALL, TEMPLE, GUARD = range(len(AREAS))


class Effect(StrEnum):
    WOOD = "wood"
    GOLD = "gold"
    WALL = "wall"
    TEMPLE = "temple"
    GUARD = "guard"
    GATE = "gate"
    REFRESH = "refresh"
    USE = "use"


AREA_OF = {Effect.WALL: WALL, Effect.TEMPLE: TEMPLE, Effect.GUARD: GUARD}


class Power(StrEnum):
    BENEFACTOR = "benefactor"
    GATEKEEPER = "gatekeeper"
    PRIEST = "priest"
    FORESTER = "forester"
    TREASURER = "treasurer"
    SCRIBE = "scribe"
    ARCHITECT = "architect"
    RECRUITER = "recruiter"
    OVERSEER = "overseer"
    FOREMAN = "foreman"
    GUIDE = "guide"
    HERALD = "herald"
    TASKMASTER = "taskmaster"
    ENVOY = "envoy"
    GOVERNOR = "governor"


class Gift(StrEnum):
    WALL = "wall"
    """A cube on the wall."""
    TEMPLE = "temple"
    """A cube in the temple."""
    GUARD = "guard"
    """A cube on guard."""
    GATE = "gate"
    """The top gate."""


USUAL_GIFTS = {Power.BENEFACTOR: (Gift.WALL, Gift.TEMPLE), Power.GATEKEEPER: (Gift.GATE,)}


class Setup(Part, frozen=True):
    workers: Workers
    workers_for_three: Workers
    cubes: Annotated[int, Meta(ge=3, le=20)]
    wood: Price
    gold: Price
    wood_with_leaders: Price
    gold_with_leaders: Price
    source: Source


class Gates(Part, frozen=True):
    points: Annotated[tuple[Points, ...], Meta(min_length=1, max_length=12)]
    source: Source


class Scoring(Part, frozen=True):
    area: Area
    players: Annotated[int, Meta(ge=2, le=4)]
    points: Annotated[tuple[Points, ...], Meta(min_length=1, max_length=4)]
    source: Source
    rounds: Annotated[tuple[Annotated[int, Meta(ge=1, le=ROUNDS)], ...], Meta(min_length=1, max_length=3)] = (1, 2, 3)


class Card(Part, frozen=True):
    name: Name
    effect: Effect
    amount: Annotated[int, Meta(ge=1, le=9)]
    copies: Copies
    source: Source
    copies_source: Source
    wood: Price = 0
    gold: Price = 0
    removed_for_three: Copies = (0, 0, 0)

    def goods_given(self, leaders: tuple[Power, ...]) -> int:
        """The Forester and the Treasurer add one to each card that gives their good."""
        if not leaders:
            return self.amount
        return self.amount + leaders.count(Power.FORESTER if self.effect is Effect.WOOD else Power.TREASURER)


class Leader(Part, frozen=True):
    name: Name
    power: Power
    source: Source
    copies: Annotated[int, Meta(ge=0, le=3)] = 1
    gives: Annotated[tuple[Gift, ...], Meta(max_length=4)] = ()
    """Only for the benefactor: what its buyer gets at once. With none, a cube on the wall and one in the temple."""

    def __post_init__(self) -> None:
        if self.power is Power.BENEFACTOR and not self.gives:
            force_setattr(self, "gives", USUAL_GIFTS[self.power])


class Parts(Part, frozen=True):
    setup: Setup
    gates: Gates
    scoring: Annotated[tuple[Scoring, ...], Meta(max_length=27)]
    cards: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=24)]
    leaders: Annotated[tuple[Leader, ...], Meta(max_length=len(Power))]

    def decks(self, players: int) -> tuple[tuple[int, ...], ...]:
        """By round, unshuffled, as indexes into `cards`."""
        return tuple(
            tuple(
                face
                for face, card in enumerate(self.cards)
                for _ in range(card.copies[index] - (card.removed_for_three[index] if players == 3 else 0))
            )
            for index in range(ROUNDS)
        )

    def tables(self, area: Area, players: int, round_: int) -> list[tuple[int, ...]]:
        """The scoring tables that apply. A valid file has exactly one."""
        return [x.points for x in self.scoring if (x.area, x.players) == (area, players) and round_ in x.rounds]


def column_count(players: int) -> int:
    return 4 if players == 3 else 5
