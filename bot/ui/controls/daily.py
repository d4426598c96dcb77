"""The daily games."""

from bot.ui.controls.base import ButtonControl, MenuControl, PrivateView, control


@control("daily")
class ShowDaily(PrivateView):
    """With no game, the day's own."""

    game: str = ""


@control("~daily-game")
class DailyGameMenu(MenuControl[str]):
    pass


@control("daily-play")
class PlayDaily(ButtonControl):
    day: int
    game: str


@control("daily-share")
class ShareDaily(ButtonControl):
    day: int
    game: str


@control("~daily-part")
class TakePart(ButtonControl):
    """In this server's summary."""

    on: bool
    game: str
