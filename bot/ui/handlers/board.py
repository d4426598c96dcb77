"""Looking at a table: the board and its close-ups, the text version and the game's sheet."""

from bot.ui.call import Call
from bot.ui.cards.board import board_card, text_card
from bot.ui.controls.board import CloseUpMenu, ShowBoard, ShowSheet, ShowText
from bot.ui.errors import Declined
from bot.ui.lookup import viewer_seat
from bot.ui.router import handles, picked
from bot.ui.text import Formatter


@handles(ShowBoard)
async def board(call: Call, control: ShowBoard) -> None:
    await _show_picture(call, control.table, 0)


@handles(CloseUpMenu)
async def close_up(call: Call, menu: CloseUpMenu) -> None:
    await _show_picture(call, menu.table, picked(call, menu))


async def _show_picture(call: Call, table_id: int, chosen: int) -> None:
    if not await call.wants_pictures():
        await text(call, ShowText(table_id))
        return
    snapshot = await call.table(table_id)
    await call.show(board_card(snapshot, await call.formatter(snapshot), viewer_seat(snapshot, call.user_id), chosen))


@handles(ShowText)
async def text(call: Call, control: ShowText) -> None:
    snapshot = await call.table(control.table)
    formatter, game = Formatter(snapshot, call.clock, marks=False), snapshot.game
    whole = formatter.say(game.wording.describe(snapshot.state.view(viewer_seat(snapshot, call.user_id))))
    await call.show(text_card(snapshot, f"{game.title} as text", whole, control))


@handles(ShowSheet)
async def sheet(call: Call, control: ShowSheet) -> None:
    snapshot = await call.table(control.table)
    if not (sheets := snapshot.game.wording.sheets()):
        raise Declined("This game has no such sheet.")
    title, write = next(iter(sheets.items()))
    whole = (await call.formatter(snapshot)).say(write(snapshot.state.view(viewer_seat(snapshot, call.user_id))))
    await call.show(text_card(snapshot, title, whole, control))
