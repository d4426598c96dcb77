"""Signing up, the waiting list, leaving, and cancelling for everybody."""

from typing import Any

from bot.events.change import EventChange, News
from bot.events.errors import EventRefused, Why
from bot.store.event_records import Entrant, Entry, Event, Phase
from bot.store.records import FORMER_PLAYER, Person
from bot.tables import admission, pings

LONGEST_WAITING_LIST = 16
"""With 64 places, a notice to everybody still fits a message."""


async def sign_up(change: EventChange[Any], person: Person, *, late: bool = False) -> Entrant:
    event: Event = change.event
    entrant = event.entrant_of(person.id)
    _require_taking_entries(change, late=late or (entrant is not None and entrant.entry is not Entry.OUT))
    if entrant is not None and entrant.entry in (Entry.IN, Entry.WAITING):
        raise EventRefused(Why.ALREADY_ENTERED if entrant.entry is Entry.IN else Why.ALREADY_WAITING)
    await admission.admit_player(change.store, event.guild_id, person.id)
    full = len(event.having(Entry.IN)) >= event.limit
    if full and len(event.having(Entry.WAITING)) >= LONGEST_WAITING_LIST:
        raise EventRefused(Why.FULL)
    entrant = entrant or _add(event, person)
    entrant.name, entrant.entry = person.name, Entry.WAITING if full else Entry.IN
    event.entrants.remove(entrant)
    event.entrants.append(entrant)
    await change.rules.entered(change, entrant)
    return entrant


async def invite(change: EventChange[Any], person: Person, sender: int | None = None, *, late: bool = False) -> Entrant:
    """An organiser only asks. The ping counts toward the limits on invitations, and a block silences it."""
    event: Event = change.event
    _require_taking_entries(change, late=late)
    entrant = event.entrant_of(person.id)
    if entrant is not None and entrant.entry is not Entry.OUT:
        raise EventRefused(Why.ALREADY_INVITED)
    await admission.admit_player(change.store, event.guild_id, person.id)
    entrant = entrant or _add(event, person)
    entrant.entry = Entry.INVITED
    invitation = await pings.invitation(change.store, sender or event.organiser_id, person.id, change.now)
    change.invitations += [invitation] if invitation else []
    change.notify(News.INVITED, [entrant.number] if invitation else [], subject=entrant.number)
    return entrant


async def leave(change: EventChange[Any], entrant: Entrant) -> None:
    """After the start they stay in the record, since its tables and results name them."""
    event: Event = change.event
    change.require_open()
    if entrant.entry is Entry.OUT:
        raise EventRefused(Why.NOT_ENTERED)
    entrant.entry = Entry.OUT
    await change.rules.left(change, entrant)
    if event.phase is Phase.SIGN_UP:
        event.entrants.remove(entrant)
    if moved := move_up(event):
        change.notify(News.MOVED_UP, moved)


def move_up(event: Event) -> list[int]:
    """Give the free places to those who have waited longest."""
    moved = event.having(Entry.WAITING)[: max(0, event.limit - len(event.having(Entry.IN)))]
    for entrant in moved:
        entrant.entry = Entry.IN
    return [each.number for each in moved]


async def erase(change: EventChange[Any], user_id: int) -> None:
    event: Event = change.event
    if (entrant := event.entrant_of(user_id)) is not None:
        if entrant.entry is not Entry.OUT and not event.phase.over:
            await leave(change, entrant)
        entrant.user_id, entrant.name, entrant.pinged = None, FORMER_PLAYER, []
    if event.organiser_id == user_id:
        event.organiser_id = None
    for entry in event.log:
        if entry.user_id == user_id:
            entry.user_id = None


async def cancel(change: EventChange[Any]) -> None:
    """Games under way go on. Those who still expected something of the event are told."""
    event: Event = change.event
    change.require_open()
    event.phase, event.notices = Phase.CANCELLED, []
    for table in event.tables:
        if table.table_id is None and not table.stage.over:
            await change.give_up(table)
    if expecting := event.having(Entry.IN, Entry.WAITING):
        change.notify(News.CANCELLED, [each.number for each in expecting])


def _require_taking_entries(change: EventChange[Any], *, late: bool) -> None:
    change.require_open()
    if change.event.phase is not Phase.SIGN_UP and not late:
        raise EventRefused(Why.STARTED)


def _add(event: Event, person: Person) -> Entrant:
    event.entered += 1
    event.entrants.append(entrant := Entrant(event.entered, person.id, person.name, Entry.INVITED))
    return entrant
