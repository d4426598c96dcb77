"""What looks the same in every game: the seats, the mark on what changed, and the tag on what can be chosen."""

import math
from typing import NamedTuple

from PIL import Image

from render.kit.cache import sprite
from render.kit.canvas import Canvas
from render.kit.colours import INK, WHITE, Colour, ink_on
from render.kit.fonts import Weight
from render.kit.layout import Rect
from render.kit.legibility import Lettering, note
from render.kit.names import player_name
from render.kit.shapes import Point, regular, star
from render.kit.text import width_of

CHANGED = "#19e3e3"
"""Cyan, which no seat has."""


class SeatStyle(NamedTuple):
    name: str
    shape: str
    colour: Colour
    emoji: str

    @property
    def ink(self) -> Colour:
        return ink_on(self.colour)


# The shades differ in lightness as well as in hue, so that they stay apart for colour-blind players.
SEATS = (
    SeatStyle("red", "triangle", "#c62828", "🔺"),
    SeatStyle("blue", "square", "#1f6fd6", "🟦"),
    SeatStyle("yellow", "star", "#fbd93d", "⭐"),
    SeatStyle("green", "heart", "#3dbb84", "💚"),
    SeatStyle("orange", "diamond", "#f28a1e", "🔶"),
    SeatStyle("purple", "circle", "#62308f", "🟣"),
)


def seat_shape(seat: int, centre: Point, radius: float) -> list[Point]:
    """The outline of a seat's shape, which fits a square of twice the radius."""
    x, y = centre
    match SEATS[seat].shape:
        case "triangle":
            return [(x, y - 0.92 * radius), (x + radius, y + 0.82 * radius), (x - radius, y + 0.82 * radius)]
        case "square":
            return regular(centre, 1.16 * radius, 4, 45)
        case "star":
            return star((x, y + 0.08 * radius), 1.05 * radius, waist=0.52)
        case "heart":
            return [(x + radius * across, y + radius * down) for across, down in map(_heart, range(0, 360, 6))]
        case "diamond":
            return regular(centre, radius, 4)
        case _:
            return regular(centre, 0.9 * radius, 48)


def _heart(degrees: int) -> Point:
    t = math.radians(degrees)
    rise = 13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)
    return 0.97 * math.sin(t) ** 3, -(rise + 2.2) / 15.5


@sprite
def seat_mark(seat: int, size: int, fill: Colour | None = None, edge: Colour | None = WHITE) -> Image.Image:
    """The seat's shape in its colour. The edge sets it off from a dark ground; on a light one, pass `edge=INK`."""
    canvas = Canvas.new(size, size)
    rim = max(1.5, size / 14) if edge else 0
    points = seat_shape(seat, (size / 2, size / 2), size / 2 - rim - 0.5)
    if edge:
        canvas.polygon(points, edge, edge, 2 * rim)
    canvas.polygon(points, fill or SEATS[seat].colour)
    return canvas.image


@sprite
def name_plate(seat: int, nickname: str, width: int, height: int, figure: str = "") -> Image.Image:
    """A bar in the seat's colour with its shape, its name and, at the right, a figure such as the score."""
    style, size = SEATS[seat], round(height * 0.56)
    canvas = Canvas.new(width, height)
    canvas.rect((0, 0, width, height), style.colour, height * 0.24)
    canvas.paste(seat_mark(seat, round(height * 0.62), style.ink, None), (height * 0.54, height / 2), "mm")
    right = width - height * 0.28
    if figure:
        right -= canvas.text(figure, (right, height / 2), size, style.ink, Weight.BLACK, "rm") + height * 0.25
    canvas.text(player_name(nickname, seat), (height, height / 2), size, style.ink, Weight.BOLD, fit=right - height)
    return canvas.image


@sprite
def tag(label: str, size: int) -> Image.Image:
    """Says "you can choose this", with the label that the button has. It reads on any ground, and in greyscale."""
    rim = max(2, size // 9)
    height = round(size * 1.3) + 4 * rim
    width = max(height, width_of(label, size, Weight.BLACK) + round(size * 0.5) + 4 * rim)
    canvas = Canvas.new(width, height)
    canvas.rect((0, 0, width, height), INK, size * 0.45)
    canvas.rect((rim, rim, width - 2 * rim, height - 2 * rim), WHITE, size * 0.45 - rim)
    canvas.text(label, (width / 2, height / 2), size, INK, Weight.BLACK, "mm")
    note(canvas.image, Lettering(tags=frozenset([label])))
    return canvas.image


@sprite
def changed_spark(size: int) -> Image.Image:
    """The badge of `mark_changed`, for a thing that is too small to frame."""
    canvas = Canvas.new(size, size)
    canvas.circle((size / 2, size / 2), size / 2, CHANGED, INK, max(2, size // 14))
    canvas.polygon(star((size / 2, size / 2), size * 0.36, 4, 0.38), INK)
    return canvas.image


@sprite
def _changed_frame(width: int, height: int, radius: int, stroke: int) -> Image.Image:
    canvas = Canvas.new(width + 2 * stroke + 4, height + 2 * stroke + 4)
    canvas.rect((0, 0, *canvas.image.size), None, radius + stroke + 2, INK, stroke + 3)
    canvas.rect((2, 2, width + 2 * stroke, height + 2 * stroke), None, radius + stroke, CHANGED, stroke)
    return canvas.image


def mark_changed(canvas: Canvas, box: Rect, radius: float = 12, stroke: int = 5) -> None:
    """Says "this changed since you last acted": a frame just outside the box, with a spark on its top right corner."""
    x, y, width, height = box
    frame = _changed_frame(round(width), round(height), round(radius), stroke)
    canvas.paste(frame, (x - stroke - 2, y - stroke - 2))
    inset = min(radius, width / 2, height / 2) * 0.3
    canvas.paste(changed_spark(stroke * 6), (x + width - inset, y + inset), "mm")
