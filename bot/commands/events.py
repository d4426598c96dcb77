"""`/event`. It needs Manage Events unless a server delegates it, under Settings, Integrations."""

from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.commands import options
from bot.ui.call import access_of, answer, services_of
from bot.ui.handlers.events import managing, night
from bot.ui.handlers.events.finding import visible_events
from bot.ui.text import clip

event = app_commands.Group(
    name="event",
    description="Run game nights and leagues",
    guild_only=True,
    default_permissions=discord.Permissions(manage_events=True),
)
EventNumber = Range[int, 1, 2**40]
F = TypeVar("F")


async def _events(interaction: discord.Interaction, typed: str) -> list[Choice[int]]:
    found = await visible_events(services_of(interaction), access_of(interaction), interaction.guild_id or 0)
    choices = (Choice(name=clip(f"{each.id}: {each.title}, {each.phase}", 100), value=each.id) for each in found)
    return [each for each in choices if str(typed).lower() in each.name.lower()]


def about_an_event(callback: F) -> F:
    describe = app_commands.describe(event="Which event, if there is more than one")
    return describe(app_commands.autocomplete(event=_events)(callback))


@event.command(name="night", description="Announce a game night: people sign up, and I split them into tables")
@app_commands.describe(
    when="Such as friday 7pm, or tomorrow 19:30",
    game="A game on offer; leave it out to offer all",
    game2="Another game on offer",
    game3="A third game on offer",
    limit="How many places, before the waiting list (16 if left out)",
    weekly="Repeat it every week",
    title="Its name",
)
@app_commands.autocomplete(game=options.games, game2=options.games, game3=options.games)
async def night_(
    interaction: discord.Interaction,
    when: Range[str, 1, 100],
    game: str = "",
    game2: str = "",
    game3: str = "",
    limit: Range[int, 2, 64] = 16,
    weekly: bool = False,
    title: Range[str, 0, 40] = "",
) -> None:
    await answer(interaction, night.announce, when, list(filter(None, (game, game2, game3))), limit, weekly, title)


@event.command(name="list", description="List this server's events")
async def list_(interaction: discord.Interaction) -> None:
    await answer(interaction, managing.list_events)


@event.command(description="Post an event's message here, which also moves the event to this channel")
@about_an_event
async def show(interaction: discord.Interaction, event: EventNumber | None = None) -> None:
    await answer(interaction, managing.show_here, event)


@event.command(description="What the organisers have done at an event")
@about_an_event
async def log(interaction: discord.Interaction, event: EventNumber | None = None) -> None:
    await answer(interaction, managing.show_log, event)


@event.command(description="Cancel an event, and tell those who signed up")
@app_commands.describe(reason="Why, for the log")
@about_an_event
async def cancel(
    interaction: discord.Interaction, event: EventNumber | None = None, reason: Range[str, 0, 200] = ""
) -> None:
    await answer(interaction, managing.cancel, event, reason)
