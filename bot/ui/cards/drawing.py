"""A game's colour and pictures on a card."""

from typing import Any

from bot.tables.snapshot import Snapshot
from bot.ui.card import Card
from bot.ui.text import Formatter
from render import PAINTERS
from render.kit.chart import score_chart
from render.kit.picture import ALT_LIMIT, Painter, Picture, Scene


def painter_of(game: str) -> Painter[Any]:
    return PAINTERS[game]


def new_card(game: str) -> Card:
    return Card(painter_of(game).accent, game)


def scene_for(snapshot: Snapshot, formatter: Formatter, seat: int | None) -> Scene[Any]:
    return Scene(snapshot.state.view(seat), formatter.names, snapshot.marks(seat))


def crowns_another(snapshot: Snapshot) -> bool:
    """A game's last picture marks the best score as the winner, even that of a player who left."""
    result, by_points = snapshot.table.outcome, snapshot.state.outcome()
    return result is not None and by_points is not None and result.winners != by_points.winners


def table_picture(snapshot: Snapshot, scene: Scene[Any]) -> Picture:
    """The table as it stands, or the chart of its result where the game's own picture would contradict that."""
    if (result := snapshot.table.outcome) is not None and crowns_another(snapshot):
        return score_chart(snapshot.game.title, scene.names, result)
    return painter_of(snapshot.game.key).table(scene)


def add_picture(card: Card, formatter: Formatter, picture: Picture) -> None:
    card.picture(picture, formatter.label(picture.alt, ALT_LIMIT))
