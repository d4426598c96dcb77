"""Lays the rows of a file over a base set.

A sheet that still has every row that it was exported with replaces the base's, so a finished file gives the same set on
any base. In any other sheet each row replaces the entry with its number, and the rest stay.
"""

import re
from collections.abc import Mapping
from typing import Any

from engines.core.box import Box, Source
from engines.core.phrases import count
from engines.core.plain_text import did_you_mean, quoted, tidy
from engines.core.shaping import fold
from engines.workbook.cells import Odd
from engines.workbook.entries import Entry, Values, build, entries_in, entries_of
from engines.workbook.finding import Findings, Table
from engines.workbook.layout import FATE, KEEP, PARENT, REMOVE, Column, Sheet, layout_of
from engines.workbook.limits import MOST_ROWS
from engines.workbook.matching import match
from engines.workbook.rows import ODD, Row, RowReader


class Merger:
    def __init__(self, base: Box[Any], tables: Mapping[Sheet, Table], findings: Findings) -> None:
        self.layout, self.tables, self.findings = layout_of(type(base)), tables, findings
        self.base = entries_of(base)
        self.rows: dict[Sheet, list[Row]] = {}
        self._successors: dict[Entry, Row] = {}
        for sheet in self.layout.root.family():
            self.rows[sheet] = self._merge(sheet)
            self._successors |= {row.old: row for row in self.rows[sheet] if row.old}

    def parts(self, instead: Mapping[Row, Values | None], order: list[Row] | None = None) -> Any:
        """The merged components, with other values for some rows. `order` gets the rows as `build` takes them."""
        held: dict[tuple[Sheet, Row | None], list[Row]] = {}
        for sheet, rows in self.rows.items():
            for row in rows:
                if instead.get(row, row.new) is not None:
                    undone = row.old and row.old.parent and instead.get(row) is row.before
                    parent = self._successors[row.old.parent] if undone and row.old and row.old.parent else row.parent
                    held.setdefault((sheet, parent), []).append(row)

        def part_of(row: Row) -> object:
            values = instead.get(row, row.new) or {}
            if order is not None:
                order.append(row)
            if not row.sheet.children and row.old and values == row.old.values:
                return row.old.part
            below = {sheet: [part_of(each) for each in held.get((sheet, row), ())] for sheet in row.sheet.children}
            return build(row.sheet, values, below)

        return part_of(self.rows[self.layout.root][0])

    def is_changed(self, row: Row) -> bool:
        moved = row.old and row.old.parent and self._successors[row.old.parent] is not row.parent
        return row.new != row.before or bool(moved)

    def sourced_parts(self, instead: Mapping[Row, Values | None]) -> Any:
        """As `parts`, with each entry that the owner changed marked as theirs."""
        order: list[Row] = []
        marked = dict(instead)
        for sheet, entries in entries_in(self.layout, self.parts(instead, order)).items():
            for row, entry in zip((row for row in order if row.sheet is sheet), entries, strict=True):
                sources = {column: _source(row, entry, column) for column in sheet.sources if column in entry.values}
                if any(entry.values[column] != source for column, source in sources.items()):
                    marked[row] = entry.values | sources
        return self.parts(marked)

    def _merge(self, sheet: Sheet) -> list[Row]:
        base, table = self.base[sheet], self.tables.get(sheet)
        if table is None:
            return [self._untouched(entry, removed=False) for entry in base]
        reader = RowReader(self.layout, table, self.findings)
        typed = reader.rows()
        total = len(base) if table.total is None else table.total
        has_all = {row.number for row in typed} >= set(range(1, total + 1))
        whole = bool(sheet.listing) and table.total is not None and has_all
        match(reader, typed, base, total, whole)
        for row in typed:
            self._fill(reader, row)
        claimed = {row.old for row in typed}
        rest = [self._untouched(entry, removed=whole) for entry in base if entry not in claimed]
        if typed and rest and not whole:
            self.findings.notes.append(
                f"{sheet.name}: {count(len(rest), 'row')} that the file lacks {'stays' if len(rest) == 1 else 'stay'}."
            )
        if whole:
            return sorted(typed, key=lambda row: row.number or MOST_ROWS + 1) + rest
        return sorted(
            typed + rest, key=lambda row: row.old.number if row.old else MOST_ROWS + (row.number or MOST_ROWS)
        )

    def _untouched(self, entry: Entry, removed: bool) -> Row:
        parent = self._successors[entry.parent] if entry.parent else None
        values = None if removed else entry.values
        return Row(entry.sheet, entry, values, number=entry.number, title=entry.title(self.layout), parent=parent)

    def _fill(self, reader: RowReader, row: Row) -> None:
        sheet = row.sheet
        row.parent = self._successors[row.old.parent] if row.old and row.old.parent else None
        fate = reader.fate(row)
        if fate == REMOVE and not sheet.listing:
            reader.fault(row, FATE, "this row cannot be removed", "Clear the cell.")
        if fate == REMOVE and not row.faulty:
            return
        row.kept = fate == KEEP
        parent = self._parent(reader, row) if not (row.kept and row.parent) else row.parent
        values = None if row.kept else reader.values(row)
        before = row.before or {}
        if values is None or any(each not in before or each not in values for each in row.unread):
            row.new = row.before
        else:
            row.new, row.parent = values | {each: before[each] for each in before if each in row.unread}, parent

    def _parent(self, reader: RowReader, row: Row) -> Row | None:
        if not (owner := row.sheet.owner):
            return self.rows[row.sheet.parent][0] if row.sheet.parent else None
        advice = f"Choose a row of the sheet {owner.name}."
        if (cell := reader.table.cell(row.line, PARENT)) is None or isinstance(cell, Odd):
            if cell or not row.parent:
                reader.fault(row, PARENT, *(ODD[cell.kind] if cell else ("it is empty", advice)))
            return row.parent
        text = tidy(f"{cell:g}" if isinstance(cell, float) else str(cell))
        found = re.fullmatch(r"([0-9]{1,4})(?: ?[:.] ?(.*))?", text)
        number, name = (int(found[1]), found[2] or "") if found else (None, text)
        rows = [each for each in self.rows[owner] if each.line or each.new is not None]
        numbered = [each for each in rows if number and each.number == number]
        named = [each for each in rows if name and fold(name) == fold(each.title)]
        named = named or [
            each for each in rows if name and each.old and fold(name) == fold(each.old.title(self.layout))
        ]
        # The name beside a number is stale once its row is renamed, but a sheet that the file lacks may have shifted.
        chosen = [each for each in numbered if each.line or each in named] or named or numbered
        if len(chosen) != 1:
            titles = [each.title for each in rows if each.title and each.title == quoted(each.title)[1:-1]]
            cause = f"{quoted(text)} is {'more than one' if chosen else 'no'} row of {owner.name}"
            reader.fault(row, PARENT, cause, did_you_mean(name, titles) if titles and not chosen else advice)
        return chosen[0] if chosen else None


def _source(row: Row, entry: Entry, column: Column) -> Source:
    """The row's check code tells whether the owner changed it, whichever set it is laid over."""
    stated: Source = entry.values[column]
    code = entry.code(column)
    if code in row.codes and not (row.kept or row.faulty):
        return stated
    if row.old and column in row.old.values and row.old.code(column) == code:
        before: Source = row.old.values[column]
        return before if row.codes and stated is not Source.OWNER else stated
    return Source.OWNER
