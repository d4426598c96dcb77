"""A review's graph: each player's chance of winning as a band, with the turning points and the viewer's decisions."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from math import dist
from statistics import fmean
from string import ascii_uppercase
from typing import NamedTuple

from PIL import Image

from engines.core import fill
from render.kit.canvas import Canvas
from render.kit.colours import INK, WHITE, faded, mix
from render.kit.fonts import Weight
from render.kit.legibility import SMALLEST, WIDTH
from render.kit.names import player_name
from render.kit.picture import Picture
from render.kit.shapes import Point, smooth
from render.kit.text import width_of
from render.kit.theme import SEATS, seat_mark

BEST = "Best"
"""The label of the pin that shows a thumb."""

_GROUND, _PANEL, _MUTED = "#1b2030", "#272e42", "#b9c1d6"
_MARGIN, _LEFT, _RIGHT = 20, 96, WIDTH - 20
_PLOT, _LEGEND_ROW, _SWING_ROW = 400, 46, 54
_PIN, _MARK = 25, 40


class Swing(NamedTuple):
    time: float
    seat: int
    rise: int
    """In hundredths."""
    text: str


class Pin(NamedTuple):
    time: float
    label: str


class Chart(NamedTuple):
    times: tuple[float, ...]
    stages: tuple[str, ...]
    chances: tuple[tuple[int, ...], ...]
    """These three are by reading. The last is the result."""
    swings: tuple[Swing, ...]
    pins: tuple[Pin, ...]
    viewer: int
    """Their band is the lowest, so that the scale shows its height."""
    steadied: bool
    """Each reading is averaged with its neighbours, since chances wobble with whose turn it is."""


def chances_graph(alt: str, names: tuple[str, ...], chart: Chart) -> Picture:
    return Picture.of(alt, _draw, names, chart)


class _Plot:
    def __init__(self, chart: Chart, top: int) -> None:
        self.chart, self.top, self.bottom = chart, top, top + _PLOT
        players = len(chart.chances[0])
        self.seats = [(chart.viewer + offset) % players for offset in range(players)]
        rows = _steadied(chart.chances, (players + 1) // 2 * chart.steadied)
        self.xs = [self.x(time) for time in chart.times]
        if len(rows) == 1 or self.xs[-1] < _RIGHT:
            self.xs, rows = [*self.xs, _RIGHT], [*rows, rows[-1]]
        stacked = [[0.0, *accumulate(row[seat] / (sum(row) or 1) for seat in self.seats)] for row in rows]
        self.edges = [[self.bottom - _PLOT * row[edge] for row in stacked] for edge in range(players + 1)]
        """From the lowest: by reading, its y."""

    def x(self, time: float) -> float:
        first, last = self.chart.times[0], self.chart.times[-1]
        return _LEFT + (_RIGHT - _LEFT) * (time - first) / ((last - first) or 1)

    def y(self, edge: int, x: float) -> float:
        after = min(max(1, bisect_right(self.xs, x)), len(self.xs) - 1)
        (left, right), (start, end) = self.xs[after - 1 : after + 1], self.edges[edge][after - 1 : after + 1]
        return start + (end - start) * min(1.0, max(0.0, (x - left) / ((right - left) or 1)))

    def outline(self, edge: int) -> list[Point]:
        return smooth(list(zip(self.xs, self.edges[edge], strict=True)), 2)


def _steadied(chances: Sequence[Sequence[int]], reach: int) -> list[Sequence[float]]:
    played = chances[:-1]
    rows: list[Sequence[float]] = []
    for index in range(len(played)):
        near = range(max(0, index - reach), min(len(played), index + reach + 1))
        weights = [reach + 1 - abs(each - index) for each in near]
        rows.append([fmean(column, weights) for column in zip(*(played[each] for each in near), strict=True)])
    return [*rows, chances[-1]]


def _draw(names: tuple[str, ...], chart: Chart) -> Image.Image:
    columns = 3 if len(names) in (3, 5, 6) else 2 if len(names) == 2 else 4
    top = 76 + _LEGEND_ROW * -(-len(names) // columns) + (52 if chart.swings else 20)
    plot = _Plot(chart, top)
    canvas = Canvas.new(WIDTH, plot.bottom + 56 + _SWING_ROW * len(chart.swings) + 10, _GROUND)
    canvas.text("Chances of winning", (_MARGIN, 40), 42, WHITE, Weight.BLACK)
    room = (WIDTH - 2 * _MARGIN) / columns
    for seat, nickname in enumerate(names):
        x, y = _MARGIN + room * (seat % columns), 76 + _LEGEND_ROW * (seat // columns + 0.5)
        canvas.paste(seat_mark(seat, 36), (x, y), "lm")
        canvas.text(player_name(nickname, seat), (x + 44, y), 31, WHITE, fit=room - 52)
    _bands(canvas, plot)
    _scales(canvas, plot)
    _swings(canvas, plot, names)
    pins = _pin_places(plot)
    _marks(canvas, plot, pins)
    for pin, place in zip(chart.pins, pins, strict=True):
        _pin(canvas, plot, pin, place)
    return canvas.image


def _bands(canvas: Canvas, plot: _Plot) -> None:
    floor = [(_RIGHT, plot.bottom), (_LEFT, plot.bottom)]
    for edge, seat in reversed(list(enumerate(plot.seats, 1))):
        canvas.polygon([*plot.outline(edge), *floor], mix(SEATS[seat].colour, _GROUND, 0.12))
    for quarter in (1, 2, 3):
        canvas.rect((_LEFT, plot.top + _PLOT * quarter / 4 - 1, _RIGHT - _LEFT, 2), faded(_GROUND, 0.22))
    for edge in range(1, len(plot.seats)):
        canvas.line(plot.outline(edge), _GROUND, 5)


def _scales(canvas: Canvas, plot: _Plot) -> None:
    for text, y, anchor in ("100%", plot.top, "rt"), ("50%", plot.top + _PLOT / 2, "rm"), ("0", plot.bottom, "rb"):
        canvas.text(text, (_LEFT - 10, y), SMALLEST, _MUTED, Weight.MEDIUM, anchor)
    free_from, stages = 0.0, plot.chart.stages
    for index, (x, stage) in enumerate(zip(plot.xs, stages[:-1], strict=False)):
        width = width_of(stage, SMALLEST, Weight.MEDIUM)
        begins = index == 0 or stage != stages[index - 1]
        if begins and free_from <= x <= _RIGHT - width - 8 and width < 150:
            canvas.rect((x, plot.bottom, 2, 36), _MUTED)
            canvas.text(stage, (x + 8, plot.bottom + 25), SMALLEST, _MUTED, Weight.MEDIUM)
            free_from = x + width + 32


def _swings(canvas: Canvas, plot: _Plot, names: tuple[str, ...]) -> None:
    free_from = 0.0
    for index, (letter, swing) in enumerate(zip(ascii_uppercase, plot.chart.swings, strict=False)):
        x, y = plot.x(swing.time), plot.bottom + 54 + _SWING_ROW * index
        for dash in range(plot.top, plot.bottom, 20):
            canvas.rect((x - 3, dash, 6, 13), INK, 2)
            canvas.rect((x - 2, dash + 1, 4, 11), WHITE)
        x = max(free_from, min(x, _RIGHT - 44 * (len(plot.chart.swings) - index - 1) - 2))
        _flag(canvas, letter, (x, plot.top - 22))
        free_from, middle = x + 44, y + (_SWING_ROW - 6) / 2
        canvas.rect((_MARGIN, y, WIDTH - 2 * _MARGIN, _SWING_ROW - 6), _PANEL, 10)
        _flag(canvas, letter, (_MARGIN + 26, middle))
        canvas.paste(seat_mark(swing.seat, 34), (_MARGIN + 74, middle), "mm")
        canvas.text(f"+{swing.rise}%", (_MARGIN + 98, middle), 29, WHITE, Weight.BOLD)
        text = fill(swing.text, lambda seat: player_name(names[seat], seat))
        canvas.text(text, (_MARGIN + 198, middle), 29, _MUTED, Weight.MEDIUM, fit=WIDTH - 2 * _MARGIN - 208)


def _flag(canvas: Canvas, letter: str, at: Point) -> None:
    canvas.rect((at[0] - 19, at[1] - 19, 38, 38), _MUTED, 8)
    canvas.text(letter, at, 28, INK, Weight.BLACK, "mm")


def _pin_places(plot: _Plot) -> list[Point]:
    """Each stands above its point on the viewer's edge, or where there is room nearby."""
    places: list[Point] = []
    for pin in plot.chart.pins:
        x = plot.x(pin.time)
        y, x = plot.y(1, x), min(max(x, _LEFT + _PIN), _RIGHT - _PIN)
        heights = (y + sign * (50 + 56 * step) for step in range(6) for sign in (-1, 1))
        inside = [(x, each) for each in heights if plot.top + _PIN <= each <= plot.bottom - _PIN]
        places.append(next((at for at in inside if all(dist(at, other) > 2 * _PIN + 4 for other in places)), inside[0]))
    return places


def _pin(canvas: Canvas, plot: _Plot, pin: Pin, place: Point) -> None:
    foot = plot.x(pin.time), plot.y(1, plot.x(pin.time))
    canvas.line([foot, place], INK, 9)
    canvas.circle(foot, 10, WHITE, INK, 3)
    canvas.line([foot, place], WHITE, 4)
    if pin.label == BEST:
        canvas.circle(place, _PIN, INK, WHITE, 3)
        canvas.icon("thumb-up", (place[0], place[1] - 1), 30, WHITE)
    else:
        canvas.circle(place, _PIN, WHITE, INK, 3)
        canvas.text(pin.label, place, 32, INK, Weight.BLACK, "mm")


def _marks(canvas: Canvas, plot: _Plot, pins: Sequence[Point]) -> None:
    """Each band shows its seat's shape in each third of the game, where it is thickest, so that it needs no colour."""
    lines = [plot.x(swing.time) for swing in plot.chart.swings] + [x for x, _ in pins]
    third = (_RIGHT - _LEFT) // 3
    for edge, seat in enumerate(plot.seats):
        for left in range(_LEFT, _RIGHT - third + 1, third):
            places = []
            for x in range(left + _MARK, left + third - _MARK, 6):
                low = min(plot.y(edge, x + side) for side in (-_MARK / 2, 0, _MARK / 2))
                high = max(plot.y(edge + 1, x + side) for side in (-_MARK / 2, 0, _MARK / 2))
                at = x, (low + high) / 2
                if all(dist(at, pin) > _PIN + _MARK * 0.7 for pin in pins) and all(abs(x - y) > 24 for y in lines):
                    places.append((min(low - high, 2 * _MARK), -abs(x - left - third / 2), at))
            room, _, at = max(places, default=(0, 0, (0, 0)))
            if room > _MARK * 0.7:
                canvas.paste(seat_mark(seat, min(_MARK, round(room) - 4), SEATS[seat].ink, None), at, "mm")
