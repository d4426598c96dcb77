"""A player's own picture: the Piffany cards, the henchman so far, and the parts in hand."""

import msgspec
from PIL import Image

from engines.nodwick.views import ITEMS, KIND, KINDS, Card, Cards, Deck, part_of
from render.kit import SHORTEST, WIDTH, Canvas, Rect, Weight, changed_spark, grid, sprite, tag
from render.nodwick.cards import PART_CARD, Use, item_strip, part_card, token
from render.nodwick.figure import figure
from render.nodwick.palette import CREAM, GAP, GOLD, MARGIN, MUTED, OUTLINE, PALE, WALL, WELL

TOP = 122
STAND = (174, SHORTEST - TOP - MARGIN)
PLACES = grid((MARGIN + STAND[0] + GAP, TOP), PART_CARD, 6, 3, GAP)


class Held(msgspec.Struct, frozen=True):
    """A part in hand."""

    part: Card
    use: Use
    missing: Cards
    points: int
    fresh: bool
    tag: str


@sprite
def _stand(box: Deck, body: Cards, points: int) -> Image.Image:
    width, middle = STAND[0], STAND[0] / 2
    canvas = Canvas.new(*STAND, WALL)
    canvas.rect((0, 0, *STAND), CREAM, 14)
    canvas.paste(figure(box, body, 208, CREAM), (middle, 10), "mt")
    canvas.pill(f"{points} pts", (middle, 248), 33, GOLD)
    lacks = [kind.value for index, kind in enumerate(KINDS) if all(KIND[part] != index for part in body)]
    canvas.text("Lacks" if lacks else "Whole!", (middle, 295), 27, MUTED, Weight.SEMIBOLD, "mm")
    words = "all six" if len(lacks) == len(KINDS) else ", ".join(lacks)
    canvas.paragraph(words, (1, 312, width - 2, 92), 27, OUTLINE, Weight.BOLD, "mt", 1.1)
    return canvas.image


def draw_hand(
    box: Deck, items: Cards, fresh: Cards, body: Cards, points: int, parts: tuple[Held, ...], more: str
) -> Image.Image:
    """`more` tells of the parts that are on other pages, and takes the last place."""
    canvas = Canvas.new(WIDTH, SHORTEST, WALL)
    item_strip(canvas, box, items, fresh)
    canvas.paste(_stand(box, body, points), (MARGIN, TOP))
    for held, (x, y, width, _) in zip(parts, PLACES, strict=False):
        canvas.paste(part_card(box, held.part, held.missing, held.use, held.points), (x, y))
        if held.tag:
            canvas.paste(tag(held.tag, 27), (x + width - 10, y + 120), "rm")
        if held.fresh:
            canvas.paste(changed_spark(38), (x + 14, y + 58), "mm")
    for place in PLACES[len(parts) :]:
        canvas.rect(place, None, 14, WELL, 3)
    if more:
        _notice(canvas, PLACES[-1], more)
    elif not parts:
        _notice(canvas, PLACES[0], "No parts in hand")
    elif len(parts) < len(PLACES) and any(held.use is Use.PLAIN for held in parts):
        canvas.paste(_key(), PLACES[-1][:2])
    return canvas.image


def _notice(canvas: Canvas, place: Rect, text: str) -> None:
    canvas.rect(place, WELL, 14)
    canvas.paragraph(text, (place[0] + 8, place[1], place[2] - 16, place[3]), 33, CREAM, Weight.BOLD, "mm")


@sprite
def _key() -> Image.Image:
    canvas = Canvas.new(*PART_CARD, WALL)
    canvas.rect((0, 0, *PART_CARD), WELL, 14)
    canvas.text("A part's cost:", (PART_CARD[0] / 2, 32), 27, PALE, Weight.SEMIBOLD, "mm")
    for y, held, text in (90, True, "you hold"), (154, False, "you lack"):
        canvas.circle((38, y), 27, CREAM)
        canvas.paste(token(ITEMS[3], 48, held), (38, y), "mm")
        canvas.text(text, (74, y), 29, CREAM, Weight.BOLD)
    return canvas.image


def draw_henchman(box: Deck, colour: int) -> Image.Image:
    """One henchman's six cards, for reference."""
    parts, man = tuple(part_of(colour, kind) for kind in range(len(KINDS))), box.parts.henchmen[colour]
    canvas = Canvas.new(WIDTH, SHORTEST, WALL)
    source = canvas.text(f"{man.source.title()} values", (WIDTH - 2 * MARGIN, TOP / 2), 30, PALE, anchor="rm")
    canvas.text(man.name, (2 * MARGIN, TOP / 2), 60, CREAM, Weight.BLACK, fit=WIDTH - source - 6 * MARGIN)
    canvas.paste(_stand(box, parts, sum(len(box.costs[part]) + 1 for part in parts)), (MARGIN, TOP))
    for part, (x, y, _, _) in zip(parts, PLACES, strict=True):
        canvas.paste(part_card(box, part, (), Use.PLAIN, len(box.costs[part])), (x, y))
    return canvas.image
