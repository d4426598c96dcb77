"""The rules and the player aids."""

from bot.ui.controls.base import MenuControl, PrivateView, control

NO_TABLE = 0
"""In place of a table: the rules are shown with the server's components."""


@control("rules")
class ShowRules(PrivateView):
    game: str
    table: int = NO_TABLE
    topic: int = 0


@control("~topic:*:*:section")
class SectionMenu(MenuControl[int]):
    """Its values are the sections' first topics."""

    game: str
    table: int


@control("~topic:*:*:title")
class TopicMenu(MenuControl[int]):
    game: str
    table: int


@control("aid")
class ShowAid(PrivateView):
    game: str
    table: int
