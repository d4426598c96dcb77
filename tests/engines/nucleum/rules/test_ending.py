import pytest

from engines.nucleum.components.schema import Gain
from engines.nucleum.game import GAME
from engines.nucleum.moves import PlaceMarker
from engines.nucleum.rules.scoring import leftover_vp
from tests.engines.nucleum.positions import (
    BOX,
    click,
    give,
    play_tile,
    position,
    put,
    put_lines,
    put_neutral,
    refusal,
    turn_of,
)


def scored(state, source, seat=0):
    outcome = state.score_now()
    return outcome.points[seat][outcome.sources.index(source)]


def turns_until_the_end(state):
    seats = []
    while state.outcome() is None:
        seats.append(state.active)
        click(state, "Recharge")
    return seats


@pytest.mark.parametrize(("seat", "turns"), [(0, [0, 1, 2, 0, 1, 2]), (2, [2, 0, 1, 2])])
def test_the_second_condition_finishes_the_round_and_adds_one_more(seat, turns):
    state = position(3)
    state.conditions = (1, None, None, None, None)
    turn_of(state, seat)
    give(state, Gain(vp=70), seat)
    assert turns_until_the_end(state) == turns
    assert state.outcome().reason == "The tile pile ran out and a player reached 70 VP."


def test_two_players_need_three_conditions():
    state = position(2, technologies=tuple(range(7)))
    state.conditions = (1, None, None, None, None)
    give(state, Gain(vp=70))
    assert state.last_round is None
    give(state, Gain(technology=3))
    click(state, "A8")
    assert state.last_round == 2


def test_a_condition_pays_once_and_its_three_vp_can_reach_seventy():
    state = position(vp=67, technologies=tuple(range(7)))
    give(state, Gain(technology=3))
    click(state, "A8")
    assert (state.players[0].vp, state.conditions[3:]) == (73, (0, 0))
    give(state, Gain(vp=70), seat=1)
    assert state.players[1].vp == 70


def test_a_tie_for_seventy_goes_clockwise_from_the_active_player():
    state = position(3)
    for player in state.players[::2]:
        player.vp, player.markers, player.recharges = 65, (9,), 1
    turn_of(state, 1)
    click(state, "Recharge")
    assert [player.vp for player in state.players] == [71, 0, 74]


def test_three_idle_rounds_after_the_third_recharges_trigger_the_end():
    state = position(2)
    assert len(turns_until_the_end(state)) == 2 * (3 + 3 + 1)
    assert state.outcome().stalled
    assert state.outcome().scores[0] < 0


def test_progress_restarts_the_count_of_idle_rounds():
    state = position(2)
    click(state, *["Recharge"] * 10)
    play_tile(state, "SA5")
    click(state, "Develop", "Tile 5", "No second tile", *["Recharge"] * 5)
    assert state.last_round is None
    click(state, "Recharge")
    assert state.stalled


def last_turn(**fields):
    state = position(2, **fields)
    state.last_round = 1
    turn_of(state, 1)
    click(state, "Recharge")
    return state


def test_the_final_marker_pays_the_top_space_but_no_technology_and_no_condition():
    state = last_turn(achievements=40, vp=65)
    projected = state.score_now().scores
    assert refusal(state, PlaceMarker(0))
    click(state, "40:")
    assert (state.players[0].vp, state.conditions[4], state.outcome().scores) == (74, None, projected)


def test_the_final_marker_is_optional_and_places_no_nucleum():
    for label, markers in (("No final marker", ()), ("3:", (3,))):
        state = last_turn(achievements=3)
        click(state, label)
        assert (state.players[0].markers, len(state.nucleums), bool(state.outcome())) == (markers, 1, True)


def test_markers_score_their_milestone_times_their_multiplier_and_zeros_cost_three():
    state = position(markers=(0, 0), railways=5)
    assert scored(state, "Milestones") == -6
    state.milestones = (1, 2, 0, 3)
    put(state, 0, "Factory I", "CH1")
    put(state, 0, "Factory IV", "CH2")
    state.players[0].markers = (2, 6, 10)
    assert scored(state, "Milestones") == 2 * 1 + 2 * 2 + 2 * 4


def test_a_government_in_praha_counts_everyones_buildings_in_its_owners_network_twice():
    state = position()
    put(state, 0, "Factory IV", "PR1", energized=True)
    put(state, 1, "Factory I", "PR3", energized=True)
    put(state, 0, "Factory II", "KA1")
    put(state, 0, "Factory III", "CH1")
    put_lines(state, 0, "Karlsbad–Praha")
    put_lines(state, 1, "Plauen–Karlsbad")
    put(state, 1, "Factory II", "PL1")
    assert scored(state, "Buildings") == 12
    put_neutral(state, "factory", 3, "PR4")
    assert scored(state, "Buildings") == 16


def test_only_energized_buildings_score_and_praha_doubles():
    state = position()
    put(state, 0, "Residence II", "PR2", energized=True)
    put(state, 0, "Laboratory II", "LE4", energized=True)
    put(state, 0, "Factory IV", "CH2")
    assert scored(state, "Buildings") == 6 + 5


def test_the_last_three_income_spaces_score():
    assert scored(position(income=(15, 14, 13)), "Income tracks") == 19
    assert scored(position(income=(12, 1, 1)), "Income tracks") == 0


def test_leftovers_are_converted_for_the_best():
    assert scored(position(stock=(3, 0, 0, 0), workers=1, thaler=4), "Leftovers") == 2
    player = position().players[0]
    for uranium, workers, thaler in ((u, w, t) for u in range(5) for w in range(5) for t in range(6)):
        player.stock, player.workers, player.thaler = (uranium, 0, 0, 0), workers, thaler
        ways = ((u, w) for u in range(uranium + 1) for w in range(workers + u + 1))
        assert leftover_vp(player) == max(
            (uranium - u) // 2 + (workers + u - w) // 2 + (thaler + w) // 5 for u, w in ways
        )


def test_an_ultimate_goal_scores_only_when_unlocked():
    state = position(networks=(tuple(range(7)),))
    assert scored(state, "Ultimate goal") == 0
    state.players[0].technologies = (7,)
    assert scored(state, "Ultimate goal") == BOX.parts.experiments[0].technologies[7].goal.vp[1] == 10


def test_ties_share_the_victory():
    assert position(2).score_now().winners == (0, 1)


def test_the_projected_score_is_the_sheet():
    (sheet,) = GAME.wording.sheets().values()
    text = sheet(position(vp=12, markers=(0,)).view(0))
    assert "{0}: **10 VP**" in text
    assert "Space 0: −3 VP" in text
