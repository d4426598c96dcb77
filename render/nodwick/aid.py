"""The whole game on one picture."""

from PIL import Image

from engines.nodwick.views import ITEMS, KINDS, Deck, part_of
from render.kit import Canvas, Weight, grid
from render.nodwick.cards import Use, part_card, token
from render.nodwick.figure import figure
from render.nodwick.palette import CREAM, GOLD, MARGIN, OUTLINE, PALE, ROSE, WALL, WELL, WIDTH

ACTIONS = (
    ("bandage", "Heal", "Play a part from your hand, pay the cards shown on it, and draw two cards."),
    ("handshake", "Trade", "Any cards, any ratio, any time. You may conceal, but never lie."),
    ("recycle", "Discard", "Two equal Piffany cards, or two parts of one colour, buy you one new card."),
    ("timer-sand", "Pass", "Hand the hourglass on, and draw one card. You may flip it as it arrives."),
    ("alarm", "Time!", "Sand run out? Call it, and its holder loses the draw."),
    ("flag-checkered", "The end", "Once enough henchmen are whole, the sand runs out one last time."),
)


def draw_aid(box: Deck) -> Image.Image:
    canvas = Canvas.new(WIDTH, 1236, WALL)
    canvas.rect((MARGIN, MARGIN, 216, 268), CREAM, 16)
    patchwork = tuple(
        sorted(part_of(colour, kind) for kind, colour in zip(range(len(KINDS)), (0, 0, 1, 3, 4, 2), strict=True))
    )
    canvas.paste(figure(box, patchwork, 250, CREAM), (MARGIN + 8, MARGIN + 9))
    canvas.text("Nodwick", (258, 62), 68, CREAM, Weight.BLACK)
    canvas.text("No turns: everyone at once!", (258, 128), 36, ROSE, Weight.BOLD)
    canvas.paragraph(
        "Build a henchman from six parts. Solid icons are cards you hold; hollow ones you lack.",
        (258, 160, 496, 126),
        31,
        PALE,
    )
    example = max(range(len(KINDS)), key=lambda part: len(box.costs[part]))
    canvas.paste(part_card(box, example, box.costs[example][-1:], Use.PLAIN), (WIDTH - MARGIN, MARGIN), "rt")

    for index, item in enumerate(ITEMS):
        x: float = MARGIN + 77 + index * 154
        canvas.paste(token(item, 64), (x, 338), "mm")
        canvas.text(box.names[item], (x, 394), 30, CREAM, Weight.BOLD, "mm", 146)
        canvas.text(f"{box.item(item).copies} cards", (x, 428), 26, PALE, anchor="mm")

    for (icon, title, text), (x, y, _, _) in zip(
        ACTIONS, grid((MARGIN, 460), (456, 190), len(ACTIONS), 2, 12), strict=True
    ):
        canvas.rect((x, y, 456, 190), CREAM, 18)
        canvas.circle((x + 42, y + 38), 26, WELL)
        canvas.icon(icon, (x + 42, y + 38), 34, GOLD)
        canvas.text(title, (x + 80, y + 38), 40, OUTLINE, Weight.BLACK)
        canvas.paragraph(text, (x + 18, y + 72, 424, 102), 30, OUTLINE, leading=1.13)

    canvas.rect((MARGIN, 1066, WIDTH - 2 * MARGIN, 152), WELL, 18)
    scoring = (
        ("+1", "per icon on your healed parts"),
        ("+1", "per part of your commonest colour"),
        ("Bonus", "for finishing your henchman early"),
    )
    for index, (points, text) in enumerate(scoring):
        x = MARGIN + index * 308
        canvas.text(points, (x + 154, 1102), 44, GOLD, Weight.BLACK, "mm")
        canvas.paragraph(text, (x + 12, 1132, 284, 80), 30, CREAM, anchor="mt")
    return canvas.image
