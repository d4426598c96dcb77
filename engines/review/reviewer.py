"""Makes a review out of short jobs, which its caller runs where it likes.

Every decision is screened against the expert's candidates, in rounds that spend more on fewer. For the worst, and for
the best, the expert then plays a line of its own, and fresh worlds say whether the difference is real.
"""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import exp, fsum, sqrt
from operator import eq, mul
from statistics import fmean, stdev
from typing import Any, Protocol, TypeVar, TypeVarTuple

from msgspec.structs import replace

from engines import GAMES
from engines.computer.players import expert_of
from engines.core import Box, Outcome, State
from engines.core.evaluation import sharpness_terms
from engines.review import trials
from engines.review.decisions import Line, Played
from engines.review.explaining import explain
from engines.review.graph import graph_of, readings
from engines.review.records import Graph, Moment, Turn, Verdicts
from engines.review.retracing import broken_off
from engines.review.trades import trades
from engines.review.trials import Case, Worth

T = TypeVar("T")
Args = TypeVarTuple("Args")

MOST_MARKS = 3
_JOBS = 60
"""A job visits this part of the budget at most, and one look ahead more."""
_TURNS_A_JOB = 30
_ROUNDS = ((0.35, None, None), (0.2, 16, 4), (0.15, 9, 2))
"""Each one's share of the positions, and how many suspects and how many lines of each it keeps."""
_SUSPECTS, _FEATS = 5, 2
_SCREENED = 0.6
"""The share of the work that is done once the rounds are."""
_FRESH = 0.3 / (_SUSPECTS + _FEATS)
_FRESH_WORLDS = range(6, 49)
_SCREENING_WORLDS = range(1, 25)
_EXPERT_EFFORT = 0.5
_LEAST = 0.15
"""The least difference that is marked, in log-odds of winning. It is for the evaluation's own error."""
_STANDARD_ERRORS = 2.0
_NEARLY = 0.75
_LEAST_TRADE = 0.01


class Run(Protocol):
    def __call__(self, job: Callable[[*Args], T], /, *args: *Args) -> Awaitable[T]: ...


@dataclass(eq=False)
class _Trial:
    case: Case
    gains: dict[Line, list[float]] = field(default_factory=dict)
    """By other line and then by world, how much better it did than the played one."""

    def ranked(self) -> list[Line]:
        return sorted(self.gains, key=lambda line: -fmean(self.gains[line]))

    @property
    def loss(self) -> float:
        return max(map(fmean, self.gains.values()))

    def slip(self) -> Line:
        """Of the lines that are about the best, the one that follows the played one furthest."""
        near = (line for line in self.ranked() if fmean(self.gains[line]) >= min(self.loss, _NEARLY * self.loss))
        return max(near, key=len)

    def runner_up(self) -> Line:
        """The best of the lines that part from the played one first."""
        return min(self.ranked(), key=len)

    @property
    def merit(self) -> float:
        """How far it was ahead of the next best start. The obvious counts for less, and as a yes or no not at all."""
        margin = -fmean(self.gains[self.runner_up()]) - max(0.0, self.loss)
        if not self.case.obvious:
            return margin
        return margin / 3 if sum(len(line) == 1 for line in self.case.others) > 1 else 0.0


class Reviewer:
    """`progress` hears the share of the work that is done. `effort` scales the positions."""

    def __init__(
        self,
        key: str,
        turns: Sequence[Turn],
        end: State,
        run: Run,
        effort: float = 1.0,
        progress: Callable[[float], object] = lambda _: None,
    ) -> None:
        self._key, self._turns, self._end = key, turns, end
        self._box: Box[Any] = end.box
        self._run, self._effort, self._progress = run, effort, progress
        self._budget, players = expert_of(GAMES[key]).review_budget, end.player_count
        self._per_point = exp(fsum(map(mul, expert_of(GAMES[key]).model.sharpness, sharpness_terms(0.5, players))))
        self._per_chance = players**2 / (players - 1)

    async def graph(self, result: Outcome) -> Graph:
        found = [each for turns in self._batches() for each in await self._run(readings, self._key, self._box, turns)]
        return graph_of(self._key, found, self._turns, self._end, result)

    async def verdicts(self, seat: int) -> Verdicts:
        """On what the seat did in the part of the log that is `Logged.own`."""
        found = await (self._trades(seat) if GAMES[self._key].realtime else self._decisions(seat))
        counts = [await self._run(broken_off, self._key, self._box, turns, seat) for turns in self._batches()]
        return replace(found, broken_off=sum(counts))

    async def _decisions(self, seat: int) -> Verdicts:
        batches = [await self._run(trials.cases, self._key, self._box, turns, seat) for turns in self._batches()]
        every = [_Trial(case) for batch in batches for case in batch]
        suspects, feats = await self._screen(every)
        marks: list[tuple[float, Moment]] = []
        for done, trial in enumerate(suspects):
            self._progress(_SCREENED + (1 - _SCREENED) * done / (len(suspects) + 1))
            line = await self._expert_line(trial.case.played, trial.slip()[:-1])
            marks += await self._confirm(trial.case, line, mistake=True)
        costliest = tuple(moment for _, moment in sorted(marks, key=lambda mark: -mark[0])[:MOST_MARKS])
        for trial in (each for each in feats if all(each.case.turn != moment.turn for moment in costliest)):
            line = await self._expert_line(trial.case.played, trial.runner_up())
            for _, best in await self._confirm(trial.case, line, mistake=False):
                return Verdicts(len(every), costliest, best)
        return Verdicts(len(every), costliest)

    def _batches(self) -> Iterator[Sequence[Turn]]:
        size = 5 if GAMES[self._key].realtime else _TURNS_A_JOB
        return (self._turns[first : first + size] for first in range(0, len(self._turns), size))

    async def _trades(self, seat: int) -> Verdicts:
        found: list[Moment] = []
        for turns in self._batches():
            found += await self._run(trades, self._key, self._box, turns, seat)
        telling = [each for each in found if abs(each.chance) >= _LEAST_TRADE]
        telling.sort(key=lambda each: -abs(self._weight(Worth(each.points, each.chance))))
        return Verdicts(len(found), trades=tuple(sorted(telling[:MOST_MARKS], key=lambda each: each.entry)))

    def _weight(self, difference: Worth) -> float:
        """Half by chances, and half by points at their worth in an open game, since a lost one moves no chances."""
        return (self._per_point * difference.points + self._per_chance * difference.chance) / 2

    async def _screen(self, every: list[_Trial]) -> tuple[list[_Trial], list[_Trial]]:
        """The decisions that look worst, and those that look best."""
        suspects = feats = every
        for number, (share, kept, lines_kept) in enumerate(_ROUNDS):
            if kept is not None:
                suspects = sorted(suspects, key=lambda trial: -trial.loss)[:kept]
                feats = sorted(feats, key=lambda trial: -trial.merit)[: kept // 3]
            tried = [trial for trial in every if trial in suspects or trial in feats]
            for done, trial in enumerate(tried):
                self._progress(_SCREENED * (number + done / len(tried)) / len(_ROUNDS))
                lines = [*trial.ranked()[:lines_kept], trial.slip(), trial.runner_up()] if number else trial.case.others
                lines = list(dict.fromkeys(lines))
                found = await self._compare(trial.case, lines, f"round {number}", share / len(tried), _SCREENING_WORLDS)
                trial.gains = {
                    line: [*trial.gains.get(line, ()), *map(self._weight, gains)]
                    for line, gains in zip(lines, found, strict=True)
                }
        suspects = sorted((each for each in suspects if each.loss > _LEAST / 2), key=lambda trial: -trial.loss)
        feats = sorted((each for each in feats if each.merit > 0), key=lambda trial: -trial.merit)
        return suspects[:_SUSPECTS], feats[:_FEATS]

    async def _compare(
        self, case: Case, others: Sequence[Line], seed: str, share: float, worlds: range
    ) -> list[list[Worth]]:
        """By other line and then by world, how much better it does than the played one."""
        lines, left = [case.played.line, *others], round(self._budget * self._effort * share)
        size, most, worths = len(lines), self._budget // _JOBS, list[Worth]()
        while True:
            needed = max(worlds[0], -(-len(worths) // size)) * size
            tries = range(len(worths), worlds[-1] * size if left > 0 else needed)
            if not tries:
                break
            job = self._key, case.played, lines, seed, tries, min(left, most) if left > 0 else most
            found, spent = await self._run(trials.try_lines, *job)
            worths += found
            left -= spent
        return [
            [
                Worth(other.points - own.points, other.chance - own.chance)
                for own, other in zip(worths[::size], worths[index::size], strict=True)
            ]
            for index in range(1, size)
        ]

    async def _expert_line(self, played: Played, line: Line) -> Line:
        effort = _EXPERT_EFFORT * self._effort
        while (move := await self._run(trials.next_move, self._key, played, line, effort)) is not None:
            line = (*line, move)
        return line

    async def _confirm(self, case: Case, other: Line, *, mistake: bool) -> list[tuple[float, Moment]]:
        """The decision with its weight, if in fresh worlds it is clearly worse than `other` or, else, better."""
        played, sign = case.played, 1 if mistake else -1
        if all(map(eq, other, played.line)):
            return []
        [gains] = await self._compare(case, [other], "fresh", _FRESH, _FRESH_WORLDS)
        weights = [sign * self._weight(each) for each in gains]
        weight, error = fmean(weights), stdev(weights) / sqrt(len(weights))
        if weight < max(_LEAST if mistake else _LEAST / 2, _STANDARD_ERRORS * error):
            return []
        words = await self._run(explain, self._key, played, other, mistake)
        points, chance = (-fmean(column) for column in zip(*gains, strict=True))
        figures = round(points, 1), round(chance, 3)
        return [(weight, Moment(case.turn, words.entry, words.stage, words.played, *figures, words.other, words.why))]
