"""How long the bot waits for one of Discord's rate limits."""

from discord.http import HTTPClient, Ratelimit

LONGEST_WAIT = 30.0
"""Seconds. A request that would wait longer raises `RateLimited`."""


def use_long_windows(http: HTTPClient) -> None:
    """discord.py refuses a request whose window closes after the longest wait, even if there are requests left in it.

    Opening threads and uploading emojis have such windows. The next answer tells it again when the window closes.
    """
    find = http.get_ratelimit

    def get_ratelimit(key: str) -> Ratelimit:
        window = find(key)
        if window.remaining > 0 and window.reset_after > LONGEST_WAIT:
            window.expires = None
        return window

    http.get_ratelimit = get_ratelimit  # type: ignore[method-assign]
