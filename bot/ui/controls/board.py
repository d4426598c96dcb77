"""Looking at a table: its board, its text version and its log."""

from bot.ui.controls.base import MenuControl, PrivateView, control

NEWEST_PAGE = -1


@control("board")
class ShowBoard(PrivateView):
    table: int


@control("~board")
class CloseUpMenu(MenuControl[int]):
    table: int


@control("text")
class ShowText(PrivateView):
    table: int
    page: int = 0


@control("sheet")
class ShowSheet(PrivateView):
    table: int
    page: int = 0


@control("log")
class ShowLog(PrivateView):
    table: int
    page: int = NEWEST_PAGE


@control("log-turn")
class ShowTurnInLog(PrivateView):
    table: int
    turn: int


@control("~log-page")
class LogPageMenu(MenuControl[int]):
    table: int
