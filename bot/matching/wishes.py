"""What somebody in the queue may ask for, and how long things take there, in seconds."""

from dataclasses import dataclass

from bot.store.guilds import Guild
from bot.store.queue import Ticket, Wish
from bot.store.records import Pace
from bot.tables.paces import DAY, HOUR, MINUTE
from engines import GAMES


@dataclass(frozen=True)
class QueueTimes:
    patience: tuple[int, ...]
    """The stays on offer. The second is the default."""
    step: int
    """Waits count in whole steps, and after one a smaller table or computers are offered."""
    answer: int
    """A table with computers waits so long for the others in the queue to answer that offer."""


QUEUE_TIMES = {
    Pace.LIVE: QueueTimes((30 * MINUTE, HOUR, 2 * HOUR, 4 * HOUR), 5 * MINUTE, MINUTE),
    Pace.DAYS: QueueTimes((DAY, 3 * DAY, 7 * DAY), 8 * HOUR, HOUR),
}


def games_on_offer(guild: Guild, pace: Pace | None = None) -> list[str]:
    allowed = (key for key in GAMES if not guild.games or key in guild.games)
    return [key for key in allowed if pace is not Pace.DAYS or not GAMES[key].realtime]


def games_wished(guild: Guild, wish: Wish) -> list[str]:
    return [key for key in games_on_offer(guild, wish.pace) if not wish.games or key in wish.games]


def table_sizes(guild: Guild, ticket: Ticket) -> dict[str, frozenset[int]]:
    """By game, the numbers of seats that would do."""
    asked, least = ticket.wish.sizes, 1 + (ticket.friend_id is not None)

    def will_do(size: int) -> bool:
        return size >= least and (not asked or size in asked or (ticket.takes_fewer and size < max(asked)))

    sizes = {key: frozenset(filter(will_do, GAMES[key].players)) for key in games_wished(guild, ticket.wish)}
    return {key: each for key, each in sizes.items() if each}


def could_take_fewer(guild: Guild, ticket: Ticket) -> bool:
    fewest = min((GAMES[key].players[0] for key in games_wished(guild, ticket.wish)), default=0)
    return not ticket.takes_fewer and fewest < min(ticket.wish.sizes, default=0)
