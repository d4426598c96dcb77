"""How long things take at each pace, in seconds."""

from dataclasses import dataclass

from bot.store.records import Pace

MINUTE, HOUR, DAY = 60, 3600, 86400


@dataclass(frozen=True)
class TimeLimits:
    window: int
    """For each step of a decision out of turn."""
    steps: int
    """For all of its steps together."""
    reminders: tuple[int, ...]
    """Before each reminder, from the ping before it. The last one also warns for absence."""
    grace: int
    """From a warning for absence until the seat can be voted on."""
    vote: int
    lobby: int
    """Until an idle lobby expires."""
    sleep: int
    """Until an idle game is put to sleep."""


TIME_LIMITS = {
    Pace.LIVE: TimeLimits(MINUTE, 5 * MINUTE, (5 * MINUTE, 15 * MINUTE), 5 * MINUTE, 2 * MINUTE, 2 * HOUR, 2 * DAY),
    Pace.DAYS: TimeLimits(DAY, 2 * DAY, (DAY, 2 * DAY), DAY, 12 * HOUR, 3 * DAY, 14 * DAY),
}
TURN_LIMITS = (0, 2 * MINUTE, 5 * MINUTE, 15 * MINUTE, 12 * HOUR, DAY, 3 * DAY)
ATTENTIVE = MINUTE
"""At a live table, somebody who clicked this recently needs no ping."""


def about(seconds: float) -> int:
    """Rounded to a whole number of the unit that a person would use, for `duration`."""
    unit = HOUR if seconds >= 2 * HOUR else MINUTE
    return max(1, round(seconds / unit)) * unit


def duration(seconds: int) -> str:
    unit, name = next(pair for pair in ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute")) if seconds % pair[0] == 0)
    return f"{seconds // unit} {name}{'' if seconds == unit else 's'}"
