"""Railway spaces and the tiles on them. They lie along their link, but their letters stay upright."""

import math

from PIL import Image

from engines.nucleum.views import RED_COST, Colour, Rail
from render.kit import CHANGED, INK, SEATS, Canvas, Point, Weight, changed_spark, ink_on, seat_mark, sprite
from render.nucleum import palette
from render.nucleum.layout import RAIL_LENGTH, RAIL_WIDTH

_HALF = RAIL_LENGTH / 2
_MIDDLE = 13
"""Half the length of the owner's band across a tile that lies face up."""


class _RailPen:
    """Draws in unscaled pixels along a space and across it, from its centre."""

    def __init__(self, direction: Point, scale: float) -> None:
        self.direction, self.scale = direction, scale
        dx, dy = map(abs, direction)
        length, width = (_HALF + 12) * scale, (RAIL_WIDTH / 2 + 12) * scale
        self.centre = (math.ceil(dx * length + dy * width), math.ceil(dy * length + dx * width))
        self.canvas = Canvas.new(2 * self.centre[0], 2 * self.centre[1])

    def at(self, along: float, across: float = 0) -> Point:
        dx, dy = (each * self.scale for each in self.direction)
        return self.centre[0] + along * dx - across * dy, self.centre[1] + along * dy + across * dx

    def band(self, start: float, end: float, fill: str, inset: float = 0, radius: float = 0) -> None:
        side = RAIL_WIDTH / 2 - inset - radius
        start, end = start + inset + radius, end - inset - radius
        corners = [self.at(start, -side), self.at(end, -side), self.at(end, side), self.at(start, side)]
        self.canvas.polygon(corners, fill, fill if radius else None, 2 * radius * self.scale)

    def body(self, fill: str, outline: str, grow: float = 0) -> None:
        self.band(-_HALF, _HALF, outline, -grow, 7 + grow)
        self.band(-_HALF, _HALF, fill, 2 - grow, 5 + grow)

    def text(self, text: str, along: float, size: int, colour: str) -> None:
        self.canvas.text(text, self.at(along), round(size * self.scale), colour, Weight.BLACK, "mm")


@sprite
def empty_space(label: str, red: bool, direction: Point) -> Image.Image:
    pen = _RailPen(direction, 1)
    if red:
        pen.body(palette.RED_GROUND, palette.RED_INK)
        pen.text(label, -17, 19, palette.RED_INK)
        pen.text(f"+{RED_COST}", 17, 19, palette.RED_INK)
    else:
        pen.body(palette.CREAM, "#8d7a58")
        pen.text(label, 0, 20, palette.SEPIA)
    return pen.canvas.image


@sprite
def rail_tile(rail: Rail, direction: Point, changed: bool, scale: float = 1) -> Image.Image:
    """Face up it shows the colour of each edge, and face down only its owner."""
    pen, owner = _RailPen(direction, scale), SEATS[rail.owner]
    if changed:
        pen.body(CHANGED, INK, grow=7)
    pen.body(owner.colour, INK)
    if rail.face_down:
        for sleeper in (-29, -21, 21, 29):
            pen.canvas.line([pen.at(sleeper, -9), pen.at(sleeper, 9)], owner.ink, 3 * scale)
    else:
        for end, side in zip(rail.ends, (-1, 1), strict=True):
            _edge(pen, end.edge, side)
    mark = seat_mark(rail.owner, round((27 if rail.face_down else 21) * scale), owner.ink, None)
    pen.canvas.paste(mark, pen.centre, "mm")
    if changed:
        pen.canvas.paste(changed_spark(round(22 * scale)), pen.at(0, -20 if direction[0] > 0 else 20), "mm")
    return pen.canvas.image


def _edge(pen: _RailPen, colour: Colour, side: int) -> None:
    fill = palette.COLOURS[colour]
    start, end = sorted((side * (_MIDDLE - 3), side * _HALF))
    pen.band(start, end, fill, 2, 5)
    start, end = sorted((side * (_MIDDLE - 3), side * (_MIDDLE + 8)))
    pen.band(start, end, fill, 2)
    across = [pen.at(side * _MIDDLE, half * (RAIL_WIDTH / 2 - 2)) for half in (-1, 1)]
    pen.canvas.line(across, INK, 2 * pen.scale)
    pen.text(palette.letter(colour), side * 25, 18, ink_on(fill))
