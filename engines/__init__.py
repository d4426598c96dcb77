"""The games' rules: deterministic state machines with no I/O and no clock."""

from engines.core.installed import Games

GAMES = Games(
    nehemiah="engines.nehemiah.game:GAME",
    nodwick="engines.nodwick.game:GAME",
    nocturion="engines.nocturion.game:GAME",
    nucleum="engines.nucleum.game:GAME",
)

__all__ = ["GAMES"]
