"""Seats that are open to a substitute. Nobody is put in one: they take it themselves."""

from bot.store.records import Offer, Person, Seat, Status, Table
from bot.tables import news, seats
from bot.tables.change import Change
from bot.tables.errors import Refused
from bot.tables.paces import TIME_LIMITS
from bot.tables.reasons import Reason
from engines.computer.players import Level
from engines.core import who


def take_open_seat(change: Change, person: Person) -> int:
    """The newcomer gets the hand and a recap. The old player's panels stop working."""
    change.require_unfinished()
    table = change.table
    index = seat_for(table, person.id, change.writes.unix_time)
    returning = next((gone for gone in table.departures if gone.person.id == person.id), None)
    if returning is not None:
        table.departures.remove(returning)
    stands_in = returning is None or returning.substitute
    newcomer = Seat(person.name, person.id, substitute=stands_in, seen=table.seats[index].seen)
    seats.replace_occupant(change, index, newcomer)
    change.announce(f"{who(index)} takes over seat {index + 1} as a substitute.")
    change.touch(index)
    return index


def replace(change: Change, user_id: int, successor: int | None, moderator: int) -> None:
    """A moderator takes a seat from a player, and may offer it to a successor.

    If the player has lost the seat already it is only offered, perhaps to themselves, which undoes their removal.
    """
    table, change.sender = change.table, moderator
    if table.status is not Status.LOBBY:
        change.require_unfinished()
    if successor is not None and table.seat_of(successor) is not None:
        raise Refused(Reason.SUBSTITUTE_ALREADY_SEATED)
    index = table.seat_of(user_id)
    if index is not None:
        _remove(change, user_id, by_computer=successor is None)
    elif successor is None or (table.status is Status.LOBBY and not table.keeps_out(user_id)):
        raise Refused(Reason.PLAYER_NOT_SEATED)
    if successor is None or table.status.over:
        return
    if table.status is Status.LOBBY:
        table.let_in(successor)
        change.announce(news.Invited(change.game.title), [successor])
    else:
        _offer(change, _seat_left_by(table, user_id) if index is None else index, successor)


def _remove(change: Change, user_id: int, *, by_computer: bool) -> None:
    table = change.table
    table.removed.append(user_id)
    if table.status is Status.LOBBY and by_computer:
        table.seats.append(Seat(seats.computer_name(table), computer=Level.EASY))
    seats.vacate(change, user_id, "was replaced by a moderator")


def _offer(change: Change, index: int, user_id: int) -> None:
    table, seconds = change.table, TIME_LIMITS[change.table.pace].grace
    if table.seat_known_to(user_id) not in (None, index):
        raise Refused(Reason.KNOWS_OTHER_SECRETS)
    table.let_in(user_id)
    table.seats[index].offer = Offer(user_id, change.writes.unix_time + seconds)
    change.announce(news.SeatOffered(change.game.title, index, seconds), [user_id])


def _seat_left_by(table: Table, user_id: int) -> int:
    """The open seat that they had, or any if they had none."""
    own = table.seat_known_to(user_id)
    for index, seat in enumerate(table.seats):
        if seat.open and own in (None, index):
            return index
    raise Refused(Reason.PLAYER_NOT_SEATED)


def seat_for(table: Table, user_id: int, now: float) -> int:
    """The seat that the user would get at this Unix time."""
    vacant = {index: seat for index, seat in enumerate(table.seats) if seat.open}
    if not vacant:
        raise Refused(Reason.NO_OPEN_SEAT)
    if table.seat_of(user_id) is not None:
        raise Refused(Reason.SECOND_SEAT)
    if table.keeps_out(user_id):
        raise Refused(Reason.REMOVED_FROM_TABLE)
    if (own := table.seat_known_to(user_id)) is not None:
        if own not in vacant:
            raise Refused(Reason.KNOWS_OTHER_SECRETS)
        vacant = {own: vacant[own]}
    elif table.invitation_only and user_id not in table.invited:
        # A seat that still has its player is open because the table voted to let anyone take it.
        vacant = {index: seat for index, seat in vacant.items() if seat.user_id is not None}
        if not vacant:
            raise Refused(Reason.SEAT_BY_INVITATION)
    offered = [index for index, seat in vacant.items() if seat.offer and seat.offer.user_id == user_id]
    free = [index for index, seat in vacant.items() if seat.offer is None or seat.offer.until <= now]
    if not (offered or free):
        raise Refused(Reason.SEAT_KEPT_FOR_ANOTHER)
    return (offered or free)[0]
