"""The season panel: as a ring round the moon, and unrolled into a strip."""

from PIL import Image

from engines.nocturion.views import NONE, SEASONS
from render.kit import Canvas, Point, Weight, inline, mark_changed, mix, sprite
from render.nocturion import palette
from render.nocturion.palette import BONE, INNER, MARGIN, NIGHT
from render.nocturion.pieces import token

_CELL = 48
RING = 7 * _CELL
STRIP_HEIGHT = 52
_PITCH = (INNER - 12) / 24
_OUTWARDS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def draw_ring(
    canvas: Canvas, corner: Point, spaces: tuple[int, ...], marker: int, years: tuple[int, int], *, new_year: bool
) -> None:
    """`years` are this one and the last."""
    left, top = corner
    canvas.paste(ring(spaces), corner)
    canvas.paste(_moon(*years), (left + RING / 2, top + RING / 2), "mm")
    if new_year:
        mark_changed(canvas, (left + RING / 2 - 66, top + RING / 2 - 66, 132, 132), 66, 4)
    if marker != NONE:
        x, y = _cell_centre(marker)
        canvas.paste(_marker(spaces[marker], marker // 6), (left + x, top + y), "mm")


def draw_strip(canvas: Canvas, top: int, spaces: tuple[int, ...], marker: int) -> None:
    canvas.paste(_strip(spaces), (MARGIN, top))
    if marker != NONE:
        at = (MARGIN + 6 + (marker + 0.5) * _PITCH, top + STRIP_HEIGHT / 2)
        canvas.circle(at, 28, BONE, NIGHT, 3)
        canvas.paste(token(spaces[marker], 40), at, "mm")


@sprite
def _strip(spaces: tuple[int, ...]) -> Image.Image:
    canvas = Canvas.new(INNER, STRIP_HEIGHT, NIGHT)
    for side, colour in enumerate(palette.SEASON_COLOURS):
        canvas.rect((7 + side * 6 * _PITCH, 5, 6 * _PITCH - 2, STRIP_HEIGHT - 10), colour, 21)
    for space, resource in enumerate(spaces):
        canvas.paste(token(resource, 30), (6 + (space + 0.5) * _PITCH, STRIP_HEIGHT / 2), "mm")
    return canvas.image


def _cell_centre(space: int) -> Point:
    side, step = divmod(space, 6)
    column, row = ((step, 0), (6, step), (6 - step, 6), (0, 6 - step))[side]
    return (column + 0.5) * _CELL, (row + 0.5) * _CELL


@sprite
def ring(spaces: tuple[int, ...]) -> Image.Image:
    canvas, middle = Canvas.new(RING, RING, NIGHT), RING / 2
    near, far = _CELL + 4, RING - _CELL - 4
    corners = ((near, near), (far, near), (far, far), (near, far))
    for side, season in enumerate(SEASONS):
        colour = palette.SEASON_COLOURS[side]
        (x1, y1), (x2, y2) = _cell_centre(6 * side), _cell_centre(6 * side + 5)
        band = (min(x1, x2) - 23, min(y1, y2) - 23, abs(x2 - x1) + 47, abs(y2 - y1) + 47)
        canvas.rect(band, colour, 23)
        canvas.polygon([corners[side], corners[(side + 1) % 4], (middle, middle)], mix(NIGHT, colour, 0.5))
        label = Canvas.new(173, 36)
        words = f"{inline(palette.SEASON_ICONS[side])} {season}"
        label.text(words, (86, 18), 27, BONE, Weight.BOLD, "mm")
        across, down = _OUTWARDS[side]
        turned = label.image.rotate(-90 * across, expand=True)
        canvas.paste(turned, (middle + 95 * across, middle + 95 * down), "mm")
    for space, resource in enumerate(spaces):
        canvas.paste(token(resource, 38), _cell_centre(space), "mm")
    return canvas.image


@sprite
def _moon(year: int, last_year: int) -> Image.Image:
    canvas, fill = Canvas.new(132, 132), palette.BLOOD if year == last_year else palette.PARCHMENT
    canvas.circle((66, 66), 66, fill)
    for x, y, radius in ((24, 57, 10), (107, 47, 8), (105, 78, 12), (33, 83, 6)):
        canvas.circle((x, y), radius, mix(fill, NIGHT, 0.09))
    canvas.text("Year", (66, 27), 27, NIGHT, Weight.BOLD, "mm")
    canvas.text(str(year), (66, 66), 52, NIGHT, Weight.BLACK, "mm")
    canvas.text(f"of {last_year}", (66, 104), 27, NIGHT, Weight.BOLD, "mm")
    return canvas.image


@sprite
def _marker(resource: int, side: int) -> Image.Image:
    """The season marker: a ring on its space, with a pointer outwards to the doubled block."""
    canvas, (across, down) = Canvas.new(105, 105), _OUTWARDS[side]
    tip = (53 + 44 * across, 53 + 44 * down)
    base = [(53 + 20 * across + 19 * turn * down, 53 + 20 * down + 19 * turn * across) for turn in (-1, 1)]
    canvas.circle((53, 53), 30, NIGHT)
    canvas.polygon([tip, *base], BONE, NIGHT, 4)
    canvas.circle((53, 53), 28, BONE)
    canvas.paste(token(resource, 44), (53, 53), "mm")
    return canvas.image
