"""What a table tells its players, where the words depend on the interface: on its commands, controls or markup.

`TableServices.news_text` words each as it happens. The log, the notices and `Table.why` store the text.
"""

from msgspec import Struct

from bot.tables.reasons import AnyReason


class Invited(Struct, frozen=True):
    title: str


class RematchOpen(Struct, frozen=True):
    pass


class SeatOpen(Struct, frozen=True):
    seat: int


class SeatOffered(Struct, frozen=True):
    title: str
    seat: int
    kept_seconds: int


class TimedOut(Struct, frozen=True):
    seat: int
    until: float
    """Unix time."""


class WarnedForAbsence(Struct, frozen=True):
    seat: int
    grace_seconds: int


class GraceOver(Struct, frozen=True):
    seat: int


class OnHoliday(Struct, frozen=True):
    seat: int
    until: float
    """Unix time."""


class WinOffered(Struct, frozen=True):
    seat: int


class ResumeAsked(Struct, frozen=True):
    by: str
    wait_seconds: int


class TermsChanged(Struct, frozen=True):
    pass


class LobbyFilled(Struct, frozen=True):
    pass


class ReadyCheck(Struct, frozen=True):
    note: str
    seconds: int


class ReadyCheckMissed(Struct, frozen=True):
    players: int


class FellAsleep(Struct, frozen=True):
    why: str
    paused_by_moderator: bool


class Moved(Struct, frozen=True):
    channel_id: int


class AgreedButRefused(Struct, frozen=True):
    reason: AnyReason


class InternalError(Struct, frozen=True):
    reference: str
    """Finds the error in the bot's log."""


News = (
    Invited
    | RematchOpen
    | SeatOpen
    | SeatOffered
    | TimedOut
    | WarnedForAbsence
    | GraceOver
    | OnHoliday
    | WinOffered
    | ResumeAsked
    | TermsChanged
    | LobbyFilled
    | ReadyCheck
    | ReadyCheckMissed
    | FellAsleep
    | Moved
    | AgreedButRefused
    | InternalError
)
