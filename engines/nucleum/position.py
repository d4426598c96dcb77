"""The data of a game in progress. The rules, one module per subject, read and change it."""

from typing import TypeVar

import msgspec

from engines.core import StepState, who
from engines.core.tuples import without
from engines.nucleum.components.board import Board
from engines.nucleum.components.box import NucleumBox
from engines.nucleum.components.schema import Action, Building
from engines.nucleum.steps import NARROWING, Acting, AnyStep, Origin

WORKERS = 18
SEATS = tuple(who(seat) for seat in range(4))
OWN_BOARD: tuple[tuple[str, ...], ...] = tuple((f"player:{seat}",) for seat in range(4))

T = TypeVar("T")


class Occupant(msgspec.Struct, frozen=True, gc=False):
    owner: int | None
    piece: int | None
    """With no owner, an index into the neutral buildings, or None for rubble."""


RUBBLE = Occupant(None, None)


class Railway(msgspec.Struct, frozen=True, gc=False):
    owner: int
    tile: int
    turned: bool


class Player(msgspec.Struct, gc=False):
    """Every field is immutable, so a shallow copy is a whole one."""

    seat: int
    thaler: int
    workers: int
    reserve: int
    contracts: tuple[int | None, ...]
    experiment: int | None = None
    achievements: int = 0
    vp: int = 0
    contract_vp: int = 0
    income_vp: int = 0
    royal_vp: int = 0
    """From King's Days."""
    income: tuple[int, ...] = (1, 1, 1)
    pool: tuple[int, ...] = ()
    played: tuple[int, ...] = ()
    sites: tuple[int | None, ...] = (None,) * 20
    """By piece."""
    stock: tuple[int, ...] = (0, 0, 0, 0)
    """Uranium, by the row of its mine."""
    railways: int = 0
    lines: int = 0
    networks: tuple[tuple[int, ...], ...] = ()
    cities: tuple[int, ...] = ()
    """Those of all its networks."""
    fulfilled: tuple[int, ...] = ()
    technologies: tuple[int, ...] = ()
    powers: tuple[int, ...] = ()
    recharges: int = 0
    markers: tuple[int, ...] = ()

    @property
    def funds(self) -> int:
        """Its Thaler, were it to convert everything."""
        return self.thaler + self.workers + sum(self.stock)


class Position(StepState, kw_only=True):
    box: NucleumBox
    players: list[Player]
    steps: list[AnyStep] = msgspec.field(name="stack")
    """The next one is last. Empty when the game is over."""
    active: int
    round: int = 0
    last_round: int | None = None
    last_progress: int = 0
    """The `turn` from which the rule against stalling counts."""
    stalled: bool = False

    occupants: list[Occupant | None]
    energized: list[bool]
    """By site, like `occupants`."""
    neutrals: tuple[int, ...] = ()
    """Their sites."""
    rails: list[Railway | None]
    grids: tuple[int, ...]
    """By city, a number that it shares with all the cities that anyone's completed lines lead to."""
    nucleums: tuple[int, ...]
    coal_sold: tuple[int, ...] = (0, 0)

    market: tuple[int | None, ...]
    tile_pile: tuple[int, ...]
    unused_tiles: tuple[int, ...]
    offer: tuple[int | None, ...]
    silver_pile: tuple[int, ...]
    gold_pile: tuple[int, ...]
    unused_contracts: tuple[int, ...]
    """The silver and gold ones that were left in the box unseen."""
    purple: tuple[int | None, ...]
    milestones: tuple[int, ...]
    segment_nucleums: tuple[bool, ...] = (True, True, True)
    kings_days: int = 0
    conditions: tuple[int | None, ...] = (None,) * 5

    @property
    def board(self) -> Board:
        return self.box.boards[len(self.players)]

    @property
    def scoring(self) -> bool:
        """The last turn is over."""
        return self.last_round is not None and self.round > self.last_round

    def in_turn_order(self) -> list[Player]:
        """From the active player."""
        return [self.players[seat] for seat in self.clockwise(self.active)]

    def building_at(self, site: int) -> Building:
        occupant = self.occupants[site]
        assert occupant is not None
        assert occupant.piece is not None
        return (self.box.parts.neutrals if occupant.owner is None else self.box.buildings)[occupant.piece]

    def action(self, player: Player, index: int) -> Action:
        """An action as this player takes it, with its technologies and turbines."""
        return self.box.boosted(index, player.powers)

    def drop_narrowing_steps(self) -> None:
        """For when the choice that they narrowed is made."""
        while type(self.steps[-1]) in NARROWING:
            self.steps.pop()

    def spend_action(self, index: int) -> None:
        self.drop_narrowing_steps()
        step = self.steps[-1]
        assert isinstance(step, Acting)
        left = () if step.origin is Origin.DIRECTIVE else without(step.actions, index)
        self.steps[-1] = Acting(step.seat, left, step.origin, step.may_fulfil, False, step.name)


def changed(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
