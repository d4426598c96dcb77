"""Passing, which leaves what remains of an optional step."""

from collections.abc import Callable
from typing import TypeVar

from engines import core
from engines.core import Log
from engines.nucleum.moves import NucleumMove, Pass
from engines.nucleum.position import Position
from engines.nucleum.steps import Step

S = TypeVar("S", bound=Step)


def always_legal(state: Position, step: Step, move: NucleumMove) -> None:
    """A `why_not` that spares listing the offers, for a move that is always among them."""


def passing(leave: Callable[[Position, S, Log], None]) -> core.Action:
    """What `Pass` does: the step comes off the stack, and `leave` runs."""

    def play(state: Position, step: S, move: Pass, log: Log) -> None:
        leave(state, step, log)

    return core.Action(play, always_legal)
