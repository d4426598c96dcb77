"""Shares Discord's global limit between all that the bot sends on its own routes."""

from bot.lines import Door, Line, Urgency, monotonic
from bot.pacing import Bucket

_BURST = 8
_RESERVE = 4
"""The part of a burst that is kept for clicks and handovers."""
_REDRAWS = 4
"""Redraws that may begin for each request that is allowed. Most find that nothing has changed."""
_PATIENCE = 0.5


class Scheduler(Line):
    """Each request that counts toward the limit waits here."""

    def __init__(self, per_second: float) -> None:
        super().__init__(_PATIENCE)
        self._bucket = Bucket(per_second, _BURST)
        self.door = Door(self, _PATIENCE, Bucket(_REDRAWS * per_second, _BURST))
        """A redraw that can wait does so here, before its card is made. It then shows the newest state."""

    def delay(self, urgency: Urgency) -> float:
        return self._bucket.wait(monotonic(), reserve=0 if urgency <= Urgency.LIVE else _RESERVE)

    def passed(self, urgency: Urgency) -> None:
        self._bucket.take(monotonic())
