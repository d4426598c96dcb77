"""A user's settings and blocks, and the question before erasing their data."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.store.users import User
from bot.tables.paces import DAY, HOUR, duration
from bot.tables.quiet_hours import LONGEST_QUIET
from bot.ui.card import Card, Option, button
from bot.ui.controls.base import InPlace
from bot.ui.controls.holidays import ShowHoliday
from bot.ui.controls.settings import (
    NO_QUIET_HOURS,
    Block,
    BlockMenu,
    DownloadData,
    Erase,
    QuietFromMenu,
    QuietUntilMenu,
    RetryDms,
    ShowBlocks,
    ShowSettings,
    SnoozeMenu,
    SwitchesMenu,
    UnblockAll,
    UnblockMenu,
    ZoneMenu,
)
from bot.ui.text import clip, small, timestamp
from bot.zones import Place, is_fixed, local_time, zone_name

MOST_BLOCKS = 100
SNOOZES = (HOUR, 8 * HOUR, DAY, 3 * DAY)
SWITCHES = {
    "dms": ("Panels by DM", "Off: you play in the channel, and are pinged there."),
    "pings": ("Pings", "When a table starts waiting for you."),
    "reminders": ("Reminders", "Spaced out, while a table keeps waiting."),
    "text_only": ("Text instead of pictures", "Complete, for screen readers and slow connections."),
}


def settings_card(user: User, now: float) -> Card:
    card = Card().text(
        "### Your settings",
        small("They hold on every server."),
        f"Snoozed until {timestamp(user.snoozed_until, 'f')}." if user.snoozed_until > now else "",
        "Discord refused my last DM to you. Allow DMs from the server, then press Try DMs again."
        if user.dms_closed_at
        else "",
    )
    switches = (Option(label, key, detail, picked=getattr(user, key)) for key, (label, detail) in SWITCHES.items())
    card.text("**DMs, pings and the text version**")
    card.menu("Nothing is switched on", SwitchesMenu(), switches, several=True)
    card.text(
        "**Quiet hours**",
        small("You get no pings, and deadlines over days stand still."),
        f"It is **{local_time(user.timezone, now)}** in your time zone, {zone_name(user.timezone)}.",
        small("It has no summer time. If your clocks change, name a city." if is_fixed(user.timezone) else ""),
        small("Change it with `/settings timezone`."),
    )
    starts = [Option(f"Quiet from {hour:02}:00", hour, picked=hour == user.quiet_from) for hour in range(24)]
    card.menu(
        "Quiet hours",
        QuietFromMenu(),
        [Option("No quiet hours", NO_QUIET_HOURS, picked=user.quiet_from is None), *starts],
    )
    if user.quiet_from is not None:
        hours = ((user.quiet_from + length) % 24 for length in range(1, LONGEST_QUIET + 1))
        ends = (Option(f"Quiet until {hour:02}:00", hour, picked=hour == user.quiet_until) for hour in hours)
        card.menu("Quiet until…", QuietUntilMenu(), ends)
    snoozes = [Option(f"Snooze for {duration(seconds)}", seconds, "Deadlines keep running.") for seconds in SNOOZES]
    card.menu("Snooze pings…", SnoozeMenu(), [*snoozes, Option("Stop snoozing", 0)])
    retry = [button("Try DMs again", RetryDms())] if user.dms_closed_at else []
    return card.below(
        *retry,
        button("Holiday", InPlace(ShowHoliday())),
        button("Blocked people", InPlace(ShowBlocks())),
        button("Download my data", DownloadData()),
        button("Erase my data", Erase(confirmed=False), style=ButtonStyle.danger),
    )


def place_label(place: Place, now: float) -> str:
    zone = zone_name(place.zone)
    name = zone if place.label == zone else f"{place.label} ({zone})"
    return clip(f"{name} · {local_time(place.zone, now)}", 100)


def zones_card(places: Sequence[Place], now: float) -> Card:
    card = Card().text("### Which one do you mean?", "Pick the one that shows your time.")
    return card.menu("Your time zone", ZoneMenu(), (Option(place_label(each, now), each.zone) for each in places))


def blocks_card(blocked: Sequence[int], suggested: int | None) -> Card:
    card = Card().text(
        "### Blocked people",
        " ".join(f"<@{user_id}>" for user_id in blocked) or "You have blocked nobody.",
        small("A blocked person cannot ping you with invitations, or sit down at your table. They are not told."),
    )
    if suggested is not None:
        card.text(f"Block <@{suggested}>?").buttons(button("Block them", Block(suggested), style=ButtonStyle.danger))
    card.user_menu("Block somebody", BlockMenu(), most=5)
    if blocked:
        card.user_menu("Unblock somebody", UnblockMenu(), most=5)
    return card.below(
        *([button("Unblock all", UnblockAll())] if blocked else []), button("Settings", InPlace(ShowSettings()))
    )


def erase_card() -> Card:
    card = Card().text(
        "### Erase your data?",
        "You resign from all your games, and your name, settings, results and ratings are deleted on every server.",
        small("This is final. Messages in Discord stay, and so do others' blocks and what moderators did about you."),
    )
    return card.buttons(
        button("Erase it all", Erase(confirmed=True), style=ButtonStyle.danger),
        button("Cancel", InPlace(ShowSettings())),
    )
