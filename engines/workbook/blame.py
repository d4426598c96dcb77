"""Finds the cells behind a game's own refusals.

A game stops at its first fault, and names the place in its own words. The base set passes, so the fault lies in what
the file changed: a row is to blame if the fault goes when that row is undone. With it undone, the next fault shows.
"""

import re
from collections.abc import Mapping
from enum import Enum
from typing import Any, TypeAlias

from engines.core.box import Box
from engines.core.errors import ComponentError
from engines.core.reader import refusing
from engines.core.shaping import fold
from engines.workbook.entries import Values
from engines.workbook.faults import Fault
from engines.workbook.kinds import is_number
from engines.workbook.layout import FATE, Column, Role, Sheet
from engines.workbook.merging import Merger
from engines.workbook.rewording import reworded
from engines.workbook.rows import Row
from engines.workbook.words import singular

Instead: TypeAlias = Mapping[Row, Values | None]
_MOST_TRIES = 2000
"""Counted and not timed, so that a file gets the same answer on any machine."""


class Blame:
    def __init__(self, kind: type[Box[Any]], merger: Merger) -> None:
        self.kind, self.merger = kind, merger
        self.rows = [row for rows in merger.rows.values() for row in rows]
        self.changed = [row for row in self.rows if merger.is_changed(row)]
        self.undone: dict[Row, Values | None] = {}
        """The rows that are put back as the base has them, wholly or in some cells."""
        self._cells = {
            row: [each for each in row.unread if isinstance(each, Column)] for row in self.rows if row.faulty
        }
        """The cells that are not as the owner means them, so that a fault that they share in would mislead."""
        self._tries = 0
        self._alone: dict[Row, ComponentError | None] = {}

    def report(self) -> None:
        """Reports each fault, and undoes as little as lets the next one show."""
        while (error := self._error(self.undone)) and (suspects := self._suspects(error)):
            cells = {row: self._columns(row, error) for row in suspects}
            if self._is_real(error, cells):
                self._add(error, cells)
            for row, columns in cells.items():
                values, before = self._values(row), row.before
                if values and before and columns and all(each in values and each in before for each in columns):
                    self.undone[row] = values | {each: before[each] for each in columns}
                else:
                    self.undone[row] = before
                self._cells.setdefault(row, []).extend(columns)
                self._alone.pop(row, None)
        if error and (self._is_real(error, {}) or not self.merger.findings.faults):
            self._add(error, {})

    def undo(self) -> bool:
        """Puts back each faulty row, and those that only pass with it. False if the rest cannot be made to pass."""
        self.undone = {row: row.before for row in self._cells}
        while error := self._error(self.undone):
            if not (suspects := self._suspects(error)):
                return False
            self.undone |= {row: row.before for row in suspects}
        return True

    def _values(self, row: Row) -> Values | None:
        return self.undone.get(row, row.new)

    def _error(self, instead: Instead) -> ComponentError | None:
        self._tries += 1
        try:
            with refusing():
                self.kind(self.merger.parts(instead))
        except ComponentError as error:
            return error
        return None

    def _suspects(self, error: ComponentError) -> list[Row]:
        """The row that causes this fault all by itself, or else the rows that share in it."""
        sheet = self._sheet_of(error)
        active = [row for row in self.changed if row not in self.undone or self.undone[row] is not row.before]
        active.sort(key=lambda row: (not _names(error, row), row.sheet is not sheet))
        for row in active:
            if self._tries > _MOST_TRIES:
                return []
            if row not in self._alone:
                self._alone[row] = self._error({each: each.before for each in self.changed} | {row: self._values(row)})
            alone = self._alone[row]
            if alone and alone.cause == error.cause and not _same(self._error(self.undone | {row: row.before}), error):
                return [row]
        near = [row for row in active if row.sheet is sheet] or active
        after = {row: self._error(self.undone | {row: row.before}) for row in near if self._tries <= _MOST_TRIES}
        rows = [row for row, other in after.items() if not _same(other, error)]
        return [row for row in rows if _names(error, row)] or [row for row in rows if not after[row]] or rows or near

    def _columns(self, row: Row, error: ComponentError) -> list[Column]:
        """The changed cells without which the fault would go."""
        values, before = self._values(row), row.before or {}
        if values is None:
            return []
        changed = [each for each in row.sheet.columns if values.get(each) != before.get(each)]
        changed = [each for each in changed if each.role is not Role.SOURCE]
        after = {
            column: self._error(self.undone | {row: values | {column: before[column]}})
            for column in changed
            if column in before and column in values and len(changed) > 1 and self._tries <= _MOST_TRIES
        }
        curing = [column for column, other in after.items() if other is None]
        # A new name changes the words of any fault, and cures none but its own.
        causing = [column for column, other in after.items() if other and other.cause != error.cause]
        moving = [column for column, other in after.items() if not _same(other, error) and column.path != ("name",)]
        suspects = curing or causing or moving or [column for column in changed if column not in after]
        named = [column for column in suspects if _mentions(error, column, values.get(column))]
        return named or (suspects if before else [])

    def _is_real(self, error: ComponentError, cells: Mapping[Row, list[Column]]) -> bool:
        """False if it may only come from what was put back."""
        for row, columns in cells.items():
            for undone in self._cells.get(row, ()):
                value = (row.before or {}).get(undone)
                if (
                    not columns
                    or _mentions(error, undone, value)
                    or any(_go_together(undone, each) for each in columns)
                ):
                    return False
        if (
            len(cells) == 1
            and (row := next(iter(cells))).new
            and (row.title in error.entry if row.title else re.search(r"\d", error.entry))
        ):
            return True
        if any(self._is_twice(row, column) for row, columns in cells.items() for column in columns):
            return True
        blamed = {column for columns in cells.values() for column in columns}
        sheets = {row.sheet for row in cells} | {self._sheet_of(error)} - {None}
        return not any(
            not blamed or self._values(row) is row.before or blamed.intersection(undone)
            for row, undone in self._cells.items()
            if not sheets or row.sheet in sheets
        )

    def _is_twice(self, row: Row, column: Column) -> bool:
        """Whether the file has this value twice, in a column whose values the base has only once."""
        rows = self.merger.rows[row.sheet]
        before = [repr(each.before.get(column)) for each in rows if each.before]
        now = [each.new.get(column) for each in rows if each.new and column not in each.unread]
        is_key = not is_number(column.kind) and len(set(before)) == len(before)
        return is_key and now.count((row.new or {}).get(column)) > 1

    def _add(self, error: ComponentError, cells: Mapping[Row, list[Column]]) -> None:
        rows = sorted((row for row in cells if row.line), key=lambda row: row.line)
        sheet, blamed = (rows[0].sheet, cells[rows[0]]) if rows else (self._sheet_of(error), [])
        cause, suggestion, entry = (
            reworded(text, self.merger.layout, sheet, blamed) for text in (error.cause, error.suggestion, error.entry)
        )
        if not rows:
            self.merger.findings.faults.append(Fault(cause, suggestion, sheet.name if sheet else "", (), entry))
            return
        first, table = rows[0], self.merger.tables[rows[0].sheet]
        places: list[str] = []
        for row in (row for row in rows if row.sheet is first.sheet):
            places += [table.address(row.line, column) for column in cells[row]] or [
                table.address(row.line, FATE if row.new is None else None)
            ]
        heading = cells[first][0].heading if len(places) == 1 and cells[first] else ""
        entry = ", ".join(filter(None, (first.label * (len(rows) == 1), heading)))
        self.merger.findings.faults.append(Fault(cause, suggestion, first.sheet.name, tuple(places), entry))

    def _sheet_of(self, error: ComponentError) -> Sheet | None:
        """The deepest sheet whose place the game's words name."""
        words = {_stem(word) for word in re.findall(r"\w+", error.entry)}
        named = [
            sheet
            for sheet in self.merger.layout.sheets
            if sheet.place and all(_stem(step) in words for step in sheet.place.split("."))
        ]
        return max(named, key=lambda sheet: sheet.place.count("."), default=None)


def _names(error: ComponentError, row: Row) -> bool:
    return bool(row.title and re.search(rf"(?<!\w){re.escape(row.title)}(?!\w)", f"{error.entry} {error.cause}"))


def _go_together(first: Column, second: Column) -> bool:
    """Whether both describe one effect or the like."""
    depth = 2 if first.path[1:2] and isinstance(first.path[1], int) else 1
    return first.path[:depth] == second.path[:depth]


def _stem(word: str) -> str:
    return re.sub("men$", "man", singular(fold(word)))


def _same(first: ComponentError | None, second: ComponentError) -> bool:
    return first is not None and (first.entry, first.cause) == (second.entry, second.cause)


def _mentions(error: ComponentError, column: Column, value: object) -> bool:
    words = {_stem(word) for word in re.findall(r"\w+", f"{error.cause} {error.suggestion} {error.entry}")}
    names = [*value] if isinstance(value, dict) and column.role is Role.EXTRAS else [column.path[-1]]
    return any(_stem(str(name)) in words for name in (*names, *[value] * isinstance(value, Enum)))
