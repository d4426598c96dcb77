"""The symbols that every game shares."""

from render.kit.picture import SYMBOL_SIZE, Picture, Symbol
from render.kit.theme import SEATS, seat_mark

SEAT_SYMBOLS = tuple(
    Symbol(style.emoji, Picture.of(f"{style.name} {style.shape}", seat_mark, seat, SYMBOL_SIZE))
    for seat, style in enumerate(SEATS)
)
