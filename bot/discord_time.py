"""How far the host's clock is from Discord's, by the `Date` of its answers."""

import logging
import time
from email.utils import mktime_tz, parsedate_tz
from types import SimpleNamespace

import aiohttp

log = logging.getLogger(__name__)

_TOLERANCE = 2.0
WORTH_TELLING = 30.0


class DiscordTime:
    def __init__(self) -> None:
        self.ahead = 0.0
        """Of the host's clock, in seconds."""
        self.trace = aiohttp.TraceConfig()
        """For the client's `http_trace`."""
        self.trace.on_request_start.append(self._asked)
        self.trace.on_request_end.append(self._answered)
        self._told = False

    async def _asked(self, _: aiohttp.ClientSession, request: SimpleNamespace, __: object) -> None:
        request.asked_at = time.time()

    async def _answered(
        self, _: aiohttp.ClientSession, request: SimpleNamespace, end: aiohttp.TraceRequestEndParams
    ) -> None:
        if (date := parsedate_tz(end.response.headers.get("Date", ""))) is None:
            return
        # The date is cut to a second, and was written at some moment of the request, however slow that was.
        least, most = mktime_tz(date) - time.time(), mktime_tz(date) + 1 - request.asked_at
        if not least - _TOLERANCE <= self.ahead <= most + _TOLERANCE:
            self.ahead = (least + most) / 2
        if abs(self.ahead) > WORTH_TELLING and not self._told:
            self._told = True
            log.warning(
                "This machine's clock is %.0f s %s. Games go on, but turn on its automatic time setting.",
                abs(self.ahead),
                "slow" if self.ahead > 0 else "fast",
            )
