"""A newcomer is told what comes next, and is warned before a choice wastes something."""

import pytest

from engines.computer.players import Level, advise
from engines.core import Rng
from engines.nucleum.components.schema import Action, Gain, Verb
from engines.nucleum.game import GAME
from engines.nucleum.moves import Buy, PickRailway
from engines.nucleum.text.consequences import forfeited
from tests.engines.nucleum.positions import (
    click,
    contract,
    decision,
    find,
    give,
    give_action,
    play_tile,
    position,
    put,
    put_lines,
    tile,
)


def menus(state):
    return {group.title: [choice.label for choice in group.choices] for group in decision(state).groups}


def test_the_first_turn_says_what_the_actions_do_and_how_to_score():
    state = position()
    assert "**Urbanize** places a building" in decision(state).prompt
    assert "To score:" in decision(state).prompt
    put(state, 0, "Factory I", "LE5")
    state.round = 2
    assert "places a building" not in decision(state).prompt
    assert "To score:" not in decision(state).prompt


def test_a_turn_starts_with_which_buildings_fuel_reaches_and_which_actions_are_barred():
    state = position()
    put(state, 0, "Factory I", "LE5")
    assert "Not enough fuel reaches your Factory I (LE5) yet.\nNot possible now: " in decision(state).prompt
    assert "Industrialize and Energize." in decision(state).prompt
    put_lines(state, 1, "Leipzig–Grimma")
    assert "Fuel can reach your Factory I (LE5).\nNot possible now: Industrialize.\n" in decision(state).prompt
    state.players[0].thaler = state.players[0].workers = 0
    assert "(LE5), but you cannot pay for it." in decision(state).prompt


def test_a_tile_that_would_do_nothing_says_so():
    assert find(position(thaler=0, workers=0), "SA4").detail == "You could use none of it now"
    assert not find(position(), "SA4").detail


def test_an_action_that_is_not_offered_is_named_with_its_reason():
    state = position()
    play_tile(state, "SA4")
    assert "**Energize is not possible now.** No building" in decision(state).prompt


def test_a_first_site_warns_that_it_leaves_the_other_action_nowhere_to_go():
    state = position()
    click(state, "SA3", "Urbanize", "Factory I:")
    assert find(state, "RI2").detail.startswith("You would lose Industrialize")
    assert "lose" not in find(state, "PL1").detail
    assert click(state, "RI2")[-1] == "{0} cannot use Industrialize."


def test_a_purchase_warns_that_it_leaves_no_money_for_the_other_action():
    state = position(thaler=2, workers=0)
    play_tile(state, "M34")
    click(state, "Develop")
    assert find(state, "Tile 3").detail.startswith("You would lose Urbanize")
    assert "lose" not in find(state, "Tile 5").detail


@pytest.mark.parametrize("players", [2, 4])
def test_every_warning_of_a_lost_action_comes_true(players):
    state, rng, warnings = GAME.start(players, 5), Rng.seeded(5), 0
    while state.outcome() is None:
        (seat,) = state.waiting_for()
        for move in (move for move in state.moves(seat) if not isinstance(move, Buy) and forfeited(state, move)):
            warnings += 1
            assert any(f"{{{seat}}} cannot use" in event.text for event in state.copy().apply(seat, move))
        state.apply(seat, advise(GAME, state, seat, Level.EASY, rng).move)
    assert warnings


def test_sites_that_fuel_reaches_come_first_and_say_which_contract_they_serve():
    state = position(contracts=(None, None, None, contract("C03")))
    give_action(state, Action(Verb.URBANIZE))
    click(state, "Factory I:")
    assert list(menus(state)) == ["Where fuel reaches…", "Elsewhere…"]
    assert [label[:3] for label in menus(state)["Where fuel reaches…"]] == ["PL1", "PL2", "RI2", "RI3"]
    assert "Green city, counts for C03" in find(state, "RI2").detail
    assert "counts" not in find(state, "PL1").detail


def test_railways_are_sorted_by_what_they_give_and_first_come_those_that_bring_fuel():
    state = position()
    put(state, 0, "Factory I", "LE5")
    state.apply(0, PickRailway(tile("SA1")))
    titles = ["Fuel for your building…", "Two or more actions…", "Develop…", "1 worker or 2 Thaler…", "No action…"]
    assert list(menus(state)) == titles
    assert {label.split(":")[0] for label in menus(state)[titles[0]]} == {"1 Leipzig–Grimma"}
    assert "Fuel for LE5" in find(state, "1 Leipzig").detail
    assert (find(state, "2 Leipzig").emoji, find(state, "5 Riesa").emoji) == ("📍", "")


def test_an_income_step_says_what_its_track_would_pay():
    state = position(income=(4, 11, 14))
    give(state, Gain(any_steps=3))
    assert find(state, "Thaler track").detail == "Pays 9 Thaler and 1 VP after 4 tiles · Was 7 Thaler"
    assert find(state, "Worker track").detail.endswith("Was 5 workers and 5 VP · 6 VP at the end")
    assert find(state, "VP track").detail == "Pays 21 VP after 8 tiles · Was 18 VP · 2 VP now · 10 VP at the end"


def test_energizing_names_the_buildings_final_vp():
    state = position()
    put(state, 0, "Factory I", "RI2")
    give_action(state, Action(Verb.ENERGIZE))
    assert find(state, "RI2").detail.endswith("· 2 VP at the end")


def test_a_finished_game_shows_the_final_scores_and_not_those_of_play():
    state = position(vp=10)
    put(state, 0, "Factory III", "PR3", energized=True)
    assert state.view(None).players[0].vp == 10
    state.steps = []
    assert state.view(None).players[0].vp == 10 + 12 + 1
    assert GAME.wording.status(state.view(None)).startswith("**Game over** after 1 round\n{0} (A): **23 VP**")


def test_a_buyer_sees_the_prices_that_the_buttons_ask():
    state = position(thaler=9)
    give_action(state, Action(Verb.DEVELOP, thaler_off=1))
    assert (state.view(0).prices, state.view(1).prices) == ((1, 1, 0, 0, 0), ())
    click(state, "Tile 1")
    assert state.view(0).prices[1:] == (4, 3, 3, 2)
