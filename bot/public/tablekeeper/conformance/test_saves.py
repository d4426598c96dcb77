"""A game survives being saved at any step, and is the same in every process."""

import os
import pickle
import subprocess
import sys
from pathlib import Path

from engines import GAMES
from engines.core import Rng
from tablekeeper.conformance.comparing import assert_same
from tablekeeper.conformance.kept_saves import check_save, make_save
from tablekeeper.conformance.playthroughs import Setup, digests, has_move, play_on, playthrough, samples


def test_saving_and_loading_at_any_step_changes_nothing(setup: Setup) -> None:
    game, state = setup.game, setup.start(1)
    positions = iter(playthrough(setup, "random"))
    steps = play_on(state, Rng.seeded("random", 1))
    for _ in steps:
        with next(positions) as loaded:
            assert_same(state, loaded, "a loaded state equals the saved one, down to its types")
        next(steps)
    assert_same(state, game.load(game.save(state)), "a finished game loads as it was saved")


def test_a_loaded_game_goes_on_as_the_original_did(setup: Setup) -> None:
    for position in samples(setup, 600, has_move):
        with position as state:
            events = tuple(state.apply(*position.played()))
            assert_same(events, position.events, "a move causes the same events after loading")


def test_a_state_can_travel_to_another_process(setup: Setup) -> None:
    for position in samples(setup, 30):
        with position as state:
            assert_same(pickle.loads(pickle.dumps(state)), state, "a state survives pickling")


def test_the_components_can_be_stored_and_restored(key: str) -> None:
    game = GAMES[key]
    assert_same(game.box_type.restore(game.components.data).parts, game.components.parts, "a box restores as it was")


def test_a_seed_gives_the_same_game_in_another_process(key: str) -> None:
    ours = digests(key)
    script = f"from tablekeeper.conformance.playthroughs import digests; print(*digests({key!r}))"
    environment = os.environ | {"PYTHONHASHSEED": "4711", "PYTHONPATH": os.pathsep.join(sys.path)}
    other = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=environment)
    assert other.returncode == 0, other.stderr
    assert other.stdout.split() == ours, "play or events depend on the process: is a set of strings or enums iterated?"


def test_a_save_with_its_components_loads_and_plays_on(key: str) -> None:
    """`TABLEKEEPER_TEST_SAVE` names a file that keeps the first run's save, for every later version to load."""
    if not (name := os.environ.get("TABLEKEEPER_TEST_SAVE")):
        check_save(key, make_save(key))
        return
    if not (path := Path(name)).exists():
        path.write_bytes(make_save(key))
    check_save(key, path.read_bytes())
