"""What everyone sees: each player's henchman, the hourglass and the piles."""

from math import ceil

import msgspec
from PIL import Image

from engines.nodwick.views import COLOUR, KIND, KINDS, Card, Deck, Seat
from render.kit import (
    WHITE,
    Canvas,
    Colour,
    Weight,
    changed_spark,
    grid,
    inline,
    name_plate,
    player_name,
    seat_mark,
    sprite,
)
from render.nodwick.figure import figure, paint_of, quip, under_a_sheet
from render.nodwick.palette import CHALK, CREAM, GOLD, MARGIN, MUTED, OUTLINE, PALE, ROSE, WALL, WELL, WIDTH

TILE = (456, 336)
GAP = 12
HEADER = 96
ROW = 37
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")


class Bed(msgspec.Struct, frozen=True):
    """One player's place."""

    seat: int
    name: str
    shown: Seat
    has_glass: bool
    won: bool
    fresh: tuple[int, ...]
    """The kinds that were just healed."""


class Middle(msgspec.Struct, frozen=True):
    holder: int | None
    """None once the hourglass no longer moves."""
    over: bool
    pile: int
    discards: int
    needed: int


@sprite
def _blank(zoom: int, ground: Colour) -> Image.Image:
    canvas = Canvas.new(TILE[0] * zoom, TILE[1] * zoom, WALL)
    canvas.rect((0, 0, *canvas.image.size), ground, 18 * zoom)
    return canvas.image


@sprite
def _row(box: Deck, kind: int, part: Card | None, zoom: int, ground: Colour) -> Image.Image:
    width, height, size = 244 * zoom, (ROW - 3) * zoom, 27 * zoom
    canvas = Canvas.new(width, height, ground)
    if part is None:
        canvas.rect((0, 0, width, height), None, 9 * zoom, CHALK, 2 * zoom)
        canvas.text(f"no {KINDS[kind]}", (10 * zoom, height / 2), size, MUTED, Weight.MEDIUM)
        return canvas.image
    paint, name = paint_of(box, part), f"{box.parts.henchmen[COLOUR[part]].colour.title()} {KINDS[kind]}"
    canvas.rect((0, 0, width, height), paint.fill, 9 * zoom, OUTLINE, 2 * zoom)
    canvas.text(name, (10 * zoom, height / 2), size, paint.ink, Weight.BOLD, fit=width - 42 * zoom)
    canvas.text(str(len(box.costs[part])), (width - 9 * zoom, height / 2), size, paint.ink, Weight.BLACK, "rm")
    return canvas.image


def _bed(canvas: Canvas, box: Deck, bed: Bed, left: float, top: float, zoom: int) -> None:
    def at(x: float, y: float) -> tuple[float, float]:
        return left + x * zoom, top + y * zoom

    shown, ground = bed.shown, GOLD if bed.won else CREAM
    canvas.paste(_blank(zoom, ground), at(0, 0))
    note = "? pts" if shown.points is None else f"{shown.points} pts"
    canvas.paste(name_plate(bed.seat, bed.name, (TILE[0] - 16) * zoom, 52 * zoom, note), at(8, 8))
    if shown.points is None:
        canvas.paste(under_a_sheet(400 * zoom, CREAM), at(28, 88))
    else:
        canvas.paste(figure(box, shown.body, 230 * zoom, ground), at(10, 64))
        healed = {KIND[part]: part for part in shown.body}
        for kind in range(len(KINDS)):
            canvas.paste(_row(box, kind, healed.get(kind), zoom, ground), at(202, 69 + kind * ROW))
            if kind in bed.fresh:
                canvas.paste(changed_spark(30 * zoom), at(192, 86 + kind * ROW), "mm")
    caption = quip(shown.body, bed.seat)
    if shown.place is not None:
        caption = f"Finished {ORDINALS[shown.place]}{', face down' if shown.points is None else ''}"
    if bed.won:
        canvas.text(f"{inline('trophy')} Winner!", at(14, 312), 34 * zoom, OUTLINE, Weight.BLACK)
    else:
        canvas.text(caption, at(14, 312), 26 * zoom, MUTED, Weight.SEMIBOLD, fit=300 * zoom)
    canvas.text(f"{inline('cards')} {shown.cards}", at(TILE[0] - 14, 312), 30 * zoom, OUTLINE, Weight.BOLD, "rm")
    if bed.has_glass:
        canvas.paste(glass_badge(42 * zoom), at(TILE[0] - 116, 312), "mm")


@sprite
def glass_badge(size: int) -> Image.Image:
    """It shows no level, since a picture cannot keep up with the sand."""
    canvas = Canvas.new(size, size)
    canvas.circle((size / 2, size / 2), size / 2, GOLD, OUTLINE, max(2, size // 18))
    canvas.icon("timer-sand", (size / 2, size / 2), size * 0.72, OUTLINE)
    return canvas.image


def _header(canvas: Canvas, beds: tuple[Bed, ...], middle: Middle) -> None:
    y = MARGIN + (HEADER - GAP) / 2
    canvas.paste(_shelf(), (MARGIN, MARGIN))
    if middle.holder is None:
        canvas.text("Game over" if middle.over else "Last sand!", (112, y), 42, GOLD, Weight.BLACK)
    else:
        canvas.paste(seat_mark(middle.holder, 40), (128, y), "mm")
        canvas.text(player_name(beds[middle.holder].name, middle.holder), (158, y), 38, WHITE, Weight.BOLD, fit=320)
    done = sum(bed.shown.place is not None for bed in beds)
    for x, figures in (
        (570, middle.pile),
        (715, middle.discards),
        (862, done if done > middle.needed else f"{done} of {middle.needed}"),
    ):
        canvas.text(str(figures), (x, y - 15), 36, WHITE, Weight.BLACK, "mm")


@sprite
def _shelf() -> Image.Image:
    canvas = Canvas.new(WIDTH - 2 * MARGIN, HEADER - GAP, WALL)
    canvas.rect((0, 0, *canvas.image.size), WELL, 18)
    canvas.paste(glass_badge(64), (46, canvas.image.height / 2), "mm")
    for x, label in (570, "to draw"), (715, "discards"), (862, "complete"):
        canvas.text(label, (x - MARGIN, 63), 26, PALE, Weight.SEMIBOLD, "mm")
    return canvas.image


@sprite
def _motto() -> Image.Image:
    """Fills the odd place."""
    canvas, middle = Canvas.new(*TILE, WALL), TILE[0] / 2
    canvas.rect((0, 0, *TILE), WELL, 18)
    canvas.icon("bandage", (middle, 84), 104, ROSE)
    canvas.text("Nodwick", (middle, 178), 60, CREAM, Weight.BLACK, "mm")
    canvas.paragraph(
        "There is nothing that enough tape cannot fix.", (40, 224, TILE[0] - 80, 84), 30, PALE, anchor="mt"
    )
    return canvas.image


def draw_table(box: Deck, beds: tuple[Bed, ...], middle: Middle) -> Image.Image:
    rows = ceil(len(beds) / 2)
    canvas = Canvas.new(WIDTH, 2 * MARGIN + HEADER + rows * (TILE[1] + GAP) - GAP, WALL)
    _header(canvas, beds, middle)
    for index, (left, top, _, _) in enumerate(grid((MARGIN, MARGIN + HEADER), TILE, 2 * rows, 2, GAP)):
        if index < len(beds):
            _bed(canvas, box, beds[index], left, top, 1)
        else:
            canvas.paste(_motto(), (left, top))
    return canvas.image


def draw_bed(box: Deck, bed: Bed) -> Image.Image:
    canvas = Canvas.new(WIDTH, 2 * TILE[1] + 48, WALL)
    _bed(canvas, box, bed, 24, 24, 2)
    return canvas.image
