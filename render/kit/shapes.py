"""Smooth-edged masks, drawn large and reduced, and the outlines of common shapes."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product

from PIL import Image, ImageDraw

from render.kit.cache import sprite

Point = tuple[float, float]

_SCALE = 4
_LARGE_AREA = 300_000
_SHADES = [round(level / 17) * 17 for level in range(256)]


def reduced(mask: Image.Image, scale: int) -> Image.Image:
    """A large mask made small. Sixteen shades look as smooth as 256, and make a much smaller file."""
    return mask.reduce(scale).point(_SHADES)


def rounded_mask(width: int, height: int, radius: int, ring: int = 0) -> Image.Image:
    """A rounded rectangle, or only a `ring` of that width inside its edge."""
    radius = min(radius, (min(width, height) + 1) // 2)
    if not (corners := rounded_corners(width, height, radius, ring)):
        return _small_rounded(width, height, radius, ring)
    mask = Image.new("L", (width, height), 0 if ring else 255)
    if ring:
        ImageDraw.Draw(mask).rectangle((0, 0, width - 1, height - 1), outline=255, width=ring)
    for corner, x, y in corners:
        mask.paste(corner, (x, y))
    return mask


def rounded_corners(width: int, height: int, radius: int, ring: int) -> list[tuple[Image.Image, int, int]]:
    """The only parts of a `rounded_mask` that need smoothing, each with its place. None if they would meet."""
    side = max(radius, ring) + 1
    if min(width, height) <= 2 * side + 1:
        return []
    places = product((0, width - side), (0, height - side))
    return [(mask, x, y) for mask, (x, y) in zip(_corners(radius, ring), places, strict=True)]


@lru_cache(maxsize=128)
def _corners(radius: int, ring: int) -> list[Image.Image]:
    side = max(radius, ring) + 1
    small = _small_rounded(2 * side + 1, 2 * side + 1, radius, ring)
    return [small.crop((x, y, x + side, y + side)) for x, y in product((0, side + 1), repeat=2)]


@sprite
def _small_rounded(width: int, height: int, radius: int, ring: int) -> Image.Image:
    mask = Image.new("L", (width * _SCALE, height * _SCALE))
    pen = ImageDraw.Draw(mask)
    for inset, ink in ((0, 255), (ring, 0)) if ring else ((0, 255),):
        if 2 * inset < min(width, height):
            edge = inset * _SCALE
            box = (edge, edge, mask.width - 1 - edge, mask.height - 1 - edge)
            pen.rounded_rectangle(box, max(0, radius - inset) * _SCALE, fill=ink)
    return mask.reduce(_SCALE)


def path_mask(points: Sequence[Point], stroke: float, *, filled: bool) -> tuple[Image.Image, int, int]:
    """A filled polygon or a line with round ends and joints, and where its top left corner belongs."""
    margin = stroke / 2 + 1
    left = math.floor(min(x for x, _ in points) - margin)
    top = math.floor(min(y for _, y in points) - margin)
    return _path(tuple((round(x - left, 2), round(y - top, 2)) for x, y in points), stroke, filled), left, top


@sprite
def _path(points: tuple[Point, ...], stroke: float, filled: bool) -> Image.Image:
    width = math.ceil(max(x for x, _ in points) + stroke / 2 + 1)
    height = math.ceil(max(y for _, y in points) + stroke / 2 + 1)
    scale = _SCALE if width * height < _LARGE_AREA else 2
    mask = Image.new("L", (width * scale, height * scale))
    pen = ImageDraw.Draw(mask)
    large = [(x * scale - 0.5, y * scale - 0.5) for x, y in points]
    if filled:
        pen.polygon(large, fill=255)
    if stroke:
        pen.line(large, fill=255, width=max(1, round(stroke * scale)))
        for point in large:
            pen.circle(point, max(0, stroke * scale - 1) / 2, fill=255)
    return mask.reduce(scale)


def regular(centre: Point, radius: float, corners: int, turn: float = 0) -> list[Point]:
    """A regular polygon with a corner at the top, turned clockwise by `turn` degrees."""
    angles = (math.radians(turn + 360 * corner / corners) for corner in range(corners))
    return [(centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)) for angle in angles]


def star(centre: Point, radius: float, points: int = 5, waist: float = 0.5) -> list[Point]:
    pairs = zip(regular(centre, radius, points), regular(centre, radius * waist, points, 180 / points), strict=True)
    return [point for pair in pairs for point in pair]


def smooth(points: Sequence[Point], rounds: int = 4) -> list[Point]:
    """A curve from the first point to the last, which bends towards those between."""
    curve = list(points)
    for _ in range(rounds):
        cuts = [between(a, b, share) for a, b in pairwise(curve) for share in (0.25, 0.75)]
        curve = [curve[0], *cuts[1:-1], curve[-1]]
    return curve


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
