"""A table's log, under headings that count as the table does."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil

from bot.store.records import Entry, Kind
from bot.tables.snapshot import Snapshot
from bot.ui.card import Card, Option
from bot.ui.cards.drawing import new_card
from bot.ui.cards.paging import add_page
from bot.ui.cards.recap import log_line
from bot.ui.controls.base import InPlace
from bot.ui.controls.board import LogPageMenu, ShowLog
from bot.ui.layout import MENU_OPTIONS
from bot.ui.text import Formatter, size

_PAGE_LENGTH = 1800


@dataclass
class LogPage:
    heading: str
    """The first that it has."""
    text: str
    last_turn: int


def log_pages(formatter: Formatter, entries: Iterable[Entry], opening: str) -> list[LogPage]:
    """A note outlasts a rewind, and with it its turn, so it stays under the heading before it, or else `opening`."""
    pages: list[LogPage] = []
    heading, turn = "", 0
    for entry in entries:
        above = heading
        if entry.kind is Kind.EVENT:
            heading, turn = entry.heading, entry.turn
        heading = heading or opening
        line = log_line(formatter, entry)
        if not pages or size(pages[-1].text) + size(line) >= _PAGE_LENGTH:
            pages.append(LogPage(heading, f"**{heading}**" + (", continued" if heading == above else ""), turn))
        elif heading != above:
            pages[-1].text += f"\n**{heading}**"
        pages[-1].text += f"\n{line}"
        pages[-1].last_turn = turn
    return pages or [LogPage(opening, "Nothing has happened yet.", 0)]


def log_card(snapshot: Snapshot, pages: list[LogPage], page: int) -> Card:
    """A negative page is the newest."""
    game, table_id = snapshot.game, snapshot.table.id
    page, texts = len(pages) - 1 if page < 0 else page, [each.text for each in pages]
    card = add_page(
        new_card(game.key), f"{game.title}: the log", texts, page, lambda to: InPlace(ShowLog(table_id, to))
    )
    if len(pages) > 2:
        stops = range(0, len(pages), ceil(len(pages) / MENU_OPTIONS))
        jumps = (Option(f"Page {at + 1} · {pages[at].heading}", at, picked=at == page) for at in stops)
        card.menu("Jump to a page", LogPageMenu(table_id), jumps)
    return card
