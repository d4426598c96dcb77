"""The grace period of a player who was warned for absence."""

from bot.store.users import User
from bot.tables import news, seats
from bot.tables.change import Change


def hold_grace(change: Change, index: int) -> None:
    """A grace period stands still while the player cannot move."""
    seat = change.table.seats[index]
    if not seat.in_person:
        seat.grace_left = None
    elif seat.grace_ends is not None and seat.grace_ends > change.now and not change.game.realtime:
        seat.grace_left, seat.grace_ends = seat.grace_ends - change.now, None


def run_grace(change: Change, index: int, user: User) -> None:
    """The table waits for the player again. A grace period never ends before the time that they were given."""
    seat = change.table.seats[index]
    if seat.away is not None:
        hold_grace(change, index)
    elif seat.grace_left is not None:
        seat.grace_ends = max(seats.deadline_after(change, user, int(seat.grace_left)), seat.deadline or 0)
        seat.grace_left = None
    elif seat.grace_ends is not None and seat.grace_ends > change.now:
        seat.grace_ends = max(seat.grace_ends, seat.deadline or 0)


def tell_others(change: Change, index: int) -> float | None:
    """Once a grace period is over, say what the others can do. Until then, return when that will be."""
    table, seat = change.table, change.table.seats[index]
    if seat.grace_ends is None:
        return None
    if seat.grace_ends > change.now:
        seat.absence_told = False
        return seat.grace_ends
    if not seat.absence_told:
        seat.absence_told = True
        others = [each for other in table.present() if other != index and (each := table.seats[other].user_id)]
        change.announce(news.GraceOver(index), others)
    return None
