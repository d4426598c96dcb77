"""The computer players, as the contract asks for them."""

from engines.core import Advice, Move, Rng, Strategy
from engines.nocturion.computer import easy, hard
from engines.nocturion.computer.expert import NocturionExpert
from engines.nocturion.state import NocturionState


class NocturionStrategy(Strategy[NocturionState]):
    budget = 300
    expert = NocturionExpert()

    def easy(self, state: NocturionState, seat: int, rng: Rng) -> Move | None:
        return easy.choose(state, seat, rng)

    def hard(self, state: NocturionState, seat: int, rng: Rng, budget: int) -> Advice:
        return hard.advise(state, seat, rng, budget)
