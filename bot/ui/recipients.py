"""How each user may be reached: by DM, with a ping, with pictures."""

from collections.abc import Iterable

from bot.store.users import UserStore
from bot.tables.paces import DAY, HOUR
from bot.tables.quiet_hours import next_ping_time
from bot.tables.service_clock import ServiceClock

_DMS_STAY_CLOSED = 7 * DAY
"""Refused requests count toward a ban, so a closed DM is left alone for this long."""


class Recipients:
    def __init__(self, users: UserStore, clock: ServiceClock) -> None:
        self._users, self._clock = users, clock
        self._no_dms_until = 0.0

    async def wants_pictures(self, user_id: int) -> bool:
        return not (await self._users.get(user_id)).text_only

    async def wanting_ping(self, user_ids: Iterable[int]) -> list[int]:
        """Those who have pings on, and are not in their quiet hours."""
        now, users = self._clock.unix_time(), self._users
        return [each for each in user_ids if (user := await users.get(each)).pings and next_ping_time(user, now) <= now]

    async def wants_dms(self, user_id: int) -> bool:
        return (await self._users.get(user_id)).dms

    async def takes_dms(self, user_id: int) -> bool:
        """They want DMs, and Discord has not refused one lately."""
        user = await self._users.get(user_id)
        closed = user.dms_closed_at is not None and self._clock.unix_time() < user.dms_closed_at + _DMS_STAY_CLOSED
        return user.dms and not closed and self._clock.unix_time() >= self._no_dms_until

    def rest_all_dms(self) -> None:
        """For an hour. Nobody's count as closed."""
        self._no_dms_until = self._clock.unix_time() + HOUR

    async def mark_dms_closed(self, user_id: int) -> None:
        await self._users.note(user_id, dms_closed_at=self._clock.unix_time())

    async def dm_channel(self, user_id: int) -> int | None:
        return (await self._users.get(user_id)).dm_channel_id

    async def set_dm_channel(self, user_id: int, channel_id: int | None) -> None:
        await self._users.note(user_id, dm_channel_id=channel_id)
