"""A surface to draw on, with smooth edges. Coordinates are pixels, and a box is (x, y, width, height)."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from render.kit import text as type_
from render.kit.colours import Colour, channels, ink_on
from render.kit.fonts import Weight
from render.kit.icons import icon_mask
from render.kit.layout import Rect
from render.kit.legibility import Lettering, lettering, note
from render.kit.shapes import Point, between, path_mask, rounded_corners, rounded_mask, smooth

SHADOW = "#00000038"

_ACROSS = {"l": 0.0, "m": 0.5, "r": 1.0}
_DOWN = {"t": 0.0, "m": 0.5, "b": 1.0}


class Canvas:
    """An anchor is two letters: l, m or r, then t, m or b. For text, t is the capitals' top and b the baseline."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image

    @classmethod
    def new(cls, width: float, height: float, background: Colour | None = None) -> "Canvas":
        """Transparent without a background, as for a sprite."""
        size = (round(width), round(height))
        return cls(Image.new("RGB", size, background) if background else Image.new("RGBA", size))

    @classmethod
    def over(cls, base: Image.Image) -> "Canvas":
        """Draw on a copy of a cached picture."""
        return cls(base.copy())

    @classmethod
    def stacked(cls, strips: Sequence[Image.Image], background: Colour, above: int = 0, below: int = 0) -> "Canvas":
        """Cached strips, one under another, with a margin above and below."""
        height = above + sum(strip.height for strip in strips) + below
        canvas, y = cls.new(max(strip.width for strip in strips), height, background), above
        for strip in strips:
            canvas.paste(strip, (0, y))
            y += strip.height
        return canvas

    def paste(self, image: Image.Image, at: Point, anchor: str = "lt") -> None:
        """An opaque (RGB) image pastes several times faster than a transparent one."""
        corner = (round(at[0] - image.width * _ACROSS[anchor[0]]), round(at[1] - image.height * _DOWN[anchor[1]]))
        note(self.image, lettering(image))
        if image.mode != "RGBA":
            self.image.paste(image, corner)
        elif self.image.mode == "RGBA":
            self.image.alpha_composite(image, corner)
        else:
            self.image.paste(image, corner, image)

    def stamp(self, mask: Image.Image, x: float, y: float, colour: Colour) -> None:
        """Paint through a greyscale mask."""
        red, green, blue, alpha = channels(colour)
        if alpha < 255:
            mask = mask.point(_fading(alpha))
        if self.image.mode == "RGBA":
            layer = Image.new("RGBA", mask.size, (red, green, blue))
            layer.putalpha(mask)
            self.image.alpha_composite(layer, (round(x), round(y)))
        else:
            self.image.paste((red, green, blue), (round(x), round(y)), mask)

    def rect(
        self,
        box: Rect,
        fill: Colour | None,
        radius: float = 0,
        outline: Colour | None = None,
        width: int = 2,
        shadow: int = 0,
    ) -> None:
        """The outline lies inside the box, and a flat shadow falls `shadow` pixels below it."""
        x, y = round(box[0]), round(box[1])
        across, down = round(box[0] + box[2]) - x, round(box[1] + box[3]) - y
        if across <= 0 or down <= 0:
            return
        corner, opaque = round(radius), fill is not None and channels(fill)[3] == 255
        if shadow:
            seen = min(down, 2 * corner + shadow + 4) if opaque and across > 2 * corner + 3 else down
            self.stamp(rounded_mask(across, seen, corner), x, y + shadow + down - seen, SHADOW)
        if fill:
            self._rounded(x, y, across, down, corner, 0, fill)
        if outline:
            self._rounded(x, y, across, down, corner, width, outline)

    def _rounded(self, x: int, y: int, across: int, down: int, radius: int, ring: int, colour: Colour) -> None:
        """Painting through a mask is slow, so an opaque shape gets one only for its corners."""
        ink, is_round = channels(colour), bool(radius)
        corners = rounded_corners(across, down, radius, ring) if ink[3] == 255 else []
        if not corners:
            self.stamp(rounded_mask(across, down, radius, ring), x, y, colour)
            return
        for mask, left, top in corners if is_round else ():
            self.stamp(mask, x + left, y + top, colour)
        side, right, bottom = corners[0][0].width * is_round, x + across, y + down
        edge = ring or side
        ends = [(x + side, y, right - side, y + edge), (x + side, bottom - edge, right - side, bottom)]
        spans = [(x, x + ring), (right - ring, right)] if ring else [(x, right)]
        for part in (*ends, *((left, y + side, end, bottom - side) for left, end in spans)):
            self.image.paste(ink, part)

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None,
        outline: Colour | None = None,
        width: int = 2,
        shadow: int = 0,
    ) -> None:
        side = round(2 * radius)
        box = (round(centre[0] - radius), round(centre[1] - radius), side, side)
        self.rect(box, fill, math.ceil(radius), outline, width, shadow)

    def polygon(
        self, points: Sequence[Point], fill: Colour | None, outline: Colour | None = None, width: float = 2
    ) -> None:
        """The outline straddles the edge. In the fill's own colour it rounds the corners."""
        if fill:
            self.stamp(*path_mask(points, 0, filled=True), fill)
        if outline:
            self.line([*points, points[0]], outline, width)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
        self.stamp(*path_mask(points, width, filled=False), colour)

    def curve(self, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
        """From the first point to the last, bending towards those between."""
        self.line(smooth(points), colour, width)

    def arrow(self, start: Point, end: Point, colour: Colour, width: float = 4) -> None:
        neck = between(end, start, min(1, 3 * width / (math.dist(start, end) or 1)))
        dx, dy = (end[0] - neck[0]) * 0.6, (end[1] - neck[1]) * 0.6
        self.line([start, neck], colour, width)
        self.polygon([end, (neck[0] - dy, neck[1] + dx), (neck[0] + dy, neck[1] - dx)], colour)

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        mask = icon_mask(name, round(size))
        self.stamp(mask, centre[0] - mask.width / 2, centre[1] - mask.height / 2, colour)

    def text(
        self,
        text: str,
        at: Point,
        size: int,
        colour: Colour,
        weight: Weight = Weight.SEMIBOLD,
        anchor: str = "lm",
        fit: float | None = None,
    ) -> int:
        """One line, shrunk and then cut if it is wider than `fit`. Returns its width."""
        if fit is not None:
            text, size = type_.fit(text, size, fit, weight)
        if text.strip():
            note(self.image, Lettering((size, text), frozenset([text] * text.endswith("…"))))
        width = type_.width_of(text, size, weight)
        left = at[0] - width * _ACROSS[anchor[0]] - type_.bearing(size)
        baseline = at[1] + size * type_.CAP_HEIGHT * (1 - _DOWN[anchor[1]])
        mask = type_.text_mask(text, size, weight)
        self.stamp(mask, left, round(baseline) - mask.info["ascent"], colour)
        return width

    def paragraph(
        self,
        text: str,
        box: Rect,
        size: int,
        colour: Colour,
        weight: Weight = Weight.MEDIUM,
        anchor: str = "lt",
        leading: float = 1.25,
    ) -> int:
        """Wrapped into the box: shrunk by up to a quarter, and then cut. Returns its height."""
        x, y, width, height = box
        smallest = type_.least_size(size)
        while size > smallest and (
            len(type_.wrap(text, size, width, weight)) * size * leading > height
            or any(type_.width_of(word, size, weight) > width for word in text.split())
        ):
            size -= 1
        step = size * leading
        rows = type_.wrap(text, size, width, weight, max(1, int(height / step)))
        top = y + (height - len(rows) * step) * _DOWN[anchor[1]]
        for index, row in enumerate(rows):
            at = (x + width * _ACROSS[anchor[0]], top + (index + 0.5) * step)
            self.text(row, at, size, colour, weight, anchor[0] + "m")
        return round(len(rows) * step)

    def pill(
        self,
        text: str,
        at: Point,
        size: int,
        fill: Colour,
        anchor: str = "mm",
        ink: Colour | None = None,
        outline: Colour | None = None,
    ) -> int:
        """A short text on a badge 1.5 sizes high, which is round for one character. Returns its width."""
        height = round(size * 1.5)
        width = max(height, type_.width_of(text, size, Weight.BOLD) + round(size * 0.8))
        x, y = round(at[0] - width * _ACROSS[anchor[0]]), round(at[1] - height * _DOWN[anchor[1]])
        self.rect((x, y, width, height), fill, height, outline, max(2, size // 12))
        self.text(text, (x + width / 2, y + height / 2), size, ink or ink_on(fill), Weight.BOLD, "mm")
        return width


@lru_cache(maxsize=32)
def _fading(alpha: int) -> list[int]:
    return [level * alpha // 255 for level in range(256)]
