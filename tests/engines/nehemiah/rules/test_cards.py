"""Each of the sixteen faces."""

import pytest

from engines.nehemiah.components.schema import GUARD, TEMPLE, WALL
from engines.nehemiah.moves import Activate
from tests.engines.nehemiah.positions import (
    BLUE,
    RED,
    exhausted,
    free,
    give_cubes,
    move,
    neutral,
    on,
    play,
    position,
    purse,
    refused,
    standing,
)


@pytest.mark.parametrize(
    ("card", "goods", "cubes", "gates"),
    [
        ("1 wood", (3, 4), (0, 0, 0), ()),
        ("2 wood", (4, 4), (0, 0, 0), ()),
        ("2 gold", (2, 6), (0, 0, 0), ()),
        ("3 gold", (2, 7), (0, 0, 0), ()),
        ("Wood supply", (5, 3), (0, 0, 0), ()),
        ("Wall 1", (1, 4), (1, 0, 0), ()),
        ("Wall 2", (0, 4), (2, 0, 0), ()),
        ("Temple 1", (2, 3), (0, 1, 0), ()),
        ("Temple 2", (2, 2), (0, 2, 0), ()),
        ("Guard 1", (1, 3), (0, 0, 1), ()),
        ("Guard 2", (0, 2), (0, 0, 2), ()),
        ("Gate", (0, 4), (0, 0, 0), (2,)),
    ],
)
def test_a_card_takes_its_price_and_gives_its_benefit(card, goods, cubes, gates):
    state = position(a=[standing(RED, card)])
    (event,) = play(state, RED, "activate A1")
    red = state.players[RED]
    assert (purse(state, RED), red.cubes, red.gates, red.supply) == (goods, cubes, gates, 11 - sum(cubes))
    assert event.uses == (f"card: {card}",)


def test_there_is_no_part_payment():
    state = position(a=[standing(RED, "Temple 2")])
    state.players[RED].gold = 1
    assert refused(state, RED, "activate A1") == "A1 (Temple 2): needs 2 gold, you have 1."
    play(state, RED, "rest A1")
    assert (purse(state, RED), on(state, "A1").exhausted) == ((2, 1), True)


@pytest.mark.parametrize(("built", "points"), list(enumerate([2, 2, 3, 3, 3, 4, 4, 4])))
def test_gates_come_in_order(built, points):
    state = position(a=[standing(RED, "Gate")])
    state.gates_built = built
    play(state, RED, "activate A1")
    assert state.players[RED].gates == (points,)


def test_there_is_no_ninth_gate():
    state = position(a=[standing(RED, "Gate")])
    state.gates_built = 8
    assert "all the gates are built" in refused(state, RED, "activate A1")


def test_missing_cubes_come_from_other_areas_after_the_supply():
    state = position(a=[standing(RED, "Wall 2")])
    give_cubes(state, TEMPLE, 6)
    give_cubes(state, GUARD, 4)
    assert [each.picks for each in state.moves(RED) if isinstance(each, Activate)] == [(TEMPLE,), (GUARD,)]
    play(state, RED, Activate(0, (GUARD,)))
    assert (state.players[RED].cubes, state.players[RED].supply) == ((2, 6, 3), 0)


def test_a_card_is_refused_unless_all_its_cubes_can_be_placed():
    state = position(a=[standing(RED, "Wall 2")])
    give_cubes(state, WALL, 10)
    give_cubes(state, GUARD, 1)
    assert "too few cubes" in refused(state, RED, Activate(0, (GUARD,)))


def test_refreshing_reaches_only_own_workers_exhausted_before_this_turn():
    state = position(players=2, a=[standing(RED, "Refresh 2")], b=[exhausted(RED), neutral(RED), exhausted(BLUE)])
    assert [each for each in state.moves(RED) if isinstance(each, Activate)] == [move("activate A1 B1")]
    play(state, RED, "activate A1 B1")
    assert [on(state, tag).exhausted for tag in ("A1", "B1", "B2", "B3")] == [True, False, True, True]


@pytest.mark.parametrize(("card", "ways"), [("Refresh 1", 2), ("Refresh 2", 3)])
def test_refresh_2_means_up_to_two(card, ways):
    state = position(a=[standing(RED, card)], b=[exhausted(RED)] * 2)
    assert sum(isinstance(each, Activate) for each in state.moves(RED)) == ways


def test_a_paid_refresh_cannot_reach_the_activated_worker():
    state = position(a=[exhausted(BLUE, "Refresh 1"), standing(RED)])
    play(state, RED, "activate A2")
    assert "before this turn" in refused(state, RED, "pay A1 A2")


def test_a_refreshed_worker_above_can_no_longer_be_paid_for():
    state = position(a=[exhausted(RED), exhausted(BLUE), standing(RED, "Refresh 1")])
    play(state, RED, "activate A3 A1")
    assert "exhausted worker" in refused(state, RED, "pay A1")


def test_a_use_card_neither_exhausts_nor_clears_nor_opens_a_column():
    state = position(a=[standing(RED, "Use 1")], b=[exhausted(BLUE), free(), free(), standing(BLUE, "3 gold")])
    assert "that way" in refused(state, RED, "activate A1 B2")
    play(state, RED, "activate A1 B4")
    assert (purse(state, RED), state.players[BLUE].gold) == ((2, 6), 5)
    assert (on(state, "B4").exhausted, state.active) == (False, BLUE)


def test_the_targets_of_a_use_card_differ_and_are_no_use_cards():
    state = position(a=[standing(RED, "Use 2")], b=[standing(BLUE, "3 gold"), standing(BLUE, "Use 1"), standing(RED)])
    refused(state, RED, "activate A1 A1")
    refused(state, RED, "activate A1 B2 B1")
    play(state, RED, "activate A1 B1")
    refused(state, RED, "second B1")
    refused(state, RED, "second B2 B3")
    play(state, RED, "second B3")
    assert (purse(state, RED), state.active) == ((3, 5), BLUE)


def test_a_use_card_may_repeat_a_card_above():
    state = position(a=[exhausted(BLUE, "2 wood"), standing(RED, "Use 1")])
    play(state, RED, "activate A2 A1", "pay A1")
    assert (purse(state, RED), state.players[BLUE].gold) == ((6, 2), 6)


def test_a_use_card_above_costs_two_fees():
    state = position(a=[exhausted(BLUE, "Use 1"), standing(RED)], b=[standing(BLUE, "3 gold")])
    state.players[RED].gold = 1
    play(state, RED, "rest A2")
    assert "needs 2 gold" in refused(state, RED, "pay A1 B1")
    state.players[RED].gold = 2
    play(state, RED, "pay A1 B1")
    assert (state.players[RED].gold, state.players[BLUE].gold) == (3, 6)
