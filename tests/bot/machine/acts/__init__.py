"""What can happen, by subject. Each act makes the calls to `bot.tables` that its handler in `bot.ui` makes."""

from tests.bot.machine.acts import (  # noqa: F401
    leagues,
    lobby,
    matching,
    moderators,
    moves,
    nights,
    people,
    pestering,
    seats,
    service,
    votes,
)
