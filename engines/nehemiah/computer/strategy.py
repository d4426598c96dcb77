"""The computer players, as the contract sees them."""

from engines.core import Advice, Move, Rng, Strategy
from engines.nehemiah.computer import easy, hard
from engines.nehemiah.computer.expert import NehemiahExpert
from engines.nehemiah.state import NehemiahState


class NehemiahStrategy(Strategy[NehemiahState]):
    budget = 220
    expert = NehemiahExpert()

    def easy(self, state: NehemiahState, seat: int, rng: Rng) -> Move | None:
        return easy.choose(state, seat, rng)

    def hard(self, state: NehemiahState, seat: int, rng: Rng, budget: int) -> Advice:
        return hard.advise(state, seat, rng, budget)
