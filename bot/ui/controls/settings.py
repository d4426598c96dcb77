"""A user's own settings."""

from bot.ui.controls.base import ButtonControl, MenuControl, PrivateView, control

NO_QUIET_HOURS = -1


@control("settings")
class ShowSettings(PrivateView):
    pass


@control("~set:switches")
class SwitchesMenu(MenuControl[str]):
    pass


@control("~set:from")
class QuietFromMenu(MenuControl[int]):
    """Its values are hours, or `NO_QUIET_HOURS`."""


@control("~set:until")
class QuietUntilMenu(MenuControl[int]):
    pass


@control("~set:snooze")
class SnoozeMenu(MenuControl[int]):
    """Its values are seconds."""


@control("~set:retry")
class RetryDms(ButtonControl):
    pass


@control("~erase")
class Erase(ButtonControl):
    confirmed: bool
