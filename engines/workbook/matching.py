"""Tells which entry of the base set a row of a file stands for: by its check code, values, number or name."""

from engines.core.shaping import fold
from engines.workbook.entries import Entry
from engines.workbook.layout import FATE, NUMBER, REMOVE
from engines.workbook.rows import Row, RowReader, facts


def match(reader: RowReader, typed: list[Row], base: list[Entry], total: int, whole: bool) -> None:
    """Gives each row the entry of the base that it replaces."""
    free = {entry.number: entry for entry in base}
    codes = {entry: entry.codes() for entry in base} if typed else {}
    titles = {entry: fold(entry.title(reader.layout)) for entry in base} if typed else {}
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
        if not row.old and not row.faulty and (twin := _twin(reader, row, candidates)):
            row.old = free.pop(twin.number)
    aligned = all(row.old is None or row.old.number == row.number for row in numbered)
    aligned &= total == len(base) or (total < len(base) and not any(row.sheet.owner for row in typed))
    for row in sorted(typed, key=lambda row: row not in numbered):
        if row.old or (row.faulty and row.number is None):
            continue
        named = [each for each in free.values() if row.title and titles[each] == fold(row.title)]
        # A file that is loaded again must not remove the card that took the removed one's number.
        is_gone = bool(row.codes) and fold(reader.table.cell(row.line, FATE)) == REMOVE
        if row in numbered and (whole or (aligned and not is_gone)):
            row.old = free.pop(row.number or 0, None)
        elif len(named) == 1:
            row.old = free.pop(named[0].number)
        elif is_gone and row in numbered:
            note = f"{row.sheet.name}: {row.label} has changed or gone since the export, so nothing was removed."
            reader.findings.notes.append(note)
        elif row in numbered:
            cause = "cards were added or removed since this file was exported, so its number may be another card's"
            reader.fault(row, NUMBER, cause, "Export the workbook again, and copy the row's values into it.")


def _twin(reader: RowReader, row: Row, entries: list[Entry]) -> Entry | None:
    """The entry that this row became when the file was loaded before."""
    values = reader.facts(row) if entries else None
    twins = (entry for entry in entries if facts(entry.values) == values)
    return min(twins, key=lambda entry: abs(entry.number - (row.number or 0)), default=None)
