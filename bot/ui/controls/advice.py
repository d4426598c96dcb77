"""Help with the present decision."""

from bot.ui.controls.base import ButtonControl, PrivateView, control


@control("explain")
class Explain(PrivateView):
    table: int


@control("hint")
class Hint(ButtonControl):
    table: int
