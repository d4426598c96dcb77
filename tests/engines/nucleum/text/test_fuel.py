"""Choosing fuel, paying for turbines and storing uranium can be done from the panel alone."""

from engines.core import Layout
from engines.nucleum.components.schema import Gain
from engines.nucleum.moves import PickBuilding
from engines.nucleum.views import Source
from tests.engines.nucleum.positions import (
    city,
    click,
    decision,
    find,
    give,
    give_action,
    labels,
    play_tile,
    position,
    put,
    put_lines,
    site,
)
from tests.engines.nucleum.rules.test_energize import ENERGIZE, coal_town, reactor


def mixing():
    state = reactor("Factory III", thaler=9)
    put_lines(state, 1, "Riesa–Dresden")
    put(state, 1, "Turbine I", "GL1")
    put(state, 2, "Turbine I", "GL2")
    give_action(state, ENERGIZE)
    state.apply(0, PickBuilding(site(state, "DR1")))
    return state


def test_a_plant_is_offered_with_its_whole_mix_and_price():
    state = mixing()
    assert find(state, "GL: 2 uranium + 3 coal, 4 Thaler").detail.endswith("Includes 1 turbine fee")
    assert Source(city(state, "Glashütte"), (False, True), True, 3, 1) in state.view(0).powering.sources
    assert state.view(1).powering is None


def test_just_enough_coal_is_a_button_and_more_waits_in_a_menu():
    state = mixing()
    click(state, "GL: 2 uranium")
    enough, spare = decision(state).groups
    assert ([each.label for each in enough.choices], enough.layout) == (["3 Silesia coal: 4 Thaler"], Layout.BUTTONS)
    assert spare.layout is Layout.MENU
    assert all(each.detail.startswith("Wastes") for each in spare.choices)


def test_a_fee_is_not_asked_for_twice_and_shows_what_each_rival_has():
    state = mixing()
    click(state, "GL: 2 uranium", "3 Silesia")
    assert "which you paid with the fuel" in decision(state).prompt
    assert find(state, "{2}").detail == "Has 4 Thaler and 0 VP"


def test_storing_marks_the_mines_that_reach_a_nucleum():
    state = position()
    put(state, 0, "Mine I", "JO1")
    put(state, 0, "Mine II", "BR1")
    put_lines(state, 1, "Brüx–Glashütte")
    give(state, Gain(uranium=1))
    mines = decision(state).groups[0]
    assert [bool(each.emoji) for each in mines.choices] == [False, True]
    assert mines.note == f"{mines.choices[1].emoji}: connected to a nucleum."


def test_fuel_that_is_too_dear_says_so_with_its_price():
    state = coal_town(thaler=1, workers=0)
    assert decision(state).prompt.endswith("but you cannot pay for it yet.")
    play_tile(state, "SA4")
    assert "Fuel for RI3 costs 3 Thaler, and you can raise 1." in decision(state).prompt


def test_each_building_that_is_not_on_offer_has_its_obstacle():
    state = coal_town(thaler=3, workers=0)
    put(state, 0, "Factory III", "RI2")
    put(state, 0, "Residence I", "LE1")
    put(state, 0, "Residence II", "GR1")
    give_action(state, ENERGIZE)
    assert {state.board.sites[index].tag: why for index, why in state.view(0).obstacles.items()} == {
        "RI2": "too dear: its fuel costs 8 Thaler",
        "LE1": "no completed line to a plant",
        "GR1": "too little fuel reaches it",
    }
    assert "RI3: 3 Thaler" in labels(state)


def test_explain_gives_each_reason_once():
    assert decision(mixing()).missing == (
        "Plauen, Grimma and Zittau: No completed lines connect the building to such a plant.",
        "Riesa: A plant without a nucleum burns no uranium.",
    )
