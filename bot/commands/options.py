"""Choices and autocomplete that several commands share."""

from collections.abc import Iterable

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

GAME_CHOICES = [Choice(name=game.title, value=key) for key, game in GAMES.items()]
PACE_CHOICES = [Choice(name=pace.label, value=pace.value) for pace in Pace]
TableNumber = app_commands.Range[int, 1, 2**40]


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
