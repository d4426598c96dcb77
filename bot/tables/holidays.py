"""What a player's holiday does at a table.

Each change first moves the clocks of those away by the time since the last one. The other rules then work as ever, and
only set no alarm for a clock that stands still.
"""

from bot.store.records import Away, Kind, Seat, Status, Vote
from bot.store.users import User
from bot.tables import allowance, news, seats, terms, votes
from bot.tables.change import Change
from bot.tables.paces import HOUR, TIME_LIMITS
from bot.tables.quiet_hours import waking_seconds
from bot.tables.snapshot import Snapshot
from engines.core import who

LAST_MINUTE = 3 * HOUR
"""A holiday stops no clock that has less than this left. One that it stops has at least this much afterwards."""


def must_move_first(seat: Seat, now: float) -> bool:
    """A holiday is no way out of a warning, or of a deadline that is nearly there."""
    warned = seat.grace_ends is not None and (seat.awaited_since is not None or seat.grace_ends <= now)
    left = seat.time_left if seat.deadline is None else seat.deadline - now
    return seat.moves_before_holiday or warned or (left is not None and left < LAST_MINUTE)


def holding_the_vote(snapshot: Snapshot) -> list[int]:
    """The seats for whose return the open vote waits."""
    vote = snapshot.table.vote
    return [] if vote is None else [index for index in _yet_to_vote(snapshot) if _holds(snapshot, index, vote)]


async def hold_clocks(change: Change) -> None:
    """Every change begins with this."""
    table, limits, holding = change.table, TIME_LIMITS[change.table.pace], holding_the_vote(change)
    closes_at, longest = table.vote.closes_at if table.vote else 0, 0.0
    for index, seat in enumerate(table.seats):
        if (away := seat.away) is None or seat.user_id is None:
            continue
        user, passed = await change.services.store.users.get(seat.user_id), change.now - away.held_at
        if seat.excused_until > away.held_at:
            seat.excused_until += passed
        if seat.deadline is not None:
            full = limits.window if seat.in_window else table.turn_limit
            seat.deadline = max(_later(change, user, away, seat.deadline, full), seat.excused_until)
        seat.steps_end = seat.steps_end and _later(change, user, away, seat.steps_end, limits.steps)
        seat.ping_at = seat.ping_at and seat.ping_at + passed
        if table.vote is not None and index in holding:
            table.vote.closes_at = max(table.vote.closes_at, _later(change, user, away, closes_at, limits.vote))
        seat.away, longest = Away(away.until, change.now, change.writes.unix_time), max(longest, passed)
    table.active_at += longest


async def follow(change: Change) -> list[int]:
    """Bring the seats in line with their players' holidays. Returns the users who have ended theirs by a move."""
    table, users, now = change.table, change.services.store.users, change.writes.unix_time
    applies = terms.has_holidays(table) and table.status in (Status.PLAYING, Status.PAUSED)
    returned = []
    for index, seat in enumerate(table.seats):
        if seat.user_id is not None and seat.away is not None and _moved_against_people(change, index):
            await allowance.come_back(users, seat.user_id, now)
            returned.append(seat.user_id)
        if not (applies and seat.in_person and seat.user_id):
            seat.away, seat.moves_before_holiday = None, False
        elif (until := allowance.away_until(await users.get(seat.user_id), now)) is None:
            _come_back(change, index)
        elif seat.away is None or seat.away.until != until:
            _leave(change, index, until)
    return returned


def alarm(change: Change) -> float | None:
    ends = [seat.away.until for seat in change.table.seats if seat.away is not None]
    return change.now + max(min(ends) - change.writes.unix_time, 0.001) if ends else None


def _leave(change: Change, index: int, until: int) -> None:
    seat = change.table.seats[index]
    if seat.awaited_since is None:
        seat.moves_before_holiday = False
    if seat.away is None and must_move_first(seat, change.now):
        seat.moves_before_holiday = True
        return
    seat.away = Away(until, change.now, change.writes.unix_time)
    change.announce(news.OnHoliday(index, until))


def _come_back(change: Change, index: int) -> None:
    seat = change.table.seats[index]
    away, seat.away, seat.moves_before_holiday = seat.away, None, False
    if away is not None and seat.user_id is not None:
        # A turn that came during the holiday has its own ping.
        needed = seat.reminders > 0 or index in _yet_to_vote(change)
        ran_out = away.until <= change.writes.unix_time and change.actor != index
        change.announce(f"{who(index)} is back from holiday.", [seat.user_id] if needed and ran_out else [])


def _moved_against_people(change: Change, index: int) -> bool:
    """Nobody may stall one game and play on in the others. What is played for them is no sign of them."""
    moved = any(entry.kind is Kind.MOVE and entry.actor == index for entry in change.writes.entries)
    undid = change.writes.back_to is not None
    return change.actor == index and (moved or undid) and len(change.table.people()) > 1


def _yet_to_vote(snapshot: Snapshot) -> list[int]:
    vote = snapshot.table.vote
    return [] if vote is None else [index for index in votes.voters(snapshot, vote) if index not in vote.ballots]


def _holds(snapshot: Snapshot, index: int, vote: Vote) -> bool:
    away = snapshot.table.seats[index].away
    return away is not None and round(vote.closes_at - away.held_at) >= LAST_MINUTE


def _later(change: Change, user: User, away: Away, moment: float, full: int) -> float:
    """The waking time that was left, from now. It is capped at the `full` time, or new quiet hours could stretch it."""
    left = waking_seconds(user, away.held_at_unix, moment - away.held_at)
    return max(moment, seats.deadline_after(change, user, min(max(left, LAST_MINUTE), full)))
