"""Finding a seat: the open tables, the queue and the alerts. Those that a DM may carry name their server."""

from bot.store.records import Pace
from bot.ui.controls.base import ButtonControl, MenuControl, PrivateView, control


@control("find")
class ShowOpenSeats(PrivateView):
    game: str = ""
    pace: Pace | None = None
    page: int = 0


@control("find-join")
class JoinFromAfar(ButtonControl):
    """Takes a seat in a lobby of another channel, on the terms that were shown."""

    table: int
    terms: str


@control("queue")
class ShowQueue(PrivateView):
    """A game or a pace is filled in on the form."""

    game: str = ""
    pace: Pace | None = None


@control("~queue-games")
class QueueGamesMenu(MenuControl[str]):
    pass


@control("~queue-pace")
class QueuePaceMenu(MenuControl[Pace]):
    pass


@control("~queue-sizes")
class QueueSizesMenu(MenuControl[int]):
    pass


@control("~queue-stay")
class QueueStayMenu(MenuControl[int]):
    """Its values are seconds."""


@control("~queue-friend")
class QueueFriendMenu(MenuControl[int]):
    """Its values are users."""


@control("~queue-alone")
class QueueAlone(ButtonControl):
    pass


@control("~queue-enter")
class EnterQueue(ButtonControl):
    pass


@control("queue-with")
class QueueWithFriend(ButtonControl):
    user: int
    since: int


@control("queue-leave")
class LeaveQueue(ButtonControl):
    guild: int


@control("queue-settle")
class Settle(ButtonControl):
    """For a smaller table, or for computers."""

    guild: int
    computers: bool


@control("alerts")
class ShowAlerts(PrivateView):
    pass


@control("~alert-games")
class AlertGamesMenu(MenuControl[str]):
    pass


@control("~alert-paces")
class AlertPacesMenu(MenuControl[Pace]):
    pass


@control("~alert-limit")
class AlertLimitMenu(MenuControl[int]):
    pass


@control("alerts-off")
class StopAlerts(ButtonControl):
    guild: int
