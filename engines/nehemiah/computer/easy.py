"""The easy player, who rates each move by rules of thumb. The hard player starts from the same ratings."""

from collections.abc import Sequence

from engines.core import Move, Rng
from engines.nehemiah.components.schema import LAST_ROW, ROWS, Power
from engines.nehemiah.computer import bidding
from engines.nehemiah.computer.values import WORKERS_TO_KEEP, Appraisal, leader_worth, liking
from engines.nehemiah.moves import (
    Activate,
    Auction,
    Borrow,
    Chain,
    Direct,
    Lead,
    MoveCube,
    Offer,
    Order,
    Pick,
    Place,
    Recruit,
    Rest,
    Swap,
)
from engines.nehemiah.position import STANDING, Focus, Position
from engines.nehemiah.rules import actions, hiring, interrupts, leaders
from engines.nehemiah.steps import Task

_AS_GOOD = 0.1
"""Moves within this many points of the best are chosen among at random."""
_SEND_SHARE = 0.5
"""Sending is half the work: the card pays only after a second turn."""


def choose(state: Position, seat: int, rng: Rng) -> Move | None:
    if state.lot is not None:
        return bidding.step_towards(state, seat, bidding.easy_bid(state, seat))
    moves = state.moves(seat)
    ratings = rate(state, seat, moves)
    best = max(ratings)
    if seat not in state.waiting_for() and best <= 0:
        return None
    return rng.choice([move for move, rating in zip(moves, ratings, strict=True) if rating > best - _AS_GOOD])


def rate(state: Position, seat: int, moves: Sequence[Move]) -> list[float]:
    """Declining is worth 0."""
    rater = _Rater(state, seat)
    return [rater.rate(move) for move in moves]


class _Rater(Appraisal):
    def __init__(self, state: Position, seat: int) -> None:
        super().__init__(state, seat)
        self.backlog = state.workers.count(STANDING[seat])

    def rate(self, move: Move) -> float:
        if type(move) is Place:
            neutral = self.state.steps[-1].task is Task.NEUTRAL
            return self._neutral(move.slot) if neutral else self._send(move.slot)
        if type(move) is Activate:
            return self._activate(move.slot, self.use(move.slot, move.picks, move.slot))
        if type(move) is Rest:
            return self._activate(move.slot, 0.0) - 0.5 * max(0.1, self.card_worth(move.slot))
        if type(move) is Chain or type(move) is Borrow:
            return self.fee(move.slot) + self.use(move.slot, move.picks, self.state.steps[-1].slot)
        return self._leader_move(move)

    def _send(self, slot: int) -> float:
        if self.backlog >= self.own_turns:
            return -0.2 if self.backlog else 0.01 * self.prospect(slot)
        return _SEND_SHARE * self.prospect(slot) * self.survival(slot) * 0.88**self.backlog

    def _activate(self, slot: int, gain: float) -> float:
        """A worker that is safe can wait, above all for the workers over it to lie down."""
        ready, later = self.chain(slot)
        if self.backlog > self.own_turns:
            return gain + ready
        urgency = 0.45 if self.survival(slot) > 0.5 else 0.9
        return urgency * (gain + ready) - 0.15 * later + (self._clearing(slot) if slot % ROWS == LAST_ROW else 0.0)

    def _clearing(self, slot: int) -> float:
        """A clear wastes the standing workers above, and brings the exhausted ones home."""
        worth = 0.0
        for above in range(slot - LAST_ROW, slot):
            worker = self.state.workers[above]
            if worker is None or worker.neutral:
                continue
            if worker.owner == self.seat:
                worth += 0.3 / (1 + self.player.spare) if worker.exhausted else -0.5 * max(0.0, self.card_worth(above))
            elif not worker.exhausted:
                worth += 0.7 / (len(self.state.players) - 1)
        return worth

    def _neutral(self, slot: int) -> float:
        """The rival moves next, so a neutral should cover a good card and uncover a poor one."""
        rival = Appraisal(self.state, 1 - self.seat)
        return 0.3 * rival.card_worth(slot) - rival.card_worth(slot + 1)

    def _leader_move(self, move: Move) -> float:
        state = self.state
        match move:
            case Lead(power):
                return self._lead(power)
            case Recruit(slot):
                return 3 * (self._send(slot) - 0.7 * self._patience())
            case Direct(victim):
                return 1.0 if min(self._victims_ratings(victim)) < 0.5 or not self._patience() else -1.0
            case Order():
                return -self._victims_ratings(state.active)[interrupts.orders(state).index(move)]
            case Pick(slot) if state.focus:
                return self._best_relocation(state.focus.power, slot)
            case Swap(first, second) if state.focus and state.focus.power is Power.ARCHITECT:
                mine_next = (state.active + 1) % len(state.players) == self.seat
                return (self.card_worth(second) - self.card_worth(first)) * (1 if mine_next else -1) / (
                    1 + first % ROWS
                ) + 0.01
            case Swap(first, second):
                return self._relocation(first, second)
            case MoveCube(owner, source, target):
                change = self.cubes(source, -1, owner) + self.cubes(target, 1, owner)
                return change if owner == self.seat else -change / (len(state.players) - 1)
            case Offer(wood, gold):
                pairs, left = wood + gold, state.box.workers(len(state.players)) - self.player.aside - wood - gold
                shortage = max(0, WORKERS_TO_KEEP - left)
                return (hiring.POINTS_PER_PAIR - 0.3) * pairs + self.trade(-wood, -gold) - 1.5 * shortage
            case Auction(power):
                return leader_worth(state, power) * liking(state, self.seat, power)
        return 0.0

    def _patience(self) -> float:
        """1 while there is time to find a better moment for a leader, and 0 when the round is about to end."""
        return min(1.0, max(0, self.clears - 1) / 2)

    def _lead(self, power: Power) -> float:
        """A leader that adds to the action must outrank every plain action, once it is worth playing."""
        state, seat, patience = self.state, self.seat, self._patience()
        if power is Power.OVERSEER:
            gain = leaders.overseen_columns(state, seat) - 0.5 - 2 * patience
        elif power in leaders.AROUND_ACTION:
            gain = (
                max((self._best_relocation(power, x) for x in state.standing(seat)), default=0.0) - 0.1 - 1.5 * patience
            )
        elif power is Power.HERALD:
            gain = max(map(self._send, state.free_slots())) - 0.6 * patience
        elif power is Power.TASKMASTER:
            gain = sorted([0.0, *map(self.prospect, state.standing(seat))])[-2] - 0.1 - 1.2 * patience
        elif power is Power.ENVOY:
            options = leaders.focused_moves(state, state.steps[-1], Focus(power))
            return 2 * max(map(self.rate, options)) - 1.5 * patience
        else:
            gain = 1.0
        return 10 + gain if gain > 0 else -10

    def _best_relocation(self, power: Power, slot: int) -> float:
        return max((self._relocation(slot, to) for to in leaders.destinations(self.state, power, slot)), default=-1.0)

    def _relocation(self, first: int, second: int) -> float:
        worth = 0.0
        for start, end in ((first, second), (second, first)):
            if self.state.workers[start] == STANDING[self.seat]:
                worth += self.prospect(end) * self.survival(end) - self.prospect(start) * self.survival(start)
        return worth

    def _victims_ratings(self, victim: int) -> list[float]:
        """The victim still makes the best of whichever order it gets."""
        state, rater = self.state, _Rater(self.state, victim)
        sends = [rater._send(slot) for slot in actions.open_slots(state, victim)]
        return sends + [max(map(rater.rate, actions.activations(state, victim, [x]))) for x in state.standing(victim)]
