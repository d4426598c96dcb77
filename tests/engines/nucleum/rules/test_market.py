import pytest

from engines.nucleum.components.schema import Action, Grade, Verb
from engines.nucleum.moves import Buy, Fulfil, PickAction, PickContract, PlayTile
from engines.nucleum.views import Condition
from tests.engines.nucleum.positions import (
    BOX,
    GAME,
    click,
    contract,
    decision,
    give_action,
    labels,
    play_tile,
    position,
    put,
    refusal,
    tile,
)

DEVELOP, CONTRACT = Action(Verb.DEVELOP), Action(Verb.CONTRACT)


def met(state, condition):
    return state.conditions[list(Condition).index(condition)]


def test_a_second_tile_costs_two_more_and_only_then_the_market_slides_and_refills():
    state = position(thaler=9)
    market, pile = state.market, state.tile_pile
    give_action(state, DEVELOP)
    assert not state.reveals(0, Buy(4))
    click(state, "Tile 5")
    assert (state.market, state.mid_action(), state.reveals(0, Buy(2))) == ((*market[:4], None), True, True)
    click(state, "Tile 3")
    assert state.players[0].thaler == 6
    assert state.players[0].pool[-2:] == (market[4], market[2])
    assert state.market == (pile[1], pile[0], market[0], market[1], market[3])


def test_a_discount_comes_off_the_total_of_both_tiles():
    state = position()
    play_tile(state, "SA5")
    click(state, "Develop", "Tile 5", "Tile 4")
    assert state.players[0].thaler == 2


def test_drawing_the_last_tile_meets_a_condition_and_the_market_then_shrinks():
    state = position()
    state.tile_pile = state.tile_pile[:1]
    give_action(state, DEVELOP)
    click(state, "Tile 5", "Tile 4")
    assert (met(state, Condition.TILES), state.players[0].vp) == (0, 3)
    assert [each is None for each in state.market] == [True, False, False, False, False]


def test_an_empty_market_allows_no_develop():
    state = position()
    state.market = (None,) * 5
    play_tile(state, "SA1")
    assert "no tile" in refusal(state, PickAction(BOX.actions.index(DEVELOP)))


@pytest.mark.parametrize(("tag", "times"), [("SA2", 1), ("M05", 2)])
@pytest.mark.parametrize(
    ("slot", "gains"), [(1, (2, 0, 0, 0)), (2, (0, 1, 0, 0)), (3, (0, 0, 1, 0)), (4, (0, 0, 0, 2))]
)
def test_a_contract_slot_pays_its_reward_which_a_tile_may_double(tag, times, slot, gains):
    state = position(thaler=0, workers=0)
    put(state, 0, "Mine I", "BR1")
    taken, player = state.offer[0], state.players[0]
    play_tile(state, tag)
    click(state, "Contract", "C", f"Slot {slot}")
    assert (player.thaler, player.workers, player.stock[0], player.achievements) == tuple(
        times * each for each in gains
    )
    assert player.contracts[slot - 1] == taken


@pytest.mark.parametrize(("silver", "gold", "drawn"), [(2, 2, Grade.SILVER), (0, 2, Grade.GOLD), (0, 0, None)])
def test_the_offer_refills_with_the_same_colour_or_the_other_or_not_at_all(silver, gold, drawn):
    state = position()
    state.silver_pile, state.gold_pile = state.silver_pile[:silver], state.gold_pile[:gold]
    give_action(state, CONTRACT)
    click(state, "C", "Slot 1")
    assert (None if state.offer[0] is None else BOX.contracts[state.offer[0]].grade) == drawn


def test_drawing_the_last_contract_meets_a_condition():
    state = position()
    state.silver_pile, state.gold_pile = (), state.gold_pile[:1]
    give_action(state, CONTRACT)
    click(state, "C", "Slot 1")
    assert (met(state, Condition.CONTRACTS), state.players[0].vp) == (0, 3)


def test_neither_full_slots_nor_a_purple_contract_can_be_taken():
    state = position()
    state.purple = (contract("C36"), None, None)
    give_action(state, CONTRACT)
    assert "silver and gold" in refusal(state, PickContract(contract("C36")))
    state.players[0].contracts = (0, 1, 2, 3)
    assert "full" in refusal(state, PickContract(state.offer[0]))


def ready(**fields):
    state = position(contracts=(contract("C33"), contract("C10"), None, None), **fields)
    for name, tag in (("Mine I", "BR1"), ("Mine II", "BR2"), ("Mine III", "BR4")):
        put(state, 0, name, tag)
    return state


def test_one_contract_is_fulfilled_a_turn_and_nothing_is_spent():
    state = ready()
    play_tile(state, "SA1")
    click(state, "Fulfil C33")
    player = state.players[0]
    assert (player.vp, player.thaler, player.contracts[0], player.fulfilled) == (6, 8, None, (contract("C33"),))
    assert refusal(state, Fulfil(contract("C10"))) == "You may fulfil only one contract a turn."


def test_no_contract_is_fulfilled_before_the_tile_or_inside_an_action():
    state = ready()
    assert refusal(state, Fulfil(contract("C33")))
    play_tile(state, "SA1")
    click(state, "Develop", "Tile 5")
    assert refusal(state, Fulfil(contract("C33")))
    click(state, "No second tile")
    assert refusal(state, Fulfil(contract("C33"))) is None


def test_the_turn_waits_with_a_question_while_a_contract_could_be_fulfilled():
    state = ready()
    play_tile(state, "SA1")
    click(state, "Take 2 Thaler", "Tile 5", "No second tile")
    assert "**Fulfil a contract** before your turn ends?" in decision(state).prompt
    assert {Fulfil(contract("C33")), Fulfil(contract("C10"))} <= {choice.move for choice in decision(state).choices()}
    assert "End turn" in labels(state)


def test_a_purple_contract_is_open_to_all_and_not_replaced():
    state = position(achievements=17)
    state.purple = (None, None, contract("C46"))
    play_tile(state, "SA1")
    click(state, "Fulfil C46")
    assert (state.purple, state.players[0].achievements, state.players[0].vp) == ((None,) * 3, 17, 4)


def test_contracts_show_their_progress():
    state = position(contracts=(contract("C08"), None, None, None), railways=3)
    assert "C08: 3 of 5 railways" in GAME.wording.hand(state.view(0))


def test_no_tile_is_played_with_every_slot_full():
    state = position(played=tuple(range(8)))
    assert "full" in refusal(state, PlayTile(tile("SA1")))
