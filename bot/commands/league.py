"""The commands of `/event` that are for leagues."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.commands import options
from bot.commands.events import EventNumber, about_an_event
from bot.commands.events import event as group
from bot.events.league.record import FEWEST_PLAYERS, MOST_PLAYERS, MOST_ROUNDS, Format
from bot.store.records import Pace
from bot.tables.paces import DAY, HOUR, TURN_LIMITS, duration
from bot.ui.call import answer
from bot.ui.handlers.events import league_organising as organising

_ROUND_LENGTHS = (HOUR, 2 * HOUR, 4 * HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY, 21 * DAY, 28 * DAY)
_WHY = "Why, for the log that players can read"
Reason = Range[str, 0, 200]


@group.command(description="Announce a league: people sign up, and I open each round and keep the standings")
@app_commands.describe(
    when="When the sign-up closes and the first round opens, such as friday 7pm",
    game="What to play",
    game2="A second game; the games take turns, round by round",
    game3="A third game",
    game4="A fourth game",
    title="Its name",
    pace="Over days if left out, unless a game runs in real time",
    format="A fixed schedule if left out",
    rounds="How many games each player has, before any final (4 if left out)",
    final="End with one game among the best",
    round_length="The time for a round (14 days if left out) or, live, between rounds (7 days)",
    turn_limit="Until the computer plays a turn (12 hours if left out; live, 5 minutes)",
    table_size="Players at a table (4 if left out)",
    limit="How many places, before the waiting list (64 if left out)",
)
@app_commands.autocomplete(game=options.games, game2=options.games, game3=options.games, game4=options.games)
@app_commands.choices(
    pace=options.PACE_CHOICES,
    format=[Choice(name="Fixed schedule", value=Format.FIXED.value), Choice(name="Swiss", value=Format.SWISS.value)],
)
@app_commands.choices(
    round_length=[Choice(name=duration(each), value=each) for each in _ROUND_LENGTHS],
    turn_limit=[Choice(name=duration(each) if each else "None", value=each) for each in TURN_LIMITS],
)
async def league(
    interaction: discord.Interaction,
    when: Range[str, 1, 100],
    game: Range[str, 1, 100],
    game2: str = "",
    game3: str = "",
    game4: str = "",
    title: Range[str, 0, 40] = "",
    pace: str | None = None,
    format: str = Format.FIXED.value,
    rounds: Range[int, 1, MOST_ROUNDS] = 4,
    final: bool = False,
    round_length: int | None = None,
    turn_limit: int | None = None,
    table_size: Range[int, 2, 6] | None = None,
    limit: Range[int, FEWEST_PLAYERS, MOST_PLAYERS] = MOST_PLAYERS,
) -> None:
    games, chosen_pace = list(filter(None, (game, game2, game3, game4))), Pace(pace) if pace else None
    wishes = organising.Wishes(
        games, title, limit, Format(format), rounds, final, chosen_pace, table_size, round_length, turn_limit
    )
    await answer(interaction, organising.announce, when, wishes)


@group.command(description="Invite a player to a league, even after its start")
@app_commands.describe(player="Whom; they play once they accept")
@about_an_event
async def add(interaction: discord.Interaction, player: discord.Member, event: EventNumber | None = None) -> None:
    await answer(interaction, organising.add, event, player)


@group.command(description="Take a player out of a league")
@app_commands.describe(player="Whom", reason=_WHY)
@about_an_event
async def drop(
    interaction: discord.Interaction, player: discord.User, event: EventNumber | None = None, reason: Reason = ""
) -> None:
    await answer(interaction, organising.drop, event, player.id, reason)


@group.command(description="Give a league's round more time, or put off the next one")
@app_commands.describe(days="By how many days", hours="By how many hours", reason=_WHY)
@about_an_event
async def extend(
    interaction: discord.Interaction,
    days: Range[int, 0, 60] = 0,
    hours: Range[int, 0, 72] = 0,
    event: EventNumber | None = None,
    reason: Reason = "",
) -> None:
    await answer(interaction, organising.extend, event, days * DAY + hours * HOUR, reason)


@group.command(description="Change a player's place in a league's match")
@app_commands.describe(
    match="Its number, as the Matches button shows it",
    player="Whose place",
    place="The new place, or 0 for none; the others keep their order",
    tied="Share the place with whoever has it",
    reason=_WHY,
)
@about_an_event
async def correct(
    interaction: discord.Interaction,
    match: Range[int, 1, 1000],
    player: discord.User,
    place: Range[int, 0, 6],
    tied: bool = False,
    event: EventNumber | None = None,
    reason: Reason = "",
) -> None:
    await answer(interaction, organising.correct, event, match, player.id, place, tied, reason)
