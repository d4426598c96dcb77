"""Opening a table, its lobby, and the host's options."""

from typing import NamedTuple

from bot.store.records import Pace
from bot.ui.controls.base import ButtonControl, MenuControl, PrivateView, control
from engines.computer.players import Level


class PaceChoice(NamedTuple):
    pace: Pace
    turn_limit: int


class SeatsChoice(NamedTuple):
    seats: int
    starts_itself: bool


@control("~thread")
class OpenThread(ButtonControl):
    """With no pace, the server's default holds."""

    game: str
    pace: Pace | None


@control("~planned-thread")
class OpenPlannedThread(ButtonControl):
    """For a lobby that starts by itself. Its seats and its Unix time are 0 if they were not given."""

    game: str
    pace: Pace | None
    seats: int
    starts_at: int


@control("rematch")
class Rematch(ButtonControl):
    table: int


@control("~rematch-thread")
class RematchInThread(ButtonControl):
    table: int


@control("join")
class Join(ButtonControl):
    """On older lobbies. It accepts the present terms."""

    table: int


@control("enter")
class JoinOnTerms(ButtonControl):
    """Takes a seat on the terms that the lobby showed."""

    table: int
    terms: str


@control("accept")
class AcceptTerms(ButtonControl):
    table: int
    terms: str


@control("ready")
class Ready(ButtonControl):
    """Answers a ready check, on the terms that were shown."""

    table: int
    terms: str


@control("leave")
class Leave(ButtonControl):
    table: int


@control("computer")
class AddComputer(ButtonControl):
    table: int
    level: Level


@control("start")
class Start(ButtonControl):
    table: int


@control("setup")
class ShowSetup(PrivateView):
    table: int


@control("~switches")
class OptionsMenu(MenuControl[str]):
    table: int


@control("~pace")
class PaceMenu(MenuControl[PaceChoice]):
    table: int


@control("~seats")
class SeatsMenu(MenuControl[SeatsChoice]):
    table: int


@control("~time")
class TimeMenu(MenuControl[int]):
    """Its values are Unix times, and 0 for none."""

    table: int


@control("~invite")
class InviteMenu(MenuControl[int]):
    """Its values are users."""

    table: int


@control("~remove")
class RemoveMenu(MenuControl[str]):
    """Its values are the keys of seats."""

    table: int
