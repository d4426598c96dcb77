"""The limits on pings. Every change passes through here before it is saved, whatever caused its pings.

What is over a limit still happens and is still shown. It only notifies nobody.
"""

from collections.abc import Sequence

import msgspec

from bot.store.invitations import Invitation
from bot.store.records import Notice, Ping, Seat
from bot.store.store import Store
from bot.tables.change import Change
from bot.tables.paces import DAY, HOUR

Limits = Sequence[tuple[int, int]]
"""Pairs of a number of pings, and the seconds in which they may come."""

AT_A_TABLE: Limits = (5, HOUR), (12, DAY)
"""For each kind of ping, so that a run of votes cannot use up a warning's."""
FROM_ONE_TO_ONE: Limits = (2, HOUR), (4, DAY)
TO_ONE: Limits = (6, HOUR), (12, DAY)
FROM_ONE: Limits = (30, HOUR), (60, DAY)


async def limit(change: Change) -> None:
    table, logged = change.table, change.before.table.logged
    earlier = {seat.user_id: seat for seat in change.before.table.seats}
    for seat in table.seats:
        if seat.user_id is not None and (old := earlier.get(seat.user_id)) is not None:
            if seat.clicked_at != old.clicked_at:
                seat.pinged.pop(Ping.TURN, None)
            if seat.pings > old.pings and not _spend(change, seat, Ping.TURN):
                seat.pings = old.pings
    table.notices = [await _limited(change, each) if each.number > logged else each for each in table.notices]


def invited_in_silence(change: Change) -> list[int]:
    """Of those whom a saved change invited, the ones that it did not ping."""
    pinged = {each.recipient for each in change.writes.invitations}
    return [each for each in change.table.invited if each not in (*pinged, *change.before.table.invited)]


async def _limited(change: Change, notice: Notice) -> Notice:
    """A mention of somebody who has no seat is an invitation."""
    table, mentions, sender = change.table, [], None
    for user_id in dict.fromkeys(notice.mentions):
        if (index := table.seat_of(user_id)) is None:
            sender = change.sender or table.host_id
            allowed = await _invite(change, sender, user_id)
        else:
            seat, kind = table.seats[index], Ping.WARNING if _warns(change, index) else Ping.NOTICE
            allowed = seat.away is None and _spend(change, seat, kind)
        if allowed:
            mentions.append(user_id)
    return msgspec.structs.replace(notice, mentions=tuple(mentions), sender=sender)


def _warns(change: Change, index: int) -> bool:
    ends = change.table.seats[index].grace_ends
    return ends is not None and ends != change.before.table.seats[index].grace_ends


def _spend(change: Change, seat: Seat, kind: Ping) -> bool:
    now = change.writes.unix_time
    times = [at for at in seat.pinged.get(kind, ()) if at > now - DAY]
    if allowed := within(AT_A_TABLE, times, now):
        seat.pinged[kind] = [*times, int(now)]
    return allowed


async def _invite(change: Change, sender: int | None, recipient: int) -> bool:
    writes = change.writes
    if allowed := await invitation(change.services.store, sender, recipient, writes.unix_time, writes.invitations):
        writes.invitations.append(allowed)
    return allowed is not None


async def invitation(
    store: Store, sender: int | None, recipient: int, now: float, unsaved: Sequence[Invitation] = ()
) -> Invitation | None:
    """The row to save, if it may ping."""
    if sender in await store.blocks.blocked_by(recipient):
        return None
    recent = [*await store.invitations.recent(sender, recipient, now), *unsaved]
    allowed = (
        within(FROM_ONE_TO_ONE, [each.at for each in recent if each[:2] == (sender, recipient)], now)
        and within(TO_ONE, [each.at for each in recent if each.recipient == recipient], now)
        and within(FROM_ONE, [each.at for each in recent if each.sender == sender], now)
    )
    return Invitation(sender, recipient, now) if allowed else None


def within(limits: Limits, times: Sequence[float], now: float) -> bool:
    return all(sum(at > now - seconds for at in times) < most for most, seconds in limits)
