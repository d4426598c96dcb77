"""What is stored of every event, as JSON. Each kind of event adds its own fields, in a subclass.

Times are Unix times. Only `Entrant` and `LogEntry` name a user: all else knows an entrant by number.
"""

from enum import StrEnum

import msgspec

from bot.store.openings import Stage


class Phase(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"

    @property
    def over(self) -> bool:
        return self in (Phase.FINISHED, Phase.CANCELLED)


class Entry(StrEnum):
    INVITED = "invited"
    """An organiser has asked them, and they have not answered."""
    WAITING = "waiting"
    IN = "in"
    OUT = "out"
    """They left after the start, or did not come."""


class Entrant(msgspec.Struct):
    number: int
    user_id: int | None
    """None once they have erased their data."""
    name: str
    entry: Entry
    pinged: list[int] = []
    """The times of the pings that count toward their limits."""


class Place(msgspec.Struct, frozen=True):
    entrant: int | None
    """None for a substitute from outside the event, and for somebody who erased their data during the game."""
    rank: int
    score: int
    substitute: bool
    left: bool


class EventTable(msgspec.Struct):
    number: int
    game: str
    entrants: list[int]
    computers: int = 0
    round: int = 0
    asked_at: float = 0.0
    stage: Stage = Stage.WAITING
    thread_id: int | None = None
    table_id: int | None = None
    problem: str = ""
    left_out: list[int] = []
    places: list[Place] = []


class EventNotice(msgspec.Struct, frozen=True):
    """Something that the event's channel is told in a message of its own."""

    number: int
    what: str
    entrants: tuple[int, ...]
    """Those whom it may ping."""
    subject: int
    until: float
    """If it is not sent by then, it is not sent at all."""


class LogEntry(msgspec.Struct):
    at: float
    user_id: int | None
    action: str
    """It goes on from the organiser's name, and may name entrants by `named`."""
    reason: str = ""


def named(entrant: int) -> str:
    """Stands for an entrant's name in the log."""
    return f"{{#{entrant}}}"


class Event(msgspec.Struct, kw_only=True):
    id: int = 0
    guild_id: int
    channel_id: int
    organiser_id: int | None
    title: str
    games: list[str]
    starts_at: float
    limit: int
    repeats: bool = False
    """Another follows it by itself."""
    phase: Phase = Phase.SIGN_UP

    entrants: list[Entrant] = []
    """In the order in which they signed up."""
    entered: int = 0
    """The last number that an entrant was given."""
    tables: list[EventTable] = []
    log: list[LogEntry] = []
    notices: list[EventNotice] = []
    noticed: int = 0
    """The last number that a notice was given."""

    version: int = 0
    edition: int = 0
    """Rises when its message is to be posted anew."""
    clock_lag: float = 0.0
    """How far the service clock was behind at the last change. It grows while the bot is down."""

    def entrant(self, number: int) -> Entrant:
        return next(each for each in self.entrants if each.number == number)

    def entrant_of(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user_id == user_id), None)

    def having(self, *entries: Entry) -> list[Entrant]:
        return [each for each in self.entrants if each.entry in entries]

    def opening_key(self, table: EventTable) -> str:
        return f"{OPENINGS}{self.id}:{table.number}"

    def named_users(self) -> set[int]:
        users = {self.organiser_id, *(each.user_id for each in self.entrants), *(each.user_id for each in self.log)}
        return {each for each in users if each is not None}


OPENINGS = "event:"
"""How the keys of the openings of events' tables begin."""
