"""When the day turns. A day is the number of UTC days since 1970."""

from datetime import date, timedelta

from bot.tables.paces import DAY, HOUR
from engines import GAMES

GRACE = HOUR
"""After the day has turned, a first try that is under way still counts for this long."""


def day_at(unix_time: float) -> int:
    return int(unix_time // DAY)


def turns_at(day: int) -> float:
    return (day + 1) * DAY


def closes_at(day: int) -> float:
    return turns_at(day) + GRACE


def last_closed(unix_time: float) -> int:
    return day_at(unix_time - GRACE) - 1


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(day)


def featured(day: int) -> str:
    """The game for somebody who names none."""
    return sorted(GAMES)[day % len(GAMES)]
