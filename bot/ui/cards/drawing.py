"""A game's colour and pictures on a card."""

from typing import Any

from bot.tables.snapshot import Snapshot
from bot.ui.card import Card
from bot.ui.text import Formatter
from render import PAINTERS
from render.kit.picture import ALT_LIMIT, Painter, Picture, Scene


def painter_of(game: str) -> Painter[Any]:
    return PAINTERS[game]


def new_card(game: str) -> Card:
    return Card(painter_of(game).accent, game)


def scene_for(snapshot: Snapshot, formatter: Formatter, seat: int | None) -> Scene[Any]:
    return Scene(snapshot.state.view(seat), formatter.names, snapshot.marks(seat))


def add_picture(card: Card, formatter: Formatter, picture: Picture) -> None:
    card.picture(picture, formatter.label(picture.alt, ALT_LIMIT))
