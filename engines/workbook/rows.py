"""The rows that a sheet of a file holds, with the faults of their cells."""

from dataclasses import dataclass, field
from typing import Any

from msgspec import inspect

from engines.core.box import Source
from engines.core.errors import ComponentError
from engines.core.plain_text import quoted, tidy
from engines.core.shaping import fold
from engines.workbook.cells import Cell, Odd
from engines.workbook.entries import Entry, Values, settled
from engines.workbook.faults import Fault, wrong
from engines.workbook.finding import Findings, Table
from engines.workbook.guide import hint
from engines.workbook.kinds import choices, is_scalar
from engines.workbook.layout import CODE, FATE, KEEP, NOTES, NUMBER, REMOVE, Column, Layout, Role, Sheet
from engines.workbook.limits import MOST_ROWS

ODD = {
    "date": ("the spreadsheet turned it into a date or a time", "Type it again after an apostrophe: '2 or '1, 2, 3"),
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


class RowReader:
    def __init__(self, layout: Layout, table: Table, findings: Findings) -> None:
        self.layout, self.table, self.findings = layout, table, findings

    def rows(self) -> list[Row]:
        table, sheet = self.table, self.table.sheet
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

    def fate(self, row: Row) -> str | None:
        cell = self.table.cell(row.line, FATE)
        return None if cell is None else self._read(row, FATE, _FATES, cell)

    def values(self, row: Row) -> Values:
        table, before = self.table, row.before or {}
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

    def facts(self, row: Row) -> Values | None:
        """Its values but its sources, or None if one cannot be read. This reports no fault."""
        typed = {}
        try:
            for column in row.sheet.columns:
                if (cell := self.table.cell(row.line, column)) is not None and column.role is not Role.SOURCE:
                    typed[column] = self._value(column.kind, cell)
        except ComponentError:
            return None
        return facts(settled(row.sheet.group, typed, []))

    def fault(self, row: Row, column: Column | str | None, cause: str, suggestion: str) -> None:
        heading = column.heading if isinstance(column, Column) else column or ""
        cells = (self.table.address(row.line, column),)
        entry = ", ".join(filter(None, (row.label, heading)))
        self.findings.faults.append(Fault(cause, suggestion, row.sheet.name, cells, entry))
        row.faulty = True
        row.unread.append(column)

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
            raise wrong(*ODD[cell.kind])
        return self.layout.parser.read(kind, cell)


def facts(values: Values) -> Values:
    return {column: value for column, value in values.items() if column.role is not Role.SOURCE}
