"""Spaces requests out."""

import math


class Bucket:
    """Lets a burst through, and then so many a second."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._gap, self._allowance = 1 / per_second, burst / per_second
        self._busy_until = -math.inf

    def wait(self, now: float, reserve: int = 0) -> float:
        """The seconds until a turn, if `reserve` turns of the burst are to be left for others."""
        return max(0.0, self._busy_until - self._allowance + reserve * self._gap - now)

    def take(self, now: float) -> float:
        """Book a turn, and return the seconds until it."""
        self._busy_until = max(self._busy_until, now) + self._gap
        return self.wait(now)
