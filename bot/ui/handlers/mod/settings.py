"""`/mod settings`."""

from collections.abc import Callable
from dataclasses import dataclass

import discord

from bot.invite import AllowedPlace
from bot.store.guilds import Guild
from bot.store.records import Pace
from bot.ui.call import Call
from bot.ui.card import Card
from bot.ui.errors import Declined
from bot.ui.handlers.mod.audit import record
from bot.ui.handlers.mod.checks import require_usable
from bot.ui.lookup import find_game
from bot.ui.text import game_title, small
from engines import GAMES
from engines.core import listed

_MOST_CHANNELS = 50


@dataclass(frozen=True)
class Changes:
    """What `/mod settings` was given. None leaves a setting as it is."""

    allow_channel: AllowedPlace | None
    disallow_channel: AllowedPlace | None
    allow_game: str | None
    disallow_game: str | None
    tables_per_server: int | None
    tables_per_user: int | None
    pace: Pace | None
    log_channel: discord.TextChannel | None
    tables_channel: discord.TextChannel | None
    tables_role: discord.Role | None
    daily_channel: discord.TextChannel | None
    clear: str | None


async def settings(call: Call, changes: Changes) -> None:
    if changes.log_channel is not None:
        require_usable(changes.log_channel)
    if changes.daily_channel is not None:
        require_usable(changes.daily_channel)
    if changes.tables_channel is not None:
        require_usable(changes.tables_channel)
        await call.services.opener.check(call.guild_id, changes.tables_channel.id, games=(), tables=0)
    if changes.tables_role is not None:
        _require_pingable(changes.tables_role)
    before = _describe(await call.store.guilds.get(call.guild_id))
    guild = await call.store.guilds.update(call.guild_id, _applier(changes))
    lines = _describe(guild)
    if changed := [f"{name.lower()} to {value}" for name, value in lines.items() if value != before[name]]:
        await record(call, f"set {listed(changed)}", "")
    own = [game.title for key, game in GAMES.items() if (await call.store.boxes.present(call.guild_id, key)).data]
    lines["Own components"] = listed(own) or "none"
    lines["Barred"] = " ".join(f"<@{user_id}>" for user_id in guild.barred[:40]) or "nobody"
    card = Card().text("### Settings of this server", *(f"**{name}:** {value}" for name, value in lines.items()))
    await call.show(card.text(small("Change them with this command's options. Tables that are open stay as they are.")))


def _require_pingable(role: discord.Role) -> None:
    if role.is_default():
        raise Declined("I ping only those who asked for it. Choose a role that people take for that.")
    if not (role.mentionable or role.guild.me.guild_permissions.mention_everyone):
        raise Declined(f"I cannot ping {role.mention}. In the role's settings, allow anyone to mention it.")


def _applier(changes: Changes) -> Callable[[Guild], None]:
    def apply(guild: Guild) -> None:
        if changes.clear == "channels":
            guild.channels = []
        elif changes.clear == "games":
            guild.games = []
        elif changes.clear == "log":
            guild.log_channel_id = None
        elif changes.clear == "tables_channel":
            guild.tables_channel_id = guild.tables_role_id = None
        elif changes.clear == "daily_channel":
            guild.daily_channel_id = None
        elif changes.clear == "tables_role":
            guild.tables_role_id = None
        if changes.allow_channel and changes.allow_channel.id not in guild.channels:
            if len(guild.channels) >= _MOST_CHANNELS:
                raise Declined(f"The list holds {_MOST_CHANNELS} channels at most.")
            guild.channels.append(changes.allow_channel.id)
        if changes.disallow_channel:
            if changes.disallow_channel.id not in guild.channels:
                raise Declined("That channel is not on the list. Use `allow_channel` to name those where games may be.")
            if len(guild.channels) == 1:
                raise Declined(
                    "That is the only channel on the list, and an empty list allows all. "
                    "Allow another first, or use `clear` to allow them all."
                )
            guild.channels.remove(changes.disallow_channel.id)
        if changes.allow_game or changes.disallow_game:
            for key in filter(None, (changes.allow_game, changes.disallow_game)):
                find_game(key)
            allowed = {*(guild.games or GAMES), changes.allow_game} - {changes.disallow_game}
            guild.games = [key for key in dict.fromkeys([*GAMES, *guild.games]) if key in allowed]
            if not guild.games:
                raise Declined("At least one game must stay allowed.")
            if set(guild.games) >= set(GAMES):
                guild.games = []
        guild.most_tables = changes.tables_per_server or guild.most_tables
        guild.most_tables_per_user = changes.tables_per_user or guild.most_tables_per_user
        guild.pace = changes.pace or guild.pace
        guild.log_channel_id = changes.log_channel.id if changes.log_channel else guild.log_channel_id
        guild.tables_channel_id = changes.tables_channel.id if changes.tables_channel else guild.tables_channel_id
        guild.tables_role_id = changes.tables_role.id if changes.tables_role else guild.tables_role_id
        guild.daily_channel_id = changes.daily_channel.id if changes.daily_channel else guild.daily_channel_id
        if guild.tables_role_id and not guild.tables_channel_id:
            raise Declined("The role is pinged in the channel for open tables, so set `tables_channel` too.")
        if guild.tables_channel_id and guild.channels and guild.tables_channel_id not in guild.channels:
            raise Declined("The queue's tables open in the channel for open tables, so `allow_channel` must list it.")

    return apply


def _describe(guild: Guild) -> dict[str, str]:
    return {
        "Channels": " ".join(f"<#{channel_id}>" for channel_id in guild.channels) or "all",
        "Games": listed(map(game_title, guild.games)) or "all",
        "Tables per server": str(guild.most_tables),
        "Tables per user": str(guild.most_tables_per_user),
        "Default pace": guild.pace.label.lower(),
        "Log channel": f"<#{guild.log_channel_id}>" if guild.log_channel_id else "none",
        "Open tables": f"<#{guild.tables_channel_id}>" if guild.tables_channel_id else "none",
        "Role to ping": f"<@&{guild.tables_role_id}>" if guild.tables_role_id else "none",
        "Daily summary": f"<#{guild.daily_channel_id}>" if guild.daily_channel_id else "none",
    }
