"""`/settings`: a user's own settings, and erasing their data."""

import asyncio

from bot import zones
from bot.store.personal_data import personal_data
from bot.store.records import Status
from bot.tables.erasing import erase_user
from bot.tables.quiet_hours import LONGEST_QUIET, quiet_end
from bot.ui.call import Ack, Call
from bot.ui.card import Card
from bot.ui.cards.settings import SNOOZES, SWITCHES, erase_card, settings_card, zones_card
from bot.ui.controls.settings import (
    DownloadData,
    Erase,
    QuietFromMenu,
    QuietUntilMenu,
    RetryDms,
    ShowSettings,
    SnoozeMenu,
    SwitchesMenu,
    ZoneMenu,
)
from bot.ui.errors import Declined
from bot.ui.router import all_picked, handles, picked


async def set_time_zone(call: Call, typed: str | None) -> None:
    if typed is None:
        await settings(call, ShowSettings())
        return
    now = call.clock.unix_time()
    places = await asyncio.to_thread(zones.meanings, typed, now)
    if not places:
        raise Declined("I do not know that time zone. Type a big city near you, your country, or one like UTC+2.")
    await (_change(call, timezone=places[0].zone) if len(places) == 1 else call.show(zones_card(places, now)))


@handles(ZoneMenu)
async def pick_time_zone(call: Call, menu: ZoneMenu) -> None:
    await set_time_zone(call, picked(call, menu))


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
    hour, user = picked(call, menu), await call.store.users.get(call.user_id)
    if hour < 0:
        await _change(call, quiet_from=None)
        return
    end = quiet_end(hour % 24, user.quiet_until)
    await _change(call, quiet_from=hour % 24, quiet_until=end)
    if user.quiet_from is not None and end != user.quiet_until:
        await call.tell(f"Quiet hours last 1 to {LONGEST_QUIET} hours, so yours now end at {end:02}:00.")


@handles(QuietUntilMenu)
async def set_quiet_until(call: Call, menu: QuietUntilMenu) -> None:
    hour, user = picked(call, menu) % 24, await call.store.users.get(call.user_id)
    if user.quiet_from is not None and quiet_end(user.quiet_from, hour) != hour:
        raise Declined(f"Quiet hours last 1 to {LONGEST_QUIET} hours, and yours begin at {user.quiet_from:02}:00.")
    await _change(call, quiet_until=hour)


@handles(SnoozeMenu)
async def snooze(call: Call, menu: SnoozeMenu) -> None:
    await _change(call, snoozed_until=call.clock.unix_time() + min(picked(call, menu), SNOOZES[-1]))


@handles(RetryDms)
async def retry_dms(call: Call, _: RetryDms) -> None:
    await _change(call, dms_closed_at=None)


async def _change(call: Call, **changes: object) -> None:
    """Save, show the new settings, and tell the user's tables."""
    await call.store.users.update(call.user_id, **changes)
    await settings(call, ShowSettings())
    for listing in await call.store.tables.of_player(call.user_id):
        if listing.status in (Status.PLAYING, Status.PAUSED):
            await call.host.settings_changed(listing.id, call.user_id)


@handles(DownloadData, Ack.PRIVATE)
async def download_data(call: Call, _: DownloadData) -> None:
    with call.one_job():
        data = await personal_data(call.store, call.user_id)
    text = "This is what I store about you. A finished game's moves are in its Export, under `/replay`."
    await call.tell(text, ("my-tablekeeper-data.json", data))


@handles(Erase)
async def erase(call: Call, control: Erase) -> None:
    if control.confirmed:
        await erase_user(call.host, call.user_id)
        call.services.finder.wake()
        await call.show(Card().text("Your data is erased."))
        return
    await call.show(erase_card())
