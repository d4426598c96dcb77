"""How the computer plays a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic, TypeVar

from engines.core.advice import Advice
from engines.core.expert import Expert
from engines.core.moves import Move
from engines.core.rng import Rng
from engines.core.state import State

S = TypeVar("S", bound=State)


def add_up(values: Iterable[float]) -> float:
    """For floats, in place of `sum`, whose rounding changed in Python 3.12. That is enough to change a seed's game."""
    total = 0.0
    for value in values:
        total += value
    return total


class Strategy(ABC, Generic[S]):
    """Its methods get a state that was resampled for `seat`, and may change it. They remember nothing between calls."""

    budget: int
    """The positions that `hard` may visit for one move, set so that a whole turn stays under two seconds."""
    expert: Expert[S] | None = None
    """Without one, `expert` plays as `hard` does, and the game has no review."""

    @abstractmethod
    def easy(self, state: S, seat: int, rng: Rng) -> Move | None:
        """A sensible move, found in a few milliseconds, since it runs beside the clicks. None only when optional."""

    @abstractmethod
    def hard(self, state: S, seat: int, rng: Rng, budget: int) -> Advice:
        """The best move found by looking ahead, through about `budget` positions at most."""

    def pause(self, move: Move | None, rng: Rng) -> float:
        """In a real-time game, the seconds that a person would take after this move, or after finding none."""
        return 0.0
