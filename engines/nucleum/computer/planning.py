"""The expert's search through the ways to finish one turn."""

from collections.abc import Hashable
from heapq import heappop, heappush
from itertools import count
from math import fsum
from typing import NamedTuple

from msgspec.structs import astuple

from engines.computer.search import shortlist
from engines.core import Model, Sketch
from engines.nucleum.computer import easy, features, pace
from engines.nucleum.computer.payoffs import NEVER
from engines.nucleum.moves import Energize, NucleumMove, PickBuilding, Recharge
from engines.nucleum.position import Position
from engines.nucleum.steps import Acting, ChoosingExperiment, StartingTurn

MOST_OPTIONS = 10
HOPELESS = 12.0
"""A move that the rules of thumb put this far behind their best is not tried."""
ORDER_DOUBT = 4.0
"""The most that they hold against taking a tile's actions in another order."""
TRUST = 0.15
"""How much they still count beside the model."""
CURIOSITY = 0.6
"""How much they count in choosing what to try next."""


def options(state: Position, seat: int) -> list[tuple[float, NucleumMove]]:
    """The moves that are worth a look, each with how far the rules of thumb put it behind the first."""
    step = state.steps[-1]
    scored = shortlist(easy.scored_moves(state, seat))
    best = scored[0][0]
    if isinstance(step, ChoosingExperiment):
        return [(0.0, move) for _, move in scored]
    found = [(best - score, move) for score, move in scored if score > NEVER / 2 or score == best]
    if isinstance(step, Acting) and best >= easy.AT_ONCE / 2:
        found = [(min(doubt, ORDER_DOUBT), move) for doubt, move in found]
    if isinstance(step, StartingTurn):
        found = sorted([(min(doubt, ORDER_DOUBT) if move == Recharge() else doubt, move) for doubt, move in found],
                       key=lambda each: each[0])  # fmt: skip
    found = [each for each in found[:MOST_OPTIONS] if each[0] < HOPELESS]
    if isinstance(first := found[0][1], Energize) and any(state.players[seat].stock):
        found += [(1.0, move) for _, move in scored if move == PickBuilding(first.site)]
    return found


class Judge:
    """Rates the ends of one turn for one seat. It describes a rival anew only if the turn gave them something."""

    def __init__(self, model: Model, start: Position, seat: int) -> None:
        self.model, self.seat, self.last_round = model, seat, pace.last_round(start)
        self.rows: dict[Hashable, list[float]] = {}

    def lead(self, state: Position) -> float:
        if (outcome := state.outcome()) is None:
            last_round = state.last_round or max(self.last_round, state.round + 1)
            rows = [self._row(state, seat, last_round) for seat in range(len(state.players))]
            rivals = self.model.leads(Sketch(features.progress(state, last_round), rows))
        else:
            rivals = [*map(float, outcome.scores)]
        own = rivals.pop(self.seat)
        return own - (max(rivals) + fsum(rivals) / len(rivals)) / 2

    def _row(self, state: Position, seat: int, last_round: float) -> list[float]:
        player = state.players[seat]
        key: Hashable = astuple(player), state.grids, state.nucleums, state.purple, last_round
        if seat == self.seat:
            key = key, tuple(state.rails), tuple(state.energized)
        if (row := self.rows.get(key)) is None:
            row = self.rows[key] = features.describe(state, player, last_round)
        return row


class Line(NamedTuple):
    """One way to finish the turn."""

    worth: float
    """The lead that it gives, less `doubt`."""
    doubt: float
    """What the rules of thumb hold against it."""
    end: Position


class Fork(NamedTuple):
    """A move that is still to be tried."""

    rank: float
    number: int
    first: NucleumMove
    state: Position
    move: NucleumMove
    doubt: float


class Planner:
    """Tries each first move with the rules of thumb's sequel, and then other sequels, the most promising first."""

    def __init__(self, model: Model, start: Position, seat: int) -> None:
        self.judge, self.seat = Judge(model, start, seat), seat
        self.lines: dict[NucleumMove, Line] = {}
        """The best that was found, by first move."""
        self.forks: list[Fork] = []
        self.numbers = count()
        self.visited = 0

    def begin(self, state: Position, firsts: list[tuple[float, NucleumMove]], budget: float) -> None:
        for doubt, move in firsts:
            self._try(move, state, move, doubt)
            if self.visited >= budget:
                return

    def refine(self, budget: float) -> None:
        while self.forks and self.visited < budget:
            fork = heappop(self.forks)
            self._try(fork.first, fork.state, fork.move, fork.doubt)

    def ranked(self) -> list[tuple[NucleumMove, Line]]:
        return sorted(self.lines.items(), key=lambda each: -each[1].worth)

    def _try(self, first: NucleumMove, state: Position, move: NucleumMove, doubt: float) -> None:
        """Plays on to the end of the turn, and notes the moves that it passes by."""
        state = state.copy()
        state.play(self.seat, move)
        self.visited += 1
        passed = []
        while easy.within_turn(state):
            if (seat := state.steps[-1].seat) == self.seat:
                (_, move), *others = options(state, seat)
                if others:
                    passed.append((state.copy(), others))
            else:
                move = easy.best_move(state, seat)
            state.play(seat, move)
            self.visited += 1
        self.visited += 1
        worth = self.judge.lead(state) - TRUST * doubt
        if first not in self.lines or worth > self.lines[first].worth:
            self.lines[first] = Line(worth, TRUST * doubt, state)
        for before, others in passed:
            for place, (more, move) in enumerate(others):
                rank = CURIOSITY * (more + place) - worth
                heappush(self.forks, Fork(rank, next(self.numbers), first, before, move, doubt + more))
