"""What things are worth to a computer player, in points gained over the average rival."""

from functools import lru_cache
from math import exp, sqrt

from engines.core import Rng, add_up
from engines.nehemiah.components.schema import AREA_OF, LAST_ROW, ROUNDS, ROWS, Effect, Gift, Power
from engines.nehemiah.position import STANDING, Position, column_of
from engines.nehemiah.rules import cards, scoring
from engines.nehemiah.rules.cards import FEE

WORKERS_TO_KEEP = 4
_CLEARS_PER_ROUND = 5
_USEFUL_WOOD, _USEFUL_GOLD = 0.75, 0.7
"""What a first wood or gold is worth beyond its selling price, while there is time to spend it."""
_NEXT_GOOD_SHARE = 0.72
"""Each further wood or gold is this much as useful as the one before."""
_REFRESH_SHARE = 0.4
_UNAFFORDABLE_SHARE = 0.5


@lru_cache(maxsize=1 << 14)
def area_outlook(cubes: tuple[int, ...], table: tuple[int, ...], clears: int, later_rounds: int) -> tuple[float, ...]:
    """By seat, the points that an area should still yield. The further off a scoring, the less a lead is sure."""
    exact, step = scoring.awards(cubes, table), (table[0] - table[-1]) / (len(table) - 1)
    outlook = [0.0] * len(cubes)
    for distance in range(clears, clears + later_rounds * _CLEARS_PER_ROUND + 1, _CLEARS_PER_ROUND):
        certainty, spread = 1 / (1 + 0.6 * distance), 0.35 + 0.33 * sqrt(distance)
        for seat, mine in enumerate(cubes):
            ahead = add_up(1 / (1 + exp((other - mine) / spread)) for other in cubes) - 0.5
            likely = (table[-1] + step * ahead) * (1 if mine else 0.6)
            outlook[seat] += certainty * exact[seat] + (1 - certainty) * likely
    return tuple(outlook)


@lru_cache(maxsize=1 << 15)
def _lead(
    cubes: tuple[int, ...], table: tuple[int, ...], clears: int, later_rounds: int, seat: int, more: int
) -> float:
    def margin(counts: tuple[int, ...]) -> float:
        outlook = area_outlook(counts, table, clears, later_rounds)
        return outlook[seat] - (add_up(outlook) - outlook[seat]) / (len(outlook) - 1)

    return margin((*cubes[:seat], cubes[seat] + more, *cubes[seat + 1 :])) - margin(cubes)


class Appraisal:
    """One seat's valuation of one position."""

    def __init__(self, state: Position, seat: int) -> None:
        self.state, self.seat, self.player = state, seat, state.players[seat]
        self.later_rounds = ROUNDS - state.round
        if state.turns_left is None:
            self.clears = len(state.decks[state.round - 1]) // ROWS + 1
            self.own_turns = 2 * (self.clears + self.later_rounds * _CLEARS_PER_ROUND) + 1
        else:
            self.clears = 0
            self.own_turns = (state.turns_left + (state.active - seat) % len(state.players)) // len(state.players)
        self.time = min(1.0, self.own_turns / 8) / (1 - _NEXT_GOOD_SHARE)
        self.purse = self.goods(self.player.wood, self.player.gold)
        self._faces: dict[int, float] = {}

    def goods(self, wood: int, gold: int) -> float:
        if not self.own_turns:
            return wood // scoring.WOOD_PER_POINT + gold // scoring.GOLD_PER_POINT
        useful: float = _USEFUL_WOOD * (1 - _NEXT_GOOD_SHARE**wood) + _USEFUL_GOLD * (1 - _NEXT_GOOD_SHARE**gold)
        return wood / scoring.WOOD_PER_POINT + gold / scoring.GOLD_PER_POINT + self.time * useful

    def trade(self, wood: int, gold: int) -> float:
        return self.goods(self.player.wood + wood, self.player.gold + gold) - self.purse

    def cubes(self, area: int, more: int, owner: int | None = None) -> float:
        state, seat = self.state, self.seat if owner is None else owner
        table = state.tables()[area]
        return _lead(state.influence(area), table, self.clears, self.later_rounds, seat, more)

    def fee(self, slot: int) -> float:
        """A fee costs the gold, and helps whoever receives it."""
        paid = self.trade(0, -FEE)
        return paid if cards.payee(self.state, self.seat, slot) is None else paid - 0.7 / (len(self.state.players) - 1)

    def use(self, slot: int, picks: tuple[int, ...], activated: int) -> float:
        """Using a card now in this way, in the action of the worker on `activated`."""
        card = self.state.card(slot)
        if card.effect is Effect.USE:
            second = 0.4 if card.amount > 1 and self.player.gold > FEE else 0.0
            return self.fee(picks[0]) + self.use(picks[0], picks[1:], activated) + second
        if card.effect is Effect.REFRESH:
            doomed = column_of(activated) if activated % ROWS == LAST_ROW else ()
            return add_up(self._refreshed(tired) for tired in picks if tired not in doomed)
        worth = self.card_worth(slot)
        for area in picks:
            worth += self.cubes(area, -1)
        return worth

    def card_worth(self, slot: int) -> float:
        """Using a card some time soon, which is less sure while the seat cannot pay for it."""
        face = self.state.cards[slot]
        if face not in self._faces:
            self._faces[face] = self._appraise(slot)
        return self._faces[face]

    def _appraise(self, slot: int) -> float:
        state, player, card = self.state, self.player, self.state.card(slot)
        effect, wood, gold, points = card.effect, -card.wood, -card.gold, 0.0
        if effect in AREA_OF:
            points = self.cubes(AREA_OF[effect], card.amount) * (1 if player.supply else 0.8)
        elif effect is Effect.WOOD:
            wood += card.goods_given(player.leaders)
        elif effect is Effect.GOLD:
            gold += card.goods_given(player.leaders)
        elif effect is Effect.GATE:
            points = state.box.gates[state.gates_built] if state.gates_built < len(state.box.gates) else 0
        elif effect is Effect.REFRESH:
            points = 0.5 * card.amount
        else:
            points, gold = 1.6 + 0.9 * card.amount, -FEE
        if player.wood < card.wood or player.gold < max(card.gold, -gold):
            return _UNAFFORDABLE_SHARE * (points + 0.9 * (wood + gold)) if self.own_turns > 2 else 0.0
        return points + self.trade(wood, gold)

    def _refreshed(self, slot: int) -> float:
        return 0.05 + (_REFRESH_SHARE * self.prospect(slot) * self.survival(slot) if self.own_turns else 0.0)

    def chain(self, slot: int) -> tuple[float, float]:
        """What the cards above offer now, and what they will add once their standing workers lie down."""
        state, ready, later = self.state, 0.0, 0.0
        gold = self.player.gold + (2 if state.card(slot).effect is Effect.GOLD else 0)
        for above in range(slot - slot % ROWS, slot) if gold else ():
            if worker := state.workers[above]:
                gain = max(0.0, self.card_worth(above) - 1.0)
                if worker.exhausted:
                    ready += gain
                else:
                    later += gain
        share = min(1.0, 0.3 * gold)
        return ready * share, later * share

    def prospect(self, slot: int) -> float:
        """A standing worker of the seat on this card."""
        ready, later = self.chain(slot)
        return max(0.0, self.card_worth(slot)) + ready + 0.4 * later

    def survival(self, slot: int) -> float:
        """The chance that the column is still there when the seat gets round to this card."""
        if slot % ROWS == LAST_ROW:
            return 1.0
        last = self.state.workers[slot - slot % ROWS + LAST_ROW]
        return 0.85 if last is None or last == STANDING[self.seat] else 0.45

    def expected_points(self) -> float:
        """All that the seat has or can expect, apart from the areas."""
        player = self.player
        pending = sorted((self.prospect(x) * self.survival(x) for x in self.state.standing(self.seat)), reverse=True)
        work = add_up(worth * 0.6 * 0.85**rank for rank, worth in enumerate(pending[: self.own_turns]))
        held = 0.6 * add_up(leader_worth(self.state, power) for power in player.leaders) if self.own_turns else 0.0
        return sum(player.points) + sum(player.gates) + self.purse + work + held


_GIVEN_CUBE, _GIVEN_GATE = 2.25, 3.0
_LEADER_WORTH = {
    Power.PRIEST: 2.5,
    Power.FORESTER: 1.5,
    Power.TREASURER: 1.8,
    Power.SCRIBE: 2.5,
    Power.ARCHITECT: 0.5,
    Power.RECRUITER: 1.3,
    Power.OVERSEER: 2.2,
    Power.FOREMAN: 1.8,
    Power.GUIDE: 1.8,
    Power.HERALD: 1.2,
    Power.TASKMASTER: 1.5,
    Power.ENVOY: 2.2,
    Power.GOVERNOR: 1.0,
}


def leader_worth(state: Position, power: Power) -> float:
    """At a glance."""
    if gifts := state.box.gifts.get(power):
        return add_up(_GIVEN_GATE if gift is Gift.GATE else _GIVEN_CUBE for gift in gifts)
    return _LEADER_WORTH[power]


def liking(state: Position, seat: int, power: Power) -> float:
    """How keen the seat is on a leader, from 0 to 1. Seeded by the position, so it stays the same during a bid."""
    player = state.players[seat]
    return Rng.seeded(seat, state.turn, power, player.wood, player.gold, *state.cards).fraction()


def margin(state: Position, seat: int) -> float:
    """How far the seat should finish ahead of the average rival."""
    if outcome := state.outcome():
        totals = list(map(float, outcome.scores))
    else:
        appraisals = [Appraisal(state, each) for each in range(len(state.players))]
        totals = [appraisal.expected_points() for appraisal in appraisals]
        clears, later_rounds = appraisals[0].clears, appraisals[0].later_rounds
        for area, table in enumerate(state.tables()):
            for each, points in enumerate(area_outlook(state.influence(area), table, clears, later_rounds)):
                totals[each] += points
    return totals[seat] - (add_up(totals) - totals[seat]) / (len(totals) - 1)
