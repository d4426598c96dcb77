"""The clock that deadlines run on."""

from collections.abc import Awaitable, Callable


class ServiceClock:
    """Seconds that pass only while players can reach the bot, so that downtime costs nobody time.

    It starts out stopped.
    """

    def __init__(
        self,
        unix_time: Callable[[], float],
        sleep: Callable[[float], Awaitable[None]],
        resume_from: float | None,
        correction: Callable[[], float] = float,
    ) -> None:
        """`correction` gives the seconds by which `unix_time`, the host's clock, is behind the true time."""
        self._correction = correction
        self.unix_time, self.sleep = unix_time, sleep
        self._stopped_at: float | None = unix_time() if resume_from is None else resume_from
        self._behind = unix_time() - self._stopped_at

    @property
    def running(self) -> bool:
        return self._stopped_at is None

    def now(self) -> float:
        return self.unix_time() - self._behind if self._stopped_at is None else self._stopped_at

    def stop(self) -> None:
        self._stopped_at = self.now()

    def start(self) -> None:
        self._behind, self._stopped_at = self.unix_time() - self.now(), None

    def to_unix(self, moment: float) -> float:
        """As a player's device tells the time."""
        return moment + self._behind + self._correction()

    def true_time(self) -> float:
        return self.unix_time() + self._correction()
