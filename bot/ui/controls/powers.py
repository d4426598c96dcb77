"""Acting out of turn."""

from bot.store.records import Answer
from bot.ui.controls.base import ButtonControl, MenuControl, PrivateView, control


@control("powers")
class ShowPowers(PrivateView):
    table: int


@control("~answer")
class AnswerMenu(MenuControl[Answer]):
    table: int
    ability: str


@control("stop")
class StopFromPanel(ButtonControl):
    """Switches Stop for me, and redraws the panel."""

    table: int
    on: bool


@control("~halt")
class StopFromPowers(ButtonControl):
    """Switches Stop for me, and redraws the list of powers."""

    table: int
    on: bool
