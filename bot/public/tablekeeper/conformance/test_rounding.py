"""A seed plays the same game on every Python."""

import builtins
from collections.abc import Callable, Iterable
from typing import Any

import pytest

from engines.computer.match import play
from engines.computer.players import Level
from engines.core import Rng
from tablekeeper.conformance.playthroughs import Setup


def test_the_computer_never_gives_floats_to_sum(extreme: Setup, monkeypatch: pytest.MonkeyPatch) -> None:
    def whole_sum(values: Iterable[Any], start: Any = 0, real: Callable[..., Any] = sum) -> Any:
        total = real(values, start)
        assert not isinstance(total, float), "use engines.core.add_up"
        return total

    state = extreme.game.start(extreme.players, 1, extreme.options)
    levels = [Level.HARD, Level.EXPERT, *[Level.EASY] * extreme.players][: extreme.players]
    with monkeypatch.context() as patch:
        patch.setattr(builtins, "sum", whole_sum)
        for _ in play(extreme.game, state, levels, Rng.seeded(1), effort=0.05):
            pass
    assert state.outcome() is not None
