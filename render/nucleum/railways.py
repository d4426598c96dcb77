"""Railway spaces and the tiles on them. They lie along their link, but their letters stay upright."""

import math

from PIL import Image

from engines.nucleum.views import Colour, Rail
from render.kit import CHANGED, INK, SEATS, SMALLEST, Canvas, Point, Weight, changed_spark, ink_on, seat_mark, sprite
from render.nucleum import palette

_MIDDLE = 11
"""Half the length of the owner's band across a tile that lies face up."""
_LETTERED = 70
"""The least length of a tile that shows its edges."""


class _RailPen:
    """Draws along a space and across it, from its centre."""

    def __init__(self, direction: Point, size: Point) -> None:
        self.direction, self.half, self.side = direction, size[0] / 2, size[1] / 2
        dx, dy = map(abs, direction)
        length, width = self.half + 14, self.side + 14
        self.centre = (math.ceil(dx * length + dy * width), math.ceil(dy * length + dx * width))
        self.canvas = Canvas.new(2 * self.centre[0], 2 * self.centre[1])

    def at(self, along: float, across: float = 0) -> Point:
        dx, dy = self.direction
        return self.centre[0] + along * dx - across * dy, self.centre[1] + along * dy + across * dx

    def band(self, start: float, end: float, fill: str, inset: float = 0, radius: float = 0) -> None:
        side = self.side - inset - radius
        start, end = start + inset + radius, end - inset - radius
        corners = [self.at(start, -side), self.at(end, -side), self.at(end, side), self.at(start, side)]
        self.canvas.polygon(corners, fill, fill if radius else None, 2 * radius)

    def body(self, fill: str, outline: str, grow: float = 0) -> None:
        self.band(-self.half, self.half, outline, -grow, 7 + grow)
        self.band(-self.half, self.half, fill, 2 - grow, 5 + grow)

    def text(self, text: str, along: float, colour: str) -> None:
        self.canvas.text(text, self.at(along), SMALLEST, colour, Weight.BOLD, "mm")


@sprite
def empty_space(label: str, red: bool, direction: Point, size: Point) -> Image.Image:
    """A red one has a double rim, which shows without colour."""
    pen = _RailPen(direction, size)
    if red:
        pen.body(palette.RED_INK, palette.RED_INK, grow=3)
    pen.body(*((palette.RED_GROUND, palette.RED_INK) if red else (palette.CREAM, "#8d7a58")))
    pen.text(label, 0, palette.RED_INK if red else palette.SEPIA)
    return pen.canvas.image


@sprite
def rail_tile(rail: Rail, direction: Point, changed: bool, size: Point) -> Image.Image:
    """Face up it shows the colour of each edge, and face down or small only its owner."""
    pen, owner = _RailPen(direction, size), SEATS[rail.owner]
    if changed:
        pen.body(CHANGED, INK, grow=7)
    pen.body(owner.colour, INK)
    large = size[0] >= _LETTERED
    if large and rail.face_down:
        for sleeper in (-29, -21, 21, 29):
            pen.canvas.line([pen.at(sleeper, -9), pen.at(sleeper, 9)], owner.ink, 3)
    elif large:
        for end, side in zip(rail.ends, (-1, 1), strict=True):
            _edge(pen, end.edge, side)
    pen.canvas.paste(seat_mark(rail.owner, 27 if large and rail.face_down else 19, owner.ink, None), pen.centre, "mm")
    if changed:
        pen.canvas.paste(changed_spark(22), pen.at(0, (pen.side + 3) * (-1 if direction[0] > 0 else 1)), "mm")
    return pen.canvas.image


def _edge(pen: _RailPen, colour: Colour, side: int) -> None:
    fill = palette.COLOURS[colour]
    start, end = sorted((side * (_MIDDLE - 3), side * pen.half))
    pen.band(start, end, fill, 2, 5)
    start, end = sorted((side * (_MIDDLE - 3), side * (_MIDDLE + 8)))
    pen.band(start, end, fill, 2)
    pen.canvas.line([pen.at(side * _MIDDLE, half * (pen.side - 2)) for half in (-1, 1)], INK, 2)
    pen.text(palette.letter(colour), side * 24, ink_on(fill))
