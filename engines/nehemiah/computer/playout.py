"""The expert's rules of thumb, which choose its candidates and play every seat while it looks ahead."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from math import exp, fsum
from operator import mul

from engines.core import Move, Rng
from engines.nehemiah.components.schema import AREA_OF, LAST_ROW, ROUNDS, ROWS, Effect
from engines.nehemiah.computer import bidding, easy
from engines.nehemiah.computer.prospects import Prospects
from engines.nehemiah.computer.weights import Terms, fitted, table_kind
from engines.nehemiah.moves import Activate, Borrow, Chain, Direct, Lead, Picks, Place, Recruit, Rest
from engines.nehemiah.position import STANDING, Bid, Position, column_of
from engines.nehemiah.rules import actions, cards, scoring
from engines.nehemiah.rules.cards import FEE
from engines.nehemiah.steps import Task

_DOUBT = 0.3
"""A move that is rated this many points below another is played 1/e times as often, so that looks ahead differ."""
_CLEARLY = 0.8
"""One that is this far behind is not played."""
_WORKER_BIDS = 5
"""One bid in so many."""
_EXTRAS = (Lead, Recruit, Direct)
_PLAIN = (Place, Activate, Rest, Chain, Borrow)
_GOLD, _GATE, _REFRESH, _USE = Effect.GOLD, Effect.GATE, Effect.REFRESH, Effect.USE


def choose(state: Position, seat: int, luck: Rng) -> Move:
    if state.lot is not None:
        return bidding.step_towards(state, seat, bid(state, seat))
    moves = state.moves(seat)
    if len(moves) == 1:
        return moves[0]
    ratings = rate(state, seat, moves)
    least = max(ratings) - _CLEARLY
    likely = [index for index, rating in enumerate(ratings) if rating > least]
    if len(likely) == 1:
        return moves[likely[0]]
    odds = list(accumulate(exp((ratings[index] - least) / _DOUBT) for index in likely))
    return moves[likely[bisect_left(odds, odds[-1] * luck.fraction())]]


def bid(state: Position, seat: int) -> Bid:
    """Easy's, at times with more of it in workers, so that the model learns what it is to be short of them."""
    offer, player = bidding.easy_bid(state, seat), state.players[seat]
    if not offer.total or not player.spare or Rng.seeded(seat, *state.cards, *state.on_offer).below(_WORKER_BIDS):
        return offer
    workers = max(offer.workers, min(offer.workers + 2, player.spare - 2))
    return Bid(workers, offer.wood, max(0, offer.gold + offer.workers - workers))


def rate(state: Position, seat: int, moves: Sequence[Move]) -> list[float]:
    """In points. Leaders and the last turns are left to easy's judgement."""
    if state.turns_left is not None:
        return _tempered(moves, easy.rate(state, seat, moves))
    rater = Rater(state, seat)
    if not state.with_leaders:
        return list(map(rater.rate, moves))
    others = iter(easy.rate(state, seat, [move for move in moves if type(move) not in _PLAIN]))
    return _tempered(moves, [rater.rate(move) if type(move) in _PLAIN else next(others) for move in moves])


def _tempered(moves: Sequence[Move], ratings: list[float]) -> list[float]:
    """Easy's rating of a leader says only whether to play it now, so it goes just above or below the other moves."""
    rated = list(zip(moves, ratings, strict=True))
    plain = max((rating for move, rating in rated if type(move) not in _EXTRAS), default=0.0)
    return [
        plain + (_CLEARLY if rating > 0 else -_CLEARLY) + 0.01 * rating if type(move) in _EXTRAS else rating
        for move, rating in rated
    ]


class Rater(Prospects):
    """Each kind of move has its terms, in the order of their weights."""

    def __init__(self, state: Position, seat: int) -> None:
        super().__init__(state, seat)
        self.weights = fitted()[table_kind(len(state.players))]
        self.step = state.steps[-1]
        self.backlog = state.workers.count(STANDING[seat])
        self.hurry = max(0, 3 - self.clears) / 3 if state.round == ROUNDS else 0.0
        """From 0 to 1, as the game's last columns go."""
        self._lying_down: dict[int, float] = {}
        self._rival: Prospects | None = None

    def rate(self, move: Move) -> float:
        weights = self.weights
        if type(move) is Place:
            if self.step.task is Task.NEUTRAL:
                return _weighed(weights.neutral, self.neutral(move.slot))
            return _weighed(weights.send, self.send(move.slot))
        if type(move) is Activate:
            return self._lie_down(move.slot) + _weighed(weights.card, self.card(move.slot, move.picks, move.slot))
        if type(move) is Rest:
            return self._lie_down(move.slot)
        if type(move) is Chain or type(move) is Borrow:
            return _weighed(weights.card, self.card(move.slot, move.picks, self.step.slot, paid=True))
        return 0.0

    def terms(self, move: Move) -> dict[str, Terms]:
        """All that `rate` weighs, by the weights' names."""
        if type(move) is Place:
            if self.step.task is Task.NEUTRAL:
                return {"neutral": self.neutral(move.slot)}
            return {"send": self.send(move.slot)}
        if type(move) is Activate:
            return {"lie_down": self.lie_down(move.slot), "card": self.card(move.slot, move.picks, move.slot)}
        if type(move) is Rest:
            return {"lie_down": self.lie_down(move.slot)}
        if type(move) is Chain or type(move) is Borrow:
            return {"card": self.card(move.slot, move.picks, self.step.slot, paid=True)}
        return {}

    def _lie_down(self, slot: int) -> float:
        if slot not in self._lying_down:
            self._lying_down[slot] = _weighed(self.weights.lie_down, self.lie_down(slot))
        return self._lying_down[slot]

    def send(self, slot: int) -> Terms:
        state, row, spare = self.state, slot % ROWS, self.player.spare
        own, ready, later = self.activation(slot)
        last = row == LAST_ROW
        mine, theirs, tired, _ = self._company(slot - row, slot)
        below = 0.0 if last else self.deal(slot + 1)[1]
        return (
            1.0,
            own,
            ready,
            later,
            self.out_of_reach(slot),
            row == 1,
            row == 2,
            last,
            (own + ready) * (row == 2),
            self.backlog,
            self.backlog * (own + ready),
            spare == 1,
            mine,
            theirs,
            last * mine,
            last * theirs,
            last * tired / spare,
            0.0 if last else self.deal(slot)[1],
            below,
            state.card(slot).effect is _GOLD,
            state.card(slot).effect is _USE,
            state.card(slot).effect is _REFRESH,
            self.hurry,
            self.hurry * self.backlog,
        )

    def lie_down(self, slot: int) -> Terms:
        """All of an activation but the use of its own card."""
        state, row = self.state, slot % ROWS
        own, ready, later = self.activation(slot)
        top, points = slot - row, self.deal(slot)[1]
        if row != LAST_ROW:
            mine, theirs, _, _ = self._company(slot + 1, top + ROWS)
            exposed = state.workers[top + LAST_ROW] is None and state.workers[top + LAST_ROW - 1] is not None
            threatened = self.is_threatened(slot)
            return (
                *(own, ready, later, self.out_of_reach(slot)),
                *(threatened, threatened * (own + ready), exposed * (own + ready)),
                *(mine * own, theirs, theirs * points),
                *(0.0,) * 7,
            )
        _, theirs, tired, rivals_tired = self._company(top, slot)
        wasted = (self.activation(x) for x in range(top, slot) if state.workers[x] == STANDING[self.seat])
        lost = fsum(alone + above for alone, above, _ in wasted)
        return (
            *(own, ready, later, self.out_of_reach(slot)),
            *(0.0,) * 6,
            *(1.0, lost, theirs, (1 + tired) / (1 + self.player.spare), rivals_tired),
            self._majorities() if self.clears == 1 else 0.0,
            self.hurry * self.backlog,
        )

    def card(self, slot: int, picks: Picks, activated: int, *, paid: bool = False) -> Terms:
        """Using a card in this way, in the action of the worker on `activated`."""
        state, player = self.state, self.player
        card, fees, to_rivals, second = state.card(slot), 0, 0, False
        if paid:
            fees, to_rivals = FEE, cards.payee(state, self.seat, slot) is not None
        if card.effect is _USE:
            second, slot, picks = card.amount > 1, picks[0], picks[1:]
            fees, to_rivals = fees + FEE, to_rivals + (cards.payee(state, self.seat, slot) is not None)
            card = state.card(slot)
        _, points, _, _, wood, gold = self.deal(slot)
        cubes = lost = gate = refreshed = workers = 0.0
        if card.effect is _GATE:
            gate = points
        elif card.effect in AREA_OF:
            cubes = points
            for area in picks:
                lost += self.cubes(area, -1)
        elif card.effect is _REFRESH:
            doomed = column_of(activated) if activated % ROWS == LAST_ROW else ()
            for tired in picks:
                if tired not in doomed and not self.is_threatened(tired):
                    own, ready, _ = self.activation(tired)
                    refreshed, workers = refreshed + own + ready, workers + 1
        gold -= fees
        more_to_pay_for = paid and len(actions.chain_slots(state, self.step)) > 1
        return (
            cubes,
            lost,
            gate,
            self.trade(wood, gold),
            wood,
            gold,
            refreshed,
            workers,
            second and player.gold + gold > 0,
            to_rivals / (len(state.players) - 1),
            more_to_pay_for and gold >= 0,
            bool(cubes) * card.amount * self.later_rounds,
            more_to_pay_for and wood > 0 and player.gold + gold > 0,
        )

    def neutral(self, slot: int) -> Terms:
        """The rival moves next, and the neutral's card is ready for whoever goes below it."""
        state, row = self.state, slot % ROWS
        rival = self._rival = self._rival or Prospects(state, 1 - self.seat)
        mine, theirs, tired, rivals_tired = self._company(slot - row, slot)
        opens = row == LAST_ROW - 1
        covered, chain, _ = rival.activation(slot)
        uncovered = rival.activation(slot + 1)[0]
        return (
            covered,
            chain,
            uncovered,
            rival.deal(slot)[1],
            self.deal(slot + 1)[1],
            (covered + uncovered + chain) * (not rival.player.spare),
            row == 1,
            opens,
            mine,
            theirs,
            opens * mine,
            opens * theirs,
            tired - rivals_tired,
        )

    def _company(self, start: int, stop: int) -> tuple[int, int, int, int]:
        """On these cards: the seat's standing workers, its rivals', its exhausted ones, and its rivals'."""
        counts = [0, 0, 0, 0]
        for worker in self.state.workers[start:stop]:
            if worker and not worker.neutral:
                counts[2 * worker.exhausted + (worker.owner != self.seat)] += 1
        return counts[0], counts[1], counts[2], counts[3]

    def _majorities(self) -> float:
        """What a scoring now would give the seat over the average rival."""
        gains = [sum(by_area) for by_area in zip(*scoring.awards_now(self.state), strict=True)]
        return gains[self.seat] - (sum(gains) - gains[self.seat]) / (len(gains) - 1)


def _weighed(weights: Terms, terms: Terms) -> float:
    return fsum(map(mul, weights, terms))
