"""How the expert bids: by what its model says a leader and each price are worth, to itself and to each rival."""

from collections.abc import Callable
from itertools import product
from math import fsum
from typing import TypeVar

from engines.core import Rng
from engines.nehemiah.components.schema import Power
from engines.nehemiah.computer import bidding, playout
from engines.nehemiah.moves import Good
from engines.nehemiah.position import Bid, Position
from engines.nehemiah.rules import auction, hiring

P = TypeVar("P", bound=Position)

_MOST = {Good.WORKERS: 4, Good.WOOD: 7, Good.GOLD: 7}
_GUESSES = 48
_LEAST_KEEN = 0.5
"""A rival who bids by worth offers from this share of it to all of it."""


class Market:
    """One seat's view of the auctions as they stand. `leads` gives each seat's expected points over the mean."""

    def __init__(self, state: P, seat: int, leads: Callable[[P], list[float]]) -> None:
        self.state, self.seat = state.copy(), seat
        self.leads: Callable[..., list[float]] = leads
        self.order = state.clockwise(state.steps[-1].seat)
        for player in self.state.players:
            player.bid, player.sealed = Bid(), False
        self.before = leads(self.state)
        self.prices = [self._prices(each) for each in range(len(state.players))]

    def best_bid(self, power: Power) -> tuple[float, Bid]:
        """With what it should gain. It is the same at each step of drafting, and whoever has sealed a bid."""
        state, seat = self.state, self.seat
        worths = [self._worth(each, power) for each in range(len(state.players))]
        luck = Rng.seeded(seat, state.turn, power, *state.cards)
        state.lot = power
        rivals = []
        for number in range(_GUESSES):
            bids = {each: self._guess(each, worths[each], number, luck) for each in self.order if each != seat}
            top = max(bids, key=lambda each: auction.strength(bids[each][1]))
            cost, bid = bids[top]
            rivals.append((self._rank(top, bid), (worths[top] - cost) / (len(state.players) - 1)))

        def prospect(cost: float, bid: Bid) -> float:
            mine = self._rank(seat, bid)
            return fsum(worths[seat] - cost if mine > theirs else -gain for theirs, gain in rivals) / len(rivals)

        return max(((prospect(cost, bid), bid) for cost, bid in self.prices[seat]), key=lambda each: each[0])

    def _rank(self, seat: int, bid: Bid) -> tuple[int, ...]:
        return *auction.strength(bid), -self.order.index(seat)

    def _guess(self, rival: int, worth: float, number: int, luck: Rng) -> tuple[float, Bid]:
        """Half of the guesses have rivals go by a leader's face, as easy does, and half by what it is worth to them."""
        keenness = luck.fraction()
        if number % 2:
            strength = auction.strength(bidding.easy_bid(self.state, rival, keenness))
            return next((x for x in self.prices[rival] if auction.strength(x[1]) >= strength), self.prices[rival][-1])
        limit = max(0.0, worth) * (_LEAST_KEEN + (1 - _LEAST_KEEN) * keenness)
        return [each for each in self.prices[rival] if each[0] <= limit][-1]

    def _change(self, after: Position, seat: int) -> float:
        """In the seat's own points, of which its lead over the mean shows only a part."""
        count = len(after.players)
        return (self.leads(after)[seat] - self.before[seat]) * count / (count - 1)

    def _worth(self, seat: int, power: Power) -> float:
        after = self.state.copy()
        after.lot, height = None, len(after.steps)
        hiring.hire(after, seat, power, [])
        after.settle([])
        while len(after.steps) > height:
            after.play(seat, playout.choose(after, seat, Rng.seeded(seat)))
        return self._change(after, seat)

    def _prices(self, seat: int) -> list[tuple[float, Bid]]:
        """The bids that cost less than any stronger one, from nothing upwards."""
        workers, wood, gold = (list(enumerate(self._costs(seat, good))) for good in Good)
        bids = [(a + b + c, Bid(i, j, k)) for (i, a), (j, b), (k, c) in product(workers, wood, gold)]
        sound: list[tuple[float, Bid]] = []
        for cost, bid in sorted(bids, key=lambda each: auction.strength(each[1]), reverse=True):
            if not sound or cost < sound[-1][0]:
                sound.append((cost, bid))
        return sound[::-1]

    def _costs(self, seat: int, good: Good) -> list[float]:
        """By amount. Nothing is free, whatever the model says."""
        after, costs = self.state.copy(), [0.0]
        player = after.players[seat]
        for _ in range(min(auction.available(player, good), _MOST[good])):
            auction.pay(player, Bid(**{good.value: 1}))
            costs.append(max(costs[-1] + 0.1, -self._change(after, seat)))
        return costs
