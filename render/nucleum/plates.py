"""A city on the overview: its name and colour, its plant, and who has built there."""

import msgspec
from PIL import Image

from engines.nucleum.views import City, Colour, signs
from render.kit import INK, SMALLEST, WHITE, Canvas, Point, Weight, ink_on, mark_changed, seat_mark, sprite, width_of
from render.nucleum import palette
from render.nucleum.cities import Lot, Plant, Town
from render.nucleum.signs import sign

_HEIGHT, _NAME, _BLEED = 66, 33, 20


class Plate(msgspec.Struct, frozen=True):
    city: City
    seats: tuple[int, ...]
    nucleum: bool
    changed: bool

    @classmethod
    def of(cls, town: Town) -> "Plate":
        owners = {cell.piece.owner for cell in town.cells if isinstance(cell, Lot) and cell.piece}
        nucleum = any(isinstance(cell, Plant) and cell.nucleum for cell in town.cells)
        seats = tuple(sorted(owner for owner in owners if owner is not None))
        return cls(town.city, seats, nucleum, any(cell.changed for cell in town.cells))


def plate_size(city: City) -> Point:
    sites = len(city.urban) + len(city.mining) + len(city.turbines)
    return max(width_of(city.name, SMALLEST) + 12, 38 + 28 * _has_icon(city) + 15 * min(4, sites)), _HEIGHT


def _has_icon(city: City) -> bool:
    return city.plant or bool(city.mining)


@sprite
def city_plate(plate: Plate) -> Image.Image:
    city, (width, height) = plate.city, plate_size(plate.city)
    canvas, fill = Canvas.new(width + 2 * _BLEED, height + 2 * _BLEED), palette.COLOURS[city.colour]
    box, low = (_BLEED, _BLEED, width, height), _BLEED + (_NAME + height) / 2 - 1
    canvas.rect(box, fill, 9, shadow=3)
    canvas.rect((_BLEED + 33, _BLEED + _NAME, width - 33, height - _NAME), palette.CREAM, 8)
    if city.colour is Colour.WILD:
        palette.rainbow(canvas, (_BLEED + 36, _BLEED + _NAME - 3, width - 40, 4))
    canvas.rect(box, None, 9, INK, 2)
    canvas.text(city.name, (_BLEED + width / 2, _BLEED + 17), SMALLEST, ink_on(fill), anchor="mm")
    canvas.text(palette.letter(city.colour), (_BLEED + 18, low), SMALLEST, ink_on(fill), Weight.BLACK, "mm")
    at = (_BLEED + width - 17, low)
    if plate.nucleum:
        canvas.paste(sign(signs.NUCLEUM, 32), at, "mm")
    elif city.plant:
        canvas.circle(at, 15, palette.IRON)
        canvas.icon(palette.PLANT, at, 24, WHITE)
    elif city.mining:
        canvas.icon("pickaxe", at, 24, palette.SEPIA)
    room = width - 62 - 28 * _has_icon(city)
    for number, seat in enumerate(plate.seats):
        x = _BLEED + 47 + number * min(24, room / max(1, len(plate.seats) - 1))
        canvas.paste(seat_mark(seat, 26, None, INK), (x, low), "mm")
    if plate.changed:
        mark_changed(canvas, box, 9, 4)
    return canvas.image
