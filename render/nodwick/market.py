"""The middle of the table: the open offers and calls, and the discard pile."""

from collections import Counter
from collections.abc import Sequence

import msgspec
from PIL import Image

from engines.nodwick.views import KINDS, PARTS, Cards, Deck, Faces, lacking, part_of
from render.kit import SHORTEST, WIDTH, Canvas, Weight, name_plate, seat_mark, split, tag
from render.nodwick.cards import CHIP, chip, cost_row, item_strip
from render.nodwick.figure import paint_of, portrait
from render.nodwick.palette import CREAM, GAP, MARGIN, PALE, ROSE, WALL, WELL

LINE = CHIP[1] + 4
TOP = 50
MOST_LINES = 10
GIVES, WANTS = 266, 554


class Deal(msgspec.Struct, frozen=True):
    """An offer or, with nothing shown, a call."""

    seat: int
    name: str
    number: int
    shown: Faces
    wants: Faces
    to: int | None = None
    letter: str = ""
    """That of the viewer's button for it."""

    @property
    def priced(self) -> bool:
        """Whether the parts' costs have room."""
        return len(set(self.shown)) + sum(face in PARTS for face in self.shown) <= MOST_LINES

    @property
    def height(self) -> int:
        gives = len(set(self.shown)) + self.priced * sum(face in PARTS for face in self.shown)
        return LINE * max(gives, len(set(self.wants)), 2 if self.shown else 1) + 8


def market_pages(deals: Sequence[Deal]) -> list[tuple[Deal, ...]]:
    pages: list[tuple[Deal, ...]] = [()]
    for deal in deals:
        if pages[-1] and TOP + sum(each.height + 6 for each in (*pages[-1], deal)) > SHORTEST:
            pages.append(())
        pages[-1] += (deal,)
    return pages


def draw_market(box: Deck, deals: tuple[Deal, ...], items: Cards | None, page: int, pages: int) -> Image.Image:
    """`items` are the viewer's Piffany cards, against which an offered part's cost is shown."""
    canvas, y = Canvas.new(WIDTH, SHORTEST, WALL), TOP
    canvas.text(f"Market {page}/{pages} ›" if pages > 1 else "Market", (2 * MARGIN, 27), 33, CREAM, Weight.BLACK)
    if not deals:
        canvas.text("Nobody is trading just now.", (WIDTH / 2, SHORTEST / 2), 38, PALE, anchor="mm")
        return canvas.image
    for x, title in (GIVES, "gives"), (WANTS, "wants"):
        canvas.text(title, (x + CHIP[0] / 2, 27), 30, ROSE, Weight.BOLD, "mm")
    for deal in deals:
        _deal(canvas, box, deal, items, y)
        y += deal.height + 6
    return canvas.image


def _deal(canvas: Canvas, box: Deck, deal: Deal, items: Cards | None, top: int) -> None:
    left, y = MARGIN + 6, top + 6
    canvas.rect((MARGIN, top, WIDTH - 2 * MARGIN, deal.height), WELL, 14)
    canvas.paste(name_plate(deal.seat, deal.name, GIVES - left - 6, CHIP[1] + 4), (left, y - 2))
    middle = y + LINE + CHIP[1] / 2
    if deal.shown:
        canvas.text(f"#{deal.number}", (left + 4, middle), 27, PALE)
    else:
        canvas.text("calls for", (GIVES + CHIP[0] / 2, y + CHIP[1] / 2), 30, PALE, anchor="mm")
    if deal.to is not None:
        canvas.text("to", (left + 100, middle), 27, PALE)
        canvas.paste(seat_mark(deal.to, 38), (left + 152, middle), "mm")
    if deal.letter:
        canvas.paste(tag(deal.letter, 27), (GIVES - 8, middle + 1), "rm")
    if not deal.wants:
        canvas.text("nothing: a gift", (WANTS + CHIP[0] / 2, y + CHIP[1] / 2), 30, PALE, anchor="mm")
    for index, (face, copies) in enumerate(Counter(deal.wants).items()):
        canvas.paste(chip(box, face, copies), (WANTS, y + index * LINE))
    for face, copies in Counter(deal.shown).items():
        priced = deal.priced and face in PARTS
        if priced:
            canvas.rect((GIVES, y, CHIP[0], LINE + CHIP[1]), CREAM, 10)
            missing = () if items is None else tuple(lacking(items, box.costs[face]))
            cost = cost_row(box.costs[face], missing, min(40, (CHIP[0] - 8) // len(box.costs[face])))
            canvas.paste(cost, (GIVES + min(56, (CHIP[0] - 4) - cost.width), y + LINE + 19), "lm")
        canvas.paste(chip(box, face, copies, shown=True), (GIVES, y))
        y += LINE * (1 + priced)


def draw_discards(box: Deck, discards: Cards) -> Image.Image:
    """Every part has its place, by henchman and kind, and shows there once it is discarded."""
    canvas, henchmen = Canvas.new(WIDTH, 700, WALL), len(box.parts.henchmen)
    item_strip(canvas, box, discards, ())
    canvas.text(f"Discard pile: {len(discards)}", (2 * MARGIN, 148), 36, CREAM, Weight.BLACK)
    cells = split((134, 180, WIDTH - 134 - MARGIN, 520 - MARGIN), henchmen * (len(KINDS) + 1), henchmen, GAP / 2)
    for index, (x, y, width, height) in enumerate(cells):
        row, colour = divmod(index, henchmen)
        part, middle = part_of(colour, max(0, row - 1)), (x + width / 2, y + height / 2)
        if row == 0:
            canvas.pill(paint_of(box, part).letter, middle, 33, paint_of(box, part).fill, outline=PALE)
            continue
        if colour == 0:
            canvas.text(KINDS[row - 1].title(), (2 * MARGIN, middle[1]), 29, PALE)
        canvas.rect((x, y, width, height), CREAM if part in discards else WELL, 10)
        if part in discards:
            canvas.paste(portrait(box, part, 70, 60), middle, "mm")
    return canvas.image
