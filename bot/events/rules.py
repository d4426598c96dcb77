"""What a kind of event must say."""

from abc import ABC, abstractmethod
from typing import Generic

from bot.events.change import E, EventChange
from bot.store.event_records import Entrant


class Rules(ABC, Generic[E]):
    key: str
    record: type[E]

    @abstractmethod
    async def settle(self, change: EventChange[E]) -> None:
        """Do what is due. It ends every change, even of an event that is over, so doing it twice must do no harm."""

    @abstractmethod
    def next_alarm(self, event: E) -> float | None:
        """The Unix time at which something next falls due. An event that is over is not asked."""

    async def entered(self, change: EventChange[E], entrant: Entrant) -> None:
        """They have just signed up, perhaps only for the waiting list."""

    async def left(self, change: EventChange[E], entrant: Entrant) -> None:
        """They are leaving, were dropped or barred, or are erasing their data. Their user id is still set."""
