"""The whole game on one picture."""

from PIL import Image

from engines.nodwick.views import KINDS, Deck, part_of
from render.kit import WIDTH, Canvas, Weight, split
from render.nodwick.cards import Use, item_strip, part_card
from render.nodwick.figure import figure
from render.nodwick.palette import CREAM, GAP, GOLD, MARGIN, OUTLINE, PALE, ROSE, WALL, WELL
from render.nodwick.symbols import badge

ACTIONS = (
    ("bandage", "Heal", "Pay the cards shown on a part. Draw 2."),
    ("handshake", "Trade", "Any cards, any time. Hide, but never lie."),
    ("recycle", "Discard", "Two of a card or of a colour. Draw 1."),
    ("timer-sand", "Pass", "Draw 1. You may flip the glass as it comes."),
    ("alarm", "Time!", "Sand out? Its holder loses the draw."),
    ("flag-checkered", "The end", "Enough henchmen whole: one last sand."),
)
SCORING = (
    ("+1", "per card paid for a healed part"),
    ("+1", "per part of your main colour"),
    ("Bonus", "for finishing early"),
)


def draw_aid(box: Deck) -> Image.Image:
    canvas = Canvas.new(WIDTH, WIDTH, WALL)
    canvas.rect((MARGIN, MARGIN, 170, 199), CREAM, 14)
    patchwork = tuple(
        sorted(part_of(colour, kind) for kind, colour in zip(range(len(KINDS)), (0, 0, 1, 3, 4, 2), strict=True))
    )
    canvas.paste(figure(box, patchwork, 188, CREAM), (MARGIN + 10, MARGIN + 6))
    canvas.text("Nodwick", (200, 46), 58, CREAM, Weight.BLACK)
    canvas.text("No turns: all at once!", (200, 102), 36, ROSE, Weight.BOLD)
    canvas.paragraph("Tape a henchman together from six parts.", (200, 130, 420, 84), 31, PALE)
    example = max(range(len(KINDS)), key=lambda part: len(box.costs[part]))
    card = part_card(box, example, (), Use.PLAIN, len(box.costs[example]))
    canvas.paste(card, (WIDTH - MARGIN, MARGIN), "rt")
    item_strip(canvas, box, box.cards, (), 221)

    places = split((MARGIN, 331, WIDTH - 2 * MARGIN, 368), len(ACTIONS), 2, GAP)
    for (icon, title, text), (x, y, width, height) in zip(ACTIONS, places, strict=True):
        canvas.rect((x, y, width, height), CREAM, 14)
        canvas.paste(badge(icon, 72), (x + 46, y + height / 2), "mm")
        canvas.text(title, (x + 94, y + 26), 33, OUTLINE, Weight.BLACK)
        canvas.paragraph(text, (x + 94, y + 46, width - 100, 66), 28, OUTLINE, leading=1.13)

    canvas.rect((MARGIN, 709, WIDTH - 2 * MARGIN, 131), WELL, 14)
    for (points, text), (x, y, width, _) in zip(SCORING, split((MARGIN, 709, 828, 131), 3, 3, 0), strict=True):
        canvas.text(points, (x + width / 2, y + 30), 40, GOLD, Weight.BLACK, "mm")
        canvas.paragraph(text, (x + 16, y + 54, width - 32, 72), 29, CREAM, anchor="mt", leading=1.15)
    return canvas.image
