"""A season as two CSV files."""

import io
from collections.abc import Iterable, Mapping, Sequence

from defusedcsv import csv

from bot.events.league import results
from bot.events.league.points import place_in, points_in, written
from bot.events.league.record import League


def standings_csv(league: League, names: Mapping[int, str]) -> bytes:
    rows = (
        (row.place, names[row.player], written(row.points), len(row.places), row.wins, row.final, int(row.out))
        for row in results.table(league)
    )
    return _file(("place", "player", "points", "games", "wins", "place_in_final", "dropped_out"), rows)


def matches_csv(league: League, names: Mapping[int, str]) -> bytes:
    """A row for each seat of each match that is over."""
    rows = []
    for match in league.opened():
        if (ranks := results.result(league, match)) is None:
            continue
        table, final = league.table_of(match), league.is_final(match.round)
        scores = {each.entrant: each.score for each in table.places} if table else {}
        for seat, player in enumerate(match.seats, 1):
            where = "final" if final else match.round, match.number, match.game, table and table.table_id, seat
            place = ranks[player] and place_in(ranks, player)
            points = None if final else written(points_in(ranks, player))
            rows.append((*where, names[player], place, scores.get(player), points, int(match.corrected is not None)))
    return _file(("round", "match", "game", "table", "seat", "player", "place", "score", "points", "corrected"), rows)


def _file(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """With a byte order mark, without which Excel garbles names."""
    csv.writer(text := io.StringIO()).writerows([header, *rows])
    return text.getvalue().encode("utf-8-sig")
