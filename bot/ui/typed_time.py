"""A time that a user typed, read in their own zone."""

import asyncio

from bot import times
from bot.times import BadTime, Fault
from bot.ui.call import Call
from bot.ui.errors import Declined
from bot.zones import local_time, zone_name

_EXAMPLES = "Try `friday 7pm`, `tomorrow 19:30`, `3 jan 8pm` or `in 2 hours`."
_FAULTS = {
    Fault.UNREADABLE: "I cannot read that time. {examples}",
    Fault.NO_TIME_OF_DAY: "That names no time of day. {examples}",
    Fault.PAST: "That time is in the past: it is {now} in your zone, {zone}. `/settings timezone` changes the zone.",
    Fault.TOO_FAR: "That is more than 180 days away. Choose an earlier date.",
    Fault.SKIPPED: "That time does not exist, because the clocks go forward over it. Choose an hour later.",
    Fault.WRONG_WEEKDAY: "That date falls on another day of the week. Check both, or leave the weekday out.",
}


async def read_time(call: Call, typed: str) -> list[float]:
    """The Unix times to come that it may mean, at least one. With several, the user must choose."""
    zone, now = (await call.store.users.get(call.user_id)).timezone, call.clock.unix_time()
    try:
        return await asyncio.to_thread(times.meanings, typed, zone, now)
    except BadTime as bad:
        text = _FAULTS[bad.fault].format(examples=_EXAMPLES, now=local_time(zone, now), zone=zone_name(zone))
        raise Declined(text) from None
