"""The lobby of a private game, the last words on one, and personal bests."""

from collections.abc import Mapping
from dataclasses import replace

from discord import ButtonStyle

from bot.store.private_games import Setup
from bot.store.records import Status
from bot.tables import alone, lobby, private
from bot.tables.paces import duration
from bot.tables.snapshot import Snapshot
from bot.ui.card import Button, Card, Option, button
from bot.ui.cards.daily import add_daily_result
from bot.ui.cards.drawing import painter_of
from bot.ui.cards.lobby import add_closed, credit_text
from bot.ui.cards.paging import add_page
from bot.ui.controls.alone import CloseLobby, LevelMenu, PlayAgain, PlayersMenu, ShowBests, StartAlone, VariantsMenu
from bot.ui.controls.base import InPlace
from bot.ui.controls.rules import ShowRules
from bot.ui.text import game_title, paginate, small
from engines import GAMES
from engines.core import count

_PAGE_LENGTH = 700
WHAT_COUNTS = "A personal best needs a game played to its end, with no hints and no rewind."


def private_lobby_card(snapshot: Snapshot) -> Card:
    table, game = snapshot.table, snapshot.game
    card = Card(painter_of(table.game).accent)
    if table.status is not Status.LOBBY:
        return add_closed(card, snapshot)
    seated, level, on = len(table.seats), alone.level_of(table), lobby.switches(table)
    card.text(
        f"## {game.title}",
        game.tagline,
        f"**You against {count(seated - 1, f'{level} computer')}**, in private.",
        "" if table.best is None else f"Your best like this is {count(table.best, 'point')}.",
    )
    players = (Option(count(each, "player"), each, picked=each == seated) for each in game.players)
    card.menu("Players", PlayersMenu(table.id), players)
    levels = (Option(f"{each.capitalize()} computers", each, picked=each is level) for each in alone.LEVELS)
    card.menu("Level", LevelMenu(table.id), levels)
    switches = [Option(each.label, each.key, each.description, picked=each.key in on) for each in game.options]
    switches.append(Option("Hints", lobby.HINTS, "The game then sets no personal best.", picked=table.hints))
    card.menu("Variants and hints" if game.options else "Hints", VariantsMenu(table.id), switches, several=True)
    card.buttons(
        button("Start", StartAlone(table.id), style=ButtonStyle.success),
        button("Rules", ShowRules(table.game, table.id)),
        button("Close", CloseLobby(table.id)),
    )
    return card.text(
        small(f"Table {table.id} · Left unfinished, it is deleted after {duration(private.KEPT)}."),
        small(f"{game.house_note} {credit_text(game)}"),
    )


def add_last_words(card: Card, snapshot: Snapshot) -> list[Button]:
    """For the closing message. Returns the buttons that lead on."""
    table = snapshot.table
    assert table.outcome is not None
    if table.daily is not None:
        return add_daily_result(card, snapshot, table.daily)
    if table.coached:
        card.text("Now try it with friends, or against a stronger computer: `/play` in a server's channel or a DM.")
        return []
    if table.retry is not None:
        card.text(f"In the real game your seat scored {count(table.retry.score, 'point')}. This was practice.")
        return []
    if not private.played_out(snapshot):
        card.text(small(WHAT_COUNTS))
    elif table.best is None:
        card.text("⭐ **This is your first personal best with this setup.**")
    elif table.outcome.scores[table.present()[0]] > table.best:
        card.text(f"⭐ **A new personal best!** The last was {count(table.best, 'point')}.")
    else:
        card.text(f"Your best with this setup is {count(table.best, 'point')}.")
    return [button("Play again", PlayAgain(table.id), style=ButtonStyle.primary), button("My bests", ShowBests())]


def bests_card(bests: Mapping[Setup, int], control: ShowBests) -> Card:
    lines = []
    for setup, score in bests.items():
        known = GAMES[setup.game].options if setup.game in GAMES else ()
        variants = [each.label for each in known if each.key in setup.options.split(",")]
        facts = " · ".join((count(setup.players - 1, f"{setup.level} computer"), *variants))
        lines.append(f"{game_title(setup.game)}: **{count(score, 'point')}**\n{small(facts)}")
    pages = paginate(lines, _PAGE_LENGTH)
    return add_page(Card(), "Personal bests", pages, control.page, lambda to: InPlace(replace(control, page=to)))
