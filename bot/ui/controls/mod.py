"""A moderator's buttons."""

from bot.ui.controls.base import ButtonControl, control


@control("~mod")
class PendingStep(ButtonControl):
    """The key names a step that waits in memory. The argument is a page, or 1 to confirm and 0 to cancel."""

    key: str
    argument: int
