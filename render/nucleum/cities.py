"""A city as a card: its name and colour over its sites and whatever stands on them."""

import math

import msgspec
from PIL import Image

from engines.nucleum.views import RED_COST, City, Colour, Kind, Piece, Site, signs
from render.kit import (
    CHANGED,
    INK,
    SEATS,
    SMALLEST,
    WHITE,
    Canvas,
    Point,
    Weight,
    changed_spark,
    ink_on,
    regular,
    seat_mark,
    sprite,
    tag,
    width_of,
)
from render.nucleum import palette
from render.nucleum.signs import sign

CELL, GAP, HEADER = 56, 4, 38
BLEED = 16
"""The room around a card or a cell for shadows, tags and marks."""


class Lot(msgspec.Struct, frozen=True):
    """A site and its contents."""

    site: Site
    piece: Piece | None = None
    rubble: bool = False
    tagged: bool = False
    changed: bool = False


class Plant(msgspec.Struct, frozen=True):
    coal_only: bool
    nucleum: bool = False
    changed: bool = False


class Town(msgspec.Struct, frozen=True):
    """A city as it stands now."""

    city: City
    cells: tuple[Lot | Plant, ...]


def _columns(cells: int) -> int:
    return max(1, cells) if cells <= 3 else math.ceil(cells / 2)


def _rows(town: Town) -> list[tuple[Lot | Plant, ...]]:
    """Of two rows the first is the longer, unless the other way keeps the plant beside its turbines."""
    cells, split = town.cells, _columns(len(town.cells))
    if len(cells) > split and isinstance(cells[len(cells) - split], Plant):
        split = len(cells) - split
    return [row for row in (cells[:split], cells[split:]) if row]


def card_size(city: City) -> Point:
    cells = len(city.urban) + len(city.mining) + len(city.turbines) + city.plant
    columns = _columns(cells)
    width = max(columns * (CELL + GAP) + GAP + 4, width_of(city.name, SMALLEST, Weight.BOLD) + 48)
    return width, HEADER + math.ceil(cells / columns) * (CELL + GAP) + GAP + 3


@sprite
def city_card(town: Town) -> Image.Image:
    (width, height), colour = card_size(town.city), town.city.colour
    canvas, fill = Canvas.new(width + 2 * BLEED, height + 2 * BLEED), palette.COLOURS[colour]
    canvas.rect((BLEED, BLEED, width, height), fill, 11, shadow=4)
    canvas.rect((BLEED, BLEED + HEADER, width, height - HEADER), palette.CREAM, 11)
    canvas.rect((BLEED, BLEED + HEADER, width, 11), palette.CREAM)
    canvas.rect((BLEED, BLEED + HEADER - 2, width, 2), INK)
    if colour is Colour.WILD:
        palette.rainbow(canvas, (BLEED, BLEED + HEADER - 5, width, 4))
    canvas.rect((BLEED, BLEED, width, height), None, 11, INK, 2)
    middle = BLEED + HEADER / 2
    canvas.text(town.city.name, (BLEED + 8, middle), SMALLEST, ink_on(fill), Weight.BOLD)
    canvas.text(palette.letter(colour), (BLEED + width - 19, middle), SMALLEST, ink_on(fill), Weight.BLACK, "mm")
    pitch, placed = CELL + GAP, list[tuple[Lot | Plant, Point]]()
    for number, row in enumerate(_rows(town)):
        y = BLEED + HEADER + GAP / 2 + (number + 0.5) * pitch
        placed += [(cell, (BLEED + width / 2 + (n - (len(row) - 1) / 2) * pitch, y)) for n, cell in enumerate(row)]
    for cell, centre in sorted(placed, key=lambda each: each[0].changed):
        canvas.paste(cell_sprite(cell), centre, "mm")
    for cell, centre in placed:
        # A tag would hide a mine's owner and uranium, and its city has one already.
        if isinstance(cell, Lot) and cell.tagged and not cell.piece:
            canvas.paste(tag(cell.site.tag.removeprefix(town.city.tag), 30), centre, "mm")
    return canvas.image


@sprite
def cell_sprite(cell: Lot | Plant) -> Image.Image:
    pen = _CellPen()
    kind = cell.site.icons[0] if isinstance(cell, Lot) and not cell.site.urban else None
    if cell.changed:
        pen.shape(kind, CHANGED, INK, grow=6)
    if isinstance(cell, Plant):
        pen.plant(cell)
    elif cell.piece:
        pen.piece(kind, cell.piece)
    elif cell.rubble:
        pen.shape(kind, palette.LINEN, palette.LINEN)
        pen.icon("close-thick", (0, 0), 30, palette.SEPIA)
    else:
        pen.vacancy(kind, cell.site)
    if cell.changed:
        pen.canvas.paste(changed_spark(24), pen.at((25, -25)), "mm")
    return pen.canvas.image


class _CellPen:
    """Draws one cell, in pixels from its centre."""

    def __init__(self) -> None:
        self.half = CELL // 2 + BLEED
        self.canvas = Canvas.new(2 * self.half, 2 * self.half)

    def at(self, point: Point) -> Point:
        return self.half + point[0], self.half + point[1]

    def icon(self, name: str, centre: Point, size: float, colour: str) -> None:
        self.canvas.icon(name, self.at(centre), size, colour)

    def text(self, text: str, centre: Point, colour: str) -> None:
        self.canvas.text(text, self.at(centre), SMALLEST, colour, Weight.BLACK, "mm")

    def icons(self, kinds: tuple[Kind, ...], y: float, size: float, colour: str) -> None:
        if len(kinds) == 1:
            self.icon(palette.KINDS[kinds[0]], (0, y), size, colour)
        else:
            for kind, x in zip(kinds, (-13, 13), strict=True):
                self.icon(palette.KINDS[kind], (x, y), 26, colour)

    def shape(self, kind: Kind | None, fill: str, outline: str, grow: float = 0) -> None:
        """A hexagon for a mine, a circle for a turbine, and a square for the rest."""
        radius = CELL / 2 + grow
        if kind is Kind.MINE:
            self.canvas.polygon(regular(self.at((0, 0)), radius * 1.04, 6, 30), fill, outline, 2)
        elif kind is Kind.TURBINE:
            self.canvas.circle(self.at((0, 0)), radius, fill, outline, 2)
        else:
            self.canvas.rect((self.half - radius, self.half - radius, 2 * radius, 2 * radius), fill, 8 + grow, outline)

    def vacancy(self, kind: Kind | None, site: Site) -> None:
        ink = palette.RED_INK if site.red else palette.SEPIA
        self.shape(kind, palette.RED_GROUND if site.red else palette.PAPER, ink if site.red else palette.LINEN)
        if site.red:
            self.text(f"+{RED_COST}", (0, -4 * bool(site.bonus)), ink)
        else:
            self.icons(site.icons, 0, 36, ink)
        for extra in range(site.bonus):
            self.canvas.paste(sign(signs.URANIUM, 24), self.at((16 - 14 * extra, 19)), "mm")

    def piece(self, kind: Kind | None, piece: Piece) -> None:
        fill = palette.NEUTRAL if piece.owner is None else SEATS[piece.owner].colour
        ink = ink_on(fill)
        self.shape(kind, fill, INK)
        self.icons(piece.icons, -11, 27, ink)
        if piece.owner is not None:
            owner = (0, 14) if kind is Kind.TURBINE else (-11, 12) if kind is Kind.MINE else (-16, 15)
            self.canvas.paste(seat_mark(piece.owner, 19, ink, None), self.at(owner), "mm")
        if kind is Kind.MINE:
            self.canvas.circle(self.at((15, 15)), 16, palette.GLOW if piece.uranium else palette.CREAM, INK)
            self.text(str(piece.uranium), (15, 15), INK)
        elif piece.energized:
            self.canvas.paste(sign(signs.POWER, 28), self.at((13, 14)), "mm")
        elif piece.building:
            width = 26 if piece.building.need < 10 else 36
            self.canvas.rect((*self.at((29 - width, 2)), width, 27), WHITE, 6, INK, 1)
            self.text(str(piece.building.need), (29 - width / 2, 15.5), INK)

    def plant(self, plant: Plant) -> None:
        self.shape(None, palette.IRON, INK)
        if plant.nucleum:
            self.canvas.paste(sign(signs.NUCLEUM, 50), self.at((0, 0)), "mm")
        elif plant.coal_only:
            self.icon(palette.PLANT, (0, -11), 28, WHITE)
            palette.wagon(self.canvas, self.at((0, 15)), 26, palette.BRASS)
        else:
            self.icon(palette.PLANT, (0, 0), 42, WHITE)
