"""Everybody's commands."""

from typing import Any

import discord
from discord import app_commands

from bot.commands import options
from bot.commands.options import PACE_CHOICES, TableNumber
from bot.store.records import Pace
from bot.tables.notes import LONGEST
from bot.ui import handlers
from bot.ui.call import Ack, Call, answer
from bot.ui.controls.alone import ShowBests
from bot.ui.controls.board import ShowBoard, ShowText
from bot.ui.controls.daily import ShowDaily
from bot.ui.controls.find import ShowOpenSeats
from bot.ui.controls.moves import OpenHand
from bot.ui.controls.records import ShowGames, ShowLeaderboard, ShowStats
from bot.ui.controls.replay import ShowReplay
from bot.ui.handlers.help import show_help
from bot.ui.handlers.learn import start_learning
from bot.ui.lookup import find_table, latest_finished

_WHICH = "Which table, if not the one in this channel"


@app_commands.command(description="Open a lobby for a game in this channel, or in a DM against computers")
@app_commands.describe(
    game="What to play",
    pace="Live in one sitting, or over days",
    seats="For how many. It then starts by itself when full",
    start="When it starts by itself, such as 8pm or friday 19:30",
)
@options.game_choices("game")
@app_commands.choices(pace=PACE_CHOICES)
async def play(
    interaction: discord.Interaction,
    game: str,
    pace: str | None = None,
    seats: app_commands.Range[int, 1, 25] | None = None,
    start: app_commands.Range[str, 0, 100] = "",
) -> None:
    if interaction.guild_id is None:
        await answer(interaction, handlers.alone.play, game, seats or 0, start, ack=Ack.LATER)
        return
    await answer(interaction, handlers.lobby.play, game, Pace(pace) if pace else None, seats or 0, start, ack=Ack.LATER)


@app_commands.command(description="Find a seat at an open table, or queue for a new one")
@app_commands.describe(game="Only this game", pace="Only live, or only over days")
@options.game_choices("game")
@app_commands.choices(pace=PACE_CHOICES)
@app_commands.guild_only()
async def find(interaction: discord.Interaction, game: str = "", pace: str | None = None) -> None:
    await answer(interaction, handlers.find.find, ShowOpenSeats(game, Pace(pace) if pace else None))


@app_commands.command(description="Open your hand and choices, where only you see them")
@app_commands.describe(table=_WHICH)
@app_commands.autocomplete(table=options.my_tables)
async def hand(interaction: discord.Interaction, table: TableNumber | None = None) -> None:
    async def run(call: Call) -> None:
        await handlers.moves.open_panel(call, OpenHand(await find_table(call, table, to_play=True)))

    await answer(interaction, run, ack=Ack.LATER)


@app_commands.command(description="Look at the board, its close-ups and each player's area")
@app_commands.describe(table=_WHICH, text="Give it as text, with no pictures")
@app_commands.autocomplete(table=options.my_tables)
async def board(interaction: discord.Interaction, table: TableNumber | None = None, text: bool = False) -> None:
    async def run(call: Call) -> None:
        table_id = await find_table(call, table)
        if text:
            await handlers.board.text(call, ShowText(table_id))
        else:
            await handlers.board.board(call, ShowBoard(table_id))

    await answer(interaction, run)


@app_commands.command(description="Write or read your private note, which comes back with your turn")
@app_commands.describe(text=f"The new note, in up to {LONGEST} characters; leave it out to read yours", table=_WHICH)
@app_commands.autocomplete(table=options.my_tables)
async def note(
    interaction: discord.Interaction, text: app_commands.Range[str, 0, LONGEST] = "", table: TableNumber | None = None
) -> None:
    await answer(interaction, handlers.notes.note, text, table)


@app_commands.command(description="List your tables, those waiting for you first, and your events")
async def games(interaction: discord.Interaction) -> None:
    await answer(interaction, handlers.games.games, ShowGames())


@app_commands.command(description="Look up a rule, a card, a ruling or a house value")
@app_commands.describe(game="Which game", topic="What to look up; leave it out for an overview")
@options.game_choices("game")
@app_commands.autocomplete(topic=options.topics)
async def rules(interaction: discord.Interaction, game: str, topic: app_commands.Range[str, 0, 100] = "") -> None:
    await answer(interaction, handlers.rules.look_up, game, topic)


@app_commands.command(description="Learn a game in private, coached, against the easy computer")
@app_commands.describe(game="What to learn")
@options.game_choices("game")
async def learn(interaction: discord.Interaction, game: str) -> None:
    await answer(interaction, start_learning, game, ack=Ack.LATER)


@app_commands.command(description="Today's deal, the same for everybody, in about ten minutes")
@app_commands.describe(game="Which game, if not the day's own")
@options.game_choices("game")
async def daily(interaction: discord.Interaction, game: str = "") -> None:
    await answer(interaction, handlers.daily.daily, ShowDaily(game))


@app_commands.command(description="Your DMs, pings, quiet hours, snooze, holidays, text version, blocks and data")
@app_commands.describe(timezone="A big city near you, or a zone such as CET or UTC+2, for quiet hours")
@app_commands.autocomplete(timezone=options.zones)
async def settings(interaction: discord.Interaction, timezone: app_commands.Range[str, 0, 100] | None = None) -> None:
    await answer(interaction, handlers.settings.set_time_zone, timezone)


@app_commands.command(description="A player's results and ratings on this server, or in a DM your personal bests")
@app_commands.describe(player="Whose, if not yours", game="Only this game")
@options.game_choices("game")
async def stats(interaction: discord.Interaction, player: discord.User | None = None, game: str = "") -> None:
    if interaction.guild_id is None and player in (None, interaction.user):
        await answer(interaction, handlers.alone.bests, ShowBests(game=game))
        return
    await answer(interaction, handlers.stats.stats, ShowStats((player or interaction.user).id, game))


@app_commands.command(description="This server's best players of a game")
@app_commands.describe(game="Which game")
@options.game_choices("game")
@app_commands.guild_only()
async def leaderboard(interaction: discord.Interaction, game: str) -> None:
    await answer(interaction, handlers.stats.leaderboard, ShowLeaderboard(game))


@app_commands.command(description="Step through a finished game, or export it")
@app_commands.describe(table="Which game, if not the latest")
@app_commands.autocomplete(table=options.finished_tables)
async def replay(interaction: discord.Interaction, table: TableNumber | None = None) -> None:
    async def run(call: Call) -> None:
        await handlers.replay.replay(call, ShowReplay(table or await latest_finished(call)))

    await answer(interaction, run)


@app_commands.command(name="help", description="What Tablekeeper does, and how to begin")
async def help_(interaction: discord.Interaction) -> None:
    await answer(interaction, show_help)


COMMANDS: tuple[app_commands.Command[Any, ..., None], ...] = (
    play,
    find,
    hand,
    board,
    note,
    games,
    rules,
    learn,
    daily,
    settings,
    stats,
    leaderboard,
    replay,
    help_,
)
