"""The lobby of a private game, and personal bests."""

from bot.ui.controls.base import ButtonControl, MenuControl, PrivateView, control
from engines.computer.players import Level


@control("alone-seats")
class PlayersMenu(MenuControl[int]):
    table: int


@control("alone-level")
class LevelMenu(MenuControl[Level]):
    table: int


@control("alone-switches")
class VariantsMenu(MenuControl[str]):
    table: int


@control("alone-start")
class StartAlone(ButtonControl):
    table: int


@control("alone-close")
class CloseLobby(ButtonControl):
    table: int


@control("alone-again")
class PlayAgain(ButtonControl):
    table: int


@control("bests")
class ShowBests(PrivateView):
    page: int = 0
    game: str = ""
