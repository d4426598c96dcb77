"""How the computer plays Nucleum."""

from engines.core import Advice, Move, Rng, Strategy
from engines.nucleum.computer import easy, hard
from engines.nucleum.computer.expert import NucleumExpert
from engines.nucleum.state import NucleumState


class NucleumStrategy(Strategy[NucleumState]):
    budget = 80
    expert = NucleumExpert()

    def easy(self, state: NucleumState, seat: int, rng: Rng) -> Move:
        return easy.choose(state, seat, rng)

    def hard(self, state: NucleumState, seat: int, rng: Rng, budget: int) -> Advice:
        return hard.advise(state, seat, rng, budget)
