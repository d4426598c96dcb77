"""The picture that everyone sees, and the parts of the map on their own."""

import msgspec
from PIL import Image

from render.kit import INK, WHITE, Canvas, Point, Weight, changed_spark, name_plate, sprite
from render.nucleum import palette
from render.nucleum.geography import HEIGHT, OVERVIEW, WIDTH
from render.nucleum.layout import layout_of
from render.nucleum.map import Position, paint_map
from render.nucleum.scenery import scaled
from render.nucleum.side_board import CONDITION_ICONS

_BANNER, _PLAYERS, _MARGIN = 88, 168, 20
_WINDOW = 920
"""The side of a close-up, at which a city's name still reads on a phone."""

REGIONS: dict[str, Point] = {"north-west": (0, 0), "north-east": (1, 0), "south-west": (0, 1), "south-east": (1, 1)}


class Progress(msgspec.Struct, frozen=True):
    stage: str
    met: tuple[bool, ...]
    needed: int


class Standing(msgspec.Struct, frozen=True):
    seat: int
    name: str
    vp: int
    holdings: tuple[int, int, int, int]
    """Thaler, workers, uranium and achievements."""
    deciding: bool
    changed: bool


def draw_table(position: Position, progress: Progress, standings: tuple[Standing, ...]) -> Image.Image:
    top, bottom, height = (round(y * OVERVIEW) for y in (_BANNER, _BANNER + HEIGHT, _BANNER + HEIGHT + _PLAYERS))
    canvas = Canvas(Image.new("RGB", (round(WIDTH * OVERVIEW), height), None))
    paint_map(canvas, position, (0, top), OVERVIEW)
    canvas.paste(_banner(progress), (0, 0))
    canvas.rect((0, bottom, canvas.image.width, height - bottom), palette.IRON)
    canvas.rect((0, bottom, canvas.image.width, 3), palette.BRASS)
    width = (WIDTH - _MARGIN) // len(standings)
    for standing in standings:
        canvas.paste(_player(standing, width), ((_MARGIN / 2 + standing.seat * width) * OVERVIEW, bottom + 3))
    return canvas.image


def draw_region(position: Position, region: str) -> Image.Image:
    across, down = REGIONS[region]
    canvas = Canvas.new(_WINDOW, _WINDOW, palette.IRON)
    paint_map(canvas, position, (-across * (WIDTH - _WINDOW), -down * (HEIGHT - _WINDOW)), 1)
    return canvas.image


def draw_choices(position: Position) -> Image.Image:
    """The smallest square of the map that holds the cities of every legal place, or else all of it."""
    layout, board = layout_of(position.board), position.board
    cities = {city for space in position.legal_spaces for city in board.links[board.spaces[space].link].cities}
    cities |= {city for city, town in enumerate(position.towns) if any(cell.legal for cell in town.cells)}
    corner, size = [0, 0], [WIDTH, HEIGHT]
    if cities:
        spans = [
            (
                min(layout.centres[city][axis] - layout.sizes[city][axis] / 2 for city in cities),
                max(layout.centres[city][axis] + layout.sizes[city][axis] / 2 for city in cities),
            )
            for axis in (0, 1)
        ]
        side = max(_WINDOW, *(round(high - low) + 2 * _MARGIN for low, high in spans))
        for axis, (low, high) in enumerate(spans):
            whole, size[axis] = size[axis], min(size[axis], side)
            corner[axis] = -min(whole - size[axis], max(0, round((low + high - size[axis]) / 2)))
    canvas = Canvas.new(int(size[0] * OVERVIEW), int(size[1] * OVERVIEW), palette.IRON)
    paint_map(canvas, position, (int(corner[0] * OVERVIEW), int(corner[1] * OVERVIEW)), OVERVIEW)
    return canvas.image


@sprite
def _banner(progress: Progress) -> Image.Image:
    canvas = Canvas.new(WIDTH, _BANNER, palette.IRON)
    middle = _BANNER / 2 - 1
    canvas.rect((0, _BANNER - 4, WIDTH, 4), palette.BRASS)
    canvas.icon(palette.NUCLEUM, (_MARGIN + 32, middle), 64, palette.GLOW)
    canvas.text("NUCLEUM", (_MARGIN + 76, middle), 50, palette.BRASS, Weight.BLACK)
    canvas.text(progress.stage, (420, middle), 44, WHITE, fit=380)
    left = WIDTH - _MARGIN - 66 * len(progress.met)
    canvas.text(
        f"Endgame {min(sum(progress.met), progress.needed)} of {progress.needed}",
        (left - 14, middle),
        42,
        palette.MIST,
        anchor="rm",
    )
    for index, (icon, met) in enumerate(zip(CONDITION_ICONS, progress.met, strict=True)):
        centre = (left + 33 + index * 66, middle)
        canvas.circle(centre, 29, palette.BRASS if met else palette.STEEL)
        canvas.icon(icon, centre, 38, INK if met else palette.MIST)
    return scaled(canvas.image, OVERVIEW)


@sprite
def _player(standing: Standing, width: int) -> Image.Image:
    canvas = Canvas.new(width, _PLAYERS - 4, palette.IRON)
    inner = width - 28
    canvas.rect((6, 10, width - 12, 142), palette.STEEL, 20, WHITE if standing.deciding else None, 5)
    canvas.paste(name_plate(standing.seat, standing.name, inner, 64, str(standing.vp)), (14, 18))
    for index, (icon, amount) in enumerate(zip(palette.TOKENS, standing.holdings, strict=True)):
        x = 14 + inner * (index + 0.5) / 4
        palette.token(canvas, icon, (x - 23, 115), 18)
        canvas.text(str(amount), (x - 1, 115), 40, WHITE, Weight.BOLD, fit=inner / 8 - 3)
    if standing.changed:
        canvas.paste(changed_spark(32), (width - 18, 18), "mm")
    return scaled(canvas.image, OVERVIEW)
