"""A panel's choices, and taking them back. An id that advances a decision starts with `move:`."""

from typing import NamedTuple

from bot.ui.controls.base import ButtonControl, MenuControl, control


class ScopedMove(NamedTuple):
    scope: int
    key: str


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


@control("undo")
class Undo(ButtonControl):
    table: int
    seat: int
    epoch: int
