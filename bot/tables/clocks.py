"""Deadlines, pings, reminders, and the expiry of idle tables."""

from bot.store.records import Pace, Seat, Status
from bot.store.users import User
from bot.tables import absence, computers, holidays, lifecycle, seats, starting, votes
from bot.tables.change import Change
from bot.tables.paces import ATTENTIVE, DAY, MINUTE, TIME_LIMITS, duration
from bot.tables.quiet_hours import next_ping_time
from engines.core import who

_LEAST_TIME_LEFT = 10.0
"""Seconds that a turn has at least, when it goes on after an interruption."""
_SETTLE = 2 * MINUTE
"""How long a move must stand to ping again a player whom Undo sent away. It doubles with each ping."""


async def handle_due(change: Change) -> None:
    """Do whatever has fallen due, except pings."""
    table = change.table
    if table.status.holds_channel and change.now >= _expires_at(change):
        if table.status is Status.LOBBY:
            change.set_status(Status.ENDED, f"Nobody started it within {duration(TIME_LIMITS[table.pace].lobby)}.")
        elif table.interrupted and await change.services.store.guilds.has_left(table.guild_id or 0):
            table.active_at = change.now  # Nobody can play, and it must go on when the bot is invited back.
        elif lifecycle.may_take_win(change) is not None:
            lifecycle.award_win(change)
        else:
            lifecycle.put_to_sleep(change, f"Nobody has played for {duration(TIME_LIMITS[table.pace].sleep)}.")
    if table.resumes_at is not None and change.now >= table.resumes_at:
        lifecycle.go_on(change)
    if table.vote is not None and change.now >= table.vote.closes_at:
        await votes.close(change)
    for index, seat in enumerate(table.seats):
        due = change.running and seat.away is None and seat.deadline is not None and change.now >= seat.deadline
        if due and (_others_wait(change) or not seat.in_window):
            _time_out(change, index)


async def schedule(change: Change) -> None:
    """Start the clocks of those who must now decide, send the pings that are due, and set the next alarm."""
    table = change.table
    alarms: list[float | None] = [
        table.vote.closes_at if table.vote and not holidays.holding_the_vote(change) else None,
        holidays.alarm(change),
        table.resumes_at,
        starting.alarm(change),
    ]
    if table.status.holds_channel and not any(seat.away for seat in table.seats):
        alarms.append(_expires_at(change))
    if change.running:
        for index, seat in enumerate(table.seats):
            if seat.answers:
                powers = {ability.key for ability in change.state.abilities(index)}
                seat.answers = {key: answer for key, answer in seat.answers.items() if key in powers}
            if seat.user_id is not None and seat.in_person and index in change.state.waiting_for():
                await _start_waiting(change, index, await change.services.store.users.get(seat.user_id))
                alarms += () if seat.away else (seat.deadline, seat.ping_at)
            else:
                absence.hold_grace(change, index)
            alarms.append(absence.tell_others(change, index))
        wait = change.state.next_wake()
        alarms += computers.next_wake(change), None if wait is None else change.now + max(wait, 0.001)
    change.writes.wake_at = min((alarm for alarm in alarms if alarm is not None), default=None)


def retry_ping(change: Change, user_id: int) -> None:
    """A player changed their settings, so a postponed ping may be allowed now."""
    _, seat = change.seat(user_id)
    if seat.ping_at is not None and seat.reminders == 0:
        seat.ping_at = change.now


def _expires_at(change: Change) -> float:
    table = change.table
    limits = TIME_LIMITS[table.pace]
    if table.status is not Status.LOBBY:
        return table.active_at + limits.sleep
    return max(table.active_at, table.starts_at or 0) + limits.lobby


def _others_wait(change: Change) -> bool:
    return len(change.table.present()) > 1


def _time_out(change: Change, index: int) -> None:
    window, seat = change.state.window(index), change.table.seats[index]
    seat.deadline = None
    change.forget_undo()
    if window is None or window.default is None:
        change.note(f"{who(index)} ran out of time, so the computer steps in.")
        seat.computer_decides, seat.remark = True, "Your time ran out, so the computer decided for you."
        return
    begun = change.state.can_go_back(index)
    change.drop_draft(index)
    decision = change.game.wording.decision(change.state, index)
    assert decision is not None
    label = decision.route(window.default)[-1].label
    seat.remark = (
        f"You did not confirm in time, so “{label}” counted." if begun else f"Time ran out, so “{label}” counted."
    )
    change.note(f"{who(index)} did not answer in time.")
    change.play(index, window.default)


def _set_deadline(change: Change, index: int, user: User) -> None:
    table, seat, limits = change.table, change.table.seats[index], TIME_LIMITS[change.table.pace]
    seat.in_window = change.state.window(index) is not None
    if seat.in_window:
        seat.steps_end = seat.steps_end or seats.deadline_after(change, user, limits.steps)
        deadline = min(seats.deadline_after(change, user, limits.window), seat.steps_end)
    elif seat.time_left is not None:
        deadline = change.now + max(seat.time_left, _LEAST_TIME_LEFT)
    elif table.turn_limit:
        deadline = seats.deadline_after(change, user, table.turn_limit)
    else:
        return
    seat.deadline = max(deadline, seat.excused_until)


async def _start_waiting(change: Change, index: int, user: User) -> None:
    table, seat = change.table, change.table.seats[index]
    limits = TIME_LIMITS[table.pace]
    if table.private:
        seat.awaited_since = seat.awaited_since or change.now
        return
    if seat.deadline is None:
        _set_deadline(change, index, user)
    if seat.in_window and not _others_wait(change):
        seat.deadline = seat.steps_end = None
    absence.run_grace(change, index, user)
    attentive = table.pace is Pace.LIVE and change.now - seat.clicked_at < ATTENTIVE
    if seat.awaited_since is None and seat.recalled and change.actor != index:
        seat.ping_at = change.now + min(DAY, _SETTLE * 2 ** (seat.pings_unanswered - 1))
    elif change.actor == index or (seat.awaited_since is None and attentive):
        seat.ping_at, seat.reminders = change.now + limits.reminders[0], 1
    elif seat.awaited_since is None:
        seat.ping_at = change.now
    seat.awaited_since = seat.awaited_since or change.now
    if seat.away is None and seat.ping_at is not None and seat.ping_at <= change.now:
        await _ping(change, index, seat, user)


async def _ping(change: Change, index: int, seat: Seat, user: User) -> None:
    unix_time, gaps = change.writes.unix_time, TIME_LIMITS[change.table.pace].reminders
    if (allowed_at := next_ping_time(user, unix_time)) > unix_time:
        seat.ping_at = change.now + allowed_at - unix_time
        return
    last = seat.reminders >= len(gaps)
    if last and seat.grace_ends is None and _others_wait(change):
        await seats.warn(change, index)
    elif user.pings and (seat.reminders == 0 or user.reminders):
        seat.pings += 1
        seat.pings_unanswered += 1
    seat.ping_at = None if last else change.now + gaps[seat.reminders]
    seat.reminders += 1
