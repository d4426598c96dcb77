"""What a person does in the queue. Each step is one transaction."""

from msgspec.structs import replace

from bot.matching.wishes import QUEUE_TIMES, table_sizes
from bot.store.invitations import record_invitations
from bot.store.letters import About, Letter, write_letters
from bot.store.queue import Ticket, Wish, save_ticket
from bot.store.records import Person
from bot.store.store import Store
from bot.tables import admission, pings
from bot.tables.errors import Refused
from bot.tables.reasons import Reason


async def draft(store: Store, guild_id: int, person: Person) -> Ticket:
    """The form as they left it, or a new one at the server's pace."""
    ticket = await store.queue.get(guild_id, person.id)
    ticket = ticket or Ticket(guild_id, person.id, person.name, Wish(pace=(await store.guilds.get(guild_id)).pace))
    stays = QUEUE_TIMES[ticket.wish.pace].patience
    wish = ticket.wish if ticket.wish.patience in stays else replace(ticket.wish, patience=stays[1])
    return replace(ticket, name=person.name, wish=wish)


async def change_wish(store: Store, guild_id: int, person: Person, **changes: object) -> None:
    async with store.database.transaction() as db:
        ticket = await _unqueued(store, guild_id, person)
        await save_ticket(db, replace(ticket, wish=replace(ticket.wish, **changes)))


async def choose_friend(store: Store, guild_id: int, person: Person, friend_id: int | None) -> None:
    if friend_id == person.id:
        raise Refused(Reason.OWN_FRIEND)
    async with store.database.transaction() as db:
        await save_ticket(db, replace(await _unqueued(store, guild_id, person), friend_id=friend_id))


async def enter(store: Store, guild_id: int, person: Person, channel_id: int, now: float) -> Ticket:
    """A friend is invited, within the limits on invitations, and the ticket waits until they agree."""
    async with store.database.transaction() as db:
        await admission.admit_player(store, guild_id, person.id)
        ticket = await _unqueued(store, guild_id, person)
        if not table_sizes(await store.guilds.get(guild_id), ticket):
            raise Refused(Reason.NO_GAME_FITS)
        ticket = replace(ticket, channel_id=channel_id, since=now, until=now + ticket.wish.patience)
        await save_ticket(db, ticket)
        friend = ticket.friend_id
        if friend is not None and (invitation := await pings.invitation(store, person.id, friend, now)):
            await record_invitations(db, [invitation])
            await write_letters(db, [Letter(About.FRIEND, guild_id, friend, channel_id, sender=person.id)], now)
    return ticket


async def invitations(store: Store, guild_id: int, user_id: int) -> list[Ticket]:
    """The tickets of those who want to queue with the user."""
    asking = (each for each in await store.queue.waiting(guild_id) if each.awaits_friend and each.friend_id == user_id)
    return [each for each in asking if not await store.blocks.any_among((each.user_id, user_id))]


async def join_friend(store: Store, guild_id: int, person: Person, friend_id: int, since: int) -> Ticket:
    """`since` names the ticket whose terms they were shown."""
    async with store.database.transaction() as db:
        await admission.admit_player(store, guild_id, person.id)
        await _unqueued(store, guild_id, person)
        for ticket in await invitations(store, guild_id, person.id):
            if (ticket.user_id, stamp(ticket)) == (friend_id, since):
                await save_ticket(db, agreed := replace(ticket, friend_name=person.name))
                return agreed
        raise Refused(Reason.NO_QUEUE_INVITATION)


def stamp(ticket: Ticket) -> int:
    return int((ticket.since or 0) * 1000)


async def leave(store: Store, guild_id: int, user_id: int, now: float) -> None:
    """Friends leave together, and the other is told."""
    async with store.database.transaction() as db:
        ticket = await _queued(store, guild_id, user_id)
        await save_ticket(db, ticket.out_of_queue())
        await write_letters(db, (each for each in letters(ticket, About.LAPSED) if each.user_id != user_id), now)


async def settle(store: Store, guild_id: int, user_id: int, now: float, *, computers: bool) -> Ticket:
    """They take a smaller table, or computers in the empty seats. One friend answers for both."""
    async with store.database.transaction() as db:
        ticket = await _queued(store, guild_id, user_id)
        if not ticket.offered:
            raise Refused(Reason.NO_QUEUE_OFFER)
        since = ticket.computers_since or now
        ticket = replace(ticket, computers_since=since) if computers else replace(ticket, takes_fewer=True)
        await save_ticket(db, ticket)
    return ticket


def letters(ticket: Ticket, about: About) -> list[Letter]:
    return [Letter(about, ticket.guild_id, person.id, ticket.channel_id) for person in ticket.people]


async def _queued(store: Store, guild_id: int, user_id: int) -> Ticket:
    if (ticket := await store.queue.place_of(guild_id, user_id)) is None:
        raise Refused(Reason.NOT_QUEUED)
    return ticket


async def _unqueued(store: Store, guild_id: int, person: Person) -> Ticket:
    if await store.queue.place_of(guild_id, person.id) is not None:
        raise Refused(Reason.ALREADY_QUEUED)
    return await draft(store, guild_id, person)
