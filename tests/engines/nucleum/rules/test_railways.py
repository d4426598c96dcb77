import pytest

from engines.core import Window
from engines.nucleum.game import GAME
from engines.nucleum.moves import Fulfil, LayRailway, PickRailway
from tests.engines.nucleum.positions import (
    city,
    click,
    contract,
    decision,
    hold,
    position,
    put,
    put_lines,
    put_rail,
    refusal,
    tile,
)


def lay(state, tag, number, turned=False):
    hold(state, tag)
    state.apply(state.active, PickRailway(tile(tag)))
    return state.apply(state.active, LayRailway(number - 1, turned))


def pending(state):
    return [state.box.actions[action].do for action in getattr(state.steps[-1], "actions", ())]


def three_space_link():
    """On Leipzig-Riesa, a green Develop of seat 0 and a wild subsidy of seat 1 face the gap."""
    state = position(thaler=9)
    put_rail(state, 0, 2, "M01")
    put_rail(state, 1, 4, "SA1", turned=True)
    return state


def test_filling_a_gap_gives_three_actions_then_the_rivals_then_the_inauguration_and_the_flip():
    state = three_space_link()
    lay(state, "SC3", 3)
    assert sorted(pending(state)) == ["develop", "develop", "industrialize"]
    assert state.grids[city(state, "Leipzig")] == state.grids[city(state, "Riesa")]

    click(state, "Skip")
    assert (state.waiting_for(), pending(state), state.window(1)) == ((1,), ["subsidize"], Window(default=None))
    assert not state.mid_action()
    assert "{0}'s railway matches yours" in decision(state).prompt
    assert [player.income[2] for player in state.players] == [1, 1, 1, 1]
    assert not state.view(None).rails[2].face_down

    click(state, "Take 2 Thaler")
    assert [player.income[2] for player in state.players] == [5, 3, 1, 1]
    assert state.view(None).rails[2].face_down
    assert (state.active, state.window(1), state.players[1].thaler) == (1, None, 6)


def test_a_save_in_the_middle_of_matched_actions_goes_on():
    state = three_space_link()
    lay(state, "SC3", 3)
    click(state, "Skip")
    loaded = GAME.load(GAME.save(state))
    assert click(loaded, "Take 1 worker") == click(state, "Take 1 worker")
    assert loaded == state


def test_a_railway_choice_says_which_actions_it_triggers_and_for_whom():
    state = three_space_link()
    hold(state, "SC3")
    state.apply(0, PickRailway(tile("SC3")))
    space, way = decision(state).route(LayRailway(2, False))
    assert way.label == "A: Develop + Develop"
    assert way.detail.startswith("{1} gets 1 worker or 2 Thaler")
    assert space.then.groups[0].note == "No use now: Industrialize."
    assert "4 VP steps" in space.then.prompt


def test_rivals_take_their_matched_actions_clockwise_from_the_placer():
    state = position()
    put_rail(state, 0, 2, "SA1")
    put_rail(state, 3, 4, "SA1", turned=True)
    state.active, state.steps = 2, [type(state.steps[0])(2)]
    lay(state, "SC3", 3)
    order = []
    for _ in range(3):
        order += state.waiting_for()
        click(state, "Skip")
    assert order == [2, 3, 0]


def test_a_matched_action_that_cannot_be_taken_is_lost_without_asking():
    state = position()
    put_rail(state, 1, 5, "M01", turned=True)
    events = lay(state, "SA3", 6, turned=True)
    assert "{1} cannot use the matched Energize (+1 power)." in [event.text for event in events]
    assert state.active == 1


@pytest.mark.parametrize(
    ("number", "turned", "actions"),
    [
        pytest.param(13, False, [], id="green facing an orange city, wild facing an empty space"),
        pytest.param(43, True, ["develop"], id="green facing Praha"),
        pytest.param(13, True, ["subsidize"], id="wild facing any city"),
        pytest.param(38, False, ["develop", "subsidize"], id="both ends on a single space"),
    ],
)
def test_colour_matches(number, turned, actions):
    state = position()
    lay(state, "SA1", number, turned)
    assert pending(state) == actions
    assert state.rails[number - 1].owner == 0


def test_tiles_of_different_colours_do_not_match():
    state = position()
    put_rail(state, 1, 5, "SA2", turned=True)
    lay(state, "SA3", 6)
    assert (state.active, pending(state)) == (1, [])


def test_a_lone_middle_space_is_refused_until_anyones_railway_touches_it():
    state = position()
    state.apply(0, PickRailway(tile("SA1")))
    assert "must touch" in refusal(state, LayRailway(2, False))
    put_rail(state, 1, 2)
    assert refusal(state, LayRailway(2, False)) is None


def test_a_red_space_costs_two_thaler_and_the_worker_stays_out():
    state = position()
    lay(state, "SA2", 1)
    player = state.players[0]
    assert (player.thaler, player.workers, player.reserve, tile("SA2") in player.pool) == (2, 1, 16, False)


def test_a_red_space_is_paid_before_its_actions_give_anything():
    state = position(thaler=1, workers=1)
    state.apply(0, PickRailway(tile("SA1")))
    assert "needs 2 Thaler and 1 worker" in refusal(state, LayRailway(0, True))


def test_a_railway_needs_a_worker_which_uranium_can_provide():
    state = position(workers=0)
    assert "needs a worker" in refusal(state, PickRailway(tile("SA1")))
    put(state, 0, "Mine I", "BR1", uranium=1)
    lay(state, "SA1", 13)
    assert (state.players[0].stock[0], state.players[0].reserve) == (0, 17)


def test_the_special_directive_is_never_a_railway():
    assert "never" in refusal(position(), PickRailway(tile("SA5")))


@pytest.mark.parametrize(("players", "first", "income"), [(2, 2, 5), (4, 5, 3)])
def test_two_own_railways_on_a_line_pay_each_on_the_small_map_and_once_on_the_large(players, first, income):
    state = position(players)
    put_rail(state, 0, first, "SA2", turned=True)
    lay(state, "SA3", first + 1)
    assert state.players[0].income[2] == income


def test_a_single_space_pays_no_inauguration():
    state = position()
    lay(state, "SA3", 12)
    assert (state.players[0].lines, state.players[0].income) == (1, (1, 1, 1))


def test_networks_join_only_through_lines_with_a_railway_of_ones_own():
    state = position()
    put(state, 0, "Factory I", "CH1")
    put(state, 0, "Mine I", "JO1")
    put_lines(state, 1, "Chemnitz–Zwickau")
    lay(state, "SA2", 28, turned=True)
    names = [sorted(state.board.cities[each].name for each in network) for network in state.view(0).players[0].networks]
    assert names == [["Joachimsthal", "Zwickau"], ["Chemnitz"]]


def test_an_unfinished_link_gives_only_the_city_that_the_railway_touches():
    state = position()
    lay(state, "SA1", 13)
    assert state.players[0].cities == (city(state, "Dresden"),)


def test_no_contract_is_fulfilled_on_a_railway_turn():
    state = position(contracts=(contract("C08"), None, None, None), railways=4)
    lay(state, "SA1", 38)
    assert "only between the actions of a tile" in refusal(state, Fulfil(contract("C08")))
