"""Finds a game's sheets and their headings among the cells of a file, wherever they were moved."""

import re
from dataclasses import dataclass, field

from rapidfuzz import fuzz

from engines.core.plain_text import did_you_mean, quoted, tidy
from engines.core.shaping import fold
from engines.workbook.cells import Cell, Grid
from engines.workbook.faults import Fault, address
from engines.workbook.layout import (
    CODE,
    FATE,
    FAULTS,
    LISTS,
    NOTES,
    NUMBER,
    PARENT,
    PHRASES,
    START,
    Column,
    Layout,
    Sheet,
)

_NUMBER_HEADING = re.compile(r"(?:no|nr|number|#)(?:of([0-9]{1,4}))?")
_NOT_DATA = {fold(name) for name in (START, PHRASES, FAULTS, LISTS, "Export Summary")}
"""Numbers adds the last one."""
_HEADINGS_WITHIN = 30


@dataclass(eq=False)
class Table:
    sheet: Sheet
    grid: Grid
    top: int
    """The row of its headings."""
    places: dict[Column | str, int]
    """Where each column stands. Those that all sheets have go by their headings."""
    total: int | None = None
    """How many rows it was exported with."""

    def cell(self, row: int, column: Column | str) -> Cell | None:
        return self.grid.rows.get(row, {}).get(self.places.get(column, 0))

    def address(self, row: int, column: Column | str | None = None) -> str:
        """Of the row's first cell if the file lacks the column."""
        return address(row, self.places.get(column or NUMBER) or min(self.places.values()))


@dataclass
class Findings:
    faults: list[Fault] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def find_tables(layout: Layout, grids: list[Grid], findings: Findings) -> dict[Sheet, Table]:
    named = {_key(sheet.name): sheet for sheet in layout.sheets}
    grids = [grid for grid in grids if grid.rows and not is_guide(grid)]
    found: dict[Sheet, Grid] = {}
    for grid in sorted(grids, key=lambda grid: _key(grid.name) not in named):
        sheet = named.get(_key(grid.name)) or named.get(_key(_plain_name(grid))) or _recognized(layout, grid)
        if sheet and sheet not in found:
            found[sheet] = grid
        elif sheet and _key(grid.name) in named:
            findings.faults.append(Fault("two sheets have this name", "Delete one of them.", sheet.name))
        elif sheet and _key(found[sheet].name) not in named:
            cause = f"both {quoted(found[sheet].name)} and {quoted(grid.name)} look like this sheet"
            findings.faults.append(Fault(cause, f"Name the right one “{sheet.name}”.", sheet.name))
        else:
            findings.notes.append(f"The sheet {quoted(grid.name)} is not one of ours, so it was not read.")
    tables = {sheet: _table(sheet, found[sheet], findings) for sheet in layout.sheets if sheet in found}
    return {sheet: table for sheet, table in tables.items() if table}


def is_guide(grid: Grid) -> bool:
    """Whether it is one of the sheets that hold no components."""
    return _key(_plain_name(grid)) in _NOT_DATA


def likeness(layout: Layout, grids: list[Grid]) -> int:
    """How many of a game's headings the file has."""
    return sum(len(table.places) for table in find_tables(layout, grids, Findings()).values())


def _key(cell: Cell) -> str:
    return re.sub(r"[.:()*?]", "", fold(cell)) if isinstance(cell, str) else ""


def _plain_name(grid: Grid) -> str:
    """Numbers adds its table's name to that of the sheet."""
    return grid.name.split(" - ")[0]


def _recognized(layout: Layout, grid: Grid) -> Sheet | None:
    """A renamed sheet still has its title, or headings that fit no other."""
    title = _key(next(iter(grid.rows[min(grid.rows)].values())))
    fitting = [(sheet, _headings(sheet, grid)[1]) for sheet in layout.sheets]
    for sheet, places in fitting:
        if len(places) > 1 and (title == _key(sheet.name) or fuzz.ratio(_key(grid.name), _key(sheet.name)) > 90):
            return sheet
    scores = {sheet: sum(isinstance(each, Column) for each in places.values()) for sheet, places in fitting}
    best = [sheet for sheet, score in scores.items() if score == max(scores.values()) > 1]
    return best[0] if len(best) == 1 and 2 * scores[best[0]] > len(best[0].columns) else None


def _headings(sheet: Sheet, grid: Grid) -> tuple[int, dict[int, Column | str]]:
    """The row with the most of the sheet's headings."""
    known: dict[str, Column | str] = {_key(each): each for each in (PARENT, FATE, NOTES, CODE)}
    known |= {_key(column.heading): column for column in sheet.columns}

    def named(row: int) -> dict[int, Column | str]:
        keys = {at: _key(cell) for at, cell in grid.rows[row].items()}
        return {
            at: known.get(key, NUMBER) for at, key in keys.items() if key in known or _NUMBER_HEADING.fullmatch(key)
        }

    rows = ((row, named(row)) for row in sorted(grid.rows)[:_HEADINGS_WITHIN])
    return max(rows, key=lambda each: len(set(each[1].values())))


def _table(sheet: Sheet, grid: Grid, findings: Findings) -> Table | None:
    top, headings = _headings(sheet, grid)
    if not any(isinstance(each, Column) or each == FATE for each in headings.values()):
        findings.faults.append(Fault("its headings are missing", "Copy them from an exported workbook.", sheet.name))
        return None
    table = Table(sheet, grid, top, {})
    for at, column in sorted(headings.items()):
        if table.places.setdefault(column, at) != at:
            cause = f"two columns have the heading {quoted(str(grid.rows[top][at]))}"
            findings.faults.append(Fault(cause, "Delete or rename one of them.", sheet.name, (address(top, at),)))
    if total := _NUMBER_HEADING.fullmatch(_key(table.cell(top, NUMBER) or "")):
        table.total = int(total[1]) if total[1] else None
    _check_strangers(table, set(headings), findings)
    return table


def _check_strangers(table: Table, known: set[int], findings: Findings) -> None:
    """A column of the owner's own does no harm, unless it may be one of ours with a damaged heading."""
    sheet, rows = table.sheet, table.grid.rows
    missing = [column.heading for column in sheet.columns if column not in table.places]
    for at in sorted({at for row, cells in rows.items() if row > table.top for at in cells} - known):
        heading = tidy(str(rows[table.top].get(at, "")))
        what = f"the column {quoted(heading)} is not one of ours" if heading else "a column has values but no heading"
        if missing and not re.search("note|comment|remark", heading.lower()):
            advice = did_you_mean(heading, missing, "Head it “Your notes”, or one of")
            findings.faults.append(Fault(what, advice, sheet.name, (address(table.top, at),)))
        else:
            findings.notes.append(f"{sheet.name} {address(table.top, at)}: {what}, so it was not read.")
