"""A user's holidays."""

from bot.ui.controls.base import ButtonControl, MenuControl, PrivateView, control


@control("holiday")
class ShowHoliday(PrivateView):
    pass


@control("~holiday-days")
class HolidayMenu(MenuControl[int]):
    """Its values are numbers of days."""


@control("~holiday-take")
class TakeHoliday(ButtonControl):
    days: int


@control("~holiday-end")
class EndHoliday(ButtonControl):
    pass
