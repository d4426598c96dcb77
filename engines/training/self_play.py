"""Simulated games to learn from."""

import zlib
from collections.abc import Iterator
from itertools import combinations, islice
from typing import NamedTuple

import msgspec

from engines import GAMES
from engines.computer.match import play_by
from engines.computer.players import Level, advise, expert_of
from engines.computer.simulation import STEP_CAP
from engines.core import AnyGame, Batch, Model, Move, Outcome, Rng, Sketch, State


class Sample(msgspec.Struct, frozen=True):
    """Some positions of one game. They are saves, so that kept games serve other features too."""

    saves: bytes
    """One to a line, compressed with zlib."""
    outcome: Outcome


class Lesson(NamedTuple):
    sketches: list[Sketch]
    outcome: Outcome


def set_ups(game: AnyGame) -> list[tuple[int, tuple[str, ...]]]:
    """Every player count with every set of variants. The plain game, which is played most, makes up half."""
    keys = [option.key for option in game.options]
    variants = [chosen for size in range(1, len(keys) + 1) for chosen in combinations(keys, size)]
    mixed = [chosen for variant in variants for chosen in ((), variant)] or [()]
    return [(players, chosen) for chosen in mixed for players in game.players]


def sample(key: str, batch: Batch, model: Model | None, seed: str, number: int) -> Sample | None:
    """One game of a batch, or None if it does not end."""
    game = GAMES[key]
    expert, choices = expert_of(game), set_ups(game)
    if model is not None:
        expert.model = model
    players, options = choices[number % len(choices)]
    rng, lots = Rng.seeded("training", seed, number), Rng.seeded("sampling", seed, number)
    state = game.start(players, rng.below(1 << 63), options)

    def choose(seat: int, dice: Rng) -> Move | None:
        if lots.fraction() < batch.noise and (moves := expert.candidates(state.resample(seat, lots), seat)):
            return lots.choice(moves)
        return advise(game, state, seat, Level(batch.level), dice, batch.effort).move

    def positions() -> Iterator[State]:
        turn = 0
        for _ in islice(play_by(game, state, choose, rng), STEP_CAP):
            share = expert.recipe.mid_turn if state.turn == turn else expert.recipe.sampled
            turn = state.turn
            if lots.fraction() < share and state.outcome() is None:
                yield state

    saves = b"\n".join(map(game.save, positions()))
    outcome = state.outcome()
    return Sample(zlib.compress(saves, 1), outcome) if outcome and saves else None


def lesson(key: str, played: Sample) -> Lesson:
    game = GAMES[key]
    saves = zlib.decompress(played.saves).split(b"\n")
    return Lesson([expert_of(game).sketch(game.load(save)) for save in saves], played.outcome)
