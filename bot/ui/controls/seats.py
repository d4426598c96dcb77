"""Taking a seat, voting, and resuming a stopped game."""

from bot.ui.controls.base import ButtonControl, control


@control("return")
class TakeSeatBack(ButtonControl):
    table: int


@control("sit")
class TakeOpenSeat(ButtonControl):
    table: int


@control("vote")
class CastVote(ButtonControl):
    table: int
    vote: int
    yes: bool


@control("resume")
class Resume(ButtonControl):
    table: int


@control("win")
class TakeWin(ButtonControl):
    table: int


@control("wake")
class Wake(ButtonControl):
    """Resumes a sleeping game from `/games`, in its own channel or in this one."""

    table: int
    here: bool
