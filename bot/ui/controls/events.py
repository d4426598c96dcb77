"""The buttons that every event has, and those of a game night."""

from bot.ui.controls.base import ButtonControl, MenuControl, PrivateView, control


@control("event:*:enter")
class SignUp(ButtonControl):
    event: int


@control("event:*:leave")
class LeaveEvent(ButtonControl):
    event: int


@control("event:*:ask-leave")
class AskToLeave(PrivateView):
    """For an event from which leaving cannot be taken back."""

    event: int


@control("event:*:show")
class ShowEvent(PrivateView):
    event: int


@control("event:*:log")
class ShowEventLog(PrivateView):
    event: int
    page: int = 0


@control("night:*:here")
class CheckIn(ButtonControl):
    event: int


@control("night:*:wish")
class WishesMenu(MenuControl[str]):
    event: int
