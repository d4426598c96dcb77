"""The ranking at the end of a game."""

from bot.tables import ranking
from bot.tables.snapshot import Snapshot
from bot.ui.text import Formatter, escape, ordinal, plain_name, small
from engines.core import count, listed


def verdict_text(snapshot: Snapshot, formatter: Formatter) -> str:
    outcome = snapshot.table.outcome
    assert outcome is not None
    if not outcome.winners:
        return f"**Nobody wins.** {outcome.reason}"
    names = listed(map(formatter.name, outcome.winners))
    verdict = f"{names} wins." if len(outcome.winners) == 1 else f"{names} share the win."
    return f"🏆 **{verdict}** {outcome.reason}"


def standings_text(
    snapshot: Snapshot, formatter: Formatter, rating_changes: dict[int, float], *, by_source: bool
) -> str:
    table, outcome = snapshot.table, snapshot.table.outcome
    assert outcome is not None
    lines: list[str] = []
    for index in sorted(range(len(table.seats)), key=outcome.ranks.__getitem__):
        seat, rank = table.seats[index], outcome.ranks[index]
        total = count(outcome.scores[index], "point")
        line = f"{ordinal(rank)} {formatter.name(index)}: **{total}**"
        if ranking.has_left(table, seat):
            line += " (left the game)"
        if seat.user_id in rating_changes:
            line += f" · rating {round(rating_changes[seat.user_id]):+}"
        lines.append(line)
        if by_source:
            sources = zip(outcome.sources, outcome.points[index], strict=True)
            lines.append(small(" · ".join(f"{source} {points}" for source, points in sources if points)))
    for gone in table.departures:
        line = f"{ordinal(len(table.seats))} {escape(plain_name(gone.person.name, gone.seat))} (left the game)"
        change = rating_changes.get(gone.person.id)
        lines.append(line if change is None else f"{line} · rating {round(change):+}")
    if table.barely_played:
        lines.append(small(f"Not rated: fewer than two people played {ranking.TURNS_TO_RATE} turns each."))
    scores = [outcome.scores[index] for index, seat in enumerate(table.seats) if not ranking.has_left(table, seat)]
    if outcome.tiebreak and len(set(scores)) < len(scores):
        lines.append(small(f"Tie-break: {outcome.tiebreak}"))
    return "\n".join(filter(None, lines))
