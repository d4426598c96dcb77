"""A city as a card: its name and colour over its sites and whatever stands on them."""

import math

import msgspec
from PIL import Image

from engines.nucleum.views import RED_COST, City, Colour, Gain, Kind, Piece, Site
from render.kit import (
    CHANGED,
    INK,
    SEATS,
    WHITE,
    Canvas,
    Point,
    Weight,
    changed_spark,
    ink_on,
    inline,
    regular,
    seat_mark,
    sprite,
    tag,
    width_of,
)
from render.nucleum import palette

CELL, GAP, HEADER, NAME = 54, 5, 36, 24
_TAG_ROOM = 26
BLEED = 14
"""The room around a card or a cell for shadows, tags and marks."""


class Lot(msgspec.Struct, frozen=True):
    """A site and its contents."""

    site: Site
    piece: Piece | None = None
    rubble: bool = False
    legal: bool = False
    changed: bool = False
    picked: bool = False

    @property
    def tag(self) -> str:
        return self.site.tag


class Plant(msgspec.Struct, frozen=True):
    tag: str
    bonus: Gain | None
    nucleum: bool = False
    legal: bool = False
    changed: bool = False
    picked: bool = False


class Town(msgspec.Struct, frozen=True):
    """A city as it stands now."""

    name: str
    colour: Colour
    cells: tuple[Lot | Plant, ...]


def cell_count(city: City) -> int:
    return len(city.urban) + len(city.mining) + len(city.turbines) + city.plant


def _columns(cells: int) -> int:
    return max(1, cells) if cells <= 3 else math.ceil(cells / 2)


def _rows(town: Town) -> list[tuple[Lot | Plant, ...]]:
    """Of two rows the first is the longer, unless the other way keeps the plant beside its turbines."""
    cells, split = town.cells, _columns(len(town.cells))
    if len(cells) > split and isinstance(cells[len(cells) - split], Plant):
        split = len(cells) - split
    return [row for row in (cells[:split], cells[split:]) if row]


def roomy_size(town: Town) -> tuple[int, int]:
    """Of a card whose tags stand below their cells, where they hide nothing."""
    width, height = card_size(town.name, len(town.cells))
    return width, height + _TAG_ROOM * sum(any(cell.legal for cell in row) for row in _rows(town))


def card_size(name: str, cells: int) -> tuple[int, int]:
    columns = _columns(cells)
    width = max(columns * (CELL + GAP) + GAP + 4, width_of(name, NAME, Weight.BOLD) + 48)
    return width, HEADER + math.ceil(cells / columns) * (CELL + GAP) + GAP + 3


@sprite
def city_card(town: Town, scale: float = 1, roomy: bool = False) -> Image.Image:
    width, height = (side * scale for side in (roomy_size(town) if roomy else card_size(town.name, len(town.cells))))
    bleed, header, edge = BLEED * scale, HEADER * scale, round(2 * scale)
    canvas = Canvas.new(width + 2 * bleed, height + 2 * bleed)
    fill = palette.COLOURS[town.colour]
    canvas.rect((bleed, bleed, width, height), fill, 11 * scale, shadow=round(4 * scale))
    canvas.rect((bleed, bleed + header, width, height - header), palette.CREAM, 11 * scale)
    canvas.rect((bleed, bleed + header, width, 11 * scale), palette.CREAM)
    canvas.rect((bleed, bleed + header - edge, width, edge), INK)
    if town.colour is Colour.WILD:
        palette.rainbow(canvas, (bleed, bleed + header - 6 * scale, width, 5 * scale))
    canvas.rect((bleed, bleed, width, height), None, 11 * scale, INK, edge)
    middle = bleed + header / 2 - (town.colour is Colour.WILD) * 2 * scale
    canvas.text(town.name, (bleed + 9 * scale, middle), round(NAME * scale), ink_on(fill), Weight.BOLD)
    disc = (bleed + width - 19 * scale, middle)
    canvas.circle(disc, 12 * scale, ink_on(fill))
    canvas.text(palette.letter(town.colour), disc, round(15 * scale), fill, Weight.BLACK, "mm")

    _cells(canvas, town, (bleed + width / 2, bleed + header + GAP * scale / 2), scale, roomy)
    return canvas.image


def _cells(canvas: Canvas, town: Town, top_centre: Point, scale: float, roomy: bool) -> None:
    (middle, y), pitch = top_centre, (CELL + GAP) * scale
    placed: list[tuple[Lot | Plant, Point]] = []
    for row in _rows(town):
        placed += [(cell, (middle + (n - (len(row) - 1) / 2) * pitch, y + pitch / 2)) for n, cell in enumerate(row)]
        y += pitch + _TAG_ROOM * scale * (roomy and any(cell.legal for cell in row))
    for cell, centre in sorted(placed, key=lambda each: each[0].changed or each[0].picked):
        canvas.paste(cell_sprite(cell, scale), centre, "mm")
    for cell, (x, y) in placed:
        if cell.legal:
            canvas.paste(tag(cell.tag, round(18 * scale)), (x, y + (42 if roomy else 23) * scale), "mm")


@sprite
def cell_sprite(cell: Lot | Plant, scale: float = 1) -> Image.Image:
    pen = _CellPen(scale)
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
    if cell.picked:
        pen.canvas.paste(tag(inline("check-bold"), round(14 * scale)), pen.at((-20, -22)), "mm")
    if cell.changed:
        pen.canvas.paste(changed_spark(round(24 * scale)), pen.at((25, -25)), "mm")
    return pen.canvas.image


class _CellPen:
    """Draws one cell, in unscaled pixels from its centre."""

    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.half = round((CELL / 2 + BLEED) * scale)
        self.canvas = Canvas.new(2 * self.half, 2 * self.half)

    def at(self, point: Point) -> Point:
        return self.half + point[0] * self.scale, self.half + point[1] * self.scale

    def icon(self, name: str, centre: Point, size: float, colour: str) -> None:
        self.canvas.icon(name, self.at(centre), size * self.scale, colour)

    def text(self, text: str, centre: Point, size: float, colour: str, room: float = CELL - 6) -> None:
        size = round(size * self.scale)
        self.canvas.text(text, self.at(centre), size, colour, Weight.BLACK, "mm", room * self.scale)

    def icons(self, kinds: tuple[Kind, ...], y: float, size: float, colour: str) -> None:
        if len(kinds) == 1:
            self.icon(palette.KINDS[kinds[0]], (0, y), size, colour)
        else:
            for kind, x in zip(kinds, (-12, 12), strict=True):
                self.icon(palette.KINDS[kind], (x, y), 24, colour)

    def shape(self, kind: Kind | None, fill: str, outline: str, grow: float = 0) -> None:
        """A hexagon for a mine, a circle for a turbine, and a square for the rest."""
        radius, edge = (CELL / 2 + grow) * self.scale, round(2 * self.scale)
        if kind is Kind.MINE:
            self.canvas.polygon(regular(self.at((0, 0)), radius * 1.02, 6, 30), fill, outline, edge)
        elif kind is Kind.TURBINE:
            self.canvas.circle(self.at((0, 0)), radius, fill, outline, edge)
        else:
            box = (self.half - radius, self.half - radius, 2 * radius, 2 * radius)
            self.canvas.rect(box, fill, (8 + grow) * self.scale, outline, edge)

    def vacancy(self, kind: Kind | None, site: Site) -> None:
        ink = palette.RED_INK if site.red else palette.SEPIA
        self.shape(kind, palette.RED_GROUND if site.red else palette.PAPER, ink if site.red else palette.LINEN)
        notes = [f"+{RED_COST}{inline(palette.THALER)}"] * site.red
        notes += [f"+{site.bonus}{inline(palette.URANIUM)}"] * bool(site.bonus)
        if len(notes) == 2:
            self.text(notes[0], (0, -9), 16, ink)
            self.text(notes[1], (0, 9), 16, ink)
        elif notes and site.urban:
            self.text(notes[0], (0, 0), 18, ink)
        elif notes:
            self.icons(site.icons, -10, 24, ink)
            self.text(notes[0], (0, 11), 15, ink)
        else:
            self.icons(site.icons, 0, 32, ink)

    def piece(self, kind: Kind | None, piece: Piece) -> None:
        fill = palette.NEUTRAL if piece.owner is None else SEATS[piece.owner].colour
        ink = ink_on(fill)
        self.shape(kind, fill, INK)
        self.icons(piece.icons, -9, 26 if kind else 30, ink)
        owner = (0, 15) if kind is Kind.TURBINE else (-9, 14) if kind is Kind.MINE else (-14, 15)
        if piece.owner is None:
            self.text("N", owner, 15, ink)
        else:
            self.canvas.paste(seat_mark(piece.owner, round(17 * self.scale), ink, None), self.at(owner), "mm")
        if kind is Kind.MINE:
            stocked = palette.GLOW if piece.uranium else palette.CREAM
            self.canvas.circle(self.at((14, 16)), 12 * self.scale, stocked, INK, round(2 * self.scale))
            self.text(str(piece.uranium), (14, 16), 17, INK)
        elif piece.energized:
            self.canvas.circle(self.at((14, 16)), 13 * self.scale, INK)
            self.icon(palette.POWER, (14, 16), 23, palette.SPARK)
        elif piece.building:
            x, y = self.at((-3, 5))
            self.canvas.rect((x, y, 27 * self.scale, 19 * self.scale), WHITE, 5 * self.scale)
            self.text(str(piece.building.need), (10.5, 14.5), 18, INK, 25)

    def plant(self, plant: Plant) -> None:
        self.shape(None, palette.IRON, INK)
        if plant.nucleum:
            self.canvas.circle(self.at((0, 0)), 23 * self.scale, palette.GLOW)
            self.icon(palette.NUCLEUM, (0, 0), 38, INK)
        else:
            self.icon(palette.PLANT, (0, -8), 30, WHITE)
            self.text("coal" if plant.bonus is None else palette.shorthand(plant.bonus), (0, 16), 15, palette.BRASS)
