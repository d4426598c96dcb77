"""A table's log, turn by turn."""

from collections.abc import Iterable
from math import ceil

from bot.store.records import Entry
from bot.tables.snapshot import Snapshot
from bot.ui.card import Card, Option
from bot.ui.cards.drawing import new_card
from bot.ui.cards.paging import add_page
from bot.ui.cards.recap import log_line
from bot.ui.controls.base import InPlace
from bot.ui.controls.board import LogPageMenu, ShowLog
from bot.ui.layout import MENU_OPTIONS
from bot.ui.text import Formatter, paginate

_PAGE_LENGTH = 1800


def log_card(snapshot: Snapshot, formatter: Formatter, entries: Iterable[Entry], page: int) -> Card:
    """A negative page is the newest."""
    game, table_id = snapshot.game, snapshot.table.id
    lines, turn = [], 0
    for entry in entries:
        if entry.turn != turn:
            lines.append(f"**Turn {(turn := entry.turn)}**")
        lines.append(log_line(formatter, entry))
    pages = paginate(lines or ["Nothing has happened yet."], _PAGE_LENGTH)
    page = len(pages) - 1 if page < 0 else page
    card = add_page(
        new_card(game.key), f"{game.title}: the log", pages, page, lambda to: InPlace(ShowLog(table_id, to))
    )
    if len(pages) > 2:
        stops = range(0, len(pages), ceil(len(pages) / MENU_OPTIONS))
        card.menu(
            "Jump to a page", LogPageMenu(table_id), (Option(f"Page {at + 1}", at, picked=at == page) for at in stops)
        )
    return card
