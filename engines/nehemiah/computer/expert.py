"""The expert, who counts what goes behind the screens, plays its best moves forward, and asks its model."""

from collections.abc import Sequence
from functools import partial
from math import sqrt

from engines.computer.search import play_on, shortlist
from engines.core import Advice, Batch, Expert, Move, Recipe, Rng, Sketch
from engines.nehemiah import hidden
from engines.nehemiah.computer import bidding, features, playout
from engines.nehemiah.computer.auctions import Market
from engines.nehemiah.moves import Abstain, Auction, Confirm, Lead
from engines.nehemiah.state import NehemiahState
from engines.nehemiah.steps import Task

_CANDIDATES = 6
_HOPELESS = 2.0
"""A move that is rated this many points below the best is not tried."""
_NEAR, _FAR = {2: 2, 3: 3, 4: 4}, {2: 5, 3: 6, 4: 8}
"""By players, the turns after which the model is asked. Its near answer is steadier, and its far one sees more."""
_JUDGING = 3
"""Asking the model takes as long as visiting this many positions."""
_LEAST_BUDGET = 20
"""With less, it plays by its rules of thumb, as in the games that it learns from."""
_PRIOR = 0.45
"""The share of a move's rating that is added to what the model says of it."""
_NOISE = 2.4
"""A move is dropped when it is this many points behind in one world, or half as many over four."""
_WIN = 4.0
"""In the last turns, a win counts as this many points more."""
_WATCHING = 0.25
"""The share of the budget for a leader on a rival's turn, as the chance comes so often."""


class NehemiahExpert(Expert[NehemiahState]):
    budget = 900
    review_budget = 60_000
    features = features.FEATURES
    recipe = Recipe(
        (Batch(24), Batch(3000, "expert", 0.001, 0.05)), sampled=0.35, mid_turn=0.05, trace=0.7, shrinkage=100.0
    )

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
        return [move for _, move in _rated(state, seat)]

    def look_ahead(self, start: NehemiahState, after: NehemiahState, seat: int, luck: Rng) -> int:
        hidden.recall(after, seat)
        return _play_until(after, start.turn + (1 if start.on_offer else _NEAR[start.player_count]), luck)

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
        rated = _rated(state, seat)
        if awaited:
            return self._search(state, seat, {move: rating for rating, move in rated}, rng, budget)
        ratings = {None: 0.0} | {move: rating for rating, move in rated[:2]}
        return self._search(state, seat, ratings, rng, budget * _WATCHING)

    def _search(
        self, state: NehemiahState, seat: int, ratings: dict[Move | None, float], rng: Rng, budget: float
    ) -> Advice:
        """Try the moves in the same worlds, and drop those that fall behind: ever sooner, as the budget goes."""
        totals = dict.fromkeys(ratings, 0.0)
        spent = worlds = 0
        gain = None
        while len(totals) > 1 and spent < budget:
            world, luck = self.imagine(state, seat, rng), rng.fork()
            for move in totals:
                worth, visited = self._try(world, seat, move, luck.copy())
                totals[move] += worth + _PRIOR * ratings[move]
                spent += visited
            worlds += 1
            best, second, *_ = sorted(totals.values(), reverse=True)
            gain, slack = (best - second) / worlds, _NOISE * sqrt(worlds) * max(0.0, 1 - 0.7 * spent / budget)
            totals = {move: total for move, total in totals.items() if total >= best - slack}
        return Advice(max(totals, key=totals.__getitem__), gain)

    def _try(self, world: NehemiahState, seat: int, move: Move | None, luck: Rng) -> tuple[float, int]:
        """A move's worth in one world, and the positions that it took."""
        after = world.copy()
        if move is not None:
            after.play(seat, move)
        visited = 1 + _JUDGING + self.look_ahead(world, after, seat, luck)
        near = self.lead(after, seat)
        if outcome := after.outcome():
            return near + _WIN * outcome.share(seat) * (world.turns_left is not None), visited
        if world.on_offer:
            return near, visited
        visited += _JUDGING + _play_until(after, world.turn + _FAR[world.player_count], luck)
        return (near + self.lead(after, seat)) / 2, visited


def _rated(state: NehemiahState, seat: int) -> list[tuple[float, Move]]:
    """The best moves by rules of thumb, and each leader that could be played."""
    moves = state.moves(seat)
    ranked = shortlist(zip(playout.rate(state, seat, moves), moves, strict=True), margin=_HOPELESS)
    return ranked[:_CANDIDATES] + [each for each in ranked[_CANDIDATES:] if isinstance(each[1], Lead)]


def _play_until(state: NehemiahState, turn: int, luck: Rng) -> int:
    """Once the last turns have begun, it plays them all."""
    return play_on(state, partial(playout.choose, luck=luck), lambda now: now.turn < turn or now.turns_left is not None)
