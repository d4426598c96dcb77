"""How a game ended."""

from collections.abc import Mapping, Sequence

import msgspec


class Outcome(msgspec.Struct, frozen=True):
    reason: str
    """One sentence, naming no seat: reports group games by it."""
    sources: tuple[str, ...]
    points: tuple[tuple[int, ...], ...]
    """By seat, then by source."""
    ranks: tuple[int, ...]
    """By seat. 1 is the best, and seats that remain tied share a rank."""
    stalled: bool = False
    """A house rule against stalling ended the game."""
    tiebreak: str = ""
    """What separates equal scores, such as "most wood, then most gold"."""

    @classmethod
    def ranked(
        cls,
        reason: str,
        points: Mapping[str, Sequence[int]],
        tiebreaks: Sequence[tuple[int, ...]] = (),
        *,
        tiebreak: str = "",
        stalled: bool = False,
    ) -> "Outcome":
        """Rank by total, then by each seat's `tiebreaks`, higher first. `points` gives each source's points by seat."""
        rows = tuple(zip(*points.values(), strict=True))
        keys = [(sum(row), *(tiebreaks[seat] if tiebreaks else ())) for seat, row in enumerate(rows)]
        ranks = tuple(1 + sum(other > key for other in keys) for key in keys)
        return cls(reason, tuple(points), rows, ranks, stalled, tiebreak)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(sum, self.points))

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, rank in enumerate(self.ranks) if rank == 1)

    def share(self, seat: int) -> float:
        """Of the win, which tied winners split."""
        return (self.ranks[seat] == 1) / self.ranks.count(1)
