"""A schema with every shape that a workbook must hold, and a way to edit its cells."""

import copy
from enum import StrEnum
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from engines.core import Box, ComponentError, Count, Id, Name, Part, Sheets, Source, Text
from engines.workbook.cells import Grid
from engines.workbook.faults import address
from engines.workbook.opening import open_cells
from engines.workbook.reading import read_grids
from engines.workbook.writing import write_workbook

HOUSE, RULEBOOK = Source.HOUSE, Source.RULEBOOK


class Good(StrEnum):
    WOOD = "wood"
    GOLD = "gold"
    SALT_AND_PEPPER = "salt_and_pepper"
    GRADE_2 = "grade_2"
    NONE = "none"


class Gain(Part, frozen=True):
    vp: Count = 0
    coins: Count = 0
    coins_off: Count = 0
    level: Count = 0
    free_card: Count | None = None
    twice: bool = False
    then: "Gain | None" = None


class Swap(Part, frozen=True, tag="swap"):
    give: Good
    take: Good | None = None
    amount: Annotated[int, Meta(ge=-3, le=3)] = 1


class Shout(Part, frozen=True, tag="shout_out"):
    words: Text = "Hey"
    at: tuple[Id, ...] = ()


class Effect(Part, frozen=True):
    does: Literal["take", "drop"]
    good: Good
    amount: Count = 1


class Card(Part, frozen=True):
    name: Name
    cost: tuple[Good, ...]
    points: Count
    copies: Count
    source: Source
    copies_source: Source
    reward: Gain = Gain()
    effect: Effect | None = None
    tricks: tuple[Swap | Shout, ...] = ()


class Helper(Part, frozen=True):
    name: Name
    wage: Count


class Oven(Part, frozen=True):
    source: Source
    heat: Count = 0


class Stall(Part, frozen=True):
    name: Name
    helpers: Annotated[tuple[Helper, ...], Meta(max_length=3)]
    source: Source
    oven: Oven | None = None


class Rules(Part, frozen=True):
    places: tuple[Count, ...]
    rate: Annotated[float, Meta(ge=0, le=9)]
    source: Source
    grid: tuple[tuple[Count, ...], ...] = ((1, 2), ())
    prices: dict[Good, Gain] = {}  # noqa: RUF012
    either: Count | Name = 0
    pair: tuple[Good, Count] | None = None
    prizes: tuple[Gain, ...] = ()
    open_air: bool = True


class Parts(Part, frozen=True):
    motto: Text
    rules: Rules
    cards: tuple[Card, ...]
    stalls: tuple[Stall, ...]


class Fair(Box[Parts]):
    schema = Parts
    sheets = Sheets(spellings={"Gain.level": "level # skill"})

    def prepare(self):
        names = [card.name for card in self.parts.cards]
        for card in self.parts.cards:
            if len(card.cost) > 3:
                raise ComponentError(f"card {card.name}, cost", "it costs too much", "List 3 at most.")
            if card.points > 10:
                raise ComponentError(f"card {card.name}, points", f"{card.points} points are too many", "Use 10.")
            if names.count(card.name) > 1:
                raise ComponentError("cards", f"two are called {card.name}", "Rename one.")
        if (total := sum(card.copies for card in self.parts.cards)) % 2:
            raise ComponentError("cards", f"the deck has {total} cards", "Give an even number of copies.")


FAIR = Fair(
    Parts(
        "Come one, come all",
        Rules((4, 2), 1.5, RULEBOOK),
        (
            Card("Apple", (Good.WOOD, Good.WOOD), 1, 2, HOUSE, HOUSE, Gain(vp=2, coins=1)),
            Card("Bell", (Good.GOLD,), 2, 2, RULEBOOK, HOUSE, effect=Effect("take", Good.WOOD, 2)),
            Card("Candle", (), 3, 4, HOUSE, HOUSE, tricks=(Swap(Good.WOOD, Good.GOLD), Shout())),
            Card("Drum", (Good.GOLD,), 4, 2, HOUSE, RULEBOOK),
        ),
        (
            Stall("Bakery", (Helper("Ann", 1), Helper("Bo", 2)), HOUSE, Oven(HOUSE)),
            Stall("Forge", (Helper("Cy", 3),), HOUSE),
        ),
    )
)


@cache
def exported(box=FAIR) -> bytes:
    return write_workbook("Fair", box)


@cache
def _grids(box) -> list[Grid]:
    return open_cells(exported(box))


class Edit:
    """The cells of an exported workbook. A row goes by its place below the headings, from 1."""

    def __init__(self, box=FAIR):
        self.box, self.grids = box, copy.deepcopy(_grids(box))

    def grid(self, sheet):
        return next(grid for grid in self.grids if grid.name == sheet)

    def top(self, sheet):
        return next(row for row, cells in self.grid(sheet).rows.items() if "Your notes" in cells.values())

    def column(self, sheet, heading):
        headings = self.grid(sheet).rows[self.top(sheet)]
        return 1 if heading == "No." else next(at for at, text in headings.items() if text == heading)

    def address(self, sheet, row, heading):
        return address(self.top(sheet) + row, self.column(sheet, heading))

    def set(self, sheet, row, values):
        cells = self.grid(sheet).rows.setdefault(self.top(sheet) + row, {})
        for at, value in [(self.column(sheet, heading), value) for heading, value in values.items()]:
            if value is None:
                cells.pop(at, None)
            else:
                cells[at] = value
        return self

    def only(self, sheet, *rows):
        """Deletes the other sheets and, if some rows are named, the other rows."""
        grid, top = self.grid(sheet), self.top(sheet)
        grid.rows = {row: cells for row, cells in grid.rows.items() if not rows or row <= top or row - top in rows}
        self.grids = [grid]
        return self

    def without_column(self, sheet, heading):
        at = self.column(sheet, heading)
        for cells in self.grid(sheet).rows.values():
            cells.pop(at, None)
        return self

    def read(self, base=None):
        return read_grids(self.grids, base or self.box)

    def loaded(self, base=None):
        return self.read(base).unwrap()
