"""However a workbook was rearranged or saved, it reads the same, or is refused with the cause.

The files in `saved/` come from LibreOffice. What Excel, Google Sheets and Numbers write is imitated.
"""

import datetime
import re
import unicodedata

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from engines import GAMES, workbook
from tests.engines.workbook.fair import FAIR, exported
from tests.engines.workbook.files import SAVED, book_of, expected, parts_of, read_here, saved, tables, zipped


def each_sheet(change):
    return lambda sheets: {name: change(rows) for name, rows in sheets.items()}


def each_cell(kind, change):
    return each_sheet(lambda rows: [[change(each) if isinstance(each, kind) else each for each in row] for row in rows])


def each_name(change):
    return lambda sheets: {change(name): rows for name, rows in sheets.items()}


def all_but_names(change):
    """A name keeps its letter case."""

    def changed(rows):
        names = {row[at] for row in rows[1:] for at, head in enumerate(rows[0]) if head in ("Name", "Motto", "Tricks")}
        return [[change(each) if isinstance(each, str) and each not in names else each for each in row] for row in rows]

    return each_sheet(changed)


WAYS = {
    "values only": lambda sheets: sheets,
    "columns reversed": each_sheet(lambda rows: [row[::-1] for row in rows]),
    "rows sorted": each_sheet(lambda rows: [rows[0], *rows[:0:-1]]),
    "sheets reversed": lambda sheets: dict(reversed(sheets.items())),
    "capitals": all_but_names(str.upper),
    "small letters": all_but_names(str.lower),
    "sheet names in capitals": each_name(lambda name: f" {name.upper()} "),
    "a sheet renamed": each_name(lambda name: name.replace("Cards", "Tabelle1")),
    "stray spaces": each_cell(str, lambda text: f"  {text.replace(' ', '  ')}\t"),
    "no-break spaces": each_cell(str, lambda text: text.replace(" ", "\xa0") + "\u200b"),
    "line breaks": each_cell(str, lambda text: text.replace(" ", "_x000D_\n")),
    "spaces in empty cells": each_cell(type(None), lambda _: " "),
    "accents as macOS has them": each_cell(str, lambda text: unicodedata.normalize("NFD", text)),
    "partly bold": each_cell(str, lambda text: CellRichText(TextBlock(InlineFont(b=True), text[:1]), text[1:])),
    "empty rows": each_sheet(lambda rows: [each for row in rows for each in ([], [], row)]),
    "a title": each_sheet(lambda rows: [["My box"], ["Typed on", datetime.date(2026, 3, 1)], ["Name", "Al"], *rows]),
    "headings repeated": each_sheet(lambda rows: [*rows[:2], rows[0], *rows[2:]]),
    "moved to the right": each_sheet(lambda rows: [[None, None, *row] for row in rows]),
    "a column of the owner's": each_sheet(lambda rows: [["Sleeved?", *rows[0]], *(["yes", *row] for row in rows[1:])]),
    "a sheet of the owner's": lambda sheets: {"Shopping": [["Name", "Price"], ["Sleeves", 3]]} | sheets,
    "numbers as text": each_cell(float | int, lambda number: f"{number:g}"),
    "a decimal comma": each_cell(float | int, lambda number: f"{number:.2f}".replace(".", ",")),
    "true for yes": each_cell(str, lambda text: True if text == "yes" else text),
    "like Numbers": lambda sheets: (
        {"Export Summary": [["This document was exported from Numbers."], ["Numbers Sheet Name", "Table Name"]]}
        | {f"{name} - Table 1": [["Table 1"], *rows] for name, rows in sheets.items()}
    ),
}


@pytest.mark.parametrize("way", WAYS)
def test_rearranged_cells_read_the_same(way):
    assert read_here(saved(book_of(WAYS[way](tables())))).unwrap() == expected() != FAIR


def like_google(xml):
    """It states no size, gives whole numbers a fraction, and formats a thousand rows."""
    xml = re.sub(rb'(t="n"><v>[0-9]+)<', rb"\1.0<", re.sub(rb"<dimension[^>]*>", b"", xml))
    rows = b"".join(b'<row r="%d" ht="15.75"><c r="Z%d" s="0"/></row>' % (row, row) for row in range(50, 1001))
    return xml.replace(b"</sheetData>", rows + b"</sheetData>")


def like_excel(xml):
    """Each number is a formula, whose stored value is a little off. One formula gives the empty text."""
    xml = re.sub(rb't="n"><v>([0-9]+)</v>', rb"><f>\1/3*3</f><v>\1.0000000000000009</v>", xml)
    empty = b'<row r="40"><c r="B40" t="str"><f>IF(A40,1,"")</f><v></v></c></row></sheetData>'
    more = b'<extLst><ext uri="{CCE6A557-97BC-4b89-ADB6-D9C93CAAB3DF}"/></extLst></worksheet>'
    return xml.replace(b"</sheetData>", empty).replace(b"</worksheet>", more)


def with_a_wrong_size(xml):
    return re.sub(rb'<dimension ref="[^"]*"', b'<dimension ref="A1"', xml)


@pytest.mark.parametrize("way", [like_google, like_excel, with_a_wrong_size])
def test_other_programs_xml_reads_the_same(way):
    parts = parts_of(saved(book_of(tables())))
    changed = {name: way(xml) if "worksheets/" in name else xml for name, xml in parts.items()}
    assert changed != parts
    assert read_here(zipped(changed)).unwrap() == expected()


def test_formulas_that_libreoffice_worked_out_read_as_their_values():
    data = (SAVED / "fair.xlsx").read_bytes()
    assert b"LibreOffice" in parts_of(data)["docProps/app.xml"]
    assert workbook.read(data, FAIR).unwrap() == expected()


@pytest.mark.parametrize("path", sorted(SAVED.glob("*-*.xlsx")), ids=lambda path: path.stem)
def test_a_workbook_of_any_release_still_reads_whole(path):
    """A value that was misread would not match its row's check code, and would count as the owner's."""
    reading = read_here(path.read_bytes(), GAMES[path.stem.split("-")[0]].components)
    assert (reading.faults, reading.notes) == ((), ())
    assert workbook.tally(reading.box).owner == 0


def test_a_cell_that_is_merged_down_counts_in_each_of_its_rows():
    book = book_of({"Cards": [["Name", "Reward"], ["Apple", "9 VP"], ["Bell"], ["Candle"]]})
    book["Cards"].merge_cells("B2:B3")
    assert [card.reward.vp for card in read_here(saved(book)).box.parts.cards] == [9, 9, 0, 0]


@pytest.mark.parametrize(
    ("heading", "value", "cause"),
    [
        ("Points", datetime.date(2026, 1, 2), "a date"),
        ("Cost", datetime.date(2003, 2, 1), "a date"),
        ("Name", datetime.time(1, 30), "a time"),
        ("Points", "=1+1", "no stored value"),
        ("Points", "#DIV/0!", "error"),
        ("Points", 1e300, "error"),
        ("Points", "1.000", "thousands or a fraction"),
    ],
)
def test_an_ambiguous_value_is_refused_at_its_cell(heading, value, cause):
    (fault,) = read_here(saved(book_of({"Cards": [["No.", heading], [2, value]]}))).faults
    assert (fault.sheet, fault.cells) == ("Cards", ("B2",))
    assert cause in fault.cause


@pytest.mark.parametrize(
    ("sheets", "cause"),
    [
        ({"Cards": [["No.", "Points", "points"], [1, 2, 3]]}, "two columns"),
        ({"Cards": [["No.", "Name", "Pionts"], [1, "Apple", 3]]}, "not one of ours"),
        ({"Cards": [["No.", "Name"], [1, "Apple", 3]]}, "no heading"),
        ({"Cards": [[1, "Apple", 3]]}, "headings are missing"),
        ({"Cards": [["Points"], [3]]}, "no column “No.”"),
        ({"Cards": [["No.", "Points"], [1, 2]], "Cards ": [["No.", "Points"], [1, 3]]}, "two sheets"),
    ],
)
def test_an_ambiguous_sheet_is_refused(sheets, cause):
    reading = read_here(saved(book_of(sheets)))
    assert [cause in fault.cause for fault in reading.faults] == [True]
    assert reading.box is None


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"mimetype": "", "content.xml": ""}), "OpenDocument"),
        (zipped({"Index/Document.iwa": ""}), "Numbers"),
        (zipped({"[Content_Types].xml": "", "xl/workbook.bin": ""}), ".xlsb"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "Word"),
        (zipped({"Cards.csv": ""}), "no workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "(.xls), or has a password"),
        (b"No.;Name;Points\r\n1;Apple;3\r\n", "CSV"),
        (b"<!DOCTYPE html><html>Sign in</html>", "web page"),
        (b"%PDF-1.7", "nor a workbook"),
        (b"", "empty"),
        (exported()[:-100], "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_format_is_refused_by_its_name(data, cause):
    (fault,) = workbook.read(data, FAIR).faults
    assert cause in fault.cause
