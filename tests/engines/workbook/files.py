"""Ways to change a workbook's file, and a Fair workbook that an owner has filled in."""

import io
import zipfile
from functools import cache
from pathlib import Path

import openpyxl

from engines.workbook.limits import check_archive
from engines.workbook.opening import open_cells
from engines.workbook.reading import read_grids
from tests.engines.workbook.fair import FAIR, Edit

SAVED = Path(__file__).with_name("saved")


def owners_edit():
    edit = Edit().set("Cards", 1, {"Name": "Café", "Points": 7}).set("Cards", 2, {"Reward": "3 coins, twice"})
    edit.set("Cards", 3, {"Keep or remove": "remove"}).set("Cards", 5, {"Name": "Easel", "Points": 5, "Copies": 2})
    return edit.set("Rules", 1, {"Rate": 2.5}).set("Stall helpers", 3, {"Wage": 9})


def tables():
    """The owner's cells as lists of rows by sheet, with the headings first."""
    edit = owners_edit()
    found = {}
    for grid in edit.grids[1:-1]:
        if any("Your notes" in cells.values() for cells in grid.rows.values()):
            rows = [cells for row, cells in sorted(grid.rows.items()) if row >= edit.top(grid.name)]
            found[grid.name] = [[cells.get(at) for at in range(1, len(rows[0]) + 1)] for cells in rows]
    return found


@cache
def expected():
    return owners_edit().loaded()


def book_of(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    return book


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


def read_here(data, base=FAIR):
    """As `workbook.read`, but in this process. A refusal of the whole file is raised."""
    check_archive(data)
    return read_grids(open_cells(data), base)
