"""What a run of simulated games shows."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist, fmean, median, pstdev

import msgspec

from engines import GAMES
from engines.computer.players import Level
from engines.computer.simulation import Plan, Record
from engines.core import Outcome, add_up, fingerprint

_Z = NormalDist().inv_cdf(0.975)


class Share(msgspec.Struct, frozen=True):
    """How often somebody won, with a Wilson 95% interval. Tied winners split a win."""

    name: str
    wins: float
    games: int
    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, name: str, wins: float, games: int) -> "Share":
        if not games:
            return cls(name, 0.0, 0, 0.0, 0.0, 1.0)
        rate, prior = min(1.0, wins / games), _Z**2 / games
        middle = (rate + prior / 2) / (1 + prior)
        margin = sqrt(prior * rate * (1 - rate) + prior**2 / 4) / (1 + prior)
        return cls(name, round(wins, 6), games, *(round(abs(x), 4) for x in (rate, middle - margin, middle + margin)))


class Spread(msgspec.Struct, frozen=True):
    mean: float
    deviation: float
    least: float
    median: float
    most: float

    @classmethod
    def of(cls, values: Sequence[float]) -> "Spread":
        return cls(*(round(figure(values), 4) for figure in (fmean, pstdev, min, median, max)))


class Use(msgspec.Struct, frozen=True):
    times: int
    games: int


class Report(msgspec.Struct, frozen=True, kw_only=True):
    """`moves`, `uses` and `digest` cover every game. The other figures cover the finished ones."""

    game: str
    seats: tuple[str, ...]
    options: tuple[str, ...]
    seed: int
    games: int
    finished: int
    moves: int
    wins: list[float]
    digest: str
    by_entry: list[Share]
    by_level: list[Share]
    by_seat: list[Share]
    by_role: list[Share]
    length: dict[str, Spread]
    measures: dict[str, Spread]
    scores: dict[str, Spread]
    sources: dict[str, Spread]
    endings: dict[str, int]
    stalled: int
    stalled_share: float
    uses: dict[str, Use]
    never_used: list[str]
    hard_seconds: Spread | None
    expert_seconds: Spread | None = None
    """CPU time per turn: the two figures that differ from run to run."""


_Finished = Sequence[tuple[Record, Outcome]]


def summarise(plan: Plan, records: Sequence[Record]) -> Report:
    game = GAMES[plan.game]
    finished = [(record, record.outcome) for record in records if record.outcome]
    seats = range(len(plan.entries))
    entry_wins = [add_up(end.share(plan.seat_of(entry, one.number)) for one, end in finished) for entry in seats]
    level_wins: defaultdict[str, float] = defaultdict(float)
    for level, wins in zip(plan.entries, entry_wins, strict=True):
        level_wins[level.value] += wins
    uses = _uses(game.catalogue(plan.components or game.components, frozenset(plan.options)), records)
    stalled = sum(end.stalled for _, end in finished)
    thinking = _spreads(pair for record in records for pair in record.thinking)
    return Report(
        game=plan.game,
        seats=tuple(level.value for level in plan.entries),
        options=plan.options,
        seed=plan.seed,
        games=len(records),
        finished=len(finished),
        moves=sum(record.moves for record in records),
        wins=entry_wins,
        digest=fingerprint([record.digest for record in records]),
        by_entry=[Share.of(plan.entries[entry].value, entry_wins[entry], len(finished)) for entry in seats],
        by_level=[Share.of(level, wins, len(finished)) for level, wins in level_wins.items()],
        by_seat=[Share.of(str(seat), add_up(end.share(seat) for _, end in finished), len(finished)) for seat in seats],
        by_role=_by_role(finished),
        length=_spreads(pair for one, _ in finished for pair in (("moves", one.moves), ("turns", one.turns))),
        measures=_spreads(pair for one, _ in finished for pair in one.measures.items()),
        scores=_spreads(pair for _, end in finished for pair in _scores(end)),
        sources=_spreads(
            pair for _, end in finished for row in end.points for pair in zip(end.sources, row, strict=True)
        ),
        endings=dict(Counter(end.reason for _, end in finished).most_common()),
        stalled=stalled,
        stalled_share=round(stalled / max(1, len(finished)), 4),
        uses=uses,
        never_used=[entry for entry, use in uses.items() if not use.times],
        hard_seconds=thinking.get(Level.HARD),
        expert_seconds=thinking.get(Level.EXPERT),
    )


def _by_role(finished: _Finished) -> list[Share]:
    results: defaultdict[str, list[float]] = defaultdict(list)
    for record, outcome in finished:
        for seat, role in enumerate(record.roles):
            results[role].append(outcome.share(seat))
    return [Share.of(role, add_up(wins), len(wins)) for role, wins in sorted(results.items())]


def _scores(outcome: Outcome) -> list[tuple[str, float]]:
    scores = sorted(outcome.scores, reverse=True)
    margin = scores[0] - scores[min(1, len(scores) - 1)]
    return [*(("all", score) for score in scores), ("best", scores[0]), ("worst", scores[-1]), ("margin", margin)]


def _spreads(pairs: Iterable[tuple[str, float]]) -> dict[str, Spread]:
    values: defaultdict[str, list[float]] = defaultdict(list)
    for name, value in pairs:
        values[name].append(value)
    return {name: Spread.of(each) for name, each in values.items()}


def _uses(catalogue: Sequence[str], records: Sequence[Record]) -> dict[str, Use]:
    times: Counter[str] = Counter(dict.fromkeys(catalogue, 0))
    games: Counter[str] = Counter()
    for record in records:
        times.update(record.uses)
        games.update(record.uses.keys())
    return {entry: Use(count, games[entry]) for entry, count in times.items()}
