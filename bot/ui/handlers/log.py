"""A table's log."""

import asyncio

from bot.store.records import Entry, Kind
from bot.tables.snapshot import Snapshot
from bot.ui.call import Call
from bot.ui.cards.log import LogPage, log_card, log_pages
from bot.ui.controls.board import NEWEST_PAGE, LogPageMenu, ShowLog, ShowTurnInLog
from bot.ui.lookup import viewer_seat
from bot.ui.router import handles, picked
from bot.ui.text import Formatter


@handles(ShowLog)
async def log(call: Call, control: ShowLog) -> None:
    snapshot = await call.table(control.table)
    await call.show(log_card(snapshot, await _pages(call, snapshot), control.page))


@handles(ShowTurnInLog)
async def turn_in_log(call: Call, control: ShowTurnInLog) -> None:
    snapshot = await call.table(control.table)
    pages = await _pages(call, snapshot)
    page = next((at for at, each in enumerate(pages) if each.last_turn >= control.turn), NEWEST_PAGE)
    await call.show(log_card(snapshot, pages, page))


@handles(LogPageMenu)
async def jump_to_page(call: Call, menu: LogPageMenu) -> None:
    await log(call, ShowLog(menu.table, picked(call, menu)))


async def _pages(call: Call, snapshot: Snapshot) -> list[LogPage]:
    seat, stored = viewer_seat(snapshot, call.user_id), await call.store.tables.entries(snapshot.table.id)
    return await asyncio.to_thread(_paginate, await call.formatter(snapshot), stored, seat)


def _paginate(formatter: Formatter, stored: list[Entry], seat: int | None) -> list[LogPage]:
    entries = [each for each in stored if each.text and each.visible_to(seat)]
    first = next((each.heading for each in entries if each.kind is Kind.EVENT), "The start")
    return log_pages(formatter, entries, first)
