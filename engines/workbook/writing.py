"""Writes a set of components as a workbook."""

from collections import Counter
from typing import Any

from engines.core.box import Box, Source
from engines.workbook.entries import Entry, entries_of
from engines.workbook.guide_sheets import write_phrases, write_start
from engines.workbook.kinds import is_scalar
from engines.workbook.layout import (
    CODE,
    FATE,
    NOTES,
    NUMBER,
    PARENT,
    Column,
    Layout,
    Role,
    Sheet,
    blank_value,
    layout_of,
)
from engines.workbook.styling import MARKS, Book, fit_height, heading, put


def write_workbook(title: str, box: Box[Any]) -> bytes:
    book, entries = Book(layout_of(type(box))), entries_of(box)
    write_start(book, title, {sheet: Counter(map(_main_source, entries[sheet])) for sheet in book.layout.sheets})
    for sheet in book.layout.sheets:
        _write_sheet(book, sheet, entries)
    write_phrases(book)
    return book.save()


def _parent_name(layout: Layout, entry: Entry) -> str:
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
        total = f"{NUMBER} (of {len(rows)})"
        put(page, top, at, column.heading if isinstance(column, Column) else total if column == NUMBER else column)
        for row, entry in enumerate(rows, top + 1):
            put(page, row, at, _cell(layout, entry, column))
            if isinstance(column, Column) and (source := _source(entry, column)) in MARKS:
                styles[row, at] = MARKS[source]
        if example:
            said = "Example" if column == NUMBER else None if column == CODE else _cell(layout, example, column)
            put(page, top - 1, at, said)
            styles[top - 1, at] = "Example"
    parents = [_parent_name(layout, each) for each in entries[sheet.owner]] if sheet.owner else []
    book.dress(page, sheet, top, places, styles, parents)
    if example:
        fit_height(page, top - 1, list(places.values()))


def _cell(layout: Layout, entry: Entry, column: Column | str) -> str | float | None:
    if isinstance(column, str):
        if column == PARENT and entry.parent:
            return _parent_name(layout, entry.parent)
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
    return next((each for each in MARKS if each in sources), None)


def _richness(layout: Layout, entry: Entry) -> tuple[int, int]:
    said = [str(cell) for column in entry.sheet.columns if (cell := _cell(layout, entry, column)) is not None]
    return len(said), sum(text.count(",") for text in said)
