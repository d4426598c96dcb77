"""A game's components as a spreadsheet, derived from its schema. Importing this does not load openpyxl.

    data = write(game, box)                 # an .xlsx of any set
    reading = read(data, base, shipped)     # a workbook or TOML, laid over the server's present set; never raises
    reading.box                             # the new set, or None; try it with `engines.computer.trial.trial_games`
    reading.faults                          # all of them, each a `Fault` with sheet, cells, cause and suggestion
    reading.kept, reading.notes             # the cards that keep ours, and what was not read
    reading.rest, reading.skipped           # with faults: the set without the faulty rows, and which those are
    marked_copy(game, reading)              # the owner's cells with the faults marked, or None if there are no cells
    changes(base, reading.box)              # a `Change` for each entry, with its old and new part, and in words
    tally(box)                              # how many entries are printed, the owner's and ours

`write`, `read` and `marked_copy` take up to a few seconds, so the bot runs them in a worker; their arguments but the
game, and their results, can be pickled. `read` opens a workbook in a further process, under the caps in `limits.py`.
Refuse an upload of over `LARGEST` bytes unread. `tally` is cached and `changes` is quick. `Painter.cards(box)` has the
picture of a `Change.new`, or else of one of its `within`. No text in a result can mention, link or format.
"""

from typing import Any

from engines.core import AnyGame, Box
from engines.workbook.comparing import Change, Tally, changes, tally
from engines.workbook.faults import Fault
from engines.workbook.limits import LARGEST, is_workbook
from engines.workbook.reading import Reading, read

__all__ = [
    "LARGEST",
    "Change",
    "Fault",
    "Reading",
    "Tally",
    "changes",
    "is_workbook",
    "marked_copy",
    "read",
    "tally",
    "write",
]


def write(game: AnyGame, box: Box[Any] | None = None) -> bytes:
    """Of our components, unless others are given."""
    from engines.workbook.writing import write_workbook

    return write_workbook(game.title, box or game.components)


def marked_copy(game: AnyGame, reading: Reading[Any]) -> bytes | None:
    """It starts with a list of the faults, and can be mended and handed in."""
    from engines.workbook.marking import write_marked

    return write_marked(game.title, game.box_type, reading.grids, reading.faults) if reading.grids else None
