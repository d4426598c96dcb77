"""Choices and autocomplete that several commands share."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.store.records import Pace, Status
from bot.store.tables import Listing
from bot.ui.call import access_of, services_of
from bot.ui.cards.settings import place_label
from bot.ui.handlers.mod.checks import UNFINISHED
from bot.ui.layout import MENU_OPTIONS
from bot.ui.text import clip, game_title
from bot.ui.topics import matching, server_box, topics_of
from bot.zones import suggestions
from engines import GAMES

T = TypeVar("T")

_CHOICE_CHARACTERS = 1000
"""For one option's choices. Discord allows a command 8,000 in all, and /mod lists the games three times."""
PACE_CHOICES = [Choice(name=pace.label, value=pace.value) for pace in Pace]
TableNumber = app_commands.Range[int, 1, 2**40]
_PATIENCE = 2.0
"""Of the 3 seconds that Discord gives to suggestions."""


def game_choices(*parameters: str) -> Callable[[T], T]:
    """Offers the games for these parameters: as fixed choices while Discord has room, and as suggestions beyond."""
    choices = _games("")
    if len(choices) > MENU_OPTIONS or sum(len(each.name + each.value) for each in choices) > _CHOICE_CHARACTERS:
        return app_commands.autocomplete(**dict.fromkeys(parameters, games))
    return app_commands.choices(**dict.fromkeys(parameters, choices))


async def games(_: discord.Interaction, typed: str) -> list[Choice[str]]:
    return _games(typed.strip().lower())[:MENU_OPTIONS]


def _games(part: str) -> list[Choice[str]]:
    return [Choice(name=game.title, value=key) for key, game in GAMES.items() if part in f"{key} {game.title.lower()}"]


async def my_tables(interaction: discord.Interaction, typed: str) -> list[Choice[int]]:
    return await _tables(interaction, await services_of(interaction).store.tables.of_player(interaction.user.id), typed)


async def open_tables(interaction: discord.Interaction, typed: str) -> list[Choice[int]]:
    listings = await services_of(interaction).store.tables.of_guild(interaction.guild_id or 0, UNFINISHED, 500)
    return await _tables(interaction, listings, typed, moderating=True)


async def finished_tables(interaction: discord.Interaction, typed: str) -> list[Choice[int]]:
    store = services_of(interaction).store
    tables = store.tables
    if interaction.guild_id is None:
        own = await tables.listings(await store.private_games.finished(interaction.user.id))
        return await _tables(interaction, sorted(own, key=lambda listing: -listing.id), typed)
    return await _tables(interaction, await tables.of_guild(interaction.guild_id or 0, [Status.FINISHED], 500), typed)


async def _tables(
    interaction: discord.Interaction, listings: Iterable[Listing], typed: str, *, moderating: bool = False
) -> list[Choice[int]]:
    """Only tables that the user may see, as many as are checked in time."""
    access, choices = access_of(interaction), list[Choice[int]]()
    with suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE):
            for listing in listings:
                name = _table_name(interaction.client, listing)
                if str(typed).lower() in name.lower() and await access.sees(listing, moderating=moderating):
                    choices.append(Choice(name=clip(name, 100), value=listing.id))
                if len(choices) == MENU_OPTIONS:
                    break
    return choices


def _table_name(client: discord.Client, listing: Listing) -> str:
    channel = client.get_channel(listing.channel_id or 0)
    where = f" in #{channel.name}" if isinstance(channel, discord.abc.GuildChannel | discord.Thread) else ""
    status = "waiting for you" if listing.awaited else listing.status
    return f"{listing.id}: {game_title(listing.game)}{where}, {status}"


async def topics(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    if (game := GAMES.get(interaction.namespace.game or "")) is None:
        return []
    known = topics_of(game, await server_box(services_of(interaction).store, game, interaction.guild_id))
    found = (known[at] for at in matching(known, typed)[:MENU_OPTIONS])
    return [Choice(name=clip(f"{topic.title} ({topic.section})", 100), value=topic.key) for topic in found]


async def zones(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    now = services_of(interaction).clock.unix_time()
    places = await asyncio.to_thread(suggestions, typed, now)
    return [Choice(name=place_label(place, now), value=place.zone) for place in places[:MENU_OPTIONS]]
