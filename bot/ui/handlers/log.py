"""A table's log."""

from bot.ui.call import Call
from bot.ui.cards.log import log_card
from bot.ui.controls.board import LogPageMenu, ShowLog
from bot.ui.lookup import viewer_seat
from bot.ui.router import handles, picked


@handles(ShowLog)
async def log(call: Call, control: ShowLog) -> None:
    snapshot = await call.table(control.table)
    seat = viewer_seat(snapshot, call.user_id)
    entries = [each for each in await call.store.tables.entries(control.table) if each.text and each.visible_to(seat)]
    await call.show(log_card(snapshot, await call.formatter(snapshot), entries, control.page))


@handles(LogPageMenu)
async def jump_to_page(call: Call, menu: LogPageMenu) -> None:
    await log(call, ShowLog(menu.table, picked(call, menu)))
