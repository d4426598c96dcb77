"""The sealed auctions, and the leaders that act as they are hired."""

import pytest

from engines.core import Rng
from engines.nehemiah.components.schema import GUARD, TEMPLE, WALL, Power
from engines.nehemiah.game import GAME
from engines.nehemiah.moves import Abstain, Auction, Confirm, Good, MoveCube, Offer, SetBid
from engines.nehemiah.position import Bid
from engines.nehemiah.steps import Task
from tests.engines.nehemiah.positions import (
    BLUE,
    RED,
    YELLOW,
    free,
    give_cubes,
    play,
    position,
    purse,
    refused,
    standing,
)


def auction(power=Power.HERALD, players=2, opener=RED):
    games = (GAME.start(players, seed, ["leaders"]) for seed in range(999))
    state = next(state for state in games if state.first == opener and power in state.on_offer)
    play(state, opener, Auction(power))
    return state


def bid(state, seat, *amounts):
    fields = [SetBid(good, amount) for good, amount in zip(Good, amounts, strict=False) if amount]
    return play(state, seat, *fields, Confirm())


def win(state):
    bid(state, RED)
    return bid(state, BLUE)


@pytest.mark.parametrize(("higher", "lower"), [((0, 0, 4), (3, 0, 0)), ((1, 0, 2), (0, 3, 0)), ((0, 2, 1), (0, 1, 2))])
def test_the_sum_then_workers_then_wood_win_and_only_the_winner_pays(higher, lower):
    state = auction()
    bid(state, BLUE, *higher)
    bid(state, RED, *lower)
    red, blue = state.players
    assert (blue.leaders, red.leaders) == ((Power.HERALD,), ())
    assert (6 - blue.spare, 3 - blue.wood, 5 - blue.gold) == higher
    assert (red.spare, red.wood, red.gold, blue.aside) == (6, 3, 5, higher[0])


@pytest.mark.parametrize(("gold", "winner"), [((0, 0, 0), BLUE), ((1, 0, 1), YELLOW)])
def test_a_full_tie_goes_clockwise_from_the_opener(gold, winner):
    state = auction(players=3, opener=BLUE)
    for seat, amount in enumerate(gold):
        bid(state, seat, 0, 0, amount)
    assert state.players[winner].leaders == (Power.HERALD,)
    assert list(state.waiting_for()) == [YELLOW]


def test_each_player_opens_one_auction_and_the_first_opener_begins():
    state, openers = GAME.start(4, 3, ["leaders"]), []
    assert len(state.on_offer) == 5
    while state.on_offer:
        seat = state.waiting_for()[0]
        openers += [seat] * (state.steps[-1].task is Task.CHOOSE_LEADER)
        play(state, seat, state.moves(seat)[-1])
    assert tuple(openers) == state.clockwise(state.first)
    assert (state.active, len(state.leader_deck)) == (state.first, 10)


def test_a_draft_is_private_until_all_have_sealed():
    state = auction()
    before = state.view(BLUE)
    assert play(state, RED, SetBid(Good.GOLD, 3)) == []
    assert state.view(BLUE) == before
    (event,) = play(state, RED, Confirm())
    assert (event.text, event.reveals, list(state.waiting_for())) == ("{0} seals a bid.", False, [BLUE])
    assert refused(state, RED, SetBid(Good.GOLD, 1)) == "Your bid is sealed."
    assert state.reveals(BLUE, Confirm())


def test_a_bid_comes_from_behind_the_screen():
    state = auction()
    assert refused(state, RED, SetBid(Good.WORKERS, 7)) == "Choose from 0 to 6 workers."
    refused(state, RED, SetBid(Good.GOLD, -1))


def test_running_out_of_time_bids_nothing_whatever_the_draft_says():
    state = auction()
    play(state, BLUE, SetBid(Good.GOLD, 3))
    assert state.window(BLUE).default == Abstain()
    play(state, BLUE, Abstain())
    assert (state.players[BLUE].bid, state.window(BLUE)) == (Bid(), None)


def test_back_empties_the_draft():
    state = auction()
    play(state, RED, SetBid(Good.GOLD, 3))
    state.go_back(RED)
    assert (state.players[RED].bid, state.can_go_back(RED)) == (Bid(), False)


def test_a_purse_too_large_for_one_menu_can_be_bid_whole():
    state = auction()
    state.players[RED].gold = 40
    play(state, RED, SetBid(Good.GOLD, 24), SetBid(Good.GOLD, 36), SetBid(Good.GOLD, 40))
    assert max(len(group.choices) for group in GAME.wording.decision(state, RED).at([0]).groups) == 25


def test_a_guess_owes_nothing_to_a_rivals_purse_points_or_bid():
    poor, rich = auction(), auction()
    rich.players[BLUE].gold, rich.players[BLUE].wood, rich.players[BLUE].points = 20, 9, (1, 2, 3, 4)
    bid(poor, BLUE)
    bid(rich, BLUE, 2, 9, 20)
    assert poor.resample(RED, Rng.seeded(1)) == rich.resample(RED, Rng.seeded(1))


def test_a_round_ends_with_the_scribe_scoring_the_deal_income_and_new_auctions():
    held = {BLUE: [Power.SCRIBE], YELLOW: [Power.ARCHITECT]}
    state = position(players=3, leaders=held, last_deal_of=1, a=[free(), free(), free(), standing(RED)])
    state.players[RED].spare, state.players[RED].aside = 4, 2
    give_cubes(state, WALL, 1)
    play(state, RED, "rest A4")
    play(state, BLUE, MoveCube(RED, WALL, GUARD))
    assert state.players[RED].points[:3] == (0, 0, 4)
    assert (state.players[RED].spare, purse(state, RED), state.players[YELLOW].leaders) == (7, (3, 5), ())
    assert (state.steps[-1].task, list(state.waiting_for()), len(state.on_offer)) == (Task.CHOOSE_LEADER, [BLUE], 4)


def test_the_benefactor_gives_two_cubes():
    state = auction(Power.BENEFACTOR)
    win(state)
    assert (state.players[RED].cubes, state.players[RED].leaders) == ((1, 1, 0), ())


def test_the_benefactor_asks_where_a_missing_cube_comes_from():
    state = auction(Power.BENEFACTOR)
    give_cubes(state, GUARD, 10)
    win(state)
    play(state, RED, MoveCube(RED, GUARD, TEMPLE))
    assert state.players[RED].cubes == (1, 1, 9)


@pytest.mark.parametrize(("built", "gates"), [(2, (3,)), (8, ())])
def test_the_gatekeeper_takes_the_top_gate_if_there_is_one(built, gates):
    state = auction(Power.GATEKEEPER)
    state.gates_built = built
    win(state)
    assert state.players[RED].gates == gates


def test_the_priest_pays_two_points_a_pair():
    state = auction(Power.PRIEST)
    win(state)
    refused(state, RED, Offer(4, 0))
    refused(state, RED, Offer(3, 4))
    play(state, RED, Offer(1, 2))
    red = state.players[RED]
    assert (sum(red.points), red.spare, red.aside, purse(state, RED)) == (6, 3, 3, (2, 3))


def test_the_priest_asks_an_empty_purse_too():
    state = auction(Power.PRIEST)
    state.players[RED].wood = state.players[RED].gold = 0
    win(state)
    assert state.steps[-1].task is Task.OFFERING
