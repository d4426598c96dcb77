"""The ladder of computer players."""

from enum import StrEnum
from typing import Any

from engines.core import Advice, AnyGame, Expert, Rng, State


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def searches(self) -> bool:
        """Whether it thinks for too long to run beside the clicks."""
        return self in (Level.HARD, Level.EXPERT)


def expert_of(game: AnyGame) -> Expert[Any]:
    if game.strategy.expert is None:
        raise ValueError(f"{game.title} has no expert.")
    return game.strategy.expert


def advise(game: AnyGame, state: State, seat: int, level: Level, rng: Rng, effort: float = 1.0) -> Advice:
    """A move for a seat in `may_act`. The strategy never gets `state` itself, only a resampled one.

    `effort` scales the budget of a player that searches.
    """
    if level is Level.RANDOM:
        return Advice(rng.choice(state.moves(seat)))
    guess = state.resample(seat, rng)
    if level is Level.EASY:
        return Advice(game.strategy.easy(guess, seat, rng))
    if level is Level.EXPERT and (expert := game.strategy.expert):
        return expert.advise(guess, seat, rng, max(1, round(expert.budget * effort)))
    return game.strategy.hard(guess, seat, rng, max(1, round(game.strategy.budget * effort)))
