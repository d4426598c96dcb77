"""Looking back at a finished game."""

from bot.ui.controls.base import ButtonControl, MenuControl, PrivateView, control


@control("replay")
class ShowReplay(PrivateView):
    table: int
    step: int = 0


@control("~replay-text")
class ShowReplayText(ButtonControl):
    table: int
    step: int
    page: int = 0


@control("~replay-turn")
class ReplayStepMenu(MenuControl[int]):
    table: int


@control("export")
class Export(ButtonControl):
    table: int
