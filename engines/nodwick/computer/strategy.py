"""The computer's play."""

from engines.core import Advice, Move, Rng, Strategy
from engines.nodwick.computer import easy, hard
from engines.nodwick.computer.expert import NodwickExpert
from engines.nodwick.moves import Flip
from engines.nodwick.state import NodwickState


class NodwickStrategy(Strategy[NodwickState]):
    budget = 1000
    expert = NodwickExpert()

    def easy(self, state: NodwickState, seat: int, rng: Rng) -> Move | None:
        return easy.choose(state, seat, rng)

    def hard(self, state: NodwickState, seat: int, rng: Rng, budget: int) -> Advice:
        return hard.advise(state, seat, rng, budget)

    def pause(self, move: Move | None, rng: Rng) -> float:
        """A person reads the redrawn panel between actions, but not between the fields of one offer."""
        if move is None:
            return 4 + 5 * rng.fraction()
        if move.draft or isinstance(move, Flip):
            return 1.5 + 1.5 * rng.fraction()
        return 5 + 5 * rng.fraction()
