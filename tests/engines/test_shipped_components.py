"""A save loads with no second argument after the game's house values have changed."""

import copy
import sqlite3
from contextlib import closing
from itertools import islice
from pathlib import Path

import pytest

from engines import GAMES
from engines.computer.match import play
from engines.computer.players import Level
from engines.core import BadSave, Rng
from tests.engines.keep_components import missing

RELEASED = Path(__file__).parents[1] / "bot/released/tables.db"
KEYS = ("nehemiah", "nodwick", "nocturion", "nucleum")


def relabelled(game):
    """Other components: one house value counts as published."""
    return game.box_type.restore(game.components.data.replace(b'"house"', b'"published"', 1))


@pytest.mark.parametrize("key", KEYS)
def test_the_present_components_are_kept(key):
    assert not missing(GAMES[key]), "Run: python -m tests.engines.keep_components"


@pytest.mark.parametrize("key", KEYS)
def test_a_released_save_plays_on_with_its_own_components_after_a_change(key):
    with closing(sqlite3.connect(f"{RELEASED.as_uri()}?immutable=1", uri=True)) as database:
        query = "SELECT state, data FROM tables JOIN boxes ON box = digest WHERE game = ? AND status = 'playing'"
        save, components = database.execute(query, [key]).fetchone()
    game = copy.copy(GAMES[key])
    game.components = relabelled(game)

    state = game.load(save)

    assert state.box == game.box_type.restore(components) != game.components
    assert len(list(islice(play(game, state, [Level.EASY] * state.player_count, Rng.seeded(1)), 20))) == 20
    state.check()
    assert game.load(game.save(state)) == state


@pytest.mark.parametrize("key", KEYS)
def test_a_save_with_a_servers_own_components_needs_them(key):
    game = GAMES[key]
    save = game.save(game.start(game.players[0], 1, components=relabelled(game)))
    with pytest.raises(BadSave, match="other components"):
        game.load(save)
