"""Reads a component file of either form onto a base set."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from engines.core.box import Box
from engines.core.errors import ComponentError
from engines.core.reader import read_box, refusing
from engines.core.shaping import Misfits
from engines.workbook.blame import Blame
from engines.workbook.cells import Grid, read_cells
from engines.workbook.faults import Fault, error_of, fault_of
from engines.workbook.finding import Findings, find_tables
from engines.workbook.layout import layout_of
from engines.workbook.limits import is_workbook
from engines.workbook.merging import Merger
from engines.workbook.rows import Row
from engines.workbook.sources import with_sources

B = TypeVar("B", bound=Box[Any])


@dataclass(frozen=True)
class Reading(Generic[B]):
    box: B | None = None
    """The merged set, if there are no faults. It has not had its trial games."""
    faults: tuple[Fault, ...] = ()
    kept: tuple[str, ...] = ()
    """The cards that stay as they were because the owner chose "keep ours", such as "Beasts: “Gazer”"."""
    notes: tuple[str, ...] = ()
    """What else the owner should know, such as a sheet that was not read."""
    rest: B | None = None
    """If there are faults: the set with the faulty rows left as they were, provided that it passes."""
    skipped: tuple[str, ...] = ()
    """The cards that `rest` leaves as they were."""
    grids: list[Grid] = field(default_factory=list, repr=False)
    """The file's cells, for `marked_copy`. A TOML file has none, and nor has one that could not be opened."""

    def unwrap(self) -> B:
        """The set, or else `ComponentError` for the first fault."""
        if self.box is None:
            raise error_of(self.faults)
        return self.box


def read(data: bytes, base: B, shipped: Iterable[B] = ()) -> Reading[B]:
    """Never raises for a bad file. A workbook takes a second or more, so the bot calls this in a worker.

    `shipped` are the game's own sets, from any of which a TOML file may have been copied.
    """
    try:
        if is_workbook(data):
            return read_grids(read_cells(data), base)
        box = read_box(type(base), data, base)
        with refusing():
            return Reading(with_sources(box, base, shipped))
    except ComponentError as error:
        return Reading(faults=tuple(map(fault_of, error.errors if isinstance(error, Misfits) else [error])))


def read_grids(grids: list[Grid], base: B) -> Reading[B]:
    kind, findings = type(base), Findings()
    layout = layout_of(kind)
    tables = find_tables(layout, grids, findings)
    if not tables and not findings.faults:
        fault = Fault("it has none of this game's sheets", "Check the game, and start from its exported workbook.")
        return Reading(faults=(fault,))
    is_understood = not findings.faults
    merger = Merger(base, tables, findings)
    blame = Blame(kind, merger)
    box = None
    blame.report()
    if blame.undo():
        with refusing():
            box = kind(merger.sourced_parts(blame.undone))
    rows = [row for sheet in layout.sheets for row in merger.rows[sheet]]
    kept, notes = tuple(_name(row) for row in rows if row.kept), tuple(findings.notes)
    if not findings.faults:
        return Reading(box, (), kept, notes, grids=grids)
    order = {sheet.name: index for index, sheet in enumerate(layout.sheets)}
    faults = sorted(findings.faults, key=lambda fault: (order.get(fault.sheet, -1), _line(fault)))
    skipped = tuple(_name(row) for row in rows if row in blame.undone)
    return Reading(None, tuple(faults), kept, notes, box if is_understood else None, skipped, grids)


def _name(row: Row) -> str:
    return f"{row.sheet.name}: {row.label or f'row {row.line}'}" if row.sheet.listing else row.sheet.name


def _line(fault: Fault) -> int:
    return int("".join(filter(str.isdigit, fault.cells[0]))) if fault.cells else 0
