"""The controls of `/mod components`."""

from enum import StrEnum

from bot.ui.controls.base import ButtonControl, MenuControl, PrivateView, control


class Origin(StrEnum):
    """Where the set comes from that would take the present one's place."""

    UPLOAD = "file"
    EARLIER = "back"
    STANDARD = "reset"


@control("box-toml")
class GetToml(PrivateView):
    game: str


@control("box-check")
class Propose(PrivateView):
    game: str
    origin: Origin


@control("~box-page")
class TurnChangePage(ButtonControl):
    """The seal stands for both sets, so a control never acts on any but those that its message showed."""

    game: str
    origin: Origin
    seal: str
    page: int


@control("~box-part")
class ChangeMenu(MenuControl[int]):
    """Its values are pages."""

    game: str
    origin: Origin
    seal: str


@control("~box-faults")
class TurnFaultPage(ButtonControl):
    game: str
    seal: str
    page: int


@control("~box-decide")
class Decide(ButtonControl):
    game: str
    origin: Origin
    seal: str
    confirmed: bool
