"""What the bot does, and how to begin."""

from bot.policies import Policies
from bot.ui.card import Card, button
from bot.ui.controls.rules import ShowRules
from bot.ui.text import clip, size, small
from engines import GAMES
from engines.core import capitalized

_GAMES_ROOM = 2500
"""Characters for the list of games, so that the commands fit below it."""


def help_card(policies: Policies) -> Card:
    card = Card(None).text("## Tablekeeper", "Real board games in Discord, with every rule enforced.")
    card.text(_games())
    pages = {"Privacy policy": policies.privacy, "Terms of use": policies.terms}
    card.text(
        "`/learn` teaches you a game, in private.",
        "`/play` opens a lobby here, and `/find` finds you a seat.",
        "Alone? Try `/daily`, or `/play` in a DM.",
        "`/rules` answers your questions.",
        small(
            "`/hand` opens your panel, `/board` a table, and `/games` lists yours. `/note` keeps a private note. "
            "`/settings` has pings, holidays and the text "
            "version. `/stats`, `/leaderboard` and `/replay` look back. Moderators have `/mod`, and "
            "organisers `/event`."
        ),
        small(
            "An unofficial project. Where a rulebook leaves out a card or a number, we use house values, and say so. "
            "Own the box? A moderator can enter it with `/mod components`."
        ),
        small(" · ".join(f"[{title}]({address})" for title, address in pages.items() if address)),
    )
    return card.below(*(button(game.title, ShowRules(key), emoji="📖") for key, game in GAMES.items()))


def _games() -> str:
    described = "\n".join(
        f"**{game.title}** · {game.players[0]} to {game.players[-1]} players\n"
        + small(f"{game.tagline} {capitalized(game.length)}.")
        for game in GAMES.values()
    )
    if size(described) <= _GAMES_ROOM:
        return described
    return clip(" · ".join(game.title for game in GAMES.values()), _GAMES_ROOM)
