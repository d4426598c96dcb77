"""The closing chart: who won, and where everyone's points came from."""

from PIL import Image

from engines.core import Outcome, count
from render.kit.canvas import Canvas
from render.kit.colours import INK, WHITE, mix
from render.kit.fonts import Weight
from render.kit.names import player_name
from render.kit.picture import Picture
from render.kit.theme import SEATS, seat_mark

_WIDTH, _MARGIN = 960, 32
_GROUND, _PANEL, _MUTED, _GOLD, _LOSS = "#1b2030", "#272e42", "#b9c1d6", "#ffd45e", "#ffb3ab"
_HEADING, _STANDING, _SOURCE = 112, 76, 68


def score_chart(title: str, names: tuple[str, ...], outcome: Outcome, heading: str = "Final scores") -> Picture:
    """A bar for each total, in rank order, over a table of the points by source."""
    standings = "; ".join(
        f"{outcome.ranks[seat]}. {names[seat]}, {count(outcome.scores[seat], 'point')}" for seat in _ranked(outcome)
    )
    alt = f"{title}: a chart of the scores by source. {standings}."
    return Picture.of(alt, _draw, title, heading, names, outcome)


def _ranked(outcome: Outcome) -> list[int]:
    return sorted(range(len(outcome.ranks)), key=outcome.ranks.__getitem__)


def _figure(points: int) -> str:
    return str(points).replace("-", "−")


def _draw(title: str, heading: str, names: tuple[str, ...], outcome: Outcome) -> Image.Image:
    table_top = _HEADING + _STANDING * len(outcome.ranks) + 16
    canvas = Canvas.new(_WIDTH, table_top + _SOURCE * (len(outcome.sources) + 1) + _MARGIN, _GROUND)
    taken = canvas.text(heading, (_WIDTH - _MARGIN, 60), 36, _MUTED, anchor="rm")
    canvas.text(title, (_MARGIN, 60), 54, WHITE, Weight.BLACK, fit=_WIDTH - 3 * _MARGIN - taken)
    for row, seat in enumerate(_ranked(outcome)):
        _standing(canvas, _HEADING + row * _STANDING, seat, names[seat], outcome)
    _sources(canvas, table_top, outcome)
    return canvas.image


def _standing(canvas: Canvas, top: int, seat: int, nickname: str, outcome: Outcome) -> None:
    middle, score, won = top + 32, outcome.scores[seat], outcome.ranks[seat] == 1
    if won:
        canvas.icon("crown", (_MARGIN + 24, middle), 52, _GOLD)
    else:
        canvas.text(str(outcome.ranks[seat]), (_MARGIN + 24, middle), 40, _MUTED, Weight.BOLD, "mm")
    canvas.paste(seat_mark(seat, 48), (_MARGIN + 88, middle), "mm")
    canvas.text(player_name(nickname, seat), (_MARGIN + 126, middle), 40, WHITE, Weight.BOLD, fit=310)
    left, room = 484, 326
    canvas.rect((left, middle - 22, room, 44), _PANEL, 10)
    canvas.rect((left, middle - 22, room * max(0, score) / max(1, *outcome.scores), 44), SEATS[seat].colour, 10)
    canvas.text(_figure(score), (_WIDTH - _MARGIN, middle), 50, _GOLD if won else WHITE, Weight.BLACK, "rm", 108)


def _sources(canvas: Canvas, top: int, outcome: Outcome) -> None:
    seats = _ranked(outcome)
    column = min(190, 600 // len(seats))
    left = _WIDTH - _MARGIN - column * len(seats)
    largest = max((abs(points) for row in outcome.points for points in row), default=0) or 1
    canvas.text("Points from", (_MARGIN + 16, top + _SOURCE / 2), 32, _MUTED, Weight.MEDIUM)
    for place, seat in enumerate(seats):
        canvas.paste(seat_mark(seat, 48), (left + (place + 0.5) * column, top + _SOURCE / 2), "mm")
    for index, source in enumerate(outcome.sources):
        y = top + (index + 1) * _SOURCE
        canvas.rect((_MARGIN, y, _WIDTH - 2 * _MARGIN, _SOURCE - 6), _PANEL, 12)
        label = (_MARGIN + 16, y, left - _MARGIN - 24, _SOURCE - 6)
        canvas.paragraph(source, label, 34, WHITE, Weight.MEDIUM, "lm", 1.0)
        best = max(row[index] for row in outcome.points)
        for place, seat in enumerate(seats):
            points, x = outcome.points[seat][index], left + place * column
            ink = _LOSS if points < 0 else _MUTED if points == 0 else _GOLD if points == best else WHITE
            weight = Weight.BLACK if points == best > 0 else Weight.MEDIUM
            canvas.text(_figure(points), (x + column / 2, y + 25), 36, ink, weight, "mm", column - 12)
            length = (column - 20) * abs(points) / largest
            canvas.rect((x + 10, y + 47, column - 20, 8), mix(_PANEL, INK, 0.6), 4)
            start = x + column - 10 - length if points < 0 else x + 10
            canvas.rect((start, y + 47, length, 8), _LOSS if points < 0 else mix(SEATS[seat].colour, WHITE, 0.2), 4)
