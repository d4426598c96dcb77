"""When a player does not want to be disturbed. All times are Unix times."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.store.users import User

LONGEST_QUIET = 12
"""Hours. Deadlines stand still in them, so with more a player could hold a table up."""
_USUAL_QUIET = 9
_QUARTER_HOUR = 900
"""In every time zone, a full hour falls on a quarter hour of UTC."""


def is_quiet(user: User, moment: float) -> bool:
    if user.quiet_from is None:
        return False
    hour = datetime.fromtimestamp(moment, ZoneInfo(user.timezone)).hour
    return (hour - user.quiet_from) % 24 < (user.quiet_until - user.quiet_from) % 24


def after_waking_seconds(user: User, start: float, seconds: float) -> float:
    """The moment at which `seconds` outside quiet hours have passed."""
    if user.quiet_from is None:
        return start + seconds
    while True:
        span = _QUARTER_HOUR - start % _QUARTER_HOUR
        if not is_quiet(user, start):
            if seconds < span:
                return start + seconds
            seconds -= span
        start += span


def waking_seconds(user: User, start: float, seconds: float) -> float:
    """How many of the `seconds` from `start` lie outside quiet hours."""
    end = start + seconds
    while user.quiet_from is not None and start < end:
        span = _QUARTER_HOUR - start % _QUARTER_HOUR
        if is_quiet(user, start):
            seconds -= min(span, end - start)
        start += span
    return seconds


def next_ping_time(user: User, moment: float) -> float:
    """The first moment from this one on at which the player may be pinged."""
    return after_waking_seconds(user, max(moment, user.snoozed_until), 0)


def quiet_end(start: int, wanted: int) -> int:
    """The hour at which quiet hours end: the one wanted, unless they would then be empty or too long."""
    return wanted if 0 < (wanted - start) % 24 <= LONGEST_QUIET else (start + _USUAL_QUIET) % 24
