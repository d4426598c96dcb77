import pytest

from engines.nucleum.components.schema import Action, Verb
from engines.nucleum.moves import Energize, PickBuilding, PickPlant
from engines.nucleum.steps import PayingFees, Researching
from tests.engines.nucleum.positions import (
    BOX,
    city,
    click,
    decision,
    find,
    give_action,
    labels,
    play_tile,
    position,
    put,
    put_lines,
    put_neutral,
    put_rail,
    refusal,
    site,
)

ENERGIZE = Action(Verb.ENERGIZE)


def reactor(building="Residence II", uranium=(3, 1), thaler=4):
    """Seat 1's lines lead from seat 0's mines over the nucleum in Glashütte to Dresden. No coal arrives."""
    state = position(thaler=thaler)
    put_lines(state, 1, "Brüx–Glashütte", "Dresden–Glashütte")
    put(state, 0, building, "DR1")
    put(state, 0, "Mine I", "BR1", uranium=uranium[0])
    put(state, 0, "Mine II", "BR2", uranium=uranium[1])
    return state


def coal_town(building="Factory I", **fields):
    state = position(**fields)
    put(state, 0, building, "RI3")
    return state


def test_two_coal_and_one_uranium_make_four_power():
    state = reactor()
    put_lines(state, 1, "Riesa–Dresden")
    give_action(state, ENERGIZE)
    click(state, "DR1")
    player = state.players[0]
    assert (sum(player.stock), player.thaler, state.coal_sold) == (3, 2, (0, 2))
    assert (player.achievements, player.income[1], state.energized[site(state, "DR1")]) == (4, 3, True)


@pytest.mark.parametrize(("uranium", "fee"), [(2, 0), (3, 1)])
def test_own_turbines_are_free_and_a_rivals_earns_its_owner_a_thaler(uranium, fee):
    state = reactor()
    put(state, 0, "Turbine I", "GL1")
    put(state, 1, "Turbine I", "GL2")
    give_action(state, ENERGIZE)
    state.apply(0, PickBuilding(site(state, "DR1")))
    assert "allow 3 uranium" in refusal(state, PickPlant(city(state, "Glashütte"), 4))
    click(state, f"GL: {uranium} uranium", "No coal")
    assert [player.thaler for player in state.players[:2]] == [4 - fee, 4 + fee]
    assert (state.players[0].achievements, sum(state.energized)) == (4, 1)


def test_the_player_picks_which_rival_gets_the_fee():
    state = reactor()
    put(state, 1, "Turbine I", "GL1")
    put(state, 2, "Turbine I", "GL2")
    give_action(state, ENERGIZE)
    click(state, "DR1")
    assert state.steps[-1] == PayingFees(0, 1, (1, 2))
    click(state, "{2}")
    assert [player.thaler for player in state.players] == [3, 4, 5, 4]


def test_the_bank_makes_up_a_fee_that_the_directive_discounts():
    state = reactor()
    put(state, 1, "Turbine I", "GL1")
    play_tile(state, "SA5")
    click(state, "Energize", "DR1")
    assert [player.thaler for player in state.players[:2]] == [4, 5]


def test_uranium_needs_a_nucleum_and_ones_own_connected_mine():
    state = coal_town()
    put(state, 0, "Mine I", "JO1", uranium=3)
    put(state, 1, "Mine I", "BR1", uranium=3)
    put_lines(state, 1, "Riesa–Dresden", "Dresden–Glashütte", "Brüx–Glashütte")
    give_action(state, ENERGIZE)
    state.apply(0, PickBuilding(site(state, "RI3")))
    assert "without a nucleum" in refusal(state, PickPlant(city(state, "Riesa"), 1))
    assert "allow 0 uranium" in refusal(state, PickPlant(city(state, "Glashütte"), 1))


def test_only_ones_own_and_neutral_buildings_are_energized_and_each_once():
    state = coal_town()
    put(state, 1, "Residence I", "RI1")
    put(state, 0, "Factory II", "RI2", energized=True)
    give_action(state, ENERGIZE)
    for tag in ("RI1", "RI2"):
        assert "only your own and neutral" in refusal(state, PickBuilding(site(state, tag)))


def test_an_unfinished_line_carries_nothing():
    state = coal_town()
    put(state, 0, "Residence I", "DR1")
    put_rail(state, 0, 5)
    give_action(state, ENERGIZE)
    assert "DR1 Residence I: No completed lines connect it to a power plant." in decision(state).missing


def test_a_neutral_building_gives_its_benefit_but_no_final_vp():
    state = position()
    put_neutral(state, "factory", 3, "RI2")
    give_action(state, ENERGIZE)
    click(state, "RI2:")
    player = state.players[0]
    assert (player.achievements, player.thaler, player.income[0], player.cities) == (3, 3, 3, ())
    outcome = state.score_now()
    assert outcome.points[0][outcome.sources.index("Buildings")] == 0


def test_a_laboratory_gives_a_technology():
    state = coal_town("Laboratory I")
    give_action(state, ENERGIZE)
    click(state, "RI3")
    assert state.steps[-1] == Researching(0, 1)


@pytest.mark.parametrize(("sold", "cost", "wagons"), [(0, 3, (3, 3, 1)), (5, 5, (0, 4, 2)), (11, 8, (0, 0, 3))])
def test_coal_flips_wagons_then_removes_them_and_then_costs_three(sold, cost, wagons):
    state = coal_town(thaler=9)
    state.coal_sold = (0, sold)
    give_action(state, ENERGIZE)
    click(state, "RI3")
    coal = state.view(None).coal[1]
    assert (9 - state.players[0].thaler, (coal.cheap, coal.dear, coal.price)) == (cost, wagons)


@pytest.mark.parametrize(("turbine", "cost"), [("I", 3), ("II", 0), ("III", 2), ("IV", 4)])
def test_each_turbine_works_at_every_plant(turbine, cost):
    state = coal_town(thaler=9)
    state.coal_sold = (0, 6)
    put(state, 0, f"Turbine {turbine}", "GL1")
    give_action(state, ENERGIZE)
    click(state, "RI3")
    assert state.players[0].thaler == 9 - cost


def test_bonuses_alone_may_be_enough():
    state = position(thaler=0, workers=0)
    put(state, 0, "Turbine III", "GR5")
    put(state, 0, "Laboratory I", "GR2")
    play_tile(state, "M01")
    assert "with no fuel" in click(state, "Energize", "GR2")[0]


def test_the_proposal_takes_the_cheaper_coal_and_every_other_mix_stays_reachable():
    state = coal_town(thaler=9)
    put_lines(state, 1, "Leipzig–Riesa")
    state.coal_sold = (6, 4)
    give_action(state, ENERGIZE)
    assert find(state, "RI3").move == Energize(site(state, "RI3"), city(state, "Riesa"), 0, 1, 2)
    state.apply(0, PickBuilding(site(state, "RI3")))
    click(state, "RI: 3 coal")
    assert [(move.ruhr, move.silesia) for move in state.moves(0)] == [(0, 3), (1, 2), (2, 1), (3, 0)]
    assert "needs 3 power" in refusal(state, Energize(site(state, "RI3"), city(state, "Riesa"), 0, 1, 1))


def test_no_mix_that_the_steps_reach_is_cheaper_than_the_proposal():
    state = reactor("Residence III", thaler=20)
    put_lines(state, 1, "Riesa–Dresden", "Leipzig–Riesa")
    put(state, 1, "Turbine I", "GL1")
    state.coal_sold = (5, 11)
    give_action(state, ENERGIZE)

    def funds_after(*moves):
        after = state.copy()
        for move in moves:
            after.apply(0, move)
        if isinstance(moves[-1], Energize):
            return [after.players[0].funds]
        return [funds for move in after.moves(0) for funds in funds_after(*moves, move)]

    reachable = funds_after(PickBuilding(site(state, "DR1")))
    assert len(reachable) > 40
    assert funds_after(find(state, "DR1").move) == [max(reachable)]


def test_burnt_uranium_cannot_also_be_converted_to_pay():
    state = reactor(uranium=(1, 0), thaler=1)
    state.players[0].workers = 0
    put_lines(state, 1, "Riesa–Dresden")
    put_neutral(state, "residence", 2, "RI1")
    give_action(state, ENERGIZE)
    assert refusal(state, PickBuilding(site(state, "DR1"))) == "The fuel costs 2 Thaler; you can raise 1."
    assert "RI1: 1 uranium" in labels(state)


@pytest.mark.parametrize("piece", range(12))
def test_every_building_gives_its_achievements_and_its_benefit(piece):
    state = coal_town(BOX.piece_names[piece], thaler=30)
    give_action(state, ENERGIZE)
    click(state, "RI3")
    player, level = state.players[0], piece % 4 + 1
    assert player.achievements == (2, 4, 6, 8, 3, 5, 7, 10, 3, 6, 9, 12)[piece]
    if piece < 8:
        assert player.income[1 if piece < 4 else 0] == 1 + level
    elif level < 4:
        assert state.steps[-1] == Researching(0, level)
    else:
        click(state, "VP")
        assert player.income == (1, 1, 4)
