"""How the computer bids. Easy offers a share of a leader's worth, and hard the bid that should gain most."""

from itertools import product

from engines.core import Move, Rng, add_up
from engines.nehemiah.components.schema import Gift, Power
from engines.nehemiah.computer.values import WORKERS_TO_KEEP, Appraisal, leader_worth, liking
from engines.nehemiah.moves import Auction, Confirm, Good, SetBid
from engines.nehemiah.position import Bid, Position
from engines.nehemiah.rules import auction

_LARGEST_BID = 10
_POSITIONS_PER_GUESS = 8

# What hard believes, in points. These were fitted to simulated two-player games of easy with random bids.
_WORTH = {
    Power.PRIEST: 0.6,
    Power.FORESTER: 1.4,
    Power.TREASURER: 3.0,
    Power.SCRIBE: 2.2,
    Power.ARCHITECT: 0.1,
    Power.RECRUITER: 1.0,
    Power.OVERSEER: 1.2,
    Power.FOREMAN: 1.3,
    Power.GUIDE: 0.9,
    Power.HERALD: 0.5,
    Power.TASKMASTER: 0.4,
    Power.ENVOY: 2.0,
    Power.GOVERNOR: 0.9,
}
_CUBE_BY_ROUND = (2.2, 1.6, 0.95)
_GATE_SHARE = 0.7
_WOOD_BY_ROUND = (0.72, 0.65, 0.65)
_GOLD_BY_ROUND = (0.81, 0.58, 0.43)
_WORKER_BY_THOSE_LEFT = (3.8, 3.8, 3.8, 1.7, 0.6, 0.2, 0.2)


def step_towards(state: Position, seat: int, wanted: Bid) -> Move:
    """A bid is drafted one field at a time, so `wanted` must not change from one call to the next."""
    player = state.players[seat]
    for good, amount in zip(Good, (wanted.workers, wanted.wood, wanted.gold), strict=True):
        if amount != auction.drafted(player, good):
            return SetBid(good, max(amount, auction.amounts(player, good)[0]))
    return Confirm()


def easy_bid(state: Position, seat: int, keenness: float | None = None) -> Bid:
    """Add whatever is cheapest to part with, up to a share of the leader's worth."""
    assert state.lot is not None
    if not _worth(state, state.lot):
        return Bid()
    appraisal, player = Appraisal(state, seat), state.players[seat]
    limit = leader_worth(state, state.lot) * (
        0.45 + 0.45 * (liking(state, seat, state.lot) if keenness is None else keenness)
    )
    in_play = state.box.workers(len(state.players)) - player.aside

    def cost(bid: Bid) -> float:
        if bid.workers > player.spare or bid.wood > player.wood or bid.gold > player.gold:
            return limit + 1
        workers = add_up(
            0.5 if in_play - n > WORKERS_TO_KEEP + 1 else 0.9 if in_play - n > WORKERS_TO_KEEP else 3
            for n in range(bid.workers)
        )
        return workers - appraisal.trade(-bid.wood, -bid.gold)

    bid = Bid()
    while True:
        workers, wood, gold = bid.workers, bid.wood, bid.gold
        higher = min(Bid(workers + 1, wood, gold), Bid(workers, wood + 1, gold), Bid(workers, wood, gold + 1), key=cost)
        if cost(higher) > limit or higher.total > _LARGEST_BID:
            return bid
        bid = higher


def hard_bid(state: Position, seat: int, budget: int) -> Bid:
    """Try each bid that is not a loss in itself against guesses of the best rival bid."""
    assert state.lot is not None
    player, worth, count = state.players[seat], _worth(state, state.lot), len(state.players)
    order = state.clockwise(state.steps[-1].seat)
    luck = Rng.seeded(seat, state.turn, state.lot, player.wood, player.gold, *state.cards)
    rivals = []
    for _ in range(max(1, budget // _POSITIONS_PER_GUESS)):
        world = state.resample(seat, luck)
        bids = {each: easy_bid(world, each, luck.fraction()) for each in order if each != seat}
        best = max(bids, key=lambda each: auction.strength(bids[each]))
        their_gain = (worth - _cost(world, best, bids[best])) / (count - 1)
        rivals.append(((*auction.strength(bids[best]), -order.index(best)), their_gain))

    def prospect(bid: Bid) -> float:
        mine, gain = (*auction.strength(bid), -order.index(seat)), worth - _cost(state, seat, bid)
        return add_up(gain if mine > theirs else -their_gain for theirs, their_gain in rivals)

    amounts = (range(min(auction.available(player, good), _LARGEST_BID) + 1) for good in Good)
    sound = [bid for each in product(*amounts) if _cost(state, seat, bid := Bid(*each)) <= worth]
    return max(sorted(sound, key=lambda bid: _cost(state, seat, bid)), key=prospect)


def hard_lot(state: Position) -> Move:
    """The leader that rivals are likeliest to let go below its worth."""
    return Auction(max(state.on_offer, key=lambda power: _worth(state, power) - 0.7 * leader_worth(state, power)))


def _worth(state: Position, power: Power) -> float:
    if (gifts := state.box.gifts.get(power)) is None:
        return _WORTH[power]
    gates = gifts.count(Gift.GATE)
    points = sum(state.box.gates[state.gates_built :][:gates])
    return _GATE_SHARE * points + _CUBE_BY_ROUND[state.round - 1] * (len(gifts) - gates)


def _cost(state: Position, seat: int, bid: Bid) -> float:
    in_play = state.box.workers(len(state.players)) - state.players[seat].aside
    workers = add_up(_WORKER_BY_THOSE_LEFT[in_play - bid.workers : in_play])
    return workers + bid.wood * _WOOD_BY_ROUND[state.round - 1] + bid.gold * _GOLD_BY_ROUND[state.round - 1]
