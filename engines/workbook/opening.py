"""Takes the cells out of an .xlsx file with openpyxl. An upload reaches this only through `cells.read_cells`."""

import contextlib
import io
import math
import warnings
from collections.abc import Iterator
from typing import Any

import openpyxl

from engines.core.errors import ComponentError
from engines.core.plain_text import quoted, tidy
from engines.workbook.cells import (
    LONGEST_CELL,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    MOST_SHEETS,
    SAVE_AS,
    Cell,
    Grid,
    Odd,
    refusal,
)
from engines.workbook.faults import address

_LAST_ROW = 2**20
_MOST_PLACES = 3_000_000
"""Empty cells before a formatted one cost time too."""


def open_cells(data: bytes) -> list[Grid]:
    """Raises `ComponentError`, or `MemoryError`."""
    try:
        # openpyxl warns of each feature that it drops, and prints some faults before it raises them.
        with warnings.catch_warnings(action="ignore"), contextlib.redirect_stdout(io.StringIO()):
            return _grids(data)
    except (ComponentError, MemoryError):
        raise
    except Exception as error:
        raise refusal("it is damaged, or is no workbook", SAVE_AS) from error


def _grids(data: bytes) -> list[Grid]:
    stored, typed = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False).worksheets
        for values in (True, False)
    )
    if not stored:
        raise refusal("it has no sheet that can be read", f"{SAVE_AS} Do not choose “Strict”.")
    if len(stored) > MOST_SHEETS:
        raise refusal(f"it has over {MOST_SHEETS} sheets", "Delete those that you added.")
    grids, filled, places = [], 0, 0
    for values, formulas in zip(stored, typed, strict=True):
        grids.append(grid := Grid(values.title[:100], {}))
        for row, cells in enumerate(zip(_rows(values), _rows(formulas), strict=True), 1):
            places += len(cells[0])
            if row > _LAST_ROW or places > _MOST_PLACES:
                raise refusal(f"its sheet {quoted(grid.name)} is formatted far beyond its rows")
            for column, (value, formula) in enumerate(zip(*cells, strict=True), 1):
                if formula.value is None or (cell := _cell(value, formula)) is None:
                    continue
                _check_place(grid, row, column, cell)
                if (filled := filled + 1) > MOST_CELLS:
                    raise refusal(f"it has over {MOST_CELLS:,} filled cells", "Delete the sheets that you added.")
                grid.rows.setdefault(row, {})[column] = cell
    return grids


def _rows(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # Some programs state a wrong size, and the rest would be dropped.
    rows: Iterator[Any] = sheet.iter_rows()
    return rows


def _cell(stored: Any, typed: Any) -> Cell | None:
    value = stored.value
    if value is None:
        is_empty_text = stored.data_type == "str"
        return None if is_empty_text else Odd("formula", str(getattr(typed.value, "text", typed.value))[:100])
    if stored.data_type == "e":
        return Odd("error", str(value)[:100])
    if isinstance(value, str):
        return value if tidy(value[: LONGEST_CELL + 1]) or len(value) > LONGEST_CELL else None
    if isinstance(value, bool):
        return value
    if isinstance(value, int | float):
        # A spreadsheet shows 15 digits, and a formula's result is often wrong in the 17th.
        return Odd("error", "#NUM!") if not abs(value) < 1e15 or math.isnan(value) else float(f"{value:.15g}")
    return Odd("date", str(value).removesuffix(" 00:00:00"))


def _check_place(grid: Grid, row: int, column: int, cell: Cell) -> None:
    if row > MOST_ROWS or column > MOST_COLUMNS:
        cause = f"a sheet may have {MOST_ROWS:,} rows and {MOST_COLUMNS} columns"
        raise ComponentError(f"{quoted(grid.name)} {address(row, column)}", cause, "Clear that cell.")
    if isinstance(cell, str) and len(cell) > LONGEST_CELL:
        cause = f"a cell may have {LONGEST_CELL:,} characters"
        raise ComponentError(f"{quoted(grid.name)} {address(row, column)}", cause, "Shorten it.")
