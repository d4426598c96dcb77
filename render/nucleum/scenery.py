"""The parts of the map that never change: the land, the links and the key."""

import math
from itertools import pairwise

from PIL import Image

from engines.core import Rng
from engines.nucleum.views import Board
from render.kit import INK, SMALLEST, Canvas, Point, Weight, between, mix, smooth, sprite, width_of
from render.nucleum import palette
from render.nucleum.geography import BORDER, ELBE, WIDTH
from render.nucleum.geometry import to_segment
from render.nucleum.layout import CLOSE, Layout, Plan, layout_of
from render.nucleum.railways import empty_space

SAXONY, BOHEMIA, _LETTERING = "#e9dcba", "#d5d8b0", "#4a3b25"
_WATER, _FRONTIER, _TRACK, _ROCK, _FOREST = "#a5c6cf", "#b49c78", "#8d7a58", "#b7a888", "#a9b88a"


@sprite
def scenery(board: Board, plan: Plan) -> Image.Image:
    layout, (width, height), scale = layout_of(board, plan), plan.size, plan.size[0] / WIDTH
    canvas = Canvas.new(width, height, SAXONY)
    border, river = (smooth([(x * scale, y * scale) for x, y in line], 3) for line in (BORDER, ELBE))
    canvas.polygon([*border, (width + 20, height), (-20, height)], BOHEMIA)
    for start, end in pairwise(border):
        canvas.circle(between(start, end, 0.5), 3, _FRONTIER)
    canvas.line(river, _WATER, 11 * scale)
    taken = list(river)
    if plan == CLOSE:
        taken += _region(canvas, layout, "S A X O N Y", (250, 450))
        taken += _region(canvas, layout, "B O H E M I A", (800, 1220))
        _key(canvas, board, layout.centres[-1], layout.sizes[-1])
    _landscape(canvas, layout, taken, border[::8])
    for route in layout.routes:
        if route.spaces:
            canvas.line(layout.segment(route), _TRACK, 4)
        else:
            _import_rail(canvas, *layout.segment(route))
    for space, spot in zip(board.spaces, layout.spaces(), strict=True):
        canvas.paste(empty_space(space.tag * (plan == CLOSE), space.red, spot.direction, plan.rail), spot.centre, "mm")
    # Fewer colours make a smaller file.
    return canvas.image.quantize(256, Image.Quantize.FASTOCTREE).convert("RGB")


def _region(canvas: Canvas, layout: Layout, name: str, near: Point) -> list[Point]:
    """Writes the name in the nearest gap, if there is one, and returns the points that it covers."""
    half = width_of(name, 28, Weight.BOLD) // 2
    nearby = ((near[0] + dx, near[1] + dy) for dx in range(-160, 161, 20) for dy in range(-160, 161, 20))
    for x, y in sorted(nearby, key=lambda point: math.dist(point, near)):
        covered = [(x + dx, y) for dx in range(-half, half + 15, 15)]
        if (
            half + 20 < x < WIDTH - half - 20
            and y < layout.plan.size[1] - 30
            and all(layout.clearance(p) > 24 for p in covered)
        ):
            canvas.text(name, (x, y), 28, _LETTERING, Weight.BOLD, "mm")
            return covered
    return []


def _landscape(canvas: Canvas, layout: Layout, taken: list[Point], border: list[Point]) -> None:
    """Peaks along the border and a few woods, wherever they hide nothing."""
    rng = Rng.seeded("landscape")
    for row, top in enumerate(range(40, layout.plan.size[1] - 20, 34)):
        for left in range(30 + row % 2 * 24, layout.plan.size[0] - 30, 48):
            x, y = point = (left + rng.below(17) - 8, top + rng.below(13) - 6)
            highland = min(to_segment(point, stretch) for stretch in pairwise(border)) < 75
            wooded = math.sin(x / 83 + 1) + math.sin(y / 67 + x / 190) > 1.05
            if not (highland or wooded) or layout.clearance(point) < 24:
                continue
            if all(math.dist(point, other) > 32 for other in taken):
                canvas.paste(_peak(30 + 7 * rng.below(3)) if highland else _trees(), point, "mm")


@sprite
def _peak(width: int) -> Image.Image:
    height = width * 0.72
    canvas = Canvas.new(width, height)
    canvas.polygon([(0, height), (width / 2, 0), (width, height)], mix(_ROCK, SAXONY, 0.5))
    canvas.polygon([(width * 0.6, height), (width / 2, 0), (width, height)], _ROCK)
    return canvas.image


@sprite
def _trees() -> Image.Image:
    canvas = Canvas.new(44, 34)
    canvas.icon("pine-tree", (14, 15), 28, _FOREST)
    canvas.icon("pine-tree", (32, 21), 22, _FOREST)
    return canvas.image


def _import_rail(canvas: Canvas, start: Point, end: Point) -> None:
    dots = round(math.dist(start, end) / 15)
    for dot in range(dots):
        canvas.circle(between(start, end, dot / dots), 4.5, palette.RIVET)


def _key(canvas: Canvas, board: Board, centre: Point, size: Point) -> None:
    """What inaugurating a line pays."""
    rewards = sorted({(len(link.spaces), link.steps, link.per_railway) for link in board.links if link.steps})
    if not rewards:
        return
    width, height = size[0], 80 + 34 * len(rewards)
    left, top = centre[0] - width / 2, centre[1] + size[1] / 2 - height
    canvas.rect((left, top, width, height), palette.CREAM, 10, palette.SEPIA)
    canvas.text("A full line gives", (centre[0], top + 22), SMALLEST, INK, Weight.BOLD, "mm")
    canvas.text("VP income", (centre[0], top + 52), SMALLEST, INK, Weight.BOLD, "mm")
    for row, (spaces, steps, per_railway) in enumerate(rewards):
        y = top + 88 + row * 34
        for space in range(spaces):
            canvas.rect((left + 12 + space * 21, y - 7, 18, 14), palette.SEPIA, 3)
        canvas.text(f"+{steps}" + " a tile" * per_railway, (left + width - 12, y), SMALLEST, INK, anchor="rm")
