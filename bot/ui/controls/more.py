"""The More menu, and the confirmations that it leads to."""

from enum import StrEnum

from bot.store.records import Motion
from bot.ui.controls.base import ButtonControl, MenuControl, PrivateView, control


class Step(StrEnum):
    """What needs no vote."""

    HAND_OVER = "hand-over"
    RESIGN = "resign"
    WARN = "warn"


@control("more")
class ShowMore(PrivateView):
    table: int


@control("~action")
class ActionMenu(MenuControl[str]):
    """Its values are the keys of actions."""

    table: int


@control("~turn")
class RewindMenu(MenuControl[int]):
    """Its values are turns."""

    table: int


@control("~do")
class TakeStep(ButtonControl):
    table: int
    step: Step
    subject: int


@control("~propose")
class Propose(ButtonControl):
    table: int
    motion: Motion
    subject: int
