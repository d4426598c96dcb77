"""How the computer bids."""

import pytest

from engines.computer.players import Level, advise
from engines.core import Rng
from engines.nehemiah.components.schema import Power
from engines.nehemiah.game import GAME
from engines.nehemiah.moves import Auction, Confirm
from engines.nehemiah.position import Bid

BOTH = pytest.mark.parametrize("level", [Level.EASY, Level.HARD])


def auction_of(power, players=2, seed=1):
    state = GAME.start(players, seed, ["leaders"])
    state.on_offer = (power, *state.on_offer[1:])
    state.apply(state.first, Auction(power))
    return state


def bid(state, level, seed=1):
    """Seat 0's draft, which must be ready after one move for each field."""
    rng = Rng.seeded(seed)
    for _ in range(4):
        if (move := advise(GAME, state, 0, level, rng).move) == Confirm():
            return state.players[0].bid
        state.apply(0, move)
    pytest.fail("The bid keeps changing")


@BOTH
def test_nothing_is_bid_for_a_gate_when_none_is_left(level):
    state = auction_of(Power.GATEKEEPER)
    assert bid(state.copy(), level).total > 0
    state.gates_built = len(state.box.gates)
    assert bid(state, level) == Bid()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_hard_settles_on_one_bid_whatever_its_luck(players):
    assert len({bid(auction_of(Power.BENEFACTOR, players), Level.HARD, seed) for seed in range(3)}) == 1


def test_hard_outbids_easy_for_a_strong_leader_and_leaves_it_a_weak_one():
    def totals(power):
        return [bid(auction_of(power), level).total for level in (Level.HARD, Level.EASY)]

    hard, easy = totals(Power.TREASURER)
    assert hard > easy
    hard, easy = totals(Power.PRIEST)
    assert hard < easy


def test_hard_keeps_the_workers_that_it_needs():
    state = auction_of(Power.TREASURER)
    player = state.players[0]
    player.spare, player.aside, player.wood, player.gold = 3, 3, 0, 0
    assert bid(state, Level.HARD) == Bid()


def test_hard_puts_up_the_leader_that_easy_underrates():
    state = GAME.start(2, 1, ["leaders"])
    state.on_offer = (Power.PRIEST, Power.TREASURER, Power.ARCHITECT)
    assert advise(GAME, state, state.first, Level.HARD, Rng.seeded(1)).move == Auction(Power.TREASURER)
