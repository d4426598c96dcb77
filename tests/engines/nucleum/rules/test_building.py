import pytest

from engines.nucleum.components.schema import Action, Gain, Verb
from engines.nucleum.game import GAME
from engines.nucleum.moves import Build, ConvertWorker, PickPiece, Subsidize
from engines.nucleum.position import RUBBLE
from engines.nucleum.steps import Researching, Storing
from tests.engines.nucleum.positions import (
    BOX,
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
    put_rail,
    refusal,
    site,
    tile,
)


def about_to(verb, **fields):
    state = position(**fields)
    give_action(state, Action(verb))
    return state


def tags(state):
    return [label.split()[0] for label in labels(state)]


@pytest.mark.parametrize(
    ("name", "cost"), [("Factory I:", 2), ("Factory II:", 3), ("Factory III", 4), ("Factory IV", 5)]
)
def test_a_building_costs_the_thaler_of_its_row(name, cost):
    state = about_to(Verb.URBANIZE, thaler=9)
    click(state, name, "CH1")
    assert state.players[0].thaler == 9 - cost


@pytest.mark.parametrize(("row", "cost"), [("I:", 1), ("II:", 2), ("III", 2), ("IV", 3)])
@pytest.mark.parametrize(("kind", "tag"), [("Mine", "BR1"), ("Turbine", "GL1")])
def test_industry_costs_the_workers_of_its_row_which_return_to_the_reserve(kind, tag, row, cost):
    state = about_to(Verb.INDUSTRIALIZE, workers=5)
    click(state, f"{kind} {row}", tag)
    assert (state.players[0].workers, state.players[0].reserve) == (5 - cost, 13 + cost)


def test_the_first_piece_goes_anywhere_and_later_ones_only_in_a_network():
    state = about_to(Verb.URBANIZE)
    click(state, "Factory I:")
    assert {"LE5", "ZW2", "PR3"} <= set(tags(state))
    put(state, 0, "Mine I", "CH4")
    assert tags(state) == ["CH1", "CH3"]
    assert "none of your networks" in refusal(state, Build(site(state, "LE5")))


def test_a_railway_alone_ends_the_freedom_to_build_anywhere():
    state = about_to(Verb.URBANIZE)
    put_rail(state, 0, 5)
    click(state, "Residence I:")
    assert tags(state) == ["RI1", "RI3"]


def test_a_red_site_takes_any_building_for_two_thaler_more():
    state = about_to(Verb.URBANIZE)
    click(state, "Laboratory I:", "RI3")
    assert state.players[0].thaler == 0


def test_friendly_placement_bars_a_two_icon_site_while_a_single_one_is_free():
    state = about_to(Verb.URBANIZE)
    put_rail(state, 0, 2)
    click(state, "Residence I:")
    assert tags(state) == ["LE1", "LE7"]
    assert any("LE2: Friendly placement" in reason for reason in decision(state).missing)
    state.occupants[site(state, "LE1")] = RUBBLE
    assert tags(state) == ["LE2", "LE7"]


def placing_residence_four_in_dresden(*taken):
    state = about_to(Verb.URBANIZE, thaler=5, workers=0)
    put(state, 0, "Factory I", "DR2")
    for tag in taken:
        state.occupants[site(state, tag)] = RUBBLE
    click(state, "Residence IV")
    return state


@pytest.mark.parametrize(
    ("taken", "offered"), [((), ["DR1", "DR3"]), (("DR1",), ["DR3"]), (("DR3",), ["DR1"]), (("DR1", "DR3"), ["DR4"])]
)
def test_friendly_placement_binds_a_level_four_building_by_either_of_its_icons(taken, offered):
    assert tags(placing_residence_four_in_dresden(*taken)) == offered


@pytest.mark.parametrize("taken", [(), ("DR1",), ("DR3",)])
def test_a_game_saved_while_a_barred_site_was_on_offer_goes_on_with_the_site_that_bars_it(taken):
    state = GAME.load(GAME.save(placing_residence_four_in_dresden(*taken)))
    assert "Friendly placement" in refusal(state, Build(site(state, "DR4")))
    assert state.can_go_back(0)
    state.apply(0, state.moves(0)[0])
    assert state.players[0].sites[BOX.piece_names.index("Residence IV")] in (site(state, "DR1"), site(state, "DR3"))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_friendly_placement_leaves_a_site_in_the_same_city_at_no_higher_price(players):
    """So no saved choice of an action or a piece is left without a move, whichever sites the rule bars."""
    for by_city in BOX.plots[players]:
        for plots in by_city:
            unbarred = {plot.site for plot in plots if not plot.barred_by and not plot.surcharge}
            assert all(set(plot.barred_by) <= unbarred for plot in plots)


def test_a_piece_with_nowhere_to_go_is_not_offered():
    state = about_to(Verb.INDUSTRIALIZE)
    put(state, 0, "Mine I", "BR1")
    assert "No free site" in refusal(state, PickPiece(BOX.piece_names.index("Turbine I")))


def test_the_directive_takes_a_thaler_off_a_red_building_and_gives_one_action():
    state = position()
    play_tile(state, "SA5")
    assert "only a main action" in refusal(state, Subsidize(BOX.tiles[tile("SA1")].actions[1]))
    click(state, "Urbanize", "Residence I:", "RI3")
    assert (state.players[0].thaler, state.active) == (1, 1)


def test_the_directive_saves_no_worker_and_pays_out_nothing():
    for clicks in (("Industrialize", "Mine I:", "BR1"), ("Contract", "C", "Slot 4")):
        state = position()
        play_tile(state, "SA5")
        click(state, *clicks)
        assert (state.players[0].thaler, state.players[0].workers) == (4, 1 if "BR1" in clicks else 2)


def test_a_mine_gives_a_uranium_per_mine_and_the_sites_bonus():
    state = about_to(Verb.INDUSTRIALIZE)
    put(state, 0, "Mine II", "BR1")
    click(state, "Mine I:", "BR3")
    assert (sum(state.players[0].stock), state.players[0].thaler) == (3, 2)


def test_tiles_take_a_worker_off_or_add_a_uranium():
    for tag, workers, uranium in (("M04", 2, 1), ("M06", 1, 2)):
        state = position()
        play_tile(state, tag)
        click(state, "Industrialize", "Mine I:", "BR1")
        assert (state.players[0].workers, state.players[0].stock[0]) == (workers, uranium)


@pytest.mark.parametrize(("row", "vp"), [("I", 1), ("II", 2), ("III", 5), ("IV", 0)])
def test_the_second_piece_of_a_row_earns_its_reward(row, vp):
    state = about_to(Verb.INDUSTRIALIZE, workers=3)
    put(state, 0, f"Mine {row}", "BR1")
    put_lines(state, 0, "Brüx–Glashütte")
    click(state, f"Turbine {row}:", "GL1")
    assert state.players[0].vp == vp
    assert (state.steps[-1] == Researching(0, 3)) == (row == "IV")


def test_a_payment_says_what_it_converts_and_spends_workers_before_uranium():
    state = about_to(Verb.URBANIZE, thaler=1, workers=1)
    put(state, 0, "Mine I", "CH4", uranium=2)
    assert find(state, "Factory II: 3 Thaler").detail.startswith("Converts 1 worker and 1 uranium")
    assert "needs 5 Thaler" in refusal(state, PickPiece(7))
    click(state, "Factory II:", "CH1")
    player = state.players[0]
    assert (player.thaler, player.workers, player.reserve, player.stock[0]) == (0, 0, 18, 1)


def test_a_payment_first_converts_uranium_that_reaches_no_nucleum():
    state = about_to(Verb.INDUSTRIALIZE, workers=0)
    put(state, 0, "Mine I", "BR1", uranium=1)
    put(state, 0, "Mine II", "JO1", uranium=1)
    put_lines(state, 0, "Brüx–Glashütte")
    give_action(state, Action(Verb.INDUSTRIALIZE))
    click(state, "Turbine I:", "GL1")
    assert state.players[0].stock[:2] == (1, 0)


def test_conversions_go_one_way_only():
    state = position(workers=0)
    put(state, 0, "Mine I", "BR1", uranium=1)
    assert refusal(state, ConvertWorker())
    click(state, "1 uranium from BR1 → 1 worker", "1 worker → 1 Thaler")
    assert (state.players[0].thaler, state.players[0].funds, state.active) == (5, 5, 0)
    assert not [label for label in labels(state) if "→" in label]


def test_workers_beyond_the_reserve_become_thaler():
    state = position(workers=17)
    give(state, Gain(workers=3))
    assert (state.players[0].workers, state.players[0].thaler) == (18, 6)


def test_uranium_without_room_becomes_workers():
    state = position()
    put(state, 0, "Mine II", "BR1", uranium=1)
    give(state, Gain(uranium=3))
    assert (state.players[0].stock[1], state.players[0].workers) == (2, 4)


def test_uranium_is_placed_cube_by_cube_only_among_unconnected_mines():
    state = position()
    put(state, 0, "Mine I", "JO1")
    put(state, 0, "Mine II", "CH4")
    give(state, Gain(uranium=2))
    assert state.steps[-1] == Storing(0, 2)
    click(state, "CH4 Chemnitz", "JO1 Joachimsthal")
    put_lines(state, 1, "Chemnitz–Zwickau", "Zwickau–Joachimsthal")
    give(state, Gain(uranium=1))
    assert state.players[0].stock == (2, 1, 0, 0)
