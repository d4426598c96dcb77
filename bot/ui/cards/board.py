"""The board, or one of its close-ups."""

from dataclasses import replace

from bot.tables.snapshot import Snapshot
from bot.ui.card import Card, Option, button
from bot.ui.cards.drawing import add_picture, new_card, painter_of, scene_for, table_picture
from bot.ui.cards.paging import add_page, text_pages
from bot.ui.controls.base import InPlace
from bot.ui.controls.board import CloseUpMenu, ShowLog, ShowSheet, ShowText
from bot.ui.layout import nearest_index
from bot.ui.text import Formatter


def board_card(snapshot: Snapshot, formatter: Formatter, seat: int | None, chosen: int) -> Card:
    """Picture 0 is the whole table. All are drawn from the spectators' view, with the seat's marks of what changed."""
    game, table_id, painter = snapshot.game, snapshot.table.id, painter_of(snapshot.game.key)
    scene = replace(scene_for(snapshot, formatter, None), marks=snapshot.marks(seat))
    pictures = [("The whole table", table_picture(snapshot, scene)), *painter.closeups(scene).items()]
    chosen = nearest_index(chosen, pictures)
    title, picture = pictures[chosen]
    card = Card(None, game.key).text(f"### {game.title} · {formatter.say(title)}")
    add_picture(card, formatter, picture)
    card.text(formatter.say(game.wording.status(scene.view)))
    options = (Option(formatter.label(label, 100), at, picked=at == chosen) for at, (label, _) in enumerate(pictures))
    if len(pictures) > 1:
        card.menu("Close-ups and players", CloseUpMenu(table_id), options)
    return card.below(
        button("As text", InPlace(ShowText(table_id))), button("Log", InPlace(ShowLog(table_id)), emoji="📜")
    )


def text_card(snapshot: Snapshot, title: str, text: str, control: ShowText | ShowSheet) -> Card:
    card = new_card(snapshot.game.key)
    return add_page(card, title, text_pages(text), control.page, lambda page: InPlace(replace(control, page=page)))
