"""The legal places, lifted off the map and enlarged so that they read on a phone."""

import msgspec

from engines.nucleum.views import COAL_AREAS, RED_COST, ActionTile, Building, Coal, Colour, NucleumBox, Rail, gain_text
from render.kit import INK, WHITE, Canvas, Rect, Weight, ink_on, inline, tag
from render.nucleum import palette
from render.nucleum.cities import Lot, Town, cell_sprite, city_card, roomy_size
from render.nucleum.map import wagons_left
from render.nucleum.railways import rail_tile
from render.nucleum.sections import HEADING, INNER, MARGIN, WIDTH, Section, grid, grid_height, headed, label
from render.nucleum.tiles import TILE_HEIGHT, action_tile

_TALLEST, _SPACING, _APART = 1100, 18, 18


class Sites(Section, frozen=True):
    """The cities with a legal site or plant."""

    title: str
    towns: tuple[Town, ...]

    def draw(self) -> Canvas:
        trimmed = tuple(
            msgspec.structs.replace(t, cells=tuple(c for c in t.cells if c.legal or c.picked)) for t in self.towns
        )
        for towns, scale in ((self.towns, 2), (self.towns, 1.65), (trimmed, 1.65), (trimmed, 1.4)):
            rows = _rows(towns, scale)
            heights = [max(_room(town, scale)[1] for town in row) for row in rows]
            if sum(heights) <= _TALLEST:
                break
        canvas = headed(self.title, sum(heights))
        y = HEADING + 4.0
        for row, height in zip(rows, heights, strict=True):
            x = (WIDTH - sum(_room(town, scale)[0] for town in row)) / 2
            for town in row:
                width, own_height = _room(town, scale)
                canvas.paste(city_card(town, scale, True), (x + width / 2, y + own_height / 2 - _SPACING / 2), "mm")
                x += width
            y += height
        return canvas

    def alt(self) -> str:
        places = []
        for town in self.towns:
            tags = (cell.tag for cell in town.cells if cell.legal or cell.picked)
            places.append(f"{town.name} {', '.join(tags)}")
        return f"{self.title}: {'; '.join(places)}."


def _room(town: Town, scale: float) -> tuple[float, float]:
    width, height = roomy_size(town)
    return width * scale + _SPACING, height * scale + _SPACING + 4


def _rows(towns: tuple[Town, ...], scale: float) -> list[list[Town]]:
    """Cards of one height share rows, each in the first that has room."""
    rows: list[list[Town]] = []
    for town in sorted(towns, key=lambda town: (-_room(town, scale)[1], town.name)):
        roomy = (row for row in rows if sum(_room(each, scale)[0] for each in (*row, town)) <= INNER + _SPACING)
        if row := next(roomy, None):
            row.append(town)
        else:
            rows.append([town])
    return rows


class DarkBuilding(msgspec.Struct, frozen=True):
    city: str
    lot: Lot
    name: str
    building: Building


class DarkBuildings(Section, frozen=True):
    """The buildings that can be energized, with what each needs and gives."""

    buildings: tuple[DarkBuilding, ...]

    def draw(self) -> Canvas:
        total = len(self.buildings)
        columns = 1 if total <= 8 else 2
        canvas = headed("Buildings to energize", grid_height(total, columns, 96), "achievements = power needed")
        for (x, y, width, height), dark in zip(grid(total, columns, 96), self.buildings, strict=True):
            canvas.rect((x, y, width, height), palette.CREAM, 14)
            canvas.paste(cell_sprite(dark.lot, 1.4), (x + 50, y + height / 2), "mm")
            right, need = x + width - 14, f"{inline(palette.POWER)}{dark.building.need}"
            taken = canvas.text(need, (right, y + 30), 40, INK, Weight.BLACK, "rm")
            left = x + 100 + label(canvas, dark.lot.tag, x + 100, y + 32, legal=True) + 12
            if columns == 1:
                title, reward = f"{dark.name} in {dark.city}", gain_text(dark.building.benefit)
            else:
                title, reward = dark.city, palette.shorthand(dark.building.benefit)
            canvas.text(title, (left, y + 32), 32, INK, Weight.BOLD, fit=right - taken - left - 10)
            canvas.text(f"→ {reward}", (x + 104, y + 76), 28, palette.SEPIA, Weight.MEDIUM, fit=width - 118)
        return canvas

    def alt(self) -> str:
        texts = (f"{each.lot.tag} {each.name}, which needs {each.building.need}" for each in self.buildings)
        return f"Buildings to energize: {'; '.join(texts)}."


class CoalPrices(Section, frozen=True):
    coal: tuple[Coal, ...]

    def draw(self) -> Canvas:
        canvas = headed("Coal", 100, "1 power each; uranium gives 2")
        for (x, y, width, height), name, coal in zip(grid(2, 2, 100), COAL_AREAS, self.coal, strict=True):
            canvas.rect((x, y, width, height), palette.STEEL, 14)
            palette.wagon(canvas, (x + 46, y + height / 2 + 2), 62, palette.BRASS)
            canvas.text(f"{name}: {coal.price} Thaler", (x + 94, y + 32), 34, WHITE, Weight.BOLD)
            canvas.text(
                (", " if coal.cheap or coal.dear else " ").join(wagons_left(coal)),
                (x + 94, y + 72),
                28,
                palette.MIST,
                Weight.MEDIUM,
            )
        return canvas

    def alt(self) -> str:
        prices = (f"{name} {coal.price} Thaler" for name, coal in zip(COAL_AREAS, self.coal, strict=True))
        return f"Coal: {', '.join(prices)}."


class HeldTile(Section, frozen=True):
    tile: ActionTile

    def draw(self) -> Canvas:
        canvas = headed("Your railway", TILE_HEIGHT, self.tile.tag)
        canvas.paste(action_tile(self.tile, 340), (MARGIN, HEADING))
        wild = palette.letter(Colour.WILD)
        rule = f"You get each action whose edge meets its own colour, on a city or a tile. {wild} matches any."
        canvas.paragraph(rule, (MARGIN + 364, HEADING, INNER - 364, TILE_HEIGHT), 30, palette.MIST, anchor="lm")
        return canvas

    def alt(self) -> str:
        return f"Your railway is {self.tile.tag}: {self.tile.name}."


class Lines(Section, frozen=True):
    """The links with a legal railway space, each laid out straight between its two cities."""

    box: NucleumBox
    players: int
    rails: tuple[Rail | None, ...]
    legal: tuple[int, ...]

    def draw(self) -> Canvas:
        board = self.box.boards[self.players]
        links = sorted({board.spaces[space].link for space in self.legal})
        height = 76 if len(links) <= 20 else 62
        canvas = headed("Free railway spaces", grid_height(len(links), 2, height))
        for place, link in zip(grid(len(links), 2, height), links, strict=True):
            x, y, width, _ = place
            # Without this gap, two links side by side read as one.
            self._link(canvas, (x + _APART * (x > MARGIN), y, width - _APART, height), link)
        return canvas

    def _link(self, canvas: Canvas, place: Rect, index: int) -> None:
        x, y, width, height = place
        board, middle = self.box.boards[self.players], y + height / 2
        link, end = board.links[index], 88
        canvas.rect(place, palette.STEEL, 12)
        canvas.rect((x + end, middle - 3, width - 2 * end, 6), palette.MIST)
        for left, city in zip((x, x + width - end), (board.cities[each] for each in link.cities), strict=True):
            fill = palette.COLOURS[city.colour]
            canvas.rect((left, y, end, height), fill, 12, palette.RIVET)
            canvas.text(city.tag, (left + 7, middle), 30, ink_on(fill), Weight.BLACK, fit=48)
            canvas.circle((left + end - 18, middle), 14, ink_on(fill))
            canvas.text(palette.letter(city.colour), (left + end - 18, middle), 19, fill, Weight.BLACK, "mm")
        scale = 1.05 if len(link.spaces) == 3 else 1.4
        for position, space in enumerate(board.spaces[each] for each in link.spaces):
            centre = (x + width / 2 + (position - (len(link.spaces) - 1) / 2) * 78 * scale, middle)
            if rail := self.rails[space.index]:
                canvas.paste(rail_tile(rail, (1, 0), False, scale), centre, "mm")
            elif space.index not in self.legal:
                canvas.rect((centre[0] - 36, middle - 18, 72, 36), palette.STEEL, 8, palette.MIST)
            else:
                canvas.paste(tag(space.tag, 30), centre, "mm")
                if space.red:
                    canvas.pill(f"+{RED_COST}", (centre[0] + 42, middle - 14), 22, palette.RED_INK, outline=WHITE)

    def alt(self) -> str:
        board = self.box.boards[self.players]
        spaces = (board.spaces[space] for space in self.legal)
        return f"Free railway spaces: {', '.join(f'{each.tag} {board.links[each.link].name}' for each in spaces)}."
