"""The expert, who counts what goes behind the screens, plays its best moves forward, and asks its model."""

from collections.abc import Sequence
from functools import partial

from engines.computer.search import play_on, shortlist
from engines.core import Advice, Batch, Expert, Move, Recipe, Rng, Sketch
from engines.nehemiah import hidden
from engines.nehemiah.computer import bidding, features, playout
from engines.nehemiah.computer.auctions import Market
from engines.nehemiah.moves import Abstain, Auction, Confirm
from engines.nehemiah.state import NehemiahState
from engines.nehemiah.steps import Task

_CANDIDATES = 5
_HOPELESS = 3.0
"""A move that is rated this many points below the best is not tried."""
_TURNS_AHEAD = {2: 4, 3: 6, 4: 4}
_JUDGING = 4
"""Asking the model takes as long as visiting this many positions."""
_LEAST_BUDGET = 20
"""With less, it plays by its rules of thumb, as in the games that it learns from."""
_PRIOR = 2.0
"""The rules of thumb count as this many worlds."""


class NehemiahExpert(Expert[NehemiahState]):
    budget = 700
    features = features.FEATURES
    recipe = Recipe((Batch(600, noise=0.05),), sampled=0.2, mid_turn=0.05, trace=0.7)

    def sketch(self, state: NehemiahState) -> Sketch:
        return features.sketch(state)

    def imagine(self, state: NehemiahState, seat: int, rng: Rng) -> NehemiahState:
        world = state.resample(seat, rng)
        hidden.recall(world, seat)
        if world.lot is not None:
            for rival, player in enumerate(world.players):
                if rival != seat and player.sealed:
                    player.bid = bidding.easy_bid(world, rival, rng.fraction())
        return world

    def candidates(self, state: NehemiahState, seat: int) -> Sequence[Move]:
        if state.lot is not None:
            return list(dict.fromkeys([playout.choose(state, seat, state.rng), Confirm(), Abstain()]))
        return [move for _, move in self._rated(state, seat)]

    def look_ahead(self, start: NehemiahState, after: NehemiahState, seat: int, luck: Rng) -> int:
        """The auctions are played to their end, and the last turns to the end of the game."""
        horizon = start.turn + _TURNS_AHEAD[start.player_count]

        def goes_on(state: NehemiahState) -> bool:
            if start.on_offer:
                return state.turn == start.turn
            return state.turn < horizon or state.turns_left is not None

        hidden.recall(after, seat)
        return play_on(after, partial(playout.choose, luck=luck), goes_on)

    def advise(self, state: NehemiahState, seat: int, rng: Rng, budget: int) -> Advice:
        state = self.imagine(state, seat, rng)
        awaited = seat in state.waiting_for()
        if budget < _LEAST_BUDGET:
            return Advice(playout.choose(state, seat, rng) if awaited else None)
        if state.lot is not None:
            return Advice(bidding.step_towards(state, seat, Market(state, seat, self.leads).best_bid(state.lot)[1]))
        if state.steps[-1].task is Task.CHOOSE_LEADER:
            market = Market(state, seat, self.leads)
            return Advice(Auction(max(state.on_offer, key=lambda power: market.best_bid(power)[0])))
        rated: list[tuple[float, Move | None]] = [*self._rated(state, seat)]
        if not awaited:
            rated = [(0.0, None), *(each for each in rated if each[0] > -_HOPELESS)]
        return self._search(state, seat, rated, rng, budget)

    def _rated(self, state: NehemiahState, seat: int) -> list[tuple[float, Move]]:
        moves = state.moves(seat)
        return shortlist(zip(playout.rate(state, seat, moves), moves, strict=True), _CANDIDATES, _HOPELESS)

    def _search(
        self, state: NehemiahState, seat: int, rated: list[tuple[float, Move | None]], rng: Rng, budget: int
    ) -> Advice:
        if len(rated) == 1:
            return Advice(rated[0][1])
        totals = {move: 0.0 for rating, move in rated}
        stages = (len(totals) - 1).bit_length()
        spent = worlds = 0
        for stage in range(1, stages + 1):
            while spent < budget * stage / stages:
                world, luck = self.imagine(state, seat, rng), rng.fork()
                for move in totals:
                    after = world.copy()
                    if move is not None:
                        after.play(seat, move)
                    spent += self.look_ahead(world, after, seat, luck.copy()) + 1 + _JUDGING
                    totals[move] += self.lead(after, seat)
                worlds += 1
            ranked = sorted(totals, key=totals.__getitem__, reverse=True)
            totals = {move: totals[move] for move in ranked[: max(2, (len(ranked) + 1) // 2)]}
        best, second = totals
        return Advice(best, (totals[best] - totals[second]) / worlds)
