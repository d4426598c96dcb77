"""What each control and command does. Importing a module registers its controls with the router."""

from bot.ui.handlers import (
    advice,
    blocks,
    board,
    export,
    find,
    games,
    lobby,
    log,
    more,
    moves,
    powers,
    queue,
    replay,
    rules,
    seats,
    settings,
    setup,
    stats,
)
from bot.ui.handlers.events import entering, league, night
from bot.ui.handlers.mod import pending

__all__ = [
    "advice",
    "blocks",
    "board",
    "entering",
    "export",
    "find",
    "games",
    "league",
    "lobby",
    "log",
    "more",
    "moves",
    "night",
    "pending",
    "powers",
    "queue",
    "replay",
    "rules",
    "seats",
    "settings",
    "setup",
    "stats",
]
