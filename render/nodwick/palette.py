"""Piffany's infirmary: plum walls, cream cards and silver tape."""

from typing import NamedTuple

from engines.nodwick.views import Colour as Hue
from render.kit import Colour, ink_on

MARGIN = 12
GAP = 10

WALL = "#2c2142"
WELL = "#3f3160"
CREAM = "#fff6e3"
CHALK = "#d9cbb0"
OUTLINE = "#2a2030"
MUTED = "#65584c"
PALE = "#d9cff0"
ROSE = "#ff8fbd"
GOLD = "#ffd166"
READY = "#17753c"
TAPE = "#c9ced6"
SKIN = "#f7c9a0"
LEATHER = "#6b4428"


class Paint(NamedTuple):
    fill: Colour
    letter: str
    """Stands for the colour where there is no room for its name."""

    @property
    def ink(self) -> Colour:
        return ink_on(self.fill)


PAINTS = {
    Hue.BLUE: Paint("#2563c9", "B"),
    Hue.ORANGE: Paint("#f5902b", "O"),
    Hue.WHITE: Paint("#ffffff", "W"),
    Hue.GREEN: Paint("#5cb947", "G"),
    Hue.RED: Paint("#c92f36", "R"),
    Hue.YELLOW: Paint("#fbdc45", "Y"),
    Hue.PURPLE: Paint("#7a3fb8", "P"),
    Hue.TEAL: Paint("#0b7a7a", "T"),
    Hue.PINK: Paint("#f7a1c4", "Pk"),
    Hue.BROWN: Paint("#80522e", "Br"),
    Hue.GREY: Paint("#a4a9b1", "Gy"),
    Hue.BLACK: Paint("#34343c", "K"),
}

ITEM_LOOKS = (
    ("bandage", "#59616e"),
    ("glasses", "#c22a72"),
    ("thought-bubble", "#1b6fc2"),
    ("lightning-bolt", "#b84a00"),
    ("magic-staff", "#23793f"),
    ("white-balance-sunny", "#7d3fc0"),
)
"""The icon and colour of each kind of Piffany card."""
