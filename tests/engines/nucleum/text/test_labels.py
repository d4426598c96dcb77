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
    return decision(state).route(move)


def test_a_recharge_says_where_its_marker_would_go_and_why():
    assert "No achievements: marker on 0, −3 VP" in find(position(), "Recharge").detail
    assert "up to space 9" in find(position(achievements=9), "Recharge").detail
    assert "Your tiers in reach are taken" in find(position(achievements=5, markers=(2, 4)), "Recharge").detail


def test_a_match_that_cannot_be_used_is_named_and_not_counted():
    *_, space, way = placement(position(), "SA4", 9, False)
    assert way.label.endswith(": no action")
    assert space.then.groups[0].note == "No use now: Energize."


def test_a_railways_gain_does_not_read_as_its_price():
    state = position()
    put(state, 0, "Factory I", "LE5")
    state.apply(0, PickRailway(tile("SA1")))
    red, plain, *_ = decision(state).shown()
    assert (red.label, plain.label) == ("1: Subsidy, costs 2 Thaler", "12: Develop + Subsidy")
    assert red.detail.startswith("Take 1 worker or 2 Thaler · Costs 2 Thaler")


def test_a_subsidy_is_a_payment_or_a_gift_and_says_which():
    state = position()
    play_tile(state, "SA4")
    assert "Pay 1 Thaler for any income +1" in labels(state)
    state = position()
    give_action(state, Action(Verb.SUBSIDIZE, gain=Gain(thaler_steps=1)))
    assert decision(state).prompt == "**Collect your subsidy.** It is free."


def test_a_milestone_for_pairs_counts_them():
    state = position(achievements=1, fulfilled=(4, 5, 6, 7, 8))
    state.milestones = (7, 0, 1, 2)
    click(state, "Recharge")
    assert find(state, "1: 2 VP").detail.endswith("you have 5, so 2 pairs")


def test_the_log_says_what_a_technology_does():
    state = position()
    give(state, Gain(technology=1))
    assert click(state, "A2") == ["{0} unlocks Metered Supply. When you Energize: 1 Thaler."]


def test_a_step_beyond_a_tracks_end_is_logged_only_as_its_vp():
    state = position(income=(15, 14, 15))
    give_action(state, Action(Verb.SUBSIDIZE, gain=Gain(thaler_steps=1)))
    assert click(state, "Take") == ["{0} is at the end of the Thaler track, and scores 1 VP."]
    give(state, Gain(any_steps=3))
    assert click(state, "Worker") == [
        "{0} raises worker income by 1 step.",
        "{0} is at the end of the worker track, and scores 2 VP.",
    ]
    state = position(income=(15, 1, 1))
    give_action(state, Action(Verb.SUBSIDIZE, price=1, gain=Gain(any_steps=1)))
    assert "step" not in " ".join(click(state, "Pay", "Thaler"))
    state = position(income=(15, 1, 1))
    put(state, 0, "Factory I", "RI2")
    give_action(state, Action(Verb.ENERGIZE))
    assert "step" not in " ".join(click(state, "RI2"))


def test_a_match_that_the_new_line_makes_usable_is_promised():
    state = position(thaler=9)
    put(state, 0, "Factory I", "LE5")
    assert placement(state, "SA4", 1, True)[-1].label == "A: Energize"


def test_a_railway_names_its_conversion_before_all_else():
    state = position(workers=0)
    put(state, 0, "Mine I", "BR1", uranium=1)
    put_rail(state, 1, 2, "SA1")
    put_rail(state, 2, 4, "SA1", turned=True)
    assert placement(state, "SA3", 3, False)[-1].detail.startswith("Converts 1 uranium · {1} gets Subsidy · {2} gets")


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
    assert {"3 Town Charter", "6 Power Surge (no use now)"} <= set(labels(state))


def test_the_two_ways_round_never_read_alike():
    for each in (each for each in BOX.tiles if not each.directive):
        state = position(2)
        hold(state, each.tag)
        state.apply(0, PickRailway(tile(each.tag)))
        for question in decision(state).questions():
            faces = [(choice.label, choice.detail) for choice in question.shown()]
            assert len(set(faces)) == len(faces), each.tag
