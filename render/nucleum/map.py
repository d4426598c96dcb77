"""The map with everything on it, whole or in part."""

import msgspec
from PIL import Image

from engines.nucleum.views import COAL_AREAS, RED_COST, Board, Coal, NucleumBox, NucleumView, Rail
from render.kit import INK, WHITE, Canvas, Point, Weight, mark_changed, sprite, tag
from render.nucleum import palette
from render.nucleum.cities import Lot, Plant, Town, city_card
from render.nucleum.layout import COAL_SIZE, layout_of
from render.nucleum.railways import rail_tile
from render.nucleum.scenery import dusk, scaled, scenery


class Position(msgspec.Struct, frozen=True):
    """All that the map shows."""

    box: NucleumBox
    players: int
    towns: tuple[Town, ...]
    rails: tuple[Rail | None, ...]
    coal: tuple[Coal, ...]
    legal_spaces: tuple[int, ...]
    changed_spaces: tuple[int, ...]
    changed_coal: tuple[int, ...]

    @property
    def board(self) -> Board:
        return self.box.boards[self.players]


def numbered(kind: str, names: frozenset[str]) -> tuple[int, ...]:
    """The numbers among marks or legal places such as "coal:0"."""
    return tuple(sorted(int(name.partition(":")[2]) for name in names if name.startswith(f"{kind}:")))


def position_of(view: NucleumView, marks: frozenset[str], legal: frozenset[str], picked: tuple[str, ...]) -> Position:
    def lot(index: int) -> Lot:
        site = view.board.sites[index]
        name = f"site:{site.tag}"
        return Lot(site, view.pieces[index], index in view.rubble, name in legal, name in marks, name in picked)

    towns = []
    for city in view.board.cities:
        name = f"plant:{city.tag}"
        plant = Plant(
            city.tag, city.nucleum_bonus, city.index in view.nucleums, name in legal, name in marks, name in picked
        )
        cells: list[Lot | Plant] = [lot(site) for site in city.urban + city.mining]
        if city.plant:
            cells += [plant, *map(lot, city.turbines)]
        towns.append(Town(city.name, city.colour, tuple(cells)))
    spaces = (tuple(s.index for s in view.board.spaces if f"space:{s.tag}" in names) for names in (legal, marks))
    legal_spaces, changed_spaces = spaces
    return Position(
        view.box,
        len(view.players),
        tuple(towns),
        view.rails,
        view.coal,
        legal_spaces,
        changed_spaces,
        numbered("coal", marks),
    )


def paint_map(canvas: Canvas, position: Position, corner: Point, scale: float) -> None:
    """Paints the whole map, of which the canvas may hold only a part, with its top left corner here."""
    board = position.board
    layout = layout_of(board)
    spots = layout.spaces()

    def at(point: Point) -> Point:
        return point[0] * scale + corner[0], point[1] * scale + corner[1]

    canvas.paste((dusk if position.legal_spaces else scenery)(board, scale), corner)
    for link, route in zip(board.links, layout.routes, strict=False):
        if all(position.rails[space] for space in link.spaces):
            canvas.line([at(end) for end in layout.stretch(route)], INK, 16 * scale)
    for index, rail in enumerate(position.rails):
        if rail:
            tile = rail_tile(rail, spots[index].direction, index in position.changed_spaces, scale)
            canvas.paste(tile, at(spots[index].centre), "mm")
    for town, centre in zip(position.towns, layout.centres, strict=False):
        canvas.paste(city_card(town, scale), at(centre), "mm")
    for area, coal in enumerate(position.coal):
        field, (x, y) = _coalfield(COAL_AREAS[area], coal, scale), at(layout.centres[layout.coal + area])
        canvas.paste(field, (x, y), "mm")
        if area in position.changed_coal:
            mark_changed(canvas, (x - field.width / 2, y - field.height / 2, *field.size))
    for space in (board.spaces[index] for index in position.legal_spaces):
        canvas.paste(_space_tag(space.tag, space.red, round(36 * scale)), at(spots[space.index].centre), "mm")


@sprite
def _space_tag(label: str, red: bool, size: int) -> Image.Image:
    badge = tag(label, size)
    canvas = Canvas.new(badge.width + 36, badge.height + 36)
    canvas.paste(badge, (18, 18))
    if red:
        canvas.pill(f"+{RED_COST}", (badge.width + 12, 16), 18, palette.RED_INK, outline=WHITE)
    return canvas.image


@sprite
def _coalfield(name: str, coal: Coal, scale: float) -> Image.Image:
    """The price of the next coal, over how much is left at that price."""
    width, height = COAL_SIZE
    canvas = Canvas.new(width, height)
    canvas.rect((0, 0, width, height), palette.IRON, 12)
    canvas.text(name, (12, 22), 24, WHITE, Weight.BOLD)
    canvas.text(str(coal.price), (width - 44, 24), 34, WHITE, Weight.BLACK, "rm")
    palette.token(canvas, palette.THALER, (width - 25, 24), 15)
    palette.wagon(canvas, (35, 68), 46, palette.BRASS)
    for row, text in enumerate(wagons_left(coal)):
        canvas.text(text, (68, 58 + row * 22), 19, palette.MIST, fit=width - 76)
    return scaled(canvas.image, scale)


def wagons_left(coal: Coal) -> tuple[str, str]:
    left = coal.cheap or coal.dear
    return (f"{left} coal left", f"then {coal.price + 1} T") if left else ("any coal", "at this price")
