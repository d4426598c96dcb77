"""The ranking at the end of a game."""

from bot.tables import lifecycle
from bot.tables.snapshot import Snapshot
from bot.ui.text import Formatter, ordinal, small
from engines.core import count

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def standings_text(snapshot: Snapshot, formatter: Formatter, rating_changes: dict[int, float]) -> str:
    table, outcome = snapshot.table, snapshot.table.outcome
    assert outcome is not None
    lines: list[str] = []
    for index in sorted(range(len(table.seats)), key=outcome.ranks.__getitem__):
        seat, rank = table.seats[index], outcome.ranks[index]
        total = count(outcome.scores[index], "point")
        line = f"{_MEDALS.get(rank, '▫️')} {ordinal(rank)} {formatter.name(index)}: **{total}**"
        if lifecycle.has_left(table, seat):
            line += " (left the game)"
        if seat.user_id in rating_changes:
            line += f" · rating {round(rating_changes[seat.user_id]):+}"
        sources = zip(outcome.sources, outcome.points[index], strict=True)
        lines += line, small(" · ".join(f"{source} {points}" for source, points in sources if points))
    if outcome.tiebreak and len(set(outcome.scores)) < len(outcome.scores):
        lines.append(small(f"Tie-break: {outcome.tiebreak}"))
    return "\n".join(filter(None, lines))
