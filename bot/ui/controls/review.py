"""The review of a finished game. Whose it is follows from who clicks, so no id names a seat."""

from bot.ui.controls.base import ButtonControl, PrivateView, control


@control("review")
class ShowReview(PrivateView):
    table: int


@control("~review-moment")
class ShowMoment(ButtonControl):
    table: int
    moment: int
    answer: bool = False
    tab: int | None = None
    part: int = 0
    """Of the tab or, in the text version, the page."""


@control("review-retry")
class TryAgain(ButtonControl):
    table: int
    moment: int
