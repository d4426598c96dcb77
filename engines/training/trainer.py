"""Follows a game's recipe from self-play to a model."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from engines.computer.calibration import Tenth, calibration
from engines.computer.players import expert_of
from engines.core import AnyGame, Batch, Model, fingerprint
from engines.training.fitting import Rows, fit
from engines.training.self_play import Sample, lesson, sample

HELD_OUT = 0.25
"""The further games of the last batch's kind, as a share of it, on which the chances are checked."""


@dataclass
class Trainer:
    game: AnyGame
    seed: int = 0
    keep: Path | None = None
    """A folder for the played games. A batch that is there is not played again, whatever changed in the code."""
    map: Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]] = map

    def train(self) -> tuple[Model, list[Tenth]]:
        """The model, and its calibration on games that it did not learn from."""
        expert, samples = expert_of(self.game), list[Sample]()
        model = None

        def fitted() -> Model:
            rows = Rows(self.map(partial(lesson, self.game.key), samples))
            return fit(expert.features, rows, expert.recipe, self.seed)

        for index, batch in enumerate(expert.recipe.batches):
            model = fitted() if batch.level == "expert" else None
            samples += self._played(batch, model, str(index))
        last = msgspec.structs.replace(batch, games=max(1, round(batch.games * HELD_OUT)))
        held_out = self.map(partial(lesson, self.game.key), self._played(last, model, "held-out"))
        final = fitted()
        return final, calibration((map(final.chances, sketches), outcome) for sketches, outcome in held_out)

    def _played(self, batch: Batch, model: Model | None, name: str) -> list[Sample]:
        recipe = expert_of(self.game).recipe
        digest = fingerprint((self.seed, batch, recipe.sampled, recipe.mid_turn))
        file = self.keep / f"{self.game.key}-{name}-{digest}.msgpack" if self.keep else None
        if file and file.exists():
            return msgspec.msgpack.decode(file.read_bytes(), type=list[Sample])
        play = partial(sample, self.game.key, batch, model, f"{self.seed}/{name}")
        samples = list(filter(None, self.map(play, range(batch.games))))
        if file:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(msgspec.msgpack.encode(samples))
        return samples
