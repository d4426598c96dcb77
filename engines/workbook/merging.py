"""Lays the rows of a file over a base set.

A sheet that still has every row that it was exported with replaces the base's, so a finished file gives the same set on
any base. In any other sheet each row replaces the entry with its number, and the rest stay.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec import inspect

from engines.core.box import Box, Source
from engines.core.errors import ComponentError
from engines.core.phrases import count
from engines.core.plain_text import did_you_mean, quoted, tidy
from engines.core.shaping import fold
from engines.workbook.cells import MOST_ROWS, Cell, Odd
from engines.workbook.entries import Entry, Values, build, entries_in, entries_of, settled
from engines.workbook.faults import Fault
from engines.workbook.finding import Findings, Table
from engines.workbook.guide import hint
from engines.workbook.layout import CODE, FATE, KEEP, NOTES, NUMBER, PARENT, REMOVE, Column, Role, Sheet, layout_of
from engines.workbook.phrases import wrong
from engines.workbook.words import choices, is_scalar

_ODD = {
    "date": ("the spreadsheet turned it into a date or a time", "Type it again with an apostrophe first: '1, 2, 3"),
    "error": ("it holds a spreadsheet's error", "Type the value itself."),
    "formula": ("its formula has no stored value", "Type the value, or open the file in a spreadsheet and save it."),
}
_ROW_NUMBER = inspect.IntType(ge=1, le=MOST_ROWS)
_FATES = inspect.LiteralType((KEEP, REMOVE, "keep"))


@dataclass(eq=False)
class Row:
    """An entry of the merged set. It comes from the base, from the file, or from both."""

    sheet: Sheet
    old: Entry | None = None
    new: Values | None = None
    """None if it is removed."""
    line: int = 0
    """Its row in the file, if it has one."""
    number: int | None = None
    title: str = ""
    codes: list[str] = field(default_factory=list)
    parent: "Row | None" = None
    faulty: bool = False
    unread: list[Column | str | None] = field(default_factory=list)
    """Its faulty cells. If it can, the row goes on with the base's values there, so that its other faults show."""
    kept: bool = False

    @property
    def before(self) -> Values | None:
        return self.old.values if self.old else None

    @property
    def label(self) -> str:
        return quoted(self.title) if self.title else f"no. {self.number}" if self.number and self.sheet.listing else ""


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

    def fault(self, row: Row, column: Column | str | None, cause: str, suggestion: str) -> None:
        heading = column.heading if isinstance(column, Column) else column or ""
        cells = (self.tables[row.sheet].address(row.line, column),)
        entry = ", ".join(filter(None, (row.label, heading)))
        self.findings.faults.append(Fault(cause, suggestion, row.sheet.name, cells, entry))
        row.faulty = True
        row.unread.append(column)

    def _merge(self, sheet: Sheet) -> list[Row]:
        base, table = self.base[sheet], self.tables.get(sheet)
        typed = self._typed_rows(table) if table else []
        numbers = {row.number for row in typed}
        total = table.total if table and table.total is not None else len(base)
        whole = bool(table and sheet.listing and table.total is not None and numbers >= set(range(1, total + 1)))
        self._match(typed, base, total, whole)
        for row in typed:
            self._fill(row)
        claimed = {row.old for row in typed}
        rest = [self._untouched(entry, removed=whole) for entry in base if entry not in claimed]
        if table and typed and rest and not whole:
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

    def _typed_rows(self, table: Table) -> list[Row]:
        sheet = table.sheet
        rows: list[Row] = []
        said = [each for each in table.places if each not in (NUMBER, NOTES, CODE)]
        headings = table.grid.rows[table.top]
        for line in sorted(line for line in table.grid.rows if line > table.top):
            repeats = all(table.cell(line, each) == headings[table.places[each]] for each in said)
            is_example = fold(table.cell(line, NUMBER)) == "example"
            if repeats or is_example or all(table.cell(line, each) is None for each in said):
                continue
            row = Row(sheet, line=line, codes=tidy(str(table.cell(line, CODE) or "")).lower().split("-")[1:])
            if sheet.title_column and isinstance(title := table.cell(line, sheet.title_column), str):
                row.title = tidy(title)
            if not sheet.listing:
                row.number = 1
            elif (cell := table.cell(line, NUMBER)) is not None:
                row.number = self._read(row, NUMBER, _ROW_NUMBER, cell)
            elif NUMBER not in table.places and sheet.title_column not in table.places:
                cause, advice = f"it has no column “{NUMBER}”", "Put it back: it says which card each row is."
                self.findings.faults.append(Fault(cause, advice, sheet.name))
                return []
            if row.number and any(other.number == row.number for other in rows):
                if sheet.listing:
                    self.fault(row, NUMBER, "an earlier row has this number", "Clear the number to add a card.")
                else:
                    self.fault(row, None, "this sheet has only one row of values", "Delete this row.")
                row.number = None
            rows.append(row)
        return rows

    def _match(self, typed: list[Row], base: list[Entry], total: int, whole: bool) -> None:
        """Gives each row the entry of the base that it replaces."""
        free = {entry.number: entry for entry in base}
        codes = {entry: entry.codes() for entry in base} if typed else {}
        titles = {entry: fold(entry.title(self.layout)) for entry in base} if typed else {}
        numbered = [row for row in typed if row.number and row.number <= total]
        for row in numbered:
            if row.number in free and codes[free[row.number]] == row.codes:
                row.old = free.pop(row.number)
        # If cards were added or removed since the export, a card may have another number now.
        moved = {row: [each for each in free.values() if codes[each] == row.codes] for row in numbered if not row.old}
        for row, entries in moved.items():
            if entries := [each for each in entries if each.number in free]:
                row.old = free.pop(min(entries, key=lambda each: abs(each.number - (row.number or 0))).number)
        for row in typed:
            candidates = [each for each in free.values() if (not whole if row in numbered else each.number > total)]
            if not row.old and not row.faulty and (twin := self._twin(row, candidates)):
                row.old = free.pop(twin.number)
        aligned = all(row.old is None or row.old.number == row.number for row in numbered)
        aligned &= total == len(base) or (total < len(base) and not any(row.sheet.owner for row in typed))
        for row in sorted(typed, key=lambda row: row not in numbered):
            if row.old or (row.faulty and row.number is None):
                continue
            named = [each for each in free.values() if row.title and titles[each] == fold(row.title)]
            # A file that is loaded again must not remove the card that took the removed one's number.
            is_gone = bool(row.codes) and fold(self.tables[row.sheet].cell(row.line, FATE)) == REMOVE
            if row in numbered and (whole or (aligned and not is_gone)):
                row.old = free.pop(row.number or 0, None)
            elif len(named) == 1:
                row.old = free.pop(named[0].number)
            elif is_gone and row in numbered:
                note = f"{row.sheet.name}: {row.label} has changed or gone since the export, so nothing was removed."
                self.findings.notes.append(note)
            elif row in numbered:
                cause = "cards were added or removed since this file was exported, so its number may be another card's"
                self.fault(row, NUMBER, cause, "Export the workbook again, and copy the row's values into it.")

    def _twin(self, row: Row, entries: list[Entry]) -> Entry | None:
        """The entry that this row became when the file was loaded before."""
        if not entries:
            return None
        table, typed = self.tables[row.sheet], {}
        try:
            for column in row.sheet.columns:
                if (cell := table.cell(row.line, column)) is not None and column.role is not Role.SOURCE:
                    typed[column] = self._value(column.kind, cell)
        except ComponentError:
            return None
        values = _facts(settled(row.sheet.group, typed, []))
        twins = (entry for entry in entries if _facts(entry.values) == values)
        return min(twins, key=lambda entry: abs(entry.number - (row.number or 0)), default=None)

    def _fill(self, row: Row) -> None:
        table, sheet = self.tables[row.sheet], row.sheet
        row.parent = self._successors[row.old.parent] if row.old and row.old.parent else None
        fate = self._read(row, FATE, _FATES, cell) if (cell := table.cell(row.line, FATE)) is not None else None
        if fate == REMOVE and not sheet.listing:
            self.fault(row, FATE, "this row cannot be removed", "Clear the cell.")
        if fate == REMOVE and not row.faulty:
            return
        row.kept = fate == KEEP
        parent = self._parent(row) if not (row.kept and row.parent) else row.parent
        values = None if row.kept else self._values(row)
        before = row.before or {}
        if values is None or any(each not in before or each not in values for each in row.unread):
            row.new = row.before
        else:
            row.new, row.parent = values | {each: before[each] for each in before if each in row.unread}, parent

    def _values(self, row: Row) -> Values:
        table, before = self.tables[row.sheet], row.before or {}
        typed: Values = {column: before[column] for column in before if column not in table.places}
        for column in row.sheet.columns:
            if (cell := table.cell(row.line, column)) is not None:
                typed[column] = self._read(row, column, column.kind, cell)
            elif column.role is Role.SOURCE:
                typed[column] = before.get(column, Source.OWNER)
        lacking: list[Column] = []
        values = settled(row.sheet.group, typed, lacking)
        for column in lacking:
            if column in table.places:
                self.fault(row, column, "it is empty", hint(self.layout, column))
            else:
                self.fault(row, None, f"it needs the column “{column.heading}”", "Copy it from an exported workbook.")
        for column in values:
            if column.role is Role.PRESENCE and column in table.places and typed.get(column) is False:
                self.fault(row, column, "it says no, but the cells that go with it are filled", "Clear them too.")
        return values

    def _parent(self, row: Row) -> Row | None:
        if not (owner := row.sheet.owner):
            return self.rows[row.sheet.parent][0] if row.sheet.parent else None
        advice = f"Choose a row of the sheet {owner.name}."
        if (cell := self.tables[row.sheet].cell(row.line, PARENT)) is None or isinstance(cell, Odd):
            if cell or not row.parent:
                self.fault(row, PARENT, *(_ODD[cell.kind] if cell else ("it is empty", advice)))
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
            self.fault(row, PARENT, cause, did_you_mean(name, titles) if titles and not chosen else advice)
        return chosen[0] if chosen else None

    def _read(self, row: Row, column: Column | str, kind: inspect.Type, cell: Cell) -> Any:
        try:
            return self._value(kind, cell)
        except ComponentError as error:
            advice = error.suggestion
            is_wording = isinstance(column, Column) and column.role is not Role.SOURCE and row.sheet.listing
            if (
                is_wording
                and "not known" in error.cause
                and (choices(kind) or not is_scalar(kind))
                and "?" not in advice
            ):
                advice += f" If no word says this card, choose “{KEEP}” under “{FATE}”."
            self.fault(row, column, error.cause, advice)
            return None

    def _value(self, kind: inspect.Type, cell: Cell) -> object:
        if isinstance(cell, Odd):
            raise wrong(*_ODD[cell.kind])
        return self.layout.phrases.read(kind, cell)


def _facts(values: Values) -> Values:
    return {column: value for column, value in values.items() if column.role is not Role.SOURCE}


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
