"""What a moderator is asked to decide, and how much of it fits a phone's screen."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from bot.store.boxes import Report
from bot.ui.controls.components import Origin
from engines.core import AnyGame, Box

_ROW = 36
"""Letters in a row of text, on a phone."""


@dataclass(frozen=True)
class Proposal:
    game: AnyGame
    origin: Origin
    seal: str
    replaces: str
    """The digest under which the present set is stored."""
    old: Box[Any] | None
    """None if the game no longer takes it."""
    new: Box[Any] | None
    """None if nothing of the file can be used, or it changes nothing."""
    report: Report


def rows_of(lines: Iterable[str]) -> int:
    return sum(len(textwrap.wrap(row.replace("**", ""), _ROW)) for line in lines for row in line.splitlines())


def screens(lines: Iterable[str], rows: int) -> list[list[str]]:
    """No line is split."""
    found: list[list[str]] = []
    used = rows
    for line in lines:
        if used + (needed := rows_of([line])) > rows:
            found.append([])
            used = 0
        found[-1].append(line)
        used += needed
    return found
