"""`/settings`: a user's own settings, and erasing their data."""

from functools import cache
from zoneinfo import available_timezones

from bot.store.records import Status
from bot.ui.call import Call
from bot.ui.card import Card
from bot.ui.cards.settings import SNOOZES, SWITCHES, erase_card, settings_card
from bot.ui.controls.settings import (
    Erase,
    QuietFromMenu,
    QuietUntilMenu,
    RetryDms,
    ShowSettings,
    SnoozeMenu,
    SwitchesMenu,
)
from bot.ui.errors import Declined
from bot.ui.router import all_picked, handles, picked

_QUIET_HOURS = 9
"""How long quiet hours last until the user picks their end."""


def zone_key(typed: str) -> str:
    return typed.strip().lower().replace(" ", "_")


@cache
def time_zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in sorted(available_timezones())}


async def set_time_zone(call: Call, name: str | None) -> None:
    if name is None:
        await settings(call, ShowSettings())
    elif zone := time_zones().get(zone_key(name)):
        await _change(call, timezone=zone)
    else:
        raise Declined("I do not know that time zone. Type a big city near you, and pick from the list.")


@handles(ShowSettings)
async def settings(call: Call, _: ShowSettings) -> None:
    user = await call.store.users.get(call.user_id)
    await call.show(settings_card(user, call.clock.unix_time()))


@handles(SwitchesMenu)
async def set_switches(call: Call, menu: SwitchesMenu) -> None:
    on = all_picked(call, menu)
    await _change(call, **{key: key in on for key in SWITCHES})


@handles(QuietFromMenu)
async def set_quiet_from(call: Call, menu: QuietFromMenu) -> None:
    hour = picked(call, menu)
    await _change(call, quiet_from=None if hour < 0 else hour % 24, quiet_until=(hour + _QUIET_HOURS) % 24)


@handles(QuietUntilMenu)
async def set_quiet_until(call: Call, menu: QuietUntilMenu) -> None:
    await _change(call, quiet_until=picked(call, menu) % 24)


@handles(SnoozeMenu)
async def snooze(call: Call, menu: SnoozeMenu) -> None:
    await _change(call, snoozed_until=call.clock.unix_time() + min(picked(call, menu), SNOOZES[-1]))


@handles(RetryDms)
async def retry_dms(call: Call, _: RetryDms) -> None:
    await _change(call, dms_closed_at=None)


async def _change(call: Call, **changes: object) -> None:
    """Save, show the new settings, and tell the user's running tables."""
    await call.store.users.update(call.user_id, **changes)
    await settings(call, ShowSettings())
    for listing in await call.store.tables.of_player(call.user_id):
        if listing.status is Status.PLAYING:
            await call.host.settings_changed(listing.id, call.user_id)


@handles(Erase)
async def erase(call: Call, control: Erase) -> None:
    if control.confirmed:
        await call.host.erase_user(call.user_id, f"<@{call.user_id}>")
        await call.show(Card().text("Your data is erased."))
        return
    await call.show(erase_card())
