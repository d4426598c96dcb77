"""What everyone sees: each player's henchman, the hourglass and the piles."""

import msgspec
from PIL import Image

from engines.nodwick.views import COLOUR, KIND, KINDS, Card, Deck, Seat
from render.kit import (
    SHORTEST,
    WHITE,
    WIDTH,
    Canvas,
    Colour,
    Rect,
    Weight,
    changed_spark,
    inline,
    name_plate,
    split,
    sprite,
    width_of,
)
from render.nodwick.figure import figure, paint_of, quip, under_a_sheet
from render.nodwick.palette import CHALK, CREAM, GOLD, MARGIN, MUTED, OUTLINE, PALE, ROSE, WALL, WELL
from render.nodwick.symbols import badge

HEADER = 48
PLATE = 48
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
    phase: str
    """Empty while the hourglass goes round."""
    pile: int
    discards: int
    needed: int


@sprite
def _row(box: Deck, kind: int, part: Card | None, width: int, height: int, ground: Colour) -> Image.Image:
    """A narrow row has its colour's letter, and a wide one its colour's name and its points."""
    canvas, size, y = Canvas.new(width, height, ground), max(27, round(height * 0.6)), height / 2 - 1
    if part is None:
        canvas.rect((0, 0, width, height), None, 8, CHALK, 2)
        canvas.text(KINDS[kind].value, (7, y), size, MUTED, Weight.MEDIUM)
        return canvas.image
    paint, is_wide = paint_of(box, part), width > width_of("Orange spleen 5", size, Weight.BOLD) + 14
    name = f"{box.parts.henchmen[COLOUR[part]].colour.title()} {KINDS[kind]}" if is_wide else KINDS[kind].value
    canvas.rect((0, 0, width, height), paint.fill, 8, OUTLINE, 1)
    canvas.text(name, (7, y), size, paint.ink, Weight.BOLD)
    mark = str(len(box.costs[part])) if is_wide else paint.letter
    canvas.text(mark, (width - 6, y), size, paint.ink, Weight.BLACK, "rm")
    return canvas.image


@sprite
def _bed(box: Deck, bed: Bed, width: int, height: int) -> Image.Image:
    shown, ground, canvas = bed.shown, GOLD if bed.won else CREAM, Canvas.new(width, height, WALL)
    plate = max(PLATE, height // 7)
    canvas.rect((0, 0, width, height), ground, 14)
    points = "?" if shown.points is None else f"{shown.points}"
    canvas.paste(name_plate(bed.seat, bed.name, width, plate, points + " pts" * (width > WIDTH / 3)), (0, 0))
    top, size = plate + 3, max(27, height // 13)
    room = height - top - size - 10
    if shown.points is None:
        canvas.paste(under_a_sheet(min(width - 16, room * 2), ground), (width / 2, top + room / 2), "mm")
        canvas.text(f"Done {ORDINALS[shown.place or 0]}", (width - 8, height - 8), size, OUTLINE, Weight.BOLD, "rb")
    else:
        rows = 142 if width < WIDTH / 3 else round(width * 0.6)
        left, step = width - rows - 5, (height - top - 2) / len(KINDS)
        body = figure(box, shown.body, min(room, round((left - 4) * 1.25)), ground)
        canvas.paste(body, (left / 2, top + room / 2), "mm")
        healed = {KIND[part]: part for part in shown.body}
        for kind in range(len(KINDS)):
            y = top + kind * step
            canvas.paste(_row(box, kind, healed.get(kind), rows, int(step) - 1 - (step > 34), ground), (left, y))
            if kind in bed.fresh:
                canvas.paste(changed_spark(30), (left - 12, y + step / 2), "mm")
    cards = canvas.text(f"{inline('cards')} {shown.cards}", (8, height - 9), size, OUTLINE, Weight.BOLD, "lb")
    if bed.has_glass or bed.won:
        canvas.paste(badge("trophy" if bed.won else "timer-sand", size + 16), (cards + 10, height - 3), "lb")
    return canvas.image


def _header(canvas: Canvas, beds: tuple[Bed, ...], middle: Middle) -> None:
    y, done = 4 + HEADER / 2, sum(bed.shown.place is not None for bed in beds)
    left = middle.needed - done
    progress = f"Ends when {left} {'more ' * bool(done)}finish{'es' * (left == 1)}" if left > 0 else f"{done} finished"
    canvas.text(middle.phase or progress, (2 * MARGIN, y), 33, GOLD if middle.phase else WHITE, Weight.BLACK)
    canvas.text(f"{middle.pile} to draw · {middle.discards} discarded", (WIDTH - 2 * MARGIN, y), 30, PALE, anchor="rm")


def _motto(canvas: Canvas, place: Rect) -> None:
    """Fills the odd place."""
    x, y, width, height = place
    canvas.rect(place, WELL, 14)
    canvas.icon("bandage", (x + width / 2, y + height * 0.28), height * 0.36, ROSE)
    words = (x + 12, y + height / 2, width - 24, height / 2)
    canvas.paragraph("Nothing that enough tape cannot fix.", words, 30, PALE, anchor="mt", leading=1.15)


def draw_table(box: Deck, beds: tuple[Bed, ...], middle: Middle, height: int) -> Image.Image:
    canvas, columns = Canvas.new(WIDTH, height, WALL), 2 if len(beds) <= 4 else 3
    _header(canvas, beds, middle)
    places = split((8, HEADER + 6, WIDTH - 16, height - HEADER - 14), 2 * columns, columns, 8)
    for bed, (x, y, across, down) in zip(beds, places, strict=False):
        canvas.paste(_bed(box, bed, int(across), int(down)), (x, y))
    for place in places[len(beds) :]:
        _motto(canvas, place)
    return canvas.image


def draw_bed(box: Deck, bed: Bed) -> Image.Image:
    canvas, shown = Canvas.new(WIDTH, SHORTEST + 60, WALL), bed.shown
    canvas.paste(_bed(box, bed, WIDTH - 2 * MARGIN, SHORTEST - 2 * MARGIN), (MARGIN, MARGIN))
    caption = quip(shown.body, bed.seat) if shown.place is None else f"Finished {ORDINALS[shown.place]}"
    canvas.text(caption, (WIDTH / 2, SHORTEST + 22), 38, ROSE, Weight.BOLD, "mm")
    return canvas.image
