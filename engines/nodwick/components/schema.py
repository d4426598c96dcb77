"""The cards, as the component file lists them."""

from enum import StrEnum
from typing import Annotated

import msgspec

from engines.core import Id, Name, Part, Source

Bonus = Annotated[int, msgspec.Meta(ge=0, le=20)]


class Colour(StrEnum):
    BLUE = "blue"
    ORANGE = "orange"
    WHITE = "white"
    GREEN = "green"
    RED = "red"
    YELLOW = "yellow"
    PURPLE = "purple"
    TEAL = "teal"
    PINK = "pink"
    BROWN = "brown"
    GREY = "grey"
    BLACK = "black"


class Item(Part, frozen=True):
    """A kind of Piffany card. Its place in the file decides its icon."""

    id: Id
    name: Name
    copies: Annotated[int, msgspec.Meta(ge=1, le=20)]
    source: Source


class Henchman(Part, frozen=True):
    name: Name
    colour: Colour
    head: tuple[Id, ...]
    torso: tuple[Id, ...]
    legs: tuple[Id, ...]
    arms: tuple[Id, ...]
    spleen: tuple[Id, ...]
    soul: tuple[Id, ...]
    source: Source

    @property
    def costs(self) -> tuple[tuple[str, ...], ...]:
        return self.head, self.torso, self.legs, self.arms, self.spleen, self.soul


class Ending(Part, frozen=True):
    players: Annotated[int, msgspec.Meta(ge=3, le=6)]
    finishers: Annotated[int, msgspec.Meta(ge=1, le=6)]
    bonuses: tuple[Bonus, ...]
    source: Source


class Components(Part, frozen=True):
    items: tuple[Item, ...]
    henchmen: tuple[Henchman, ...]
    endings: tuple[Ending, ...]
