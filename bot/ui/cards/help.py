"""What the bot does, and how to begin."""

from bot.ui.card import Card, button
from bot.ui.controls.rules import ShowRules
from bot.ui.text import clip, size, small
from engines import GAMES

_GAMES_ROOM = 2500
"""Characters for the list of games, so that the commands fit below it."""


def help_card() -> Card:
    card = Card().text("## Tablekeeper", "Real board games in Discord, with every rule enforced.")
    card.text(_games())
    card.text(
        "`/learn` teaches you a game, in private, against the computer.",
        "`/play` opens a lobby here. Your hand then comes by DM.",
        "`/hand` opens your hand in the channel, and `/board` shows the table.",
        "`/games` lists your tables, and `/rules` looks anything up.",
        "`/settings` has your DMs, pings, quiet hours and the text version.",
        "`/stats`, `/leaderboard` and `/replay` look back. Moderators have `/mod`.",
        small(
            "On your panel, Explain tells you about the step that you are at. More has votes, resigning and the log."
        ),
        small(
            "An unofficial project. Where a rulebook leaves out a card or a number, we use house values, and say so."
        ),
    )
    return card.below(*(button(game.title, ShowRules(key), emoji="📖") for key, game in GAMES.items()))


def _games() -> str:
    described = "\n".join(
        f"**{game.title}** · {game.players[0]} to {game.players[-1]} players · {game.length}\n{small(game.tagline)}"
        for game in GAMES.values()
    )
    if size(described) <= _GAMES_ROOM:
        return described
    return clip(" · ".join(game.title for game in GAMES.values()), _GAMES_ROOM)
