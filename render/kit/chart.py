"""The closing chart: who won, and where everyone's points came from."""

from PIL import Image

from engines.core import Outcome, count
from render.kit.canvas import Canvas
from render.kit.colours import WHITE, mix
from render.kit.fonts import Weight
from render.kit.legibility import SHORTEST, SMALLEST, WIDTH
from render.kit.names import player_name
from render.kit.picture import Picture
from render.kit.theme import SEATS, seat_mark

_GROUND, _PANEL, _MUTED, _GOLD, _LOSS = "#1b2030", "#272e42", "#b9c1d6", "#ffd45e", "#ffb3ab"
_MARGIN, _HEADING = 20, 76
_ROOM = WIDTH - _HEADING - _MARGIN
_STANDING = 1.25
"""A standing's height, in rows of the table."""
_LEAST_ROW, _MOST_ROW = 42, 72

_Row = tuple[str, tuple[int, ...]]
"""A source, and its points by seat."""


def score_chart(title: str, names: tuple[str, ...], outcome: Outcome, heading: str = "Final scores") -> Picture:
    """A bar for each total, in rank order, over a table of the points by source."""
    standings = "; ".join(
        f"{outcome.ranks[seat]}. {names[seat]}, {count(outcome.scores[seat], 'point')}" for seat in _ranked(outcome)
    )
    sources = "; ".join(
        f"{source} {', '.join(str(points[seat]) for seat in _ranked(outcome))}" for source, points in _rows(outcome)
    )
    alt = f"{title}: a chart of the scores. {standings}. By source, in that order: {sources}."
    return Picture.of(alt, _draw, title, heading, names, outcome)


def _ranked(outcome: Outcome) -> list[int]:
    return sorted(range(len(outcome.ranks)), key=outcome.ranks.__getitem__)


def _rows(outcome: Outcome) -> list[_Row]:
    """Where there are more sources than can be read, the smallest share a row."""
    rows = list(zip(outcome.sources, zip(*outcome.points, strict=True), strict=True))
    most = int(_ROOM / _LEAST_ROW - _STANDING * len(outcome.ranks)) - 1
    if len(rows) <= most:
        return rows
    smallest = sorted(rows, key=lambda row: -sum(map(abs, row[1])))[most - 1 :]
    rest = tuple(map(sum, zip(*(points for _, points in smallest), strict=True)))
    return [*(row for row in rows if row not in smallest), ("All the rest", rest)]


def _figure(points: int) -> str:
    return str(points).replace("-", "−")


def _draw(title: str, heading: str, names: tuple[str, ...], outcome: Outcome) -> Image.Image:
    rows, seats = _rows(outcome), _ranked(outcome)
    lines = _STANDING * len(seats) + len(rows) + 1
    row = max(min(_MOST_ROW, _ROOM / lines), (SHORTEST - _HEADING - _MARGIN) / lines)
    canvas = Canvas.new(WIDTH, _HEADING + row * lines + _MARGIN, _GROUND)
    taken = canvas.text(heading, (WIDTH - _MARGIN, 40), 33, _MUTED, anchor="rm")
    canvas.text(title, (_MARGIN, 40), 45, WHITE, Weight.BLACK, fit=WIDTH - 3 * _MARGIN - taken)
    for place, seat in enumerate(seats):
        middle = _HEADING + (place + 0.5) * row * _STANDING
        _standing(canvas, middle, min(56, round(row)), seat, names[seat], outcome)
    _sources(canvas, _HEADING + len(seats) * row * _STANDING, row, rows, seats)
    return canvas.image


def _standing(canvas: Canvas, middle: float, height: int, seat: int, nickname: str, outcome: Outcome) -> None:
    score, won, size = outcome.scores[seat], outcome.ranks[seat] == 1, round(height * 0.78)
    if won:
        canvas.icon("crown", (_MARGIN + 24, middle), height, _GOLD)
    else:
        canvas.text(str(outcome.ranks[seat]), (_MARGIN + 24, middle), size, _MUTED, Weight.BOLD, "mm")
    canvas.paste(seat_mark(seat, height - 4), (_MARGIN + 88, middle), "mm")
    canvas.text(player_name(nickname, seat), (_MARGIN + 126, middle), size, WHITE, Weight.BOLD, fit=290)
    left, room, top = 448, 270, middle - size / 2
    canvas.rect((left, top, room, size), _PANEL, 10)
    canvas.rect((left, top, room * max(0, score) / max(1, *outcome.scores), size), SEATS[seat].colour, 10)
    canvas.text(_figure(score), (WIDTH - _MARGIN, middle), size + 6, _GOLD if won else WHITE, Weight.BLACK, "rm", 104)


def _sources(canvas: Canvas, top: float, row: float, rows: list[_Row], seats: list[int]) -> None:
    """The best of each row stands on a plate, so that it shows without colour."""
    column, size = min(170, 528 // len(seats)), max(SMALLEST, min(39, round(row * 0.72)))
    left = WIDTH - _MARGIN - column * len(seats)
    canvas.text("Points from", (_MARGIN + 14, top + row / 2), SMALLEST + 3, _MUTED, Weight.MEDIUM)
    for place, seat in enumerate(seats):
        canvas.paste(seat_mark(seat, min(48, round(row) - 6)), (left + (place + 0.5) * column, top + row / 2), "mm")
    for index, (source, by_seat) in enumerate(rows, 1):
        y, height = top + index * row, row - 4
        canvas.rect((_MARGIN, y, WIDTH - 2 * _MARGIN, height), _PANEL, 10)
        canvas.text(source, (_MARGIN + 14, y + height / 2), size, WHITE, Weight.MEDIUM, fit=left - _MARGIN - 18)
        for place, seat in enumerate(seats):
            points, x = by_seat[seat], left + place * column
            if best := points == max(by_seat) > max(0, min(by_seat)):
                canvas.rect((x + 4, y + 3, column - 8, height - 6), mix(_PANEL, WHITE, 0.16), 8)
            ink = _LOSS if points < 0 else _MUTED if points == 0 else _GOLD if best else WHITE
            weight = Weight.BLACK if best else Weight.MEDIUM
            canvas.text(_figure(points), (x + column / 2, y + height / 2), size, ink, weight, "mm", column - 12)
