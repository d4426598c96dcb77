"""How an event says no. `bot.ui.wording.events` has the words."""

from enum import Enum, auto


class Why(Enum):
    NO_SUCH_EVENT = auto()
    DAMAGED = auto()
    OVER = auto()
    STARTED = auto()
    ALREADY_ENTERED = auto()
    ALREADY_WAITING = auto()
    ALREADY_INVITED = auto()
    NOT_ENTERED = auto()
    FULL = auto()
    TOO_MANY_EVENTS = auto()


class EventRefused(Exception):
    """Nothing changed. Each kind of event has an enum of reasons of its own."""

    def __init__(self, reason: Enum, **facts: object) -> None:
        super().__init__(reason)
        self.reason, self.facts = reason, facts
