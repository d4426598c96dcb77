"""The cells of an uploaded workbook."""

import os
import subprocess
import sys
from typing import TypeAlias

import msgspec

from engines.core.errors import ComponentError
from engines.workbook.limits import MOST_MEMORY, MOST_SECONDS, check_archive, refusal


class Odd(msgspec.Struct, frozen=True):
    """A cell that holds no plain value."""

    kind: str
    """One of "date", "error" and "formula", which is one with no stored value."""
    text: str


Cell: TypeAlias = str | int | float | bool | Odd


class Grid(msgspec.Struct):
    name: str
    rows: dict[int, dict[int, Cell]]
    """The cells that are not empty, by row and column from 1."""


def read_cells(data: bytes) -> list[Grid]:
    """Opens the workbook in a process of its own, under a cap on memory and time. Raises `ComponentError`."""
    check_archive(data)
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", "engines.workbook.capped", str(MOST_MEMORY), str(MOST_SECONDS)],
            input=data,
            capture_output=True,
            timeout=MOST_SECONDS,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise refusal(f"opening it takes over {MOST_SECONDS} seconds") from None
    if done.returncode:
        raise refusal("opening it takes more memory or time than a workbook may")
    answer = msgspec.msgpack.decode(done.stdout, type=list[Grid] | dict[str, str])
    if isinstance(answer, dict):
        raise ComponentError(**answer)
    return list(answer)
