"""`/settings`: a user's own settings, and erasing their data."""

from functools import cache
from zoneinfo import available_timezones

from discord import ButtonStyle

from bot.store.records import Status
from bot.tables.paces import DAY, HOUR, duration
from bot.ui.call import Ack, Call
from bot.ui.card import Card, button, custom_id, option
from bot.ui.errors import Declined
from bot.ui.router import Unreadable, control, number, picked
from bot.ui.text import escape, small, timestamp

_SNOOZES = (HOUR, 8 * HOUR, DAY, 3 * DAY)
_SWITCHES = {
    "dms": ("Panels by DM", "Off: you play in the channel, and are pinged there."),
    "pings": ("Pings", "When a table starts waiting for you."),
    "reminders": ("Reminders", "Spaced out, while a table keeps waiting."),
    "text_only": ("Text instead of pictures", "Complete, for screen readers and slow connections."),
}


@cache
def time_zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in sorted(available_timezones())}


async def set_time_zone(call: Call, name: str | None) -> None:
    if name is not None:
        if (zone := time_zones().get(name.strip().lower().replace(" ", "_"))) is None:
            raise Declined("I do not know that time zone. Type a big city near you, and pick from the list.")
        await call.store.users.update(call.user_id, timezone=zone)
    await settings(call)
    if name is not None:
        await _tell_tables(call)


@control("settings", Ack.PRIVATE)
async def settings(call: Call) -> None:
    user = await call.store.users.get(call.user_id)
    card = Card().text(
        "### Your settings",
        small("They hold on every server."),
        f"Snoozed until {timestamp(user.snoozed_until, 'f')}." if user.snoozed_until > call.clock.unix_time() else "",
        "Discord refused my last DM to you. Allow DMs from the server, then press Try DMs again."
        if user.dms_closed_at
        else "",
    )
    switches = (option(label, key, detail, picked=getattr(user, key)) for key, (label, detail) in _SWITCHES.items())
    card.text("**DMs, pings and the text version**")
    card.menu("Nothing is switched on", switches, custom_id("~set", "switches"), several=True)
    card.text(
        "**Quiet hours**",
        small("You get no pings, and deadlines over days stand still."),
        small(f"Your time zone is {escape(user.timezone)}. Change it with `/settings timezone`."),
    )
    starts = [option(f"Quiet from {hour:02}:00", hour, picked=hour == user.quiet_from) for hour in range(24)]
    card.menu(
        "Quiet hours",
        [option("No quiet hours", -1, picked=user.quiet_from is None), *starts],
        custom_id("~set", "from"),
    )
    if user.quiet_from is not None:
        hours = ((user.quiet_from + length) % 24 for length in range(1, 13))
        ends = (option(f"Quiet until {hour:02}:00", hour, picked=hour == user.quiet_until) for hour in hours)
        card.menu("Quiet until…", ends, custom_id("~set", "until"))
    snoozes = [option(f"Snooze for {duration(seconds)}", seconds, "Deadlines keep running.") for seconds in _SNOOZES]
    card.menu("Snooze pings…", [*snoozes, option("Stop snoozing", 0)], custom_id("~set", "snooze"))
    retry = [button("Try DMs again", "~set", "retry")] if user.dms_closed_at else []
    await call.show(card.below(*retry, button("Erase my data", "~erase", 0, style=ButtonStyle.danger)))


@control("~set", Ack.UPDATE)
async def change_setting(call: Call, which: str) -> None:
    changes: dict[str, object]
    if which == "switches":
        changes = {key: key in call.values for key in _SWITCHES}
    elif which == "retry":
        changes = {"dms_closed_at": None}
    elif which == "from":
        hour = number(picked(call))
        changes = {"quiet_from": None if hour < 0 else hour % 24, "quiet_until": (hour + 9) % 24}
    elif which == "until":
        changes = {"quiet_until": number(picked(call)) % 24}
    elif which == "snooze":
        changes = {"snoozed_until": call.clock.unix_time() + min(number(picked(call)), _SNOOZES[-1])}
    else:
        raise Unreadable
    await call.store.users.update(call.user_id, **changes)
    await settings(call)
    await _tell_tables(call)


async def _tell_tables(call: Call) -> None:
    for listing in await call.store.tables.of_player(call.user_id):
        if listing.status is Status.PLAYING:
            await call.host.settings_changed(listing.id, call.user_id)


@control("~erase", Ack.UPDATE)
async def erase(call: Call, confirmed: int) -> None:
    if confirmed:
        await call.host.erase_user(call.user_id, f"<@{call.user_id}>")
        await call.show(Card().text("Your data is erased."))
        return
    card = Card().text(
        "### Erase your data?",
        "You resign from all your games, and your name, settings, results and ratings are deleted on every server.",
        small("This is final. Messages in Discord stay, and so does a server's bar on you."),
    )
    await call.show(
        card.buttons(button("Erase it all", "~erase", 1, style=ButtonStyle.danger), button("Cancel", "~settings"))
    )
