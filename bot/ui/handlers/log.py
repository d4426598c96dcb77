"""A table's log."""

from bot.ui.call import Ack, Call
from bot.ui.card import custom_id, option
from bot.ui.cards.drawing import new_card
from bot.ui.cards.paging import paged
from bot.ui.cards.recap import log_line
from bot.ui.layout import MENU_OPTIONS
from bot.ui.lookup import viewer_seat
from bot.ui.router import control, number, picked
from bot.ui.text import paginate

_LOG_PAGE = 1800


@control("log", Ack.PRIVATE)
async def log(call: Call, table_id: int, page: int) -> None:
    """Page -1 is the newest."""
    snapshot = await call.table(table_id)
    formatter, seat = await call.formatter(snapshot), viewer_seat(snapshot, call.user_id)
    lines, turn = [], 0
    for entry in await call.store.tables.entries(table_id):
        if entry.text and entry.visible_to(seat):
            if entry.turn != turn:
                lines.append(f"**Turn {(turn := entry.turn)}**")
            lines.append(log_line(formatter, entry))
    pages = paginate(lines or ["Nothing has happened yet."], _LOG_PAGE)
    page = len(pages) - 1 if page < 0 else page
    card = paged(new_card(snapshot.game.key), f"{snapshot.game.title}: the log", pages, page, "~log", table_id)
    if len(pages) > 2:
        step = -(-len(pages) // MENU_OPTIONS)
        jumps = (option(f"Page {at + 1}", at, picked=at == page) for at in range(0, len(pages), step))
        card.menu("Jump to a page", jumps, custom_id("~log-page", table_id))
    await call.show(card)


@control("~log-page", Ack.UPDATE)
async def log_page(call: Call, table_id: int) -> None:
    await log(call, table_id, number(picked(call)))
