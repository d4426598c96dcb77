"""Takes the cells out of an .xlsx file with openpyxl. An upload reaches this only through `cells.read_cells`."""

import contextlib
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

import openpyxl
from openpyxl.utils import column_index_from_string

from engines.core.errors import ComponentError
from engines.core.plain_text import quoted, tidy
from engines.workbook.cells import Cell, Grid, Odd
from engines.workbook.faults import address
from engines.workbook.limits import (
    LONGEST_CELL,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    MOST_SHEETS,
    MOST_TAGS,
    SAVE_AS,
    refusal,
)

_LAST_ROW = 2**20
_MOST_PLACES = 3_000_000
"""Empty cells before a formatted one cost time too."""
_MERGED_DOWN = re.compile(rb'mergeCell ref="([A-Z]{1,3})([0-9]{1,7}):\1([0-9]{1,7})"')


def open_cells(data: bytes) -> list[Grid]:
    """Raises `ComponentError`, or `MemoryError`."""
    try:
        _count_tags(data)
        # openpyxl warns of each feature that it drops, and prints some faults before it raises them.
        with warnings.catch_warnings(action="ignore"), contextlib.redirect_stdout(io.StringIO()):
            return _Opener(cache(partial(_sheets, data))).grids()
    except (ComponentError, MemoryError):
        raise
    except Exception as error:
        raise refusal("it is damaged, or is no workbook", SAVE_AS) from error


def _count_tags(data: bytes) -> None:
    """Counting them is hundreds of times quicker than parsing them."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(archive.open(part).read(part.file_size + 1).count(b"<") for part in archive.infolist()) > MOST_TAGS:
            raise refusal("it holds far more cells or formatting than a game needs")


def _sheets(data: bytes, stored: bool) -> list[Any]:
    """openpyxl gives either a file's formulas or their stored values."""
    return openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=stored, keep_links=False).worksheets


class _Opener:
    def __init__(self, sheets: Callable[[bool], list[Any]]) -> None:
        self.sheets, self.filled, self.places = sheets, 0, 0

    def grids(self) -> list[Grid]:
        if not (sheets := self.sheets(False)):
            raise refusal("it has no sheet that can be read", f"{SAVE_AS} Do not choose “Strict”.")
        if len(sheets) > MOST_SHEETS:
            raise refusal(f"it has over {MOST_SHEETS} sheets", "Delete those that you added.")
        return [self._grid(index, sheet) for index, sheet in enumerate(sheets)]

    def _grid(self, index: int, sheet: Any) -> Grid:
        grid, formulas = Grid(sheet.title[:100], {}), {}
        for row, column, cell in self._cells(sheet):
            if cell.data_type == "f":
                formulas[row, column] = Odd("formula", str(getattr(cell.value, "text", cell.value))[:100])
            else:
                self._add(grid, row, column, _plain(cell))
        for row, column, cell in self._cells(self.sheets(True)[index]) if formulas else ():
            if formulas.pop((row, column), None):
                self._add(grid, row, column, _plain(cell))
        for (row, column), formula in formulas.items():
            self._add(grid, row, column, formula)
        self._fill_merged(grid, sheet)
        grid.rows = {row: dict(sorted(cells.items())) for row, cells in sorted(grid.rows.items())}
        return grid

    def _cells(self, sheet: Any) -> Iterator[tuple[int, int, Any]]:
        """Those with a value, which for a formula may be the empty text."""
        sheet.reset_dimensions()  # Some programs state a wrong size, and the rest would be dropped.
        for row, cells in enumerate(sheet.iter_rows(), 1):
            self.places += len(cells)
            if row > _LAST_ROW or self.places > _MOST_PLACES:
                raise refusal(f"its sheet {quoted(sheet.title)} is formatted far beyond its rows")
            for column, cell in enumerate(cells, 1):
                if cell.value is not None or cell.data_type == "str":
                    yield row, column, cell

    def _fill_merged(self, grid: Grid, sheet: Any) -> None:
        """A cell that is merged down a column shows its value in each of its rows, but stores it in the first."""
        with sheet._get_source() as source:  # A sheet that is opened to be read has no `merged_cells`.
            ranges = _MERGED_DOWN.findall(source.read())
        for letters, first, last in ranges:
            column = column_index_from_string(letters.decode())
            if (cell := grid.rows.get(int(first), {}).get(column)) is not None:
                for row in range(int(first) + 1, int(last) + 1):
                    self._add(grid, row, column, cell)

    def _add(self, grid: Grid, row: int, column: int, cell: Cell | None) -> None:
        if cell is None:
            return
        if row > MOST_ROWS or column > MOST_COLUMNS:
            cause = f"a sheet may have {MOST_ROWS:,} rows and {MOST_COLUMNS} columns"
            raise ComponentError(f"{quoted(grid.name)} {address(row, column)}", cause, "Clear that cell.")
        if isinstance(cell, str) and len(cell) > LONGEST_CELL:
            cause = f"a cell may have {LONGEST_CELL:,} characters"
            raise ComponentError(f"{quoted(grid.name)} {address(row, column)}", cause, "Shorten it.")
        self.filled += 1
        if self.filled > MOST_CELLS:
            raise refusal(f"it has over {MOST_CELLS:,} filled cells", "Delete the sheets that you added.")
        grid.rows.setdefault(row, {})[column] = cell


def _plain(cell: Any) -> Cell | None:
    value = cell.value
    if value is None or isinstance(value, bool):
        return value
    if cell.data_type == "e":
        return Odd("error", str(value)[:100])
    if isinstance(value, str):
        text = value.replace("_x000D_", "")  # Excel's spelling of the first half of a Windows line end.
        return text if len(text) > LONGEST_CELL or tidy(text) else None
    if isinstance(value, int | float):
        # A spreadsheet shows 15 digits, and a formula's result is often wrong in the 17th.
        return float(f"{value:.15g}") if abs(value) < 1e15 else Odd("error", "#NUM!")
    return Odd("date", str(value).removesuffix(" 00:00:00"))
