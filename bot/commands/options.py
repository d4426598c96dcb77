"""Choices and autocomplete that several commands share."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.store.records import Pace, Status
from bot.store.tables import Listing
from bot.ui.call import services_of
from bot.ui.handlers.mod.checks import UNFINISHED
from bot.ui.handlers.settings import time_zones, zone_key
from bot.ui.layout import MENU_OPTIONS
from bot.ui.text import clip, game_title
from bot.ui.topics import matching, server_box, topics_of
from engines import GAMES

T = TypeVar("T")

_CHOICE_CHARACTERS = 1000
"""For one option's choices. Discord allows a command 8,000 in all, and /mod lists the games three times."""
PACE_CHOICES = [Choice(name=pace.label, value=pace.value) for pace in Pace]
TableNumber = app_commands.Range[int, 1, 2**40]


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
    return _tables(interaction, await services_of(interaction).store.tables.of_player(interaction.user.id), typed)


async def open_tables(interaction: discord.Interaction, typed: str) -> list[Choice[int]]:
    tables = services_of(interaction).store.tables
    return _tables(interaction, await tables.of_guild(interaction.guild_id or 0, UNFINISHED, 500), typed)


async def finished_tables(interaction: discord.Interaction, typed: str) -> list[Choice[int]]:
    tables = services_of(interaction).store.tables
    return _tables(interaction, await tables.of_guild(interaction.guild_id or 0, [Status.FINISHED], 500), typed)


def _tables(interaction: discord.Interaction, listings: Iterable[Listing], typed: str) -> list[Choice[int]]:
    choices = []
    for listing in listings:
        channel = interaction.client.get_channel(listing.channel_id or 0)
        where = f" in #{channel.name}" if isinstance(channel, discord.abc.GuildChannel | discord.Thread) else ""
        status = "waiting for you" if listing.awaited else listing.status
        name = f"{listing.id}: {game_title(listing.game)}{where}, {status}"
        if str(typed).lower() in name.lower():
            choices.append(Choice(name=clip(name, 100), value=listing.id))
    return choices[:MENU_OPTIONS]


async def topics(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    if (game := GAMES.get(interaction.namespace.game or "")) is None:
        return []
    known = topics_of(game, await server_box(services_of(interaction).store, game, interaction.guild_id))
    found = (known[at] for at in matching(known, typed)[:MENU_OPTIONS])
    return [Choice(name=clip(f"{topic.title} ({topic.section})", 100), value=topic.key) for topic in found]


async def zones(_: discord.Interaction, typed: str) -> list[Choice[str]]:
    wanted = zone_key(typed)
    return [Choice(name=zone, value=zone) for key, zone in time_zones().items() if wanted in key][:MENU_OPTIONS]
