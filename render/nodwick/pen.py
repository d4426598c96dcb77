"""Cartoon strokes in a figure's own coordinates."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from render.kit import SMALLEST, Canvas, Colour, Point, Weight, smooth
from render.nodwick.palette import OUTLINE

EDGE = 2.6


@dataclass(frozen=True)
class Pen:
    canvas: Canvas
    origin: Point
    scale: float
    flat: Colour | None = None
    """Draw only a silhouette, in this colour."""

    def shifted(self, across: float, down: float) -> "Pen":
        return replace(self, origin=self._place((across, down)))

    def shape(self, points: Sequence[Point], fill: Colour) -> None:
        self.canvas.polygon([*map(self._place, points)], self.flat or fill, self.flat or OUTLINE, EDGE * self.scale)

    def blob(self, points: Sequence[Point], fill: Colour) -> None:
        """A closed shape with its corners rounded off."""
        start = ((points[0][0] + points[-1][0]) / 2, (points[0][1] + points[-1][1]) / 2)
        self.shape(smooth([start, *points, start], 3), fill)

    def oval(self, centre: Point, across: float, down: float, fill: Colour) -> None:
        self.shape(arc(centre, across, down, 0, 360), fill)

    def limb(self, points: Sequence[Point], width: float, fill: Colour) -> None:
        path = [*map(self._place, smooth(points, 3))]
        self.canvas.line(path, self.flat or OUTLINE, (width + 2 * EDGE) * self.scale)
        self.canvas.line(path, self.flat or fill, width * self.scale)

    def stroke(self, points: Sequence[Point], width: float = EDGE, colour: Colour = OUTLINE) -> None:
        if not self.flat:
            self.canvas.curve([*map(self._place, points)], colour, width * self.scale)

    def dot(self, centre: Point, radius: float, colour: Colour = OUTLINE) -> None:
        if not self.flat:
            self.canvas.polygon([*map(self._place, arc(centre, radius, radius, 0, 360))], colour)

    def letter(self, text: str, centre: Point, size: float, colour: Colour) -> None:
        """Left out where it would be too small to read."""
        if not self.flat and size * self.scale >= SMALLEST:
            self.canvas.text(text, self._place(centre), round(size * self.scale), colour, Weight.BLACK, "mm")

    def _place(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale


def arc(centre: Point, across: float, down: float, start: int, end: int) -> list[Point]:
    """Degrees run clockwise from the right."""
    angles = map(math.radians, range(start, end + 1, 10))
    return [(centre[0] + across * math.cos(angle), centre[1] + down * math.sin(angle)) for angle in angles]
