"""The map: all of it at a glance, or a part of it with every site."""

from collections.abc import Mapping

import msgspec
from PIL import Image

from engines.nucleum.views import COAL_AREAS, Board, Coal, NucleumBox, NucleumView, Rail, signs
from render.kit import INK, SMALLEST, WHITE, Canvas, Point, Weight, changed_spark, sprite, tag
from render.nucleum import palette
from render.nucleum.cities import Lot, Plant, Town, city_card
from render.nucleum.geography import HEIGHT, WIDTH, WINDOW
from render.nucleum.layout import CLOSE, OVERVIEW, Layout, layout_of
from render.nucleum.plates import Plate, city_plate
from render.nucleum.railways import rail_tile
from render.nucleum.scenery import scenery
from render.nucleum.signs import phrase

Corner = tuple[int, int]

_EAST, _SOUTH = WIDTH - WINDOW[0], HEIGHT - WINDOW[1]
REGIONS: dict[str, Corner] = {
    "north-west": (0, 0),
    "north-east": (_EAST, 0),
    "south-west": (0, _SOUTH),
    "south-east": (_EAST, _SOUTH),
}


class Position(msgspec.Struct, frozen=True):
    """All that the map shows."""

    box: NucleumBox
    players: int
    towns: tuple[Town, ...]
    rails: tuple[Rail | None, ...]
    coal: tuple[Coal, ...]
    tagged_cities: tuple[int, ...]
    tagged_spaces: tuple[int, ...]
    changed_spaces: tuple[int, ...]
    changed_coal: tuple[int, ...]

    @property
    def board(self) -> Board:
        return self.box.boards[self.players]


def position_of(view: NucleumView, marks: frozenset[str], tags: Mapping[str, str]) -> Position:
    board = view.board

    def lot(index: int) -> Lot:
        name = f"site:{board.sites[index].tag}"
        return Lot(board.sites[index], view.pieces[index], index in view.rubble, name in tags, name in marks)

    towns = []
    for city in board.cities:
        cells: list[Lot | Plant] = [lot(site) for site in city.urban + city.mining]
        if city.plant:
            plant = Plant(city.nucleum_bonus is None, city.index in view.nucleums, f"plant:{city.tag}" in marks)
            cells += [plant, *map(lot, city.turbines)]
        towns.append(Town(city, tuple(cells)))
    return Position(
        view.box,
        len(view.players),
        tuple(towns),
        view.rails,
        view.coal,
        tuple(city.index for city in board.cities if city.tag in tags.values()),
        tuple(space.index for space in board.spaces if f"space:{space.tag}" in tags),
        tuple(space.index for space in board.spaces if f"space:{space.tag}" in marks),
        tuple(area for area in range(len(COAL_AREAS)) if f"coal:{area}" in marks),
    )


def window_on(position: Position) -> Corner | None:
    """The part that holds all that is tagged, with the cities at its ends where they fit. None if no part does."""
    layout, board = layout_of(position.board, CLOSE), position.board
    spots = layout.spaces()

    def cards(cities: tuple[int, ...]) -> list[tuple[Point, Point]]:
        return [(layout.centres[city], layout.sizes[city]) for city in cities]

    needed = [*cards(position.tagged_cities), *((spots[space].centre, (90, 90)) for space in position.tagged_spaces)]
    ends = tuple(city for space in position.tagged_spaces for city in board.links[board.spaces[space].link].cities)
    corner = []
    for axis, (whole, side) in enumerate(zip(CLOSE.size, WINDOW, strict=True)):
        low, high = _span(needed, axis)
        if high - low > side:
            return None
        wanted = min(max((sum(_span(needed + cards(ends), axis)) - side) / 2, high - side), low)
        corner.append(round(min(max(wanted, 0), whole - side)))
    return corner[0], corner[1]


def _span(boxes: list[tuple[Point, Point]], axis: int) -> tuple[float, float]:
    edges = [centre[axis] + side * (size[axis] / 2 + 12) for centre, size in boxes for side in (-1, 1)]
    return min(edges), max(edges)


def draw_map(position: Position, corner: Corner | None) -> Image.Image:
    """The part with this top left corner or, without one, the overview."""
    board, plan, (left, top) = position.board, OVERVIEW if corner is None else CLOSE, corner or (0, 0)
    layout = layout_of(board, plan)
    canvas, spots = Canvas.new(*WINDOW, palette.IRON), layout.spaces()
    canvas.paste(scenery(board, plan), (-left, -top))

    def at(point: Point) -> Point:
        return point[0] - left, point[1] - top

    def near(point: Point) -> bool:
        return all(-160 < each < side + 160 for each, side in zip(at(point), WINDOW, strict=True))

    for link, route in zip(board.links, layout.routes, strict=False):
        if all(position.rails[space] for space in link.spaces):
            canvas.line([at(end) for end in layout.stretch(route)], INK, 16 if corner else 13)
    for index, (rail, spot) in enumerate(zip(position.rails, spots, strict=True)):
        if rail and near(spot.centre):
            canvas.paste(
                rail_tile(rail, spot.direction, index in position.changed_spaces, plan.rail), at(spot.centre), "mm"
            )
    for town, centre in zip(position.towns, layout.centres, strict=False):
        if near(centre):
            canvas.paste(city_card(town) if corner else city_plate(Plate.of(town)), at(centre), "mm")
    for area, coal in enumerate(position.coal):
        place = layout.coal + area
        field = _coalfield(COAL_AREAS[area], coal, layout.sizes[place], area in position.changed_coal)
        canvas.paste(field, at(layout.centres[place]), "mm")
    for city in position.tagged_cities:
        canvas.paste(tag(board.cities[city].tag, SMALLEST), _tag_spot(layout, city, (left, top)), "mm")
    for space in position.tagged_spaces:
        canvas.paste(tag(board.spaces[space].tag, 33), at(spots[space].centre), "mm")
    return canvas.image


def _tag_spot(layout: Layout, city: int, corner: Corner) -> Point:
    """On a plate's lower half, which is clear of railways. Above a card or, at the picture's top, below it."""
    (x, y), reach = layout.centres[city], layout.sizes[city][1] / 2 + 19
    if layout.plan == OVERVIEW:
        return x, y + 23
    y -= corner[1]
    return x - corner[0], y - reach if y - reach > 24 else y + reach


@sprite
def _coalfield(name: str, coal: Coal, size: Point, changed: bool) -> Image.Image:
    """The price of the next coal and, where there is room, a wagon."""
    (width, height), bleed = size, 10
    canvas = Canvas.new(width + 2 * bleed, height + 2 * bleed)
    canvas.rect((bleed, bleed, width, height), palette.IRON, 10)
    middle, low, roomy = bleed + width / 2, bleed + height * 0.72, width > 150
    canvas.text(name, (middle, bleed + height * 0.27), SMALLEST, WHITE, Weight.BOLD, "mm")
    phrase(
        canvas, f"{coal.price}{signs.THALER}", (middle + 36 * roomy, low), 33 if roomy else SMALLEST, WHITE, anchor="m"
    )
    if roomy:
        palette.wagon(canvas, (middle - 40, low + 2), 50, palette.BRASS)
    if changed:
        canvas.paste(changed_spark(24), (bleed + width - 3, bleed + 3), "mm")
    return canvas.image
