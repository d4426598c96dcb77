"""Who plays a seat once the game has begun."""

from bot.store.records import Departure, Pace, PastName, Person, Seat, Status, Table
from bot.store.users import User
from bot.tables import news
from bot.tables.change import Change
from bot.tables.errors import Refused
from bot.tables.paces import TIME_LIMITS, about
from bot.tables.quiet_hours import after_waking_seconds, next_ping_time
from bot.tables.reasons import Reason
from bot.tables.snapshot import Snapshot
from engines.computer.players import Level
from engines.core import who

_COMPUTER_NAMES = ("Cog", "Pixel", "Sprocket", "Widget", "Gizmo", "Rivet", "Bolt")


def resign(change: Change, user_id: int) -> None:
    change.require_unfinished()
    index, seat = change.seat(user_id)
    seat.resigned = True
    _to_computer(change, index)
    change.touch()
    change.announce(f"{who(index)} resigns. The seat ranks last, and the computer plays it out.")


def hand_over(change: Change, user_id: int) -> None:
    change.require_unfinished()
    index, seat = change.seat(user_id)
    if not seat.in_person:
        raise Refused(Reason.ALREADY_HANDED_OVER)
    _to_computer(change, index)
    change.touch()
    change.announce(f"{who(index)} hands the seat to the computer for now.")


def take_back(change: Change, user_id: int) -> None:
    change.require_unfinished()
    index, seat = change.seat(user_id)
    if seat.in_person:
        raise Refused(Reason.ALREADY_IN_PERSON)
    seat.computer, seat.open = None, False
    _controller_changed(change, index)
    change.touch(index)
    change.announce(f"{who(index)} is back, and takes the seat over from the computer.")


def stand_in(change: Change, index: int, why: str) -> None:
    user_id = change.table.seats[index].user_id
    _to_computer(change, index)
    change.announce(
        f"{why} The computer stands in for {who(index)}, who can take the seat back.", [user_id] if user_id else []
    )


def open_seat(change: Change, index: int) -> None:
    change.table.seats[index].open = True
    change.announce(news.SeatOpen(index))


def replace_occupant(change: Change, index: int, successor: Seat) -> None:
    table, old = change.table, change.table.seats[index]
    if old.user_id is not None:
        table.departures.append(Departure(Person(old.user_id, old.name), index, old.substitute))
    table.past_names.append(PastName(index, table.logged, old.name, old.user_id))
    table.seats[index] = successor
    table.epoch += 1
    if table.vote is not None:
        table.vote.ballots.pop(index, None)
    _controller_changed(change, index)


def computer_name(table: Table) -> str:
    taken = {seat.name.casefold() for seat in table.seats}
    return next(name for name in _COMPUTER_NAMES if name.casefold() not in taken)


def stalled(snapshot: Snapshot) -> list[int]:
    snapshot.require_running()
    seats = [seat for seat in snapshot.state.waiting_for() if snapshot.table.seats[seat].in_person]
    if not seats:
        raise Refused(Reason.NOBODY_AWAITED)
    return seats


def let_computer_decide(change: Change) -> None:
    """Have the computer make the decisions that hold the table up."""
    change.forget_undo()
    for seat in stalled(change):
        change.table.seats[seat].computer_decides = True


async def report_absent(change: Change, user_id: int, index: int) -> None:
    change.require_running()
    reporter, _ = change.seat(user_id)
    if index == reporter or index not in can_be_warned(change.table.seats, change.game.realtime):
        raise Refused(Reason.CANNOT_BE_WARNED)
    change.touch()
    await warn(change, index)


def can_be_warned(seats: list[Seat], realtime: bool) -> list[int]:
    return [
        index
        for index, seat in enumerate(seats)
        if seat.in_person
        and seat.away is None
        and seat.grace_ends is None
        and (realtime or seat.awaited_since is not None)
    ]


async def warn(change: Change, index: int) -> None:
    seat, grace = change.table.seats[index], TIME_LIMITS[change.table.pace].grace
    assert seat.user_id is not None
    user, unix_time = await change.services.store.users.get(seat.user_id), change.writes.unix_time
    seat.grace_ends = deadline_after(change, user, grace)
    if (promised := max(seat.deadline or 0, seat.excused_until)) > seat.grace_ends:
        seat.grace_ends, grace = promised, about(promised - change.now)
    if next_ping_time(user, unix_time) > unix_time:
        # The notice cannot ping them in quiet hours or a snooze, so queue a ping for afterwards.
        seat.ping_at, seat.reminders = change.now, 0
    change.announce(news.WarnedForAbsence(index, grace), [seat.user_id])


def deadline_after(change: Change, user: User, seconds: float) -> float:
    """A player's deadline. Over days, their quiet hours do not count."""
    if change.table.pace is Pace.LIVE:
        return change.now + seconds
    return change.now + after_waking_seconds(user, change.writes.unix_time, seconds) - change.writes.unix_time


def vacate(change: Change, user_id: int, why: str) -> None:
    """The user can no longer play here: they left the server, or were barred or replaced."""
    table = change.table
    index = table.seat_of(user_id)
    if index is None or table.status.over:
        return
    if table.status is Status.LOBBY:
        leave_lobby(change, index)
    else:
        replace_occupant(
            change, index, Seat(computer_name(table), computer=Level.EASY, open=True, seen=table.seats[index].seen)
        )
        change.announce(
            f"The player in seat {index + 1} {why}. The computer, {who(index)}, plays until somebody sits in."
        )


def leave_lobby(change: Change, index: int) -> None:
    del change.table.seats[index]
    pass_host_on(change)
    if change.table.host_id is None:
        change.set_status(Status.ENDED, "Everybody left.")


def _to_computer(change: Change, index: int) -> None:
    change.table.seats[index].computer = Level.EASY
    _controller_changed(change, index)


def _controller_changed(change: Change, index: int) -> None:
    table = change.table
    table.seats[index].grace_ends = None
    table.computers_at = 0.0 if table.present() else change.now + change.services.timing.computer_turn
    change.restart_waits([index])
    change.forget_undo()
    change.apply_stop_settings()
    pass_host_on(change)


def pass_host_on(change: Change) -> None:
    if change.table.host_id not in (people := change.table.people()):
        change.table.host_id = next(iter(people), None)
