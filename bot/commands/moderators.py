"""`/mod`. It needs Manage Messages unless a server delegates it, under Settings, Integrations."""

from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.commands import options
from bot.commands.options import PACE_CHOICES, TableNumber
from bot.invite import AllowedPlace, TablePlace
from bot.store.records import Pace
from bot.ui.call import Call, answer
from bot.ui.errors import Declined
from bot.ui.handlers.mod import audit, bars, components, listing, settings, tables

mod = app_commands.Group(
    name="mod",
    description="Manage this server's tables",
    guild_only=True,
    default_permissions=discord.Permissions(manage_messages=True),
)
Reason = Range[str, 0, 200]
F = TypeVar("F")


def _about_a_table(callback: F) -> F:
    describe = app_commands.describe(table="Which table, if not the one in this channel", reason="Why, for the log")
    return describe(app_commands.autocomplete(table=options.open_tables)(callback))


@mod.command(name="list", description="List the open and sleeping tables")
async def list_(interaction: discord.Interaction) -> None:
    await answer(interaction, listing.list_tables, 0)


@mod.command(description="Pause a table until a moderator resumes it")
@_about_a_table
async def pause(interaction: discord.Interaction, table: TableNumber | None = None, reason: Reason = "") -> None:
    await answer(interaction, tables.pause, table, reason)


@mod.command(description="Resume a paused or sleeping table")
@_about_a_table
async def resume(interaction: discord.Interaction, table: TableNumber | None = None, reason: Reason = "") -> None:
    await answer(interaction, tables.resume, table, reason)


@mod.command(description="End a table with no result, even one that does not load")
@_about_a_table
async def end(interaction: discord.Interaction, table: TableNumber | None = None, reason: Reason = "") -> None:
    await answer(interaction, tables.end, table, reason)


@mod.command(description="Give a player's seat to the computer, and offer it to somebody else, or back to them")
@app_commands.describe(player="Who loses the seat, or has lost it", substitute="Who is asked to take it")
@_about_a_table
async def replace(
    interaction: discord.Interaction,
    player: discord.User,
    substitute: discord.Member | None = None,
    table: TableNumber | None = None,
    reason: Reason = "",
) -> None:
    async def run(call: Call) -> None:
        if substitute is not None and substitute.bot:
            raise Declined("A bot's account cannot play. Leave `substitute` out to seat the computer.")
        await tables.replace(call, table, player.id, substitute.id if substitute else None, reason)

    await answer(interaction, run)


@mod.command(description="Have the computer make a stalled decision")
@_about_a_table
async def skip(interaction: discord.Interaction, table: TableNumber | None = None, reason: Reason = "") -> None:
    await answer(interaction, tables.skip, table, reason)


@mod.command(description="Take a table back to the start of an earlier turn")
@app_commands.describe(turn="The turn's number, as in the table's Log")
@_about_a_table
async def rewind(
    interaction: discord.Interaction,
    turn: Range[int, 1, 100_000],
    table: TableNumber | None = None,
    reason: Reason = "",
) -> None:
    await answer(interaction, tables.rewind, table, turn, reason)


@mod.command(description="Move a table to another channel or thread")
@app_commands.describe(channel="Where to")
@_about_a_table
async def move(
    interaction: discord.Interaction,
    channel: TablePlace,
    table: TableNumber | None = None,
    reason: Reason = "",
) -> None:
    await answer(interaction, tables.move, table, channel, reason)


@mod.command(description="Rebuild a table's messages, restore its last good turn and name missing permissions")
@_about_a_table
async def repair(interaction: discord.Interaction, table: TableNumber | None = None, reason: Reason = "") -> None:
    await answer(interaction, tables.repair, table, reason)


@mod.command(description="Bar a user from games on this server")
@app_commands.describe(user="Whom", reason="Why, for the log")
async def bar(interaction: discord.Interaction, user: discord.User, reason: Reason = "") -> None:
    await answer(interaction, bars.bar, user.id, reason)


@mod.command(description="Let a barred user play again")
@app_commands.describe(user="Whom", reason="Why, for the log")
async def unbar(interaction: discord.Interaction, user: discord.User, reason: Reason = "") -> None:
    await answer(interaction, bars.unbar, user.id, reason)


@mod.command(description="Who did what, when and why")
async def log(interaction: discord.Interaction) -> None:
    await answer(interaction, audit.log, 0)


@mod.command(name="settings", description="Show or change where, what and how much this server plays")
@app_commands.describe(
    allow_channel="Add a channel to the list of those where games may be; an empty list allows all",
    disallow_channel="Take a channel off that list",
    allow_game="Allow a game again",
    disallow_game="Forbid a game",
    tables_per_server="How many tables may be open at once",
    tables_per_user="At how many of them one user may sit",
    pace="The pace of new lobbies",
    log_channel="Where moderators' actions are posted",
    tables_channel="Where open lobbies are posted, and the queue opens its tables",
    tables_role="The role that those posts ping",
    daily_channel="Where the daily games' scores are posted, for members who join in",
    clear="Put a setting back to its default",
)
@options.game_choices("allow_game", "disallow_game")
@app_commands.choices(
    pace=PACE_CHOICES,
    clear=[
        Choice(name="Allow all channels", value="channels"),
        Choice(name="Allow all games", value="games"),
        Choice(name="No log channel", value="log"),
        Choice(name="No channel for open tables", value="tables_channel"),
        Choice(name="No role to ping", value="tables_role"),
        Choice(name="No daily summary", value="daily_channel"),
    ],
)
async def settings_(
    interaction: discord.Interaction,
    allow_channel: AllowedPlace | None = None,
    disallow_channel: AllowedPlace | None = None,
    allow_game: str | None = None,
    disallow_game: str | None = None,
    tables_per_server: Range[int, 1, 1000] | None = None,
    tables_per_user: Range[int, 1, 100] | None = None,
    pace: str | None = None,
    log_channel: discord.TextChannel | None = None,
    tables_channel: discord.TextChannel | None = None,
    tables_role: discord.Role | None = None,
    daily_channel: discord.TextChannel | None = None,
    clear: str | None = None,
) -> None:
    changes = settings.Changes(
        allow_channel,
        disallow_channel,
        allow_game,
        disallow_game,
        tables_per_server,
        tables_per_user,
        Pace(pace) if pace else None,
        log_channel,
        tables_channel,
        tables_role,
        daily_channel,
        clear,
    )
    await answer(interaction, settings.settings, changes)


@mod.command(
    name="components", description="Play with the cards of your own box: get the workbook, upload it, or go back"
)
@app_commands.describe(
    game="Which game", file="Your workbook (.xlsx), or a TOML file", reset="Go back to the standard components"
)
@options.game_choices("game")
async def components_(
    interaction: discord.Interaction, game: str, file: discord.Attachment | None = None, reset: bool = False
) -> None:
    await answer(interaction, components.components, game, file, reset)
