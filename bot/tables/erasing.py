"""Takes a person out of all that is stored, and leaves what others earned or decided."""

import msgspec

from bot.store.records import FORMER_PLAYER
from bot.store.reviews import drop_verdicts
from bot.tables import seats
from bot.tables.change import Change
from bot.tables.errors import Damaged, Refused
from bot.tables.host import Host
from bot.tables.reasons import Reason


async def erase_user(host: Host, user_id: int) -> None:
    tables = host.store.tables
    # These first, so that the bot seats them nowhere meanwhile.
    for roster in host.rosters:
        await roster.erase(user_id)
    await host.store.queue.forget(user_id)
    await host.store.openings.erase(user_id)
    # Again and again, since a change that was under way may have named them at another table.
    while table_ids := await tables.ids_naming_user(user_id):
        for table_id in table_ids:
            await _erase_at(host, table_id, user_id)
    await host.store.users.erase(user_id)


async def _erase_at(host: Host, table_id: int, user_id: int) -> None:
    tables = host.store.tables
    try:
        async with host.edit(table_id, needs_game=False) as change:
            erase(change, user_id)
    except Damaged:
        await tables.erase_from_unreadable(table_id, user_id)
        await host.store.reviews.delete(table_id)
    except Refused as refusal:
        if refusal.reason is not Reason.NO_SUCH_TABLE:
            raise
    else:
        await tables.drop_stale_player(table_id, user_id)
    if (listing := await tables.listing(table_id)) is not None and listing.guild_id is None:
        await host.delete(table_id)


def erase(change: Change, user_id: int) -> None:
    """Remove every trace of a user from the table's record."""
    table = change.table
    index = table.seat_of(user_id)
    known_seat = next((gone.seat for gone in table.departures if gone.person.id == user_id), index)
    if change.started and known_seat is not None:
        table.seats_known[table.pseudonym(user_id)] = known_seat
        change.writes.statements.append(drop_verdicts(table.id, known_seat))
    if user_id in table.removed or table.pseudonym(user_id) in table.seats_known:
        table.shut_out.append(table.pseudonym(user_id))
    if index is not None and not change.started:
        seats.leave_lobby(change, index)
    elif index is not None:
        if not table.status.over and not table.seats[index].resigned:
            seats.resign(change, user_id)
        table.seats[index].user_id, table.seats[index].name = None, FORMER_PLAYER
        table.seats[index].pinged, table.seats[index].timed_out_until = {}, None
        table.seats[index].note, table.seats[index].away = "", None
    for seat in table.seats:
        if seat.offer is not None and seat.offer.user_id == user_id:
            seat.offer = None
    table.past_names = [
        msgspec.structs.replace(past, name=FORMER_PLAYER, user_id=None) if past.user_id == user_id else past
        for past in table.past_names
    ]
    table.notices = [
        msgspec.structs.replace(
            notice,
            mentions=tuple(each for each in notice.mentions if each != user_id),
            sender=None if notice.sender == user_id else notice.sender,
        )
        for notice in table.notices
    ]
    table.departures = [gone for gone in table.departures if gone.person.id != user_id]
    table.invited = [each for each in table.invited if each != user_id]
    table.removed = [each for each in table.removed if each != user_id]
    seats.pass_host_on(change)
