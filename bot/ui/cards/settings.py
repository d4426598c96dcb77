"""A user's settings, and the question before erasing their data."""

from discord import ButtonStyle

from bot.store.users import User
from bot.tables.paces import DAY, HOUR, duration
from bot.ui.card import Card, Option, button
from bot.ui.controls.base import InPlace
from bot.ui.controls.settings import (
    NO_QUIET_HOURS,
    Erase,
    QuietFromMenu,
    QuietUntilMenu,
    RetryDms,
    ShowSettings,
    SnoozeMenu,
    SwitchesMenu,
)
from bot.ui.text import escape, small, timestamp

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
        small(f"Your time zone is {escape(user.timezone)}. Change it with `/settings timezone`."),
    )
    starts = [Option(f"Quiet from {hour:02}:00", hour, picked=hour == user.quiet_from) for hour in range(24)]
    card.menu(
        "Quiet hours",
        QuietFromMenu(),
        [Option("No quiet hours", NO_QUIET_HOURS, picked=user.quiet_from is None), *starts],
    )
    if user.quiet_from is not None:
        hours = ((user.quiet_from + length) % 24 for length in range(1, 13))
        ends = (Option(f"Quiet until {hour:02}:00", hour, picked=hour == user.quiet_until) for hour in hours)
        card.menu("Quiet until…", QuietUntilMenu(), ends)
    snoozes = [Option(f"Snooze for {duration(seconds)}", seconds, "Deadlines keep running.") for seconds in SNOOZES]
    card.menu("Snooze pings…", SnoozeMenu(), [*snoozes, Option("Stop snoozing", 0)])
    retry = [button("Try DMs again", RetryDms())] if user.dms_closed_at else []
    return card.below(*retry, button("Erase my data", Erase(confirmed=False), style=ButtonStyle.danger))


def erase_card() -> Card:
    card = Card().text(
        "### Erase your data?",
        "You resign from all your games, and your name, settings, results and ratings are deleted on every server.",
        small("This is final. Messages in Discord stay, and so does a server's bar on you."),
    )
    return card.buttons(
        button("Erase it all", Erase(confirmed=True), style=ButtonStyle.danger),
        button("Cancel", InPlace(ShowSettings())),
    )
