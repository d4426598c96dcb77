"""Sending, activating, paying for cards above, and neutrals."""

import pytest

from engines.nehemiah.components.schema import WALL
from engines.nehemiah.components.terms import TAGS
from engines.nehemiah.game import GAME
from engines.nehemiah.position import Worker
from engines.nehemiah.steps import Task
from tests.engines.nehemiah.positions import (
    BLUE,
    GREEN,
    RED,
    YELLOW,
    exhausted,
    free,
    neutral,
    on,
    play,
    position,
    purse,
    refused,
    standing,
)


def offered(state, seat):
    return [TAGS[move.slot] for move in state.moves(seat)]


@pytest.mark.parametrize(
    ("players", "columns", "workers", "neutrals", "cards"), [(2, 5, 6, 6, 72), (3, 4, 7, 0, 60), (4, 5, 6, 0, 72)]
)
def test_setting_up(players, columns, workers, neutrals, cards):
    state = GAME.start(players, seed=7)
    assert len(state.cards) == 4 * columns
    assert len(state.cards) + sum(map(len, state.decks)) == cards
    assert {(x.wood, x.gold, x.spare, x.neutrals, x.supply) for x in state.players} == {(2, 4, workers, neutrals, 11)}
    assert list(state.waiting_for()) == [state.first]


def test_the_starting_player_is_drawn_by_lot():
    assert {GAME.start(4, seed).first for seed in range(30)} == {0, 1, 2, 3}


def test_a_worker_takes_the_first_free_card_of_a_column():
    state = position()
    play(state, RED, "send A1")
    assert offered(state, BLUE) == ["A2", "B1", "C1", "D1", "E1"]
    assert "first free card" in refused(state, BLUE, "send A3")
    assert refused(state, RED, "send B1") == "It is not your turn."


def test_a_full_column_cannot_be_chosen():
    assert offered(position(a=[standing(BLUE)] * 4), RED) == ["B1", "C1", "D1", "E1"]


@pytest.mark.parametrize(("tag", "wood", "cubes"), [("A1", 3, 0), ("A3", 1, 1)])
def test_standing_workers_above_offer_nothing(tag, wood, cubes):
    state = position(a=[standing(RED), standing(BLUE, "2 gold"), standing(RED, "Wall 1")])
    play(state, RED, f"activate {tag}")
    assert (purse(state, RED), state.players[RED].cubes[WALL]) == ((wood, 4), cubes)
    assert on(state, tag).exhausted
    assert state.active == BLUE


@pytest.mark.parametrize("order", [("pay A1", "pay A2"), ("pay A2", "pay A1")])
def test_cards_above_are_paid_for_in_any_order(order):
    state = position(a=[exhausted(RED), exhausted(BLUE, "2 gold"), standing(RED, "Wall 1")])
    play(state, RED, "activate A3", *order)
    assert (purse(state, RED), state.players[RED].cubes[WALL], state.players[BLUE].gold) == ((2, 4), 1, 5)


def test_a_card_below_cannot_be_paid_for():
    state = position(active=BLUE, a=[exhausted(RED), standing(BLUE, "2 gold"), exhausted(RED, "Wall 1")])
    play(state, BLUE, "activate A2")
    assert "above A2" in refused(state, BLUE, "pay A3")
    play(state, BLUE, "pay A1")
    assert (purse(state, BLUE), state.players[RED].gold) == ((3, 5), 5)


def test_the_last_card_clears_its_column_after_the_paid_cards():
    state = position(
        active=GREEN, a=[exhausted(RED), exhausted(BLUE, "2 gold"), standing(RED, "Wall 1"), standing(GREEN)]
    )
    coming = list(state.decks[0][:4])
    play(state, GREEN, "activate A4", "pay A2")
    assert "exhausted" in refused(state, GREEN, "pay A3")
    events = play(state, GREEN, "pay A1")
    assert (purse(state, GREEN), state.players[RED].gold, state.players[BLUE].gold) == ((4, 4), 5, 5)
    assert (state.cards[:4], state.workers[:4]) == (coming, [None] * 4)
    assert [player.spare for player in state.players] == [6] * 4
    assert events[-1].reveals


def test_the_fee_comes_before_the_card():
    state = position(a=[exhausted(BLUE, "3 gold"), standing(RED)])
    state.players[RED].gold = 0
    play(state, RED, "rest A2")
    assert "needs 1 gold with the fee, you have 0" in refused(state, RED, "pay A1")


def test_a_card_above_is_paid_for_only_once():
    state = position(a=[exhausted(BLUE, "3 gold"), exhausted(BLUE), standing(RED)])
    state.players[RED].gold = 1
    play(state, RED, "rest A3", "pay A1")
    assert purse(state, RED) == (2, 3)
    assert "already" in refused(state, RED, "pay A1")


@pytest.mark.parametrize(("above", "blues_gold"), [(exhausted(RED), 4), (exhausted(BLUE), 5), (neutral(BLUE), 4)])
def test_only_a_rivals_own_worker_earns_the_fee(above, blues_gold):
    state = position(players=2, a=[above, standing(RED)])
    play(state, RED, "rest A2", "pay A1")
    assert (state.players[RED].gold, state.players[BLUE].gold) == (3, blues_gold)


def test_an_empty_purse_is_asked_like_a_full_one():
    seen = []
    for gold in (0, 9):
        state = position(a=[exhausted(BLUE), standing(RED)])
        state.players[RED].gold = gold
        seen.append((play(state, RED, "activate A2"), state.waiting_for(), state.view(BLUE), state.mid_action()))
    assert seen[0] == seen[1]
    assert list(seen[0][1]) == [RED]


def test_nobody_passes_by_choice():
    assert "Send a worker" in refused(position(), RED, "done")


def test_a_player_without_a_move_is_passed():
    state = position(a=[exhausted(BLUE)] * 3, b=[exhausted(BLUE)] * 3)
    events = play(state, RED, "send C1")
    assert "passes" in events[-1].text
    assert list(state.waiting_for()) == [YELLOW]


def test_a_neutral_follows_to_another_column_lying_down():
    state = position(players=2, b=[standing(BLUE)] * 3)
    play(state, RED, "send A1")
    assert offered(state, RED) == ["C1", "D1", "E1"]
    play(state, RED, "send D1")
    assert on(state, "D1") == Worker(RED, exhausted=True, neutral=True)
    assert (state.players[RED].neutrals, state.active) == (5, BLUE)


@pytest.mark.parametrize(("in_b", "placed"), [(3, 0), (2, 1)])
def test_a_neutral_takes_the_only_free_place_or_stays_home(in_b, placed):
    three = [neutral(BLUE)] * 3
    state = position(players=2, b=[standing(BLUE)] * in_b, c=three, d=three, e=[standing(RED)] * 3)
    play(state, RED, "send A1")
    assert on(state, "B3").neutral == bool(placed)
    assert (state.players[RED].neutrals, state.active) == (6 - placed, BLUE)


def test_with_no_neutral_left_none_is_placed():
    state = position(players=2, b=[neutral(RED)] * 3, c=[neutral(RED)] * 3)
    play(state, RED, "send A1")
    assert state.steps[-1].task is Task.TURN


def test_a_cleared_neutral_returns_to_its_placer():
    state = position(players=2, a=[neutral(BLUE), neutral(RED), free(), standing(RED)])
    play(state, RED, "activate A4", "done")
    assert [(player.spare, player.neutrals) for player in state.players] == [(6, 6), (6, 6)]
