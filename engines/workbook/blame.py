"""Finds the cells behind a game's own refusals.

A game stops at its first fault, and names the place in its own words. The base set passes, so the fault lies in what the
file changed: a row is to blame if the fault goes when that row is undone. With it undone, the next fault shows.
"""

import re
from collections.abc import Mapping
from typing import Any, TypeAlias

from engines.core.box import Box
from engines.core.errors import ComponentError
from engines.core.plain_text import quoted
from engines.core.reader import refusing
from engines.core.shaping import fold
from engines.workbook.entries import Values
from engines.workbook.faults import Fault
from engines.workbook.layout import FATE, Column, Role, Sheet
from engines.workbook.merging import Merger, Row
from engines.workbook.words import singular

Instead: TypeAlias = Mapping[Row, Values | None]
_MOST_TRIES = 2000
"""Counted and not timed, so that a file gets the same answer on any machine."""


class Blame:
    def __init__(self, kind: type[Box[Any]], merger: Merger) -> None:
        self.kind, self.merger = kind, merger
        rows = [row for rows in merger.rows.values() for row in rows]
        self.changed = [row for row in rows if merger.is_changed(row)]
        self.undone: dict[Row, Values | None] = {}
        self._doubtful = {row.sheet for row in rows if row.faulty}
        """Sheets that are not as the owner means them, so that a fault of their totals would mislead."""
        self._tries = 0
        self._alone: dict[Row, ComponentError | None] = {}

    def settle(self) -> bool:
        """Reports each fault and undoes its rows. False if the rest cannot be made to pass."""
        while error := self._error(self.undone):
            active = [row for row in self.changed if row not in self.undone]
            active.sort(key=lambda row: not self._names(error, row))
            if culprit := next((row for row in active if self._is_culprit(row, error)), None):
                self._report_row(culprit, error)
                rows = [culprit]
            else:
                rows = self._report_together(active, error)
            if not rows:
                return False
            self.undone |= {row: row.before for row in rows}
            self._doubtful |= {row.sheet for row in rows}
        return True

    def _error(self, instead: Instead) -> ComponentError | None:
        self._tries += 1
        try:
            with refusing():
                self.kind(self.merger.parts(instead))
        except ComponentError as error:
            return error
        return None

    def _only(self, row: Row, values: Values | None) -> ComponentError | None:
        return self._error({each: each.before for each in self.changed} | {row: values})

    def _is_culprit(self, row: Row, error: ComponentError) -> bool:
        """Whether the row causes this fault all by itself."""
        if not row.line or self._tries > _MOST_TRIES:
            return False
        if row not in self._alone:
            self._alone[row] = self._only(row, row.new)
        alone = self._alone[row]
        if alone is None or alone.cause != error.cause:
            return False
        return not _same(self._error(self.undone | {row: row.before}), error)

    def _report_row(self, row: Row, error: ComponentError) -> None:
        rest = [each for each in self.merger.rows[row.sheet] if each.faulty and each.new is None]
        if rest and not (row.new and row.before):
            return  # A row that was meant to make up for this one could not be read.
        values, seen = row.new, [error]
        while True:
            columns = self._columns(row, values, error)
            self._report(error, [(row, column) for column in columns or [None]])
            if not (values and row.before and columns) or any(each not in row.before for each in columns):
                return
            values = values | {column: row.before[column] for column in columns}
            following = self._error(self.undone | {row: values})
            # Half a row undone can be wrong in a way that the owner's row is not, so only a fault elsewhere counts.
            if not following or any(following.entry == each.entry for each in seen):
                return
            if not _same(self._only(row, values), following):
                return
            seen.append(error := following)

    def _columns(self, row: Row, values: Values | None, error: ComponentError) -> list[Column]:
        """The changed cells without which the fault would go."""
        if values is None:
            return []
        before = row.before or {}
        changed = [each for each in row.sheet.columns if values.get(each) != before.get(each)]
        changed = [each for each in changed if each.role is not Role.SOURCE]
        after = {
            column: self._error(self.undone | {row: values | {column: before[column]}})
            for column in changed
            if column in before and column in values and len(changed) > 1 and self._tries <= _MOST_TRIES
        }
        moving = [column for column, other in after.items() if not _same(other, error)]
        curing = [column for column in moving if after[column] is None]
        # A new name changes the words of any fault, and cures none but its own.
        causing = [column for column in moving if (other := after[column]) and other.cause != error.cause]
        suspects = curing or causing or [column for column in changed if column not in after]
        named = [column for column in suspects if _mentions(error, column, values.get(column))]
        return named or (suspects if before else [])

    def _report_together(self, active: list[Row], error: ComponentError) -> list[Row]:
        """For a fault of several rows together, such as a deck's size."""
        sheet = self._sheet_of(error)
        near = [row for row in active if row.sheet is sheet] or active
        after = {row: self._error(self.undone | {row: row.before}) for row in near if self._tries <= _MOST_TRIES}
        rows = [row for row, other in after.items() if not _same(other, error)]
        rows = [row for row in rows if self._names(error, row)] or [row for row in rows if not after[row]] or rows
        misleading = sheet in self._doubtful if sheet else bool(self._doubtful)
        if not misleading or self._tries > _MOST_TRIES:
            typed = [row for row in rows if row.line and row.sheet is rows[0].sheet]
            cells = [(row, column) for row in typed for column in self._columns(row, row.new, error) or [None]]
            if cells:
                self._report(error, cells)
            else:
                name = sheet.name if sheet else ""
                self.merger.findings.faults.append(Fault(error.cause, error.suggestion, name, (), error.entry))
        return [] if self._tries > _MOST_TRIES else rows or near

    def _report(self, error: ComponentError, cells: list[tuple[Row, Column | None]]) -> None:
        row, column = cells[0]
        table = self.merger.tables[row.sheet]
        places = tuple(table.address(each.line, at or (FATE if each.new is None else None)) for each, at in cells)
        one_row = all(each is row for each, _ in cells)
        entry = ", ".join(filter(None, (row.label * one_row, column.heading if column and len(cells) == 1 else "")))
        self.merger.findings.faults.append(Fault(_plain(error.cause), _plain(error.suggestion), row.sheet.name, places, entry))
        for each, _ in cells:
            each.faulty = True

    def _names(self, error: ComponentError, row: Row) -> bool:
        return bool(row.title) and quoted(row.title)[1:-1].casefold() in f"{error.entry} {error.cause}".casefold()

    def _sheet_of(self, error: ComponentError) -> Sheet | None:
        """The deepest sheet whose place the game's words name."""
        words = {_stem(word) for word in re.findall(r"\w+", error.entry)}
        named = [
            sheet
            for sheet in self.merger.layout.sheets
            if sheet.place and all(_stem(step) in words for step in sheet.place.split("."))
        ]
        return max(named, key=lambda sheet: sheet.place.count("."), default=None)


def _stem(word: str) -> str:
    return re.sub("men$", "man", singular(fold(word)))


def _same(first: ComponentError | None, second: ComponentError) -> bool:
    return first is not None and (first.entry, first.cause) == (second.entry, second.cause)


def _mentions(error: ComponentError, column: Column, value: object) -> bool:
    words = {_stem(word) for word in re.findall(r"\w+", f"{error.cause} {error.suggestion} {error.entry}")}
    names = [*value] if isinstance(value, dict) and column.role is Role.EXTRAS else [column.path[-1]]
    return any(_stem(str(name)) in words for name in names)


def _plain(text: str) -> str:
    """A game's message names fields as TOML spells them."""
    return re.sub(r"(?<=[a-z])_(?=[a-z])", " ", re.sub(r"`([^`]*)`", r"“\1”", text))
