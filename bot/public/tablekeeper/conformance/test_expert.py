"""A game's expert, if it has one, judges any position, and knows components by what they do."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice
from math import fsum, isclose
from operator import getitem
from typing import Any

import msgspec
import pytest
from msgspec import inspect

from engines import GAMES
from engines.computer.match import play
from engines.computer.players import Level
from engines.core import AnyGame, Box, Expert, Rng
from tablekeeper.conformance.playthroughs import STEP_CAP, Setup, has_move, samples
from tablekeeper.conformance.tampering import places
from tablekeeper.conformance.test_components import box_or_refusal


def expert_of(game: AnyGame) -> Expert[Any]:
    return game.strategy.expert or pytest.skip(f"{game.title} has no expert")


def renamed(box: Box[Any]) -> Box[Any]:
    """With the case of each name swapped."""
    root = msgspec.json.decode(box.data)
    for value, _, (*way, last) in filter(lambda place: place[2], places(root, inspect.type_info(box.schema), ())):
        if last == "name" and isinstance(value, str):
            reduce(getitem, way, root)[last] = value.swapcase()
    return type(box)(msgspec.convert(root, box.schema))


def other_boxes(game: AnyGame) -> Iterator[Box[Any]]:
    boxes = (box_or_refusal(game, seed)[0] for seed in range(1000))
    return (box for box in boxes if box and box != game.components)


def test_the_model_was_trained_on_the_present_features(key: str) -> None:
    expert = expert_of(GAMES[key])
    assert expert.model.features == expert.features, "train it again"


def test_any_position_has_chances_and_any_move_can_be_followed_up(setup: Setup) -> None:
    expert = expert_of(setup.game)
    for position in samples(setup, 60, has_move):
        with position as state:
            (seat, move), sketch = position.played(), expert.sketch(state)
            assert 0 <= sketch.progress <= 1
            assert [len(row) for row in sketch.seats] == [len(expert.features)] * state.player_count
            assert set(expert.candidates(state.copy(), seat)) <= set(state.moves(seat))
            after = state.copy()
            after.apply(seat, move)
            expert.look_ahead(state, after, seat, Rng.seeded(1))
            after.check()
            assert isclose(fsum(expert.chances(after)), 1)


def test_names_make_no_difference_to_its_judgement(extreme: Setup) -> None:
    game, expert = extreme.game, expert_of(extreme.game)
    box = renamed(game.components)
    for position in samples(extreme, 100):
        with position as state:
            assert expert.sketch(game.load(position.save, box)) == expert.sketch(state)


def test_with_other_components_it_still_beats_random_play(key: str) -> None:
    game = GAMES[key]
    expert_of(game)
    players, lead = game.players[0], 0
    for seed, box in enumerate(islice(other_boxes(game), 3)):
        state = game.start(players, seed, (), box)
        levels = [Level.EXPERT, *[Level.RANDOM] * (players - 1)]
        for _ in islice(play(game, state, levels, Rng.seeded(seed), effort=0.05), STEP_CAP):
            pass
        own, *others = (state.outcome() or state.score_now()).scores
        lead += own - max(others)
    assert lead > 0
