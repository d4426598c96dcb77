"""What every game draws with."""

from render.kit.cache import sprite
from render.kit.canvas import Canvas
from render.kit.colours import INK, WHITE, Colour, contrast, faded, ink_on, mix
from render.kit.fonts import Weight
from render.kit.icons import inline
from render.kit.layout import Rect, centre, grid, inset, split
from render.kit.legibility import SHORTEST, SMALLEST, WIDTH, scaled
from render.kit.names import player_name
from render.kit.picture import SYMBOL_SIZE, Painter, Picture, Scene, Symbol, Tab
from render.kit.shapes import Point, between, regular, smooth, star
from render.kit.text import fit, shorten, width_of, wrap
from render.kit.theme import CHANGED, SEATS, changed_spark, mark_changed, name_plate, seat_mark, seat_shape, tag

__all__ = [
    "CHANGED", "INK", "SEATS", "SHORTEST", "SMALLEST", "SYMBOL_SIZE", "WHITE", "WIDTH", "Canvas", "Colour", "Painter",
    "Picture", "Point", "Rect", "Scene", "Symbol", "Tab", "Weight", "between", "centre", "changed_spark", "contrast",
    "faded", "fit", "grid", "ink_on", "inline", "inset", "mark_changed", "mix", "name_plate", "player_name", "regular",
    "scaled", "seat_mark", "seat_shape", "shorten", "smooth", "split", "sprite", "star", "tag", "width_of", "wrap",
]  # fmt: skip
