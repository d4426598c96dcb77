"""A panel's choices, and taking them back. An id that advances a decision starts with `move:`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.ui.controls.base import ButtonControl, MenuControl, control


class ScopedMove(NamedTuple):
    scope: int
    key: str
    """A move's key, or what `question_key` gave."""


def question_key(path: Sequence[int]) -> str:
    """Stands where a move's key would, for a choice that opens a narrower question. No move's key starts like it."""
    return ">" + ".".join(map(str, path))


def question_path(key: str) -> tuple[int, ...] | None:
    """None for a move's key."""
    return tuple(map(int, re.findall("[0-9]{1,4}", key))) if key.startswith(">") else None


@control("hand")
class OpenHand(ButtonControl):
    table: int


@control("move")
class MakeMove(ButtonControl):
    table: int
    seat: int
    epoch: int
    scope: int
    key: str


@control("move:*:*:*:menu")
class MoveMenu(MenuControl[ScopedMove]):
    table: int
    seat: int
    epoch: int
    row: int


@control("move:*:*:*:set")
class ToggleMenu(MenuControl[ScopedMove]):
    """Several picks, to which a draft is made to match."""

    table: int
    seat: int
    epoch: int
    row: int


@control("move:*:*:*:page")
class TurnChoicePage(ButtonControl):
    table: int
    seat: int
    epoch: int
    page: int


@control("off")
class Unavailable(ButtonControl):
    """A disabled choice. Its position keeps its id unique on the message."""

    position: int


@control("back")
class GoBack(ButtonControl):
    table: int
    seat: int
    epoch: int
    serial: int


@control("wider")
class CloseQuestion(ButtonControl):
    """Back, from a narrower question."""

    table: int


@control("tab")
class OpenTab(ButtonControl):
    table: int
    tab: int
    part: int


@control("undo")
class Undo(ButtonControl):
    table: int
    seat: int
    epoch: int
