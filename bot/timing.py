"""The waits and budgets that tests, the demo and hosts may change."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Timing:
    edit_gap: float = 1.0
    """Seconds between a message's edits, except to answer a click on it."""
    computer_turn: float = 3.0
    """Seconds between turns while computers play every seat, so that people can watch or take a seat back."""
    effort: float = 1.0
    """Scales the computers' search budgets."""
    search_limit: float = 20.0
    """Seconds after which a search counts as failed."""
    heartbeat: float | None = None
    """Seconds between notes that the bot is up. Without them, a crash is dated to the last move."""
    requests_per_second: float = 40.0
    """For the bot's own routes. Discord allows 50."""
    clicks_per_second: float = 4.0
    """For each user, after a burst."""
    emoji_gap: float | None = 1.0
    """Seconds between uploads of our symbols as application emojis. With None, messages keep their plain emoji."""
    drawing_processes: int = 0
    """With 0, pictures are drawn in threads of the bot's own process."""
