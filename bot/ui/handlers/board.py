"""Looking at a table: the board and its close-ups, the text version and the game's sheet."""

from dataclasses import replace

from bot.ui.call import Ack, Call
from bot.ui.card import button, custom_id, option
from bot.ui.cards.drawing import add_picture, new_card, painter_of, scene_for
from bot.ui.cards.paging import TEXT_PAGE, paged
from bot.ui.errors import Declined
from bot.ui.lookup import viewer_seat
from bot.ui.router import control, number, picked
from bot.ui.text import Formatter, paginate


@control("board", Ack.PRIVATE)
async def board(call: Call, table_id: int, as_text: bool = False) -> None:
    snapshot = await call.table(table_id)
    if as_text or not await call.wants_pictures():
        await text(call, table_id, 0)
        return
    formatter, painter = await call.formatter(snapshot), painter_of(snapshot.game.key)
    scene = replace(scene_for(snapshot, formatter, None), marks=snapshot.marks(viewer_seat(snapshot, call.user_id)))
    pictures = [("The whole table", painter.table(scene)), *painter.closeups(scene).items()]
    chosen = min(max(number(picked(call)), 0), len(pictures) - 1) if call.values else 0
    card = new_card(snapshot.game.key).text(f"### {snapshot.game.title} · {formatter.say(pictures[chosen][0])}")
    add_picture(card, formatter, pictures[chosen][1])
    card.text(formatter.say(snapshot.game.wording.status(scene.view)))
    options = (option(formatter.label(label, 100), at, picked=at == chosen) for at, (label, _) in enumerate(pictures))
    card.menu("Close-ups and players", options, custom_id("~board", table_id))
    await call.show(
        card.below(button("As text", "~text", table_id, 0), button("Log", "~log", table_id, -1, emoji="📜"))
    )


@control("text", Ack.PRIVATE)
async def text(call: Call, table_id: int, page: int) -> None:
    snapshot = await call.table(table_id)
    formatter, wording = Formatter(snapshot, call.clock, marks=False), snapshot.game.wording
    whole = formatter.say(wording.describe(snapshot.state.view(viewer_seat(snapshot, call.user_id))))
    pages = paginate(whole.splitlines(), TEXT_PAGE)
    await call.show(
        paged(new_card(snapshot.game.key), f"{snapshot.game.title} as text", pages, page, "~text", table_id)
    )


@control("sheet", Ack.PRIVATE)
async def sheet(call: Call, table_id: int, page: int) -> None:
    snapshot = await call.table(table_id)
    for title, write in snapshot.game.wording.sheets().items():
        whole = (await call.formatter(snapshot)).say(write(snapshot.state.view(viewer_seat(snapshot, call.user_id))))
        pages = paginate(whole.splitlines(), TEXT_PAGE)
        await call.show(paged(new_card(snapshot.game.key), title, pages, page, "~sheet", table_id))
        return
    raise Declined("This game has no such sheet.")
