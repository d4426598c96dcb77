"""Reads a component file that a command was given, and tells its owner what came of it."""

import itertools
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from bot.cli.errors import CommandError
from engines import GAMES, workbook
from engines.core import AnyGame, Box, ComponentError
from engines.core.shaping import fold
from engines.core.toml_file import read_tables
from engines.workbook.cells import read_cells
from engines.workbook.finding import likeness
from engines.workbook.layout import layout_of


def load_components(game: AnyGame, path: Path | None) -> Box[Any]:
    try:
        ours: Box[Any] = game.components
    except ComponentError as error:
        raise CommandError(f"{game.component_file}: {error}") from error
    if path is None:
        return ours
    reading = workbook.read(read_component_file(path), ours, game.shipped())
    for line in remarks(reading):
        print(line, file=sys.stderr)
    if reading.box is None:
        advice = "\n`tablekeeper components check` marks the cells in a copy." * bool(reading.grids)
        raise CommandError(fault_lines(path, reading.faults) + advice)
    return reading.box


def remarks(reading: workbook.Reading[Any]) -> list[str]:
    return [*reading.notes, *(f"{card} keeps our values." for card in reading.kept)]


def fault_lines(path: Path, faults: Sequence[workbook.Fault]) -> str:
    return (
        f"{path}: {faults[0]}"
        if len(faults) == 1
        else "\n  ".join([f"{path}: {len(faults)} faults", *map(str, faults)])
    )


def read_component_file(path: Path) -> bytes:
    """Enough of the file for the reader to take it, or to see that it is too large."""
    with path.open("rb") as file:
        return file.read(workbook.LARGEST + 1)


def write_marked(game: AnyGame, reading: workbook.Reading[Any], path: Path) -> str:
    """Writes the marked copy beside the file, under a new name: the last one may hold the owner's repairs."""
    if (data := workbook.marked_copy(game, reading)) is None:
        return ""
    names = (f"{path.stem}-faults{f'-{number}' * (number > 1)}.xlsx" for number in itertools.count(1))
    copy = next(each for each in map(path.with_name, names) if not each.exists())
    try:
        copy.write_bytes(data)
    except OSError as error:
        return f"\nA copy with the cells marked could not be written to {copy}: {error.strerror}."
    return f"\nThe cells are marked in {copy}."


def game_of(data: bytes) -> AnyGame:
    """The game that has the most of a workbook's headings, or of a TOML file's top-level keys."""
    if workbook.is_workbook(data):
        what, grids = "sheets", read_cells(data)
        shared = {key: likeness(layout_of(game.box_type), grids) for key, game in GAMES.items()}
    else:
        what, keys = "keys", set(map(fold, read_tables(data)))
        shared = {
            key: sum(fold(field.encode_name) in keys for field in msgspec.structs.fields(game.box_type.schema))
            for key, game in GAMES.items()
        }
    best, second, *_ = sorted(shared, key=shared.__getitem__, reverse=True)
    if shared[best] == shared[second]:
        raise ComponentError("The file", f"its {what} do not show which game it is for", "Name the game with --game.")
    return GAMES[best]
