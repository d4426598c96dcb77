"""A user's holidays, and their yearly allowance. All times are Unix times."""

import math

from bot.store.users import Holiday, User, UserStore
from bot.tables import reasons
from bot.tables.errors import Refused
from bot.tables.paces import DAY
from bot.tables.reasons import Reason

DAYS_A_YEAR = 21
YEAR = 365 * DAY


def away_until(user: User, now: float) -> int | None:
    return next((each.end for each in user.holidays if each.end > now), None)


def days_left(user: User, now: float) -> int:
    """A day that has begun counts whole, so that short holidays cannot be taken without end."""
    return DAYS_A_YEAR - sum(max(1, math.ceil((each.end - each.start) / DAY)) for each in _counted(user, now))


def next_refill(user: User, now: float) -> int | None:
    return min((each.start + YEAR for each in _counted(user, now)), default=None)


def require_days(user: User, days: int, now: float) -> None:
    if away_until(user, now) is not None:
        raise Refused(Reason.ALREADY_ON_HOLIDAY)
    left = days_left(user, now)
    if not 0 < days <= left:
        raise Refused(reasons.TooFewHolidays(left))


async def take(users: UserStore, user_id: int, days: int, now: float) -> None:
    user = await users.get(user_id)
    require_days(user, days, now)
    await users.update(user_id, holidays=(*_counted(user, now), Holiday(int(now), int(now) + days * DAY)))


async def come_back(users: UserStore, user_id: int, now: float) -> None:
    user = await users.get(user_id)
    if away_until(user, now) is not None:
        await users.update(
            user_id, holidays=tuple(Holiday(each.start, min(each.end, int(now))) for each in user.holidays)
        )


def _counted(user: User, now: float) -> list[Holiday]:
    return [each for each in user.holidays if each.start + YEAR > now]
