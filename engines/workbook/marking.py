"""Writes the owner's cells into a new workbook, each at its address, with the faulty ones marked.

Nothing else of their file is passed on, so the copy holds no formula, macro or link.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

from openpyxl.cell.cell import ERROR_CODES
from openpyxl.comments import Comment
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.worksheet.worksheet import Worksheet

from engines.core.box import Box, Source
from engines.core.phrases import capitalized, count
from engines.core.shaping import fold
from engines.workbook.cells import Cell, Grid, Odd
from engines.workbook.faults import Fault
from engines.workbook.finding import Findings, Table, find_tables, is_guide
from engines.workbook.guide_sheets import write_phrases, write_start
from engines.workbook.layout import FAULTS, KEEP, NUMBER, Column, Role, Sheet, layout_of
from engines.workbook.styling import Book, fit_height, heading, jump, put

_MOST_MARKS = 1000
_NO_VALUE = "#VALUE!"


def write_marked(title: str, kind: type[Box[Any]], grids: Sequence[Grid], faults: Sequence[Fault]) -> bytes:
    book = Book(layout_of(kind))
    tables = find_tables(book.layout, list(grids), Findings())
    listing = book.page(FAULTS, (20, 12, 30, 48, 56), "D93025")
    write_start(book, title, {})
    pages = {}
    for grid in grids:
        if table := next((each for each in tables.values() if each.grid is grid), None):
            pages[table.sheet.name] = page = _copy(book, grid, table.sheet.name)
            _dress(
                book, page, table, tables, [fault for fault in faults[:_MOST_MARKS] if fault.sheet == table.sheet.name]
            )
        elif grid.rows and not is_guide(grid):
            taken = any(fold(grid.name) == fold(sheet.name) for sheet in tables)
            _copy(book, grid, re.sub(r"[^\w .,()-]", " ", grid.name)[:27].strip() + " (2)" * taken or "Sheet")
    write_phrases(book)
    _list(listing, faults, pages)
    return book.save()


def _list(page: Worksheet, faults: Sequence[Fault], pages: dict[str, Worksheet]) -> None:
    remark = f"Mend the red cells, and hand this copy in. If no words say a card, choose “{KEEP}” in its row."
    heading(page, f"{count(len(faults), 'fault')} to mend", remark)
    for at, text in enumerate(("Sheet", "Cell", "Card", "What is wrong", "What to try"), 1):
        put(page, 3, at, text, "Column heading")
    for row, fault in enumerate(faults[:_MOST_MARKS], 4):
        cause = capitalized(fault.cause) + "."
        for at, text in enumerate((fault.sheet, ", ".join(fault.cells), fault.entry, cause, fault.suggestion), 1):
            put(page, row, at, text or None, "Value")
        if fault.cells and fault.sheet in pages:
            jump(page, row, 2, ", ".join(fault.cells), pages[fault.sheet].title, fault.cells[0])
        fit_height(page, row, range(1, 6))
    page.freeze_panes = "A4"


def _copy(book: Book, grid: Grid, name: str) -> Worksheet:
    page = book.page(name)
    for row, cells in grid.rows.items():
        for at, cell in cells.items():
            written = put(page, row, at, _value(cell))
            if isinstance(cell, Odd) and not written.is_date:
                # It must not pass for a name when the copy comes back unmended.
                written.value = cell.text if cell.text in ERROR_CODES else _NO_VALUE
    return page


def _value(cell: Cell) -> object:
    if not isinstance(cell, Odd):
        return re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]", " ", cell) if isinstance(cell, str) else cell
    with suppress(ValueError):
        return datetime.fromisoformat(cell.text).date()
    return None


def _dress(book: Book, page: Worksheet, table: Table, tables: dict[Sheet, Table], faults: list[Fault]) -> None:
    styles = {}
    for row in table.grid.rows:
        for column, at in table.places.items():
            source = column if isinstance(column, str) or column.role is Role.SOURCE else column.source
            if row < table.top and fold(table.cell(row, NUMBER)) == "example":
                styles[row, at] = "Example"
            elif row > table.top and isinstance(source, Column) and fold(table.cell(row, source)) == Source.HOUSE:
                styles[row, at] = "House value"
    for row, style in zip(
        sorted(row for row in table.grid.rows if row < table.top), ("Sheet title", "Remark"), strict=False
    ):
        if len(table.grid.rows[row]) == 1:
            page.cell(row, min(table.grid.rows[row])).style = style
    notes: dict[str, list[str]] = {}
    for fault in faults:
        for cell in fault.cells:
            notes.setdefault(cell, []).append(f"{capitalized(fault.cause)}. {fault.suggestion}")
            styles[coordinate_to_tuple(cell)] = "Fault"
            if page[cell].is_date:
                # With a date's format, the cell would make a date of the repair too.
                page[cell].value, page[cell].number_format = _NO_VALUE, "General"
    owner = tables.get(table.sheet.owner) if table.sheet.owner else None
    book.dress(page, table.sheet, table.top, table.places, styles, _parents(owner) if owner else [])
    for cell, texts in notes.items():
        page[cell].comment = Comment("\n".join(texts), "Tablekeeper", height=150, width=340)
        if page[cell].row == table.top:
            page[cell].style = "Fault"
    if faults:
        page.sheet_properties.tabColor = "D93025"


def _parents(table: Table) -> list[str]:
    names = []
    for row in sorted(row for row in table.grid.rows if row > table.top):
        cells = table.cell(row, NUMBER), table.cell(row, table.sheet.title_column or "")
        names.append(": ".join(f"{each:g}" if isinstance(each, float) else str(_value(each)) for each in cells if each))
    return list(filter(None, names))
