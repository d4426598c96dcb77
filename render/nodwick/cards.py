"""The cards, large and small."""

from enum import Enum
from math import ceil

from PIL import Image

from engines.nodwick.views import (
    ANY_CARD,
    ITEMS,
    OF_COLOUR,
    OF_KIND,
    PARTS,
    Card,
    Cards,
    Deck,
    Face,
)
from render.kit import WHITE, Canvas, Weight, changed_spark, inline, mix, sprite
from render.nodwick.figure import likeness, paint_of, portrait
from render.nodwick.palette import (
    CHALK,
    CREAM,
    ITEM_LOOKS,
    MARGIN,
    MUTED,
    OUTLINE,
    PAINTS,
    PALE,
    READY,
    WALL,
    WELL,
    Paint,
)

PART_CARD = (208, 199)
ITEM_CARD = (133, 100)
CHIP = (280, 44)
ONE_ROW = 5
"""The longest cost that fits one row of a part's card."""


class Use(Enum):
    PLAIN = "plain"
    READY = "ready"
    SPARE = "spare"


@sprite
def token(item: Card, size: int, held: bool = True) -> Image.Image:
    """A Piffany card's icon: solid if it is held, and hollow if it is missing. A full-size bandage would hide which."""
    icon, colour = ITEM_LOOKS[item - ITEMS.start]
    canvas, centre = Canvas.new(size, size), (size / 2, size / 2)
    canvas.circle(centre, size / 2, colour if held else WHITE, colour, max(2, size // 14))
    canvas.icon(icon, centre, size * (0.6 if item == ITEMS.start else 0.74), WHITE if held else colour)
    return canvas.image


@sprite
def kind_sign(kind: int, size: int) -> Image.Image:
    """A part of no colour in particular."""
    canvas = Canvas.new(size, size)
    canvas.rect((0, 0, size, size), CREAM, size / 5, MUTED, max(1, size // 32))
    inner = round(size * 0.88)
    canvas.paste(likeness(kind, Paint(CHALK, ""), 7, inner, inner), (size / 2, size / 2), "mm")
    return canvas.image


@sprite
def unknown_sign(icon: str, size: int) -> Image.Image:
    canvas = Canvas.new(size, size)
    canvas.rect((0, 0, size, size), WELL, size / 5, PALE, max(1, size // 16))
    canvas.icon(icon, (size / 2, size / 2), size * 0.7, CREAM)
    return canvas.image


@sprite
def cost_row(cost: Cards, missing: Cards, size: int, rows: int = 1) -> Image.Image:
    columns = ceil(len(cost) / rows)
    canvas = Canvas.new(columns * size, rows * size)
    for index, item in enumerate(cost):
        place = (index % columns * size, index // columns * size)
        canvas.paste(token(item, size - 1, cost[index:].count(item) > missing.count(item)), place)
    return canvas.image


@sprite
def part_card(box: Deck, part: Card, missing: Cards, use: Use, points: int) -> Image.Image:
    width, height = PART_CARD
    paint, cost = paint_of(box, part), box.costs[part]
    face = {Use.PLAIN: CREAM, Use.READY: "#dcf7df", Use.SPARE: "#cdc4b8"}[use]
    canvas = Canvas.new(width, height, WALL)
    canvas.rect((0, 0, width, height), face, 14, "#35c46a" if use is Use.READY else None, 6)
    canvas.rect((0, 0, width, 46), paint.fill, 14, face)
    canvas.text(box.names[part].capitalize(), (width / 2, 22), 31, paint.ink, Weight.BOLD, "mm", width - 8)
    if use is Use.SPARE:
        canvas.paste(portrait(box, part, 130, 104), (width / 2, 102), "mm")
        canvas.text("spare", (width / 2, 174), 30, OUTLINE, Weight.BOLD, "mm")
        return canvas.image
    is_long = len(cost) > ONE_ROW
    canvas.paste(portrait(box, part, 92, 66 if is_long else 90), (10, 50))
    if use is Use.READY:
        canvas.text(f"{inline('check-bold')}+{points}", (width - 14, 73), 36, READY, Weight.BLACK, "rm")
    else:
        canvas.text(f"+{points}", (width - 20, 78 if is_long else 94), 48, OUTLINE, Weight.BLACK, "rm")
    if is_long:
        canvas.paste(cost_row(cost, missing, 36, rows=2), (8, 119))
    else:
        canvas.paste(cost_row(cost, missing, min(49, (width - 8) // len(cost))), (width / 2, 169), "mm")
    return canvas.image


@sprite
def _item_card(box: Deck, item: Card, copies: int) -> Image.Image:
    width = ITEM_CARD[0]
    canvas, ink = Canvas.new(*ITEM_CARD, WALL), OUTLINE if copies else PALE
    canvas.rect((0, 0, *ITEM_CARD), CREAM if copies else WELL, 12)
    if copies:
        canvas.paste(token(item, 56), (38, 35), "mm")
    else:
        canvas.icon(ITEM_LOOKS[item - ITEMS.start][0], (38, 35), 46, mix(WELL, PALE, 0.6))
    canvas.text(str(copies), (98, 35), 46, ink, Weight.BLACK, "mm", 58)
    canvas.text(box.names[item], (width / 2, 80), 27, ink, Weight.SEMIBOLD, "mm", width - 2)
    return canvas.image


def item_strip(canvas: Canvas, box: Deck, cards: Cards, fresh: Cards, top: int = MARGIN) -> None:
    """How many of each Piffany card are among `cards`."""
    for index, item in enumerate(ITEMS):
        x = MARGIN + index * (ITEM_CARD[0] + 6)
        canvas.paste(_item_card(box, item, cards.count(item)), (x, top))
        if item in fresh:
            canvas.paste(changed_spark(34), (x + ITEM_CARD[0] - 9, top + 6), "mm")


@sprite
def chip(box: Deck, face: Face, copies: int, shown: bool = False) -> Image.Image:
    """Any face on one line. `shown` is for a card that is offered, and not for one that is wanted."""
    canvas, middle = Canvas.new(*CHIP), CHIP[1] / 2
    canvas.rect((0, 0, *CHIP), CREAM, 10)
    if face in PARTS:
        canvas.paste(portrait(box, face, 44, 40), (26, middle), "mm")
    elif face in ITEMS:
        canvas.paste(token(face, 40), (26, middle), "mm")
    elif face in OF_KIND:
        canvas.paste(kind_sign(face - OF_KIND.start, 40), (26, middle), "mm")
    elif face in OF_COLOUR:
        canvas.circle((26, middle), 17, PAINTS[box.parts.henchmen[face - OF_COLOUR.start].colour].fill, OUTLINE)
    else:
        canvas.paste(unknown_sign("help" if face == ANY_CARD else "puzzle", 38), (26, middle), "mm")
    name = "hidden" if shown and face == ANY_CARD else box.names[face].removeprefix("a ").removeprefix("an ")
    canvas.text(f"{copies} {name}" if copies > 1 else name, (54, middle), 31, OUTLINE, Weight.BOLD, fit=CHIP[0] - 56)
    return canvas.image
