"""Scoring, the ends of rounds and of the game, and stalls."""

import pytest

from engines.nehemiah.components.schema import GUARD, NOWHERE, TEMPLE, WALL
from engines.nehemiah.components.terms import TAGS
from engines.nehemiah.game import GAME
from engines.nehemiah.rules.scoring import awards
from tests.engines.nehemiah.positions import (
    BLUE,
    GREEN,
    RED,
    any_turn,
    exhausted,
    free,
    give_cubes,
    on,
    play,
    position,
    standing,
)


def last_card(seat):
    return [free(), free(), free(), standing(seat)]


@pytest.mark.parametrize(
    ("area", "cubes", "points", "left"),
    [
        (TEMPLE, (3, 2, 0), (4, 2, 0), (2, 2, 0)),
        (GUARD, (3, 2, 1, 1), (6, 4, 1, 1), (2, 2, 1, 1)),
        (TEMPLE, (2, 2, 0), (3, 3, 0), (1, 1, 0)),
        (TEMPLE, (2, 2, 2), (0, 0, 0), (1, 1, 1)),
        (WALL, (1, 1), (0, 0), (0, 0)),
        (WALL, (0, 0), (0, 0), (0, 0)),
        (WALL, (1, 0), (4, 0), (0, 0)),
    ],
)
def test_an_area_pays_by_place_and_its_leaders_take_a_cube_back(area, cubes, points, left):
    state = position(players=len(cubes), last_deal_of=1, a=last_card(RED))
    give_cubes(state, area, *cubes)
    play(state, RED, "activate A4")
    assert tuple(player.points[area] for player in state.players) == points
    assert tuple(player.cubes[area] for player in state.players) == left
    assert tuple(11 - player.supply for player in state.players) == left


def test_shared_points_round_up():
    assert awards((2, 2, 0), (5, 2, 0)) == (4, 4, 0)


def test_a_round_ends_only_when_a_clear_finds_the_deck_empty():
    state = position(a=last_card(RED), b=last_card(BLUE), c=[exhausted(RED), standing(GREEN)])
    state.decks[0] = state.decks[0][:4]
    give_cubes(state, WALL, 2)
    play(state, RED, "activate A4")
    assert (state.round, state.decks[0], state.players[RED].points[WALL]) == (1, (), 0)
    second, others = state.decks[1], (state.cards[8:], state.workers[8:])
    play(state, BLUE, "activate B4")
    assert (state.round, state.players[RED].points[WALL], state.cards[4:8]) == (2, 6, list(second[:4]))
    assert (state.cards[8:], state.workers[8:]) == others


@pytest.mark.parametrize(("trigger", "turns"), [(BLUE, [2, 3, 0, 1, 2, 3]), (GREEN, [0, 1, 2, 3])])
def test_the_circuit_is_finished_and_one_more_is_played_before_one_scoring(trigger, turns):
    state = position(active=trigger, last_deal_of=3, a=last_card(trigger))
    give_cubes(state, WALL, 2)
    play(state, trigger, "activate A4")
    assert (state.cards[:4], state.players[trigger].spare, state.players[RED].points[WALL]) == ([NOWHERE] * 4, 6, 0)
    assert "A1" not in [TAGS[move.slot] for move in state.moves(state.active)]
    assert [any_turn(state) for _ in turns] == turns
    assert state.outcome().points[RED][WALL] == 6
    assert not state.may_act()


def test_a_later_clear_starts_no_new_countdown():
    state = position(active=GREEN, last_deal_of=3, a=last_card(GREEN), b=last_card(RED))
    play(state, GREEN, "activate A4")
    play(state, RED, "activate B4")
    assert state.cards[4:8] == [NOWHERE] * 4
    assert [any_turn(state) for _ in range(3)] == [1, 2, 3]
    assert state.outcome()


def holding(*purses):
    state = position(players=len(purses))
    for player, (wood, gold) in zip(state.players, purses, strict=True):
        player.wood, player.gold = wood, gold
    return state


def test_goods_are_sold_and_gates_are_counted():
    state = holding((5, 5), (0, 0))
    state.players[BLUE].gates = (2, 4)
    outcome = state.score_now()
    assert outcome.sources == ("Wall", "Temple", "Guard", "Gates", "Goods")
    assert outcome.points == ((0, 0, 0, 0, 3), (0, 0, 0, 6, 0))


@pytest.mark.parametrize(
    ("purses", "ranks"),
    [([(6, 0), (1, 4)], (2, 1)), ([(1, 2), (1, 3)], (2, 1)), ([(2, 2), (1, 3)], (1, 2)), ([(4, 1), (1, 3)], (1, 1))],
)
def test_what_is_left_after_selling_breaks_ties(purses, ranks):
    assert holding(*purses).score_now().ranks == ranks


def test_two_players_can_lock_the_table_which_clears_a_and_b():
    state = position(players=2)
    script = [
        *("send B1", "send A1"), *("send B2", "send A2"), *("send B3", "send A3"), *("send A4", "send E1"),
        "rest B1", *("rest A4", "done"),
    ]  # fmt: skip
    for row, column in enumerate("BCD", 1):
        _follow(state, [said.replace("B", column).replace("E1", f"E{row}") for said in script])
    _follow(state, ["rest B3", "done", "send A1", "rest C3", "done", "send A2", "rest D3", "done", "send A3"])
    _follow(state, ["rest A1", "rest A2", "done", "rest A3", "done", "rest B2", "done", "rest C2", "done", "rest D2"])
    assert state.forced_clears == 0
    play(state, BLUE, "done")
    assert state.forced_clears == 1
    assert state.workers[:8] == [None] * 8
    assert on(state, "C1").exhausted
    state.check()


def _follow(state, script):
    """A neutral that has only one place to go is laid there unasked."""
    for said in script:
        tag = said.split()[-1]
        if not (said.startswith("send") and on(state, tag) and on(state, tag).neutral):
            play(state, state.active, said)


def test_refreshing_for_ever_is_ended_after_twenty_circuits():
    def pair(seat):
        return [standing(seat, "Refresh 1"), exhausted(seat, "Refresh 1")]

    state = position(players=2, c=pair(RED), d=pair(BLUE))
    for turn in range(40):
        assert state.forced_clears == 0
        column = "CD"[state.active]
        play(state, state.active, f"activate {column}2 {column}1" if turn % 4 > 1 else f"activate {column}1 {column}2")
    assert state.forced_clears == 1


def test_two_players_can_send_and_activate_all_their_workers_without_a_forced_clear():
    state = position(players=2)
    for player in state.players:
        player.neutrals = 0
    tags = [column + row for column in "ABCD" for row in "123"]
    for verb in ("send", "rest"):
        for tag in tags[: 12 if verb == "send" else 11]:
            play(state, state.active, f"{verb} {tag}")
            if state.mid_action():
                play(state, state.active, "done")
    assert (state.turn > 23, state.forced_clears) == (True, 0)


def test_a_game_saved_one_turn_before_the_shorter_stall_limit_goes_on():
    state = position(players=2)
    state.idle_turns = 20
    state = GAME.load(GAME.save(state))
    any_turn(state)
    assert state.forced_clears == 0


def locked(**changes):
    """Each player has one worker left, and Red's is about to lie down."""
    state = position(players=2, leaders={}, e=[standing(RED), exhausted(BLUE)], **changes)
    for player in state.players:
        player.aside, player.spare = 5, 0
    return state


def test_forced_clears_repeat_until_a_round_ends_and_workers_come_back():
    state = locked()
    play(state, RED, "rest E1")
    assert (state.round, state.forced_clears) == (2, 2)
    assert [player.spare for player in state.players] == [5, 5]
    assert state.on_offer


def test_a_lock_in_round_three_ends_the_game_and_is_reported():
    state = locked(last_deal_of=3)
    play(state, RED, "rest E1")
    assert (state.outcome().stalled, state.forced_clears) == (True, 1)


@pytest.mark.parametrize(("players", "clears"), [(2, 14), (3, 12), (4, 14)])
def test_the_decks_last_for_a_fixed_number_of_clears(players, clears):
    assert sum(map(len, GAME.start(players, seed=1).decks)) // 4 + 1 == clears
