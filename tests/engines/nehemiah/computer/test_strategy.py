"""The computer plays as a sensible person would."""

import pytest

from engines.computer.match import play as play_out
from engines.computer.players import Level, advise
from engines.core import Rng
from engines.nehemiah.components.schema import TEMPLE, WALL, Power
from engines.nehemiah.game import GAME
from tests.engines.nehemiah.positions import (
    BLUE,
    GREEN,
    RED,
    exhausted,
    free,
    give_cubes,
    move,
    play,
    position,
    standing,
)

BOTH = pytest.mark.parametrize("level", [Level.EASY, Level.HARD])


def choice(state, seat, level=Level.EASY):
    return advise(GAME, state, seat, level, Rng.seeded(1)).move


def test_it_uses_a_good_card_before_a_rival_can_clear_it():
    state = position(a=[standing(RED, "Wall 2"), free(), free(), standing(BLUE)])
    assert choice(state, RED) == move("activate A1")


@BOTH
def test_it_pays_for_cubes_above(level):
    state = position(a=[exhausted(BLUE, "Temple 2"), standing(RED)])
    play(state, RED, "activate A2")
    assert choice(state, RED, level) == move("pay A1")


@BOTH
def test_its_last_turn_takes_the_majority_that_is_open(level):
    state = position(active=GREEN, last_deal_of=3, a=[standing(GREEN, "Wall 1")], b=[standing(GREEN, "Temple 1")])
    state.turns_left = 0
    give_cubes(state, WALL, 5, 5, 5, 1)
    give_cubes(state, TEMPLE, 2, 2, 0, 2)
    assert choice(state, GREEN, level) == move("activate B1")


def test_it_saves_the_overseer_for_a_good_moment():
    held, one = {BLUE: [Power.OVERSEER]}, [exhausted(BLUE)]
    assert choice(position(leaders=held, a=one), BLUE) is None
    assert choice(position(leaders=held, a=one, b=one, c=one), BLUE) == move("lead overseer")


def test_easy_games_use_every_card_and_leader_and_never_stall():
    used = set()
    for seed in range(12):
        state = GAME.start(4, seed, ["leaders"])
        for played in play_out(GAME, state, [Level.EASY] * 4, Rng.seeded(seed)):
            used.update(name for event in played.events for name in event.uses)
        assert state.forced_clears == 0
    assert used == set(GAME.catalogue(GAME.components, frozenset(["leaders"])))
