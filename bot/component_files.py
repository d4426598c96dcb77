"""The slow work on component files, which the bot leaves to a worker process."""

from dataclasses import replace
from typing import Any

from bot.store.boxes import Report
from engines import GAMES, workbook
from engines.computer.trial import trial_games
from engines.core import Box, ComponentError
from engines.workbook.faults import fault_of

_MOST_FAULTS = 1000


def export_file(key: str, box: Box[Any]) -> bytes:
    return workbook.write(GAMES[key], box)


def check_file(key: str, data: bytes, base: Box[Any]) -> tuple[Box[Any] | None, Report, bytes | None]:
    """What can be used of the file, if that differs from the base; the report; and the copy with the faults marked."""
    game = GAMES[key]
    reading = workbook.read(data, base, game.shipped())
    box = reading.box or reading.rest
    try:
        if box is not None and box != base:
            for _ in trial_games(game, box):
                pass
    except ComponentError as error:
        box, reading = None, replace(reading, faults=(*reading.faults, fault_of(error)))
    faults = reading.faults
    report = Report(faults[:_MOST_FAULTS], len(faults[_MOST_FAULTS:]), reading.kept, reading.notes, reading.skipped)
    return None if box == base else box, report, workbook.marked_copy(game, reading) if faults else None
