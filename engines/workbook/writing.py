"""Writes a set of components as a workbook."""

from collections import Counter
from typing import Any

from openpyxl.worksheet.hyperlink import Hyperlink
from openpyxl.worksheet.worksheet import Worksheet

from engines.core.box import Box, Source
from engines.core.phrases import listed
from engines.workbook.entries import Entry, entries_of
from engines.workbook.guide import STEPS, sections
from engines.workbook.layout import (
    CODE,
    FATE,
    NOTES,
    NUMBER,
    PARENT,
    PHRASES,
    START,
    Column,
    Layout,
    Role,
    Sheet,
    blank_value,
    layout_of,
)
from engines.workbook.styling import NAVY, Book, fit_height, put
from engines.workbook.words import is_scalar

_STYLES = {Source.HOUSE: "House value", Source.OWNER: "Owner value"}


def write_workbook(title: str, box: Box[Any]) -> bytes:
    book, entries = Book(layout_of(type(box))), entries_of(box)
    write_start(book, title, {sheet: entries[sheet] for sheet in book.layout.sheets})
    for sheet in book.layout.sheets:
        _write_sheet(book, sheet, entries)
    write_phrases(book)
    return book.save()


def write_start(book: Book, title: str, entries: dict[Sheet, list[Entry]]) -> None:
    page = book.page(START, (30, 10, 10, 10, 66), NAVY)
    heading(page, f"{title}: enter your own box", "An evening with the cards beside you makes this the printed game.")
    for row, (lead, text) in enumerate(STEPS, 4):
        put(page, row, 1, lead, "Lead")
        put(page, row, 2, text, "Words")
        page.merge_cells(f"B{row}:E{row}")
        page.row_dimensions[row].height = 22
    top = len(STEPS) + 5
    for at, text in enumerate(("Sheet", "Rows", "Ours", "Your box") if entries else (), 1):
        put(page, top, at, text, "Column heading" + " number" * (at > 1))
    page.row_dimensions[top].height = 20
    for row, (sheet, rows) in enumerate(entries.items(), top + 1):
        counted = Counter(map(_main_source, rows))
        jump(page, row, 1, sheet.name, sheet.name)
        put(page, row, 2, len(rows), "Value number")
        put(
            page,
            row,
            3,
            counted[Source.HOUSE] or None,
            "House value number" if counted[Source.HOUSE] else "Value number",
        )
        put(
            page,
            row,
            4,
            counted[Source.OWNER] or None,
            "Owner value number" if counted[Source.OWNER] else "Value number",
        )
        page.row_dimensions[row].height = 18


def write_phrases(book: Book) -> None:
    page = book.page(PHRASES, (32, 100), NAVY)
    heading(page, PHRASES, "Join the pieces of a phrase with commas. Their order, capitals and plurals do not matter.")
    row = 3
    for section in sections(book.layout):
        used = section.used_in
        where = f"On {listed([*used[:3], *['others'] * (len(used) > 3)])}. {section.summary}".strip()
        for line, styles in (
            ((section.title, where), ("Column heading",) * 2),
            *((line, ("Value",) * 2) for line in section.lines),
        ):
            row += 1
            for at, (text, style) in enumerate(zip(line, styles, strict=True), 1):
                put(page, row, at, text, style)
            fit_height(page, row, (1, 2))
        row += 1


def heading(page: Worksheet, title: str, remark: str) -> None:
    put(page, 1, 1, title, "Sheet title")
    put(page, 2, 1, remark or None, "Remark")
    page.row_dimensions[1].height, page.row_dimensions[2].height = 28, 20


def jump(page: Worksheet, row: int, column: int, text: str, sheet: str, cell: str = "A1") -> None:
    link = put(page, row, column, text, "Jump")
    link.hyperlink = Hyperlink(link.coordinate, location="'{}'!{}".format(sheet.replace("'", "''"), cell))


def parent_name(layout: Layout, entry: Entry) -> str:
    return ": ".join(filter(None, (str(entry.number), entry.title(layout))))


def _write_sheet(book: Book, sheet: Sheet, entries: dict[Sheet, list[Entry]]) -> None:
    layout, rows = book.layout, entries[sheet]
    page = book.page(sheet.name, colour="E8B923" if Source.HOUSE in map(_main_source, rows) else None)
    heading(page, sheet.name, sheet.note)
    columns: list[Column | str] = [*sheet.columns, NOTES, CODE]
    if sheet.listing:
        columns = [NUMBER, *[PARENT] * bool(sheet.owner), *sheet.columns, FATE, NOTES, CODE]
    places = {column: at for at, column in enumerate(columns, 1)}
    # The example stands above the headings, where no sorting moves it and nobody takes it for a card.
    example = max(rows, key=lambda entry: _richness(layout, entry), default=None) if sheet.listing else None
    top, styles = 4 if example else 3, {}
    for column, at in places.items():
        total = f"{NUMBER} of {len(rows)}"
        put(page, top, at, column.heading if isinstance(column, Column) else total if column == NUMBER else column)
        for row, entry in enumerate(rows, top + 1):
            put(page, row, at, _cell(layout, entry, column))
            if isinstance(column, Column) and (source := _source(entry, column)) in _STYLES:
                styles[row, at] = _STYLES[source]
        if example:
            said = "Example" if column == NUMBER else None if column == CODE else _cell(layout, example, column)
            put(page, top - 1, at, said)
            styles[top - 1, at] = "Example"
    parents = [parent_name(layout, each) for each in entries[sheet.owner]] if sheet.owner else []
    book.dress(page, sheet, top, places, styles, parents)
    if example:
        fit_height(page, top - 1, list(places.values()))


def _cell(layout: Layout, entry: Entry, column: Column | str) -> str | float | None:
    if isinstance(column, str):
        if column == PARENT and entry.parent:
            return parent_name(layout, entry.parent)
        return entry.number if column == NUMBER else "-".join(["c", *entry.codes()]) if column == CODE else None
    if column not in entry.values:
        return None
    value = entry.values[column]
    is_worth_saying = column.role is Role.SOURCE or (value and len(column.path) == 1 and is_scalar(column.kind))
    return layout.phrases.write(column.kind, value) if is_worth_saying or value != blank_value(column) else None


def _source(entry: Entry, column: Column) -> Source | None:
    source = column if column.role is Role.SOURCE else column.source
    while source is None and entry.parent:
        source, entry = entry.sheet.source, entry.parent
    return entry.values.get(source) if source else None


def _main_source(entry: Entry) -> Source | None:
    """A row is ours as long as any of its values is."""
    sources = {_source(entry, column) for column in entry.values}
    return next((each for each in _STYLES if each in sources), None)


def _richness(layout: Layout, entry: Entry) -> tuple[int, int]:
    said = [str(cell) for column in entry.sheet.columns if (cell := _cell(layout, entry, column)) is not None]
    return len(said), sum(text.count(",") for text in said)
