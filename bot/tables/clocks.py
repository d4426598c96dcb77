"""Deadlines, pings, reminders, and the expiry of idle tables."""

from bot.store.records import Pace, Seat, Status
from bot.store.users import User
from bot.tables import computers, lifecycle, seats, votes
from bot.tables.change import Change
from bot.tables.paces import ATTENTIVE, TIME_LIMITS, duration
from bot.tables.quiet_hours import next_ping_time
from engines.core import who

_LEAST_TIME_LEFT = 10.0
"""Seconds that a turn has at least, when it goes on after an interruption."""


async def handle_due(change: Change) -> None:
    """Do whatever has fallen due, except pings."""
    table = change.table
    if table.status.holds_channel and change.now >= _expires_at(change):
        if table.status is Status.LOBBY:
            change.set_status(Status.ENDED, f"Nobody started it within {duration(TIME_LIMITS[table.pace].lobby)}.")
        elif table.interrupted and await change.services.store.guilds.has_left(table.guild_id or 0):
            table.active_at = change.now  # Nobody can play, and it must go on when the bot is invited back.
        else:
            lifecycle.put_to_sleep(change, f"Nobody has played for {duration(TIME_LIMITS[table.pace].sleep)}.")
    if table.vote is not None and change.now >= table.vote.closes_at:
        await votes.close(change)
    for index, seat in enumerate(table.seats):
        if change.running and seat.deadline is not None and change.now >= seat.deadline:
            _time_out(change, index)


async def schedule(change: Change) -> None:
    """Start the clocks of those who must now decide, send the pings that are due, and set the next alarm."""
    table = change.table
    alarms: list[float | None] = [table.vote.closes_at if table.vote else None]
    if table.status.holds_channel:
        alarms.append(_expires_at(change))
    if change.running:
        for index, seat in enumerate(table.seats):
            if seat.answers:
                powers = {ability.key for ability in change.state.abilities(index)}
                seat.answers = {key: answer for key, answer in seat.answers.items() if key in powers}
            if seat.user_id is not None and seat.in_person and index in change.state.waiting_for():
                await _start_waiting(change, index, await change.services.store.users.get(seat.user_id))
                alarms += seat.deadline, seat.ping_at
        wait = change.state.next_wake()
        alarms += computers.next_wake(change), None if wait is None else change.now + max(wait, 0.001)
    change.writes.wake_at = min((alarm for alarm in alarms if alarm is not None), default=None)


def retry_ping(change: Change, user_id: int) -> None:
    """A player changed their settings, so a postponed ping may be allowed now."""
    _, seat = change.seat(user_id)
    if seat.ping_at is not None and seat.reminders == 0:
        seat.ping_at = change.now


def _expires_at(change: Change) -> float:
    limits = TIME_LIMITS[change.table.pace]
    return change.table.active_at + (limits.lobby if change.table.status is Status.LOBBY else limits.sleep)


def _time_out(change: Change, index: int) -> None:
    window, seat = change.state.window(index), change.table.seats[index]
    seat.deadline = None
    change.forget_undo()
    if window is not None and window.default is not None:
        change.note(f"{who(index)} did not answer in time.")
        change.play(index, window.default)
    else:
        change.note(f"{who(index)} ran out of time, so the computer steps in.")
        seat.computer_decides = True


async def _start_waiting(change: Change, index: int, user: User) -> None:
    table, seat = change.table, change.table.seats[index]
    limits = TIME_LIMITS[table.pace]
    if table.coached:
        seat.awaited_since = seat.awaited_since or change.now
        return
    if seat.deadline is None:
        seat.in_window = change.state.window(index) is not None
        if not seat.in_window and seat.time_left is not None:
            seat.deadline = change.now + max(seat.time_left, _LEAST_TIME_LEFT)
        elif limit := limits.window if seat.in_window else table.turn_limit:
            seat.deadline = seats.deadline_after(change, user, limit)
    attentive = table.pace is Pace.LIVE and change.now - seat.clicked_at < ATTENTIVE
    if change.actor == index or (seat.awaited_since is None and attentive):
        seat.ping_at, seat.reminders = change.now + limits.reminders[0], 1
    elif seat.awaited_since is None:
        seat.ping_at = change.now
    seat.awaited_since = seat.awaited_since or change.now
    if seat.ping_at is not None and seat.ping_at <= change.now:
        await _ping(change, index, seat, user)


async def _ping(change: Change, index: int, seat: Seat, user: User) -> None:
    unix_time, gaps = change.writes.unix_time, TIME_LIMITS[change.table.pace].reminders
    if (allowed_at := next_ping_time(user, unix_time)) > unix_time:
        seat.ping_at = change.now + allowed_at - unix_time
        return
    last = seat.reminders >= len(gaps)
    if last and seat.grace_ends is None and len(change.table.present()) > 1:
        await seats.warn(change, index)
    elif user.pings and (seat.reminders == 0 or user.reminders):
        seat.pings += 1
    seat.ping_at = None if last else change.now + gaps[seat.reminders]
    seat.reminders += 1
