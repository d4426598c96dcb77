"""A game's data: its moves, its steps, all that is true, and what a seat may see of it."""

from plimsoll.components import PlimsollBox
from tablekeeper import Move, StepState, Struct, View


class PlimsollMove(Move, frozen=True):
    pass


class Load(PlimsollMove, frozen=True, tag="load"):
    weight: int
    ferry: int


class Step(Struct, frozen=True):
    task: str
    seat: int


class Crate(Struct, frozen=True):
    seat: int
    weight: int


Cargo = tuple[Crate, ...]


def weigh(cargo: Cargo) -> int:
    return sum(crate.weight for crate in cargo)


class Position(StepState, kw_only=True):
    box: PlimsollBox
    steps: list[Step]
    pile: list[int]
    hands: list[tuple[int, ...]]
    cargo: list[Cargo]  # by ferry
    gone: list[int]  # crates that sailed or sank
    freight: list[int]  # by seat, like the two below
    bonuses: list[int]
    fines: list[int]

    def room(self, ferry: int) -> int:
        return self.box.ferries[ferry].line - weigh(self.cargo[ferry])


class PlimsollView(View, frozen=True, kw_only=True):
    box: PlimsollBox
    round: int
    cargo: tuple[Cargo, ...]
    scores: tuple[int, ...]
    hand: tuple[int, ...]
