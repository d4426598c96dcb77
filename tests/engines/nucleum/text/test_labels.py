"""A choice promises only what it will do."""

from engines.nucleum.components.schema import Action, Gain, Verb
from engines.nucleum.moves import LayRailway, PickRailway
from tests.engines.nucleum.positions import (
    BOX,
    click,
    decision,
    find,
    give,
    give_action,
    hold,
    labels,
    play_tile,
    position,
    put,
    put_lines,
    put_rail,
    tile,
)


def placement(state, tag, number, turned):
    state.apply(0, PickRailway(tile(tag)))
    move = LayRailway(number - 1, turned)
    return next((group.title, each) for group in decision(state).groups for each in group.choices if each.move == move)


def test_a_recharge_always_says_where_its_marker_would_go():
    assert "on 0 (−3 VP" in decision(position()).prompt
    assert "as high as 9" in decision(position(achievements=9)).prompt


def test_a_match_that_cannot_be_used_is_marked_and_not_counted():
    title, choice = placement(position(), "SA4", 9, False)
    assert (title, choice.label) == ("No action…", "9 Grimma–Freiberg: Energize (no use now)")


def test_a_match_that_the_new_line_makes_usable_is_promised():
    state = position(thaler=9)
    put(state, 0, "Factory I", "LE5")
    assert placement(state, "SA4", 1, True)[1].label == "1 Leipzig–Grimma: Energize"


def test_a_railway_names_its_conversion_before_all_else():
    state = position(workers=0)
    put(state, 0, "Mine I", "BR1", uranium=1)
    put_rail(state, 1, 2, "SA1")
    put_rail(state, 2, 4, "SA1", turned=True)
    assert placement(state, "SA3", 3, False)[1].detail.startswith("Converts 1 uranium · {1} gets Subsidy · {2} gets")


def test_a_site_says_whether_enough_fuel_reaches_this_very_building():
    for name, verdict in (("Residence I:", "Enough fuel"), ("Residence IV", "Not enough fuel")):
        state = position(thaler=9)
        put(state, 0, "Mine I", "BR1", uranium=1)
        put_lines(state, 0, "Brüx–Glashütte", "Dresden–Glashütte")
        give_action(state, Action(Verb.URBANIZE))
        click(state, name)
        assert find(state, "DR1").detail.startswith(verdict)


def test_a_mining_site_counts_the_tiles_extra_uranium():
    state = position()
    play_tile(state, "M06")
    click(state, "Industrialize", "Mine I:")
    assert "BR1 Brüx: 1 worker → 2 uranium" in labels(state)


def test_an_immediate_technology_that_would_be_wasted_says_so():
    state = position()
    give(state, Gain(technology=2))
    assert {"A3 Town Charter", "A6 Power Surge (no use now)"} <= set(labels(state))


def test_the_two_ways_round_never_read_alike():
    for each in (each for each in BOX.tiles if not each.directive):
        state = position(2)
        hold(state, each.tag)
        state.apply(0, PickRailway(tile(each.tag)))
        faces = [(choice.label, choice.detail) for choice in decision(state).choices()]
        assert len(set(faces)) == len(faces), each.tag
