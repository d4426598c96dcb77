"""League points, and the order that they give."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby

WIN = 12
"""Shared among one to five rivals, and halved for a tie, it never needs more than one decimal."""

Ranks = Mapping[int, int | None]
"""A game's result, by player: lower is better, and None did not play it to the end."""


def place_in(ranks: Ranks, player: int) -> int:
    """Tied players share the higher place. Whoever did not finish is last."""
    if (own := ranks[player]) is None:
        return len(ranks)
    return 1 + sum(rank is not None and rank < own for rank in ranks.values())


def points_in(ranks: Ranks, player: int) -> Fraction:
    """The share of the rivals that were beaten, so that a seat is worth half a win on average at any table."""
    if ranks[player] is None:
        return Fraction(0)
    duels = [_duel(ranks, player, rival) for rival in ranks if rival != player]
    return WIN * (Fraction(sum(duels) + len(duels), 2 * len(duels)) if duels else Fraction(1))


def _duel(ranks: Ranks, player: int, rival: int) -> int:
    """1 if the player finished ahead, -1 if behind, and 0 if level."""
    own, theirs = ((ranks[each] is None, ranks[each] or 0) for each in (player, rival))
    return (own < theirs) - (own > theirs)


def written(points: Fraction) -> str:
    return f"{float(round(points, 1)):g}"


@dataclass
class Standing:
    player: int
    out: bool
    place: int = 0
    points: Fraction = Fraction(0)
    places: list[int | None] = field(default_factory=list)
    """In each of their games, with None for one that they did not finish."""
    final: int | None = None
    """Their place in the final."""

    @property
    def wins(self) -> int:
        return self.places.count(1)


def standings(
    players: Sequence[int], games: Sequence[Ranks], out: Collection[int] = (), final: Ranks | None = None
) -> list[Standing]:
    """Best first: by the final, points, wins, the games between those still level, and their rivals' mean points.

    Those who are level on all of it share a place. Those who are `out` come last.
    """
    rows = {player: Standing(player, player in out) for player in players}
    own = {player: [ranks for ranks in games if player in ranks] for player in players}
    for player, row in rows.items():
        row.points = sum((points_in(ranks, player) for ranks in own[player]), Fraction(0))
        row.places = [None if ranks[player] is None else place_in(ranks, player) for ranks in own[player]]
        row.final = place_in(final, player) if final and player in final else None

    def record(player: int) -> tuple[bool, int, Fraction, int]:
        row = rows[player]
        return row.out, row.final or len(players) + 1, -row.points, -row.wins

    ordered: list[Standing] = []
    for _, group in groupby(sorted(players, key=record), record):
        level = list(group)
        breaks = {player: _tie_break(player, level, own[player], rows) for player in level}
        for player in sorted(level, key=breaks.__getitem__, reverse=True):
            shared = bool(ordered) and breaks.get(ordered[-1].player) == breaks[player]
            rows[player].place = ordered[-1].place if shared else len(ordered) + 1
            ordered.append(rows[player])
    return ordered


def _tie_break(
    player: int, level: Collection[int], games: Sequence[Ranks], rows: Mapping[int, Standing]
) -> tuple[int, Fraction]:
    met = [(ranks, rival) for ranks in games for rival in ranks if rival != player]
    between = sum(_duel(ranks, player, rival) for ranks, rival in met if rival in level)
    return between, sum((rows[rival].points for _, rival in met), Fraction(0)) / max(1, len(met))
