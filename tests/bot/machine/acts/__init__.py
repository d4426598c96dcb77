"""What can happen, by subject. Each act makes the calls to `bot.tables` that its handler in `bot.ui` makes."""

from tests.bot.machine.acts import (  # noqa: F401
    between_turns,
    leagues,
    lobby,
    matching,
    moderators,
    moves,
    nights,
    people,
    pestering,
    plans,
    private,
    seats,
    service,
    votes,
)
