"""What a review reads, and what it finds. Any text here may hold `who(seat)`."""

import msgspec


class Logged(msgspec.Struct, frozen=True):
    """A move from the log or, with no seat, what time alone caused."""

    number: int
    seat: int | None
    key: str
    told: tuple[str, ...]
    """The text of each event that was logged for it."""
    stage: str
    own: bool = False
    """The person whose review it is was playing their seat themselves then."""


class Turn(msgspec.Struct, frozen=True):
    """From one checkpoint to the next, or to the end."""

    number: int
    start: bytes
    end: bytes
    moves: tuple[Logged, ...]
    headlines: tuple[tuple[int, str], ...] = ()
    """The public briefs, the weightiest first, each after the seat whose it is. An older log's are empty."""


class Reading(msgspec.Struct, frozen=True, array_like=True):
    """The chances at a turn's start, or the result."""

    turn: int
    clock: int
    stage: str
    chances: tuple[int, ...]
    """By seat, in hundredths."""


class TurningPoint(msgspec.Struct, frozen=True, array_like=True):
    reading: int
    """It came between this reading and the next."""
    seat: int
    """Who gained most."""
    before: int
    after: int
    headline: tuple[int, str] | None


class Graph(msgspec.Struct, frozen=True):
    readings: tuple[Reading, ...]
    turning_points: tuple[TurningPoint, ...]


class Moment(msgspec.Struct, frozen=True, omit_defaults=True):
    """A decision, or a trade."""

    turn: int
    entry: int
    """The log's number of its first move."""
    stage: str
    played: str
    points: float
    chance: float
    """These two are how much better it was than `other`, or than no trade."""
    other: str = ""
    why: str = ""
    """What the better of the two has over the worse."""
    within: float = 0.5
    """How far into its turn it came."""


class Verdicts(msgspec.Struct, frozen=True, omit_defaults=True):
    """On one person's play."""

    judged: int
    """How many decisions or trades were looked at."""
    costliest: tuple[Moment, ...] = ()
    best: Moment | None = None
    trades: tuple[Moment, ...] = ()
    broken_off: int = 0
    """How many of their turns could be retraced only in part."""

    @property
    def moments(self) -> tuple[Moment, ...]:
        return *self.costliest, *self.trades, *([self.best] if self.best else [])
