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


@control("my-data")
class DownloadData(ButtonControl):
    pass


@control("~erase")
class Erase(ButtonControl):
    confirmed: bool


@control("~set:zone")
class ZoneMenu(MenuControl[str]):
    pass


@control("blocks")
class ShowBlocks(PrivateView):
    """With somebody `suggested`, one click blocks them."""

    suggested: int | None = None


@control("~block")
class Block(ButtonControl):
    user: int


@control("~set:block")
class BlockMenu(MenuControl[int]):
    """Its values are users."""


@control("~set:unblock")
class UnblockMenu(MenuControl[int]):
    """Its values are users."""


@control("~unblock")
class UnblockAll(ButtonControl):
    """A menu of users lists only those who are on this server."""
