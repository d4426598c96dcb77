"""The entries of a component file, each drawn alone."""

from PIL import Image

from engines.nodwick.views import KINDS, Card, Deck, part_of
from render.kit import Canvas, Weight, grid
from render.nodwick.cards import PART_CARD, Use, part_card, token
from render.nodwick.palette import CREAM, GAP, MARGIN, MUTED, OUTLINE, WALL

TITLE = 64
ITEM = (240, 300)


def draw_parts(box: Deck, colour: int) -> Image.Image:
    """A henchman's six cards."""
    places = grid((MARGIN, TITLE), PART_CARD, len(KINDS), 3, GAP)
    left, top, width, height = places[-1]
    canvas = Canvas.new(round(left + width) + MARGIN, round(top + height) + MARGIN, WALL)
    name = box.parts.henchmen[colour].name
    canvas.text(name, (MARGIN, TITLE / 2), 40, CREAM, Weight.BLACK, fit=canvas.image.width - 2 * MARGIN)
    for kind, place in enumerate(places):
        part = part_of(colour, kind)
        canvas.paste(part_card(box, part, (), Use.PLAIN, len(box.costs[part])), place[:2])
    return canvas.image


def draw_item(box: Deck, item: Card) -> Image.Image:
    """With its copies in the lower left corner, where the printed card has them."""
    (width, height), entry = ITEM, box.item(item)
    canvas = Canvas.new(width + 2 * MARGIN, height + 2 * MARGIN, WALL)
    canvas.rect((MARGIN, MARGIN, *ITEM), CREAM, 14)
    canvas.paste(token(item, 120), (MARGIN + width / 2, MARGIN + 78), "mm")
    canvas.paragraph(entry.name, (MARGIN + 6, MARGIN + 146, width - 12, 100), 30, OUTLINE, Weight.BOLD, "mm", 1.1)
    canvas.text(str(entry.copies), (MARGIN + 14, height - 16), 36, OUTLINE, Weight.BLACK)
    canvas.text(box.names[item], (width - 2, height - 16), 27, MUTED, anchor="rm", fit=width - 80)
    return canvas.image
