"""A game's strongest player, whose judgement also gives the hints and the reviews."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from math import fsum
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from engines.core.advice import Advice
from engines.core.evaluation import Model, Sketch
from engines.core.moves import Move
from engines.core.rng import Rng
from engines.core.state import State

S = TypeVar("S", bound=State)


class Batch(msgspec.Struct, frozen=True):
    """Simulated games to learn from, spread over every player count and variant."""

    games: int
    level: str = "easy"
    """The level of every seat. `expert` plays with the model fitted to the batches before."""
    effort: float = 1.0
    noise: float = 0.0
    """The share of decisions at which one of the expert's `candidates` is played by lot, to see what follows it."""


class Recipe(msgspec.Struct, frozen=True):
    """How a model is trained."""

    batches: tuple[Batch, ...]
    hidden: int = 0
    """The hidden layer's units. With none, the model is linear."""
    trace: float = 0.8
    """The λ of temporal-difference learning, per sampled position. At 1 only final scores count."""
    sampled: float = 0.5
    """The share of the turns' starts that are learnt from."""
    mid_turn: float = 0.0
    """The share of all other positions that are."""
    shrinkage: float = 10.0
    """The ridge penalty, on features scaled to a deviation of 1."""


class Expert(ABC, Generic[S]):
    """Its `model.json` lies beside the subclass's module. It searches only states that were resampled for the seat."""

    budget: int
    """The positions that `advise` may visit for one move, set so that a whole turn stays under two seconds."""
    review_budget: int = 20_000
    """The positions that the review of one seat may visit, set so that it takes about ten seconds."""
    features: tuple[str, ...]
    """The names of a seat's numbers in a sketch."""
    recipe: Recipe

    @abstractmethod
    def sketch(self, state: S) -> Sketch:
        """Of a game that is not over, at any step. It reads what components do, never their names."""

    @abstractmethod
    def candidates(self, state: S, seat: int) -> Sequence[Move]:
        """The few legal moves that are worth a look, the likeliest first. It does not use the model."""

    @abstractmethod
    def look_ahead(self, start: S, after: S, seat: int, luck: Rng) -> int:
        """Play on in `after`, which is `start` and any one legal move, until it can be judged beside the others.

        Returns the positions visited.
        """

    @abstractmethod
    def advise(self, state: S, seat: int, rng: Rng, budget: int) -> Advice:
        """The best move found through about `budget` positions at most. None only for an optional decision."""

    def imagine(self, state: S, seat: int, rng: Rng) -> S:
        """A world to search or review: a resampled state, in which a game may put right what the seat remembers."""
        return state.resample(seat, rng)

    @property
    def model_file(self) -> Path:
        return Path(inspect.getfile(type(self))).with_name("model.json")

    @cached_property
    def model(self) -> Model:
        return msgspec.json.decode(self.model_file.read_bytes(), type=Model)

    def leads(self, state: S) -> list[float]:
        """By seat, the points by which it finishes, or is expected to, above the table's mean."""
        if (outcome := state.outcome()) is None:
            return self.model.leads(self.sketch(state))
        mean = fsum(outcome.scores) / state.player_count
        return [score - mean for score in outcome.scores]

    def chances(self, state: S) -> list[float]:
        """By seat, its chance of winning."""
        if (outcome := state.outcome()) is None:
            return self.model.chances(self.sketch(state))
        return [outcome.share(seat) for seat in range(state.player_count)]

    def lead(self, state: S, seat: int) -> float:
        """The seat's expected points over its rivals, of whom the strongest counts most."""
        rivals = self.leads(state)
        own = rivals.pop(seat)
        return own - (max(rivals) + fsum(rivals) / len(rivals)) / 2
