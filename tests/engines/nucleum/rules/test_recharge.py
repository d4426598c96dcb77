import pytest

from engines.nucleum.components.schema import Gain
from engines.nucleum.moves import PlaceMarker, PlaceNucleum
from engines.nucleum.rules.recharge import kings_prizes
from engines.nucleum.steps import Installing, Researching
from tests.engines.nucleum.positions import city, click, find, give, labels, position, put, refusal, turn_of


@pytest.mark.parametrize(
    ("tiles", "label", "income"),
    [
        (4, "8 Thaler, 4 workers and 6 VP", (8, 4, 6)),
        (1, "5 Thaler, 2 workers and 1 VP", (5, 2, 1)),
        (0, "No income", (0, 0, 0)),
    ],
)
def test_income_goes_as_far_as_both_the_marker_and_the_played_tiles(tiles, label, income):
    state = position(thaler=0, workers=0, achievements=1, income=(5, 9, 4), played=tuple(range(tiles)))
    assert find(state, "Recharge").detail.startswith(label)
    click(state, "Recharge")
    player = state.players[0]
    assert (player.thaler, player.workers, player.vp) == income


def test_a_step_beyond_the_last_space_scores_a_vp():
    state = position(income=(14, 15, 1))
    give(state, Gain(thaler_steps=3, worker_steps=1))
    assert (state.players[0].income, state.players[0].vp) == ((15, 15, 1), 3)


def test_one_marker_per_tier_and_all_achievements_are_discarded():
    state = position(achievements=12, markers=(11,), recharges=1, played=(0, 1))
    state.segment_nucleums = (False,) * 3
    click(state, "Recharge")
    assert [move.space for move in state.moves(0) if isinstance(move, PlaceMarker)] == list(range(9, -1, -1))
    assert "in that tier" in refusal(state, PlaceMarker(12))
    click(state, "7:")
    player = state.players[0]
    assert (player.markers, player.achievements, player.played, player.pool[-2:]) == ((11, 7), 0, (), (0, 1))


def test_without_achievements_the_marker_goes_on_zero_for_a_bailout():
    state = position()
    click(state, "Recharge")
    player = state.players[0]
    assert (player.markers, player.thaler, player.workers, state.active) == ((0,), 6, 3, 1)


def test_the_top_space_gives_nine_vp_and_a_technology_whose_achievements_are_discarded():
    state = position(achievements=40, thaler=9)
    put(state, 0, "Factory I", "RI2")
    click(state, "Recharge", "40:")
    assert (state.players[0].vp, state.steps[-1]) == (9, Researching(0, 3))
    click(state, "A6", "RI2")
    assert (state.energized.count(True), state.players[0].achievements, state.active) == (1, 0, 1)


@pytest.mark.parametrize(
    ("plant", "thaler", "workers", "tiles"), [("GR", 4, 3, 5), ("ZI", 6, 2, 5), ("GL", 4, 3, 5), ("PL", 4, 2, 6)]
)
def test_the_first_marker_in_a_segment_places_its_nucleum_for_the_plants_bonus(plant, thaler, workers, tiles):
    state = position(achievements=7)
    state.nucleums = (city(state, "Zittau" if plant == "GL" else "Glashütte"),)
    click(state, "Recharge", "7:")
    assert refusal(state, PlaceNucleum(city(state, "Riesa")))
    assert refusal(state, PlaceNucleum(state.nucleums[0]))
    click(state, plant, *["Tile 1"] * (plant == "PL"))
    player = state.players[0]
    assert (player.thaler, player.workers, len(player.pool)) == (thaler, workers, tiles)
    assert (len(state.nucleums), state.segment_nucleums) == (2, (True, False, True))


def test_a_nucleum_that_is_left_goes_to_the_next_marker_and_a_taken_one_does_not():
    state = position(achievements=3)
    state.players[1].achievements = state.players[2].achievements = 3
    click(state, "Recharge", "3:", "Leave", "Recharge", "3:")
    assert state.steps[-1] == Installing(1)
    click(state, "ZI", "Recharge", "3:")
    assert state.active == 3


@pytest.mark.parametrize(
    ("markers", "prizes"),
    [
        ([(9,), (5,), (3,)], [6, 2, 0]),
        ([(9,), (9,), (3,)], [6, 6, 2]),
        ([(9, 5), (5,), (3,)], [8, 2, 0]),
        ([(1,), (0,), (0,)], [6, 0, 0]),
    ],
)
def test_kings_day_pays_the_two_highest_spaces(markers, prizes):
    state = position(3)
    for player, spaces in zip(state.players, markers, strict=True):
        player.markers = spaces
    assert kings_prizes(state) == prizes


def test_kings_day_comes_when_the_last_player_has_recharged_and_the_third_meets_a_condition():
    state = position(2, achievements=5)
    state.segment_nucleums = (False,) * 3
    click(state, "Recharge", "5:")
    turn_of(state, 0)
    click(state, "Recharge")
    assert state.kings_days == 0
    assert "King's Day 1: {0} scores 6 VP." in click(state, "Recharge")
    click(state, "Recharge", "Recharge", "Recharge", "Recharge")
    assert (state.kings_days, state.conditions[2], [player.vp for player in state.players]) == (3, 1, [18, 3])
    click(state, "Recharge", "Recharge")
    assert state.players[0].vp == 18


def test_recharge_is_always_there():
    assert labels(position(pool=(), workers=0)) == ["Recharge"]
