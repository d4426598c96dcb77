"""A simulation's report as a person reads it."""

from collections.abc import Iterable, Mapping, Sequence

from engines.computer.report import Report, Share, Spread
from engines.core import AnyGame, count


def report_text(game: AnyGame, report: Report) -> str:
    variant = f" with {', '.join(report.options)}" if report.options else ""
    finished = max(1, report.finished)
    parts = [
        (
            f"{game.title}{variant}, seed {report.seed}: {count(report.games, 'simulated game')},"
            f" {report.finished} finished, {report.moves:,} moves"
        ),
        _shares("Entry", report.by_entry),
        _shares("Level", report.by_level) if 1 < len(report.by_level) < len(report.by_entry) else "",
        _shares("Seat", report.by_seat),
        _shares("Role", report.by_role),
        _spreads("Length", report.length),
        _spreads("Measure", report.measures),
        _spreads("Score", report.scores),
        _spreads("Points from", report.sources),
        _table(
            ("Ending", "games", "share"),
            ((reason, str(games), f"{games / finished:.1%}") for reason, games in report.endings.items()),
        ),
        f"Ended by a rule against stalling: {report.stalled} ({report.stalled_share:.1%})",
        _table(
            ("Used", "times", "per game", "in games"),
            (
                (entry, str(use.times), f"{use.times / report.games:.2f}", f"{use.games / report.games:.1%}")
                for entry, use in report.uses.items()
                if use.times
            ),
        ),
        f"Never used: {', '.join(report.never_used) or 'none'}",
    ]
    span = "move" if game.realtime else "turn"
    for level, seconds in (("Hard", report.hard_seconds), ("Expert", report.expert_seconds)):
        if seconds:
            parts.append(f"{level}'s CPU time per {span}: mean {seconds.mean:.3f} s, worst {seconds.most:.3f} s")
    return "\n\n".join(filter(None, [*parts, f"Digest: {report.digest}"]))


def _shares(title: str, shares: Sequence[Share]) -> str:
    return _table(
        (title, "wins", "games", "rate", "95% interval"),
        ((s.name, f"{s.wins:.1f}", str(s.games), f"{s.rate:.1%}", f"{s.low:.1%} to {s.high:.1%}") for s in shares),
    )


def _spreads(title: str, spreads: Mapping[str, Spread]) -> str:
    return _table(
        (title, "mean", "deviation", "least", "median", "most"),
        (
            (name, *(f"{figure:.2f}" for figure in (s.mean, s.deviation, s.least, s.median, s.most)))
            for name, s in spreads.items()
        ),
    )


def _table(header: Sequence[str], body: Iterable[Sequence[str]]) -> str:
    rows = [header, *body]
    if len(rows) == 1:
        return ""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join("  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows)
