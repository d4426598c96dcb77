"""Goes through a server's queue: ends the stays that are over, asks for the tables that match, and makes offers."""

import secrets
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from statistics import fmean

from msgspec.structs import replace

from bot.matching import queue
from bot.matching.matcher import Match, Party, could_meet, match
from bot.matching.wishes import QUEUE_TIMES, table_sizes
from bot.store.guilds import Guild
from bot.store.letters import About, Letter, write_letters
from bot.store.openings import Opening, Plan, Stage, hear, request
from bot.store.queue import Ticket, save_ticket
from bot.store.records import Pace
from bot.store.results import Skill, rating
from bot.store.store import Store
from bot.tables import admission, openings
from bot.tables.errors import Refused
from bot.tables.paces import HOUR, MINUTE
from bot.tables.quiet_hours import is_quiet
from engines import GAMES

PREFIX = "queue:"
"""Of its openings' keys."""
_LOOK_AGAIN = MINUTE
_USUAL_NIGHT = {"quiet_from": 23, "quiet_until": 8}

Sees = Callable[[int, int, Collection[int]], Awaitable[frozenset[int] | None]]
"""For a server, a user and some channels, those that the user can see. None if they cannot play just now."""


async def serve(store: Store, guild_id: int, sees: Sees, now: float) -> float | None:
    """Returns the Unix time at which the queue is next due."""
    for ticket in await store.queue.waiting(guild_id):
        if ticket.until <= now or await store.blocks.any_among([each.id for each in ticket.people]):
            await _move_on(store, ticket, ticket.out_of_queue(), About.LAPSED, now)
    guild = await store.guilds.get(guild_id)
    ready = [each for each in await store.queue.waiting(guild_id) if not each.awaits_friend]
    channels = {each.channel_id for each in ready}
    people = [person.id for each in ready for person in each.people]
    ratings = {key: await store.results.ratings(guild_id, key, people) for key in GAMES} if len(ready) > 1 else {}
    found = [await _party(store, guild, each, await _seen(store, each, sees, channels), ratings, now) for each in ready]
    tickets = {party: ticket for party, ticket in zip(found, ready, strict=True) if party.sees}
    held_up = len(tickets) < len(ready)
    for table in match(list(tickets)):
        seated = [tickets.pop(party) for party in table.parties]
        held_up |= not await _ask_for_table(store, table, seated)
    willing = [party for party, ticket in tickets.items() if party.takes_computers or ticket.takes_fewer]
    for party, ticket in tickets.items():
        if not ticket.offered and (party.waited or any(could_meet(party, other) for other in willing)):
            await _move_on(store, ticket, replace(ticket, offered=True), About.OFFER, now)
    times = [at for each in await store.queue.waiting(guild_id) for at in _times(each) if at > now]
    return min([*times, *[now + _LOOK_AGAIN] * held_up], default=None)


async def follow(store: Store, opening: Opening, now: float) -> None:
    """Tell those who were matched of their table, or that there is none. They are not kept waiting for a remedy."""
    if opening.stage is Stage.DELAYED:
        await store.openings.cancel(opening.key, opening.problem)
        opening = await store.openings.get(opening.key) or opening
    about = {Stage.FAILED: About.NO_TABLE, Stage.LOBBY: About.FOUND}.get(opening.stage)
    if about is None:
        return
    async with store.database.transaction() as db:
        plan = (await store.openings.get(opening.key) or opening).plan
        letter = Letter(about, plan.guild_id, None, plan.channel_id, opening.table_id, problem=opening.problem)
        if await hear(db, opening):
            people = (each.id for each in plan.people if each.id not in opening.left_out)
            await write_letters(db, (letter._replace(user_id=each) for each in people), now)


def _times(ticket: Ticket) -> list[float]:
    limits = QUEUE_TIMES[ticket.wish.pace]
    offer = 0.0 if ticket.offered else (ticket.since or 0) + limits.step
    return [ticket.until, offer, (ticket.computers_since or 0) + limits.answer]


async def _move_on(store: Store, ticket: Ticket, to: Ticket, about: About, now: float) -> None:
    async with store.database.transaction() as db:
        if await _unchanged(store, [ticket]):
            await save_ticket(db, to)
            await write_letters(db, queue.letters(ticket, about), now)


async def _ask_for_table(store: Store, table: Match, tickets: Sequence[Ticket]) -> bool:
    """One transaction takes them out of the queue and asks for their table, so nobody gets two."""
    guild_id, pace = tickets[0].guild_id, tickets[0].wish.pace
    people = tuple(person for ticket in tickets for person in ticket.people)
    plan = Plan(
        guild_id=guild_id,
        channel_id=table.channel,
        game=table.game,
        name=f"{GAMES[table.game].title} for {len(people) + table.computers}",
        people=people,
        pace=pace,
        computers=table.computers,
        ready_check=pace is Pace.LIVE and len(people) > 1,
        short_handed=False,
        holidays=True,
        note="The queue has found your table.",
    )
    with suppress(Refused):
        async with store.database.transaction() as db:
            await openings.admit(store, guild_id, table.channel, [table.game], 1)
            if await _unchanged(store, tickets):
                for ticket in tickets:
                    await save_ticket(db, ticket.out_of_queue())
                return await request(db, PREFIX + secrets.token_hex(8), plan)
    return False


async def _unchanged(store: Store, tickets: Sequence[Ticket]) -> bool:
    return all([await store.queue.get(each.guild_id, each.user_id) == each for each in tickets])


async def _seen(store: Store, ticket: Ticket, sees: Sees, channels: Collection[int]) -> frozenset[int]:
    """The channels in which all of its people could sit down now."""
    seen = frozenset(channels)
    for person in ticket.people:
        try:
            await admission.admit_player(store, ticket.guild_id, person.id)
        except Refused:
            return frozenset()
        seen = await sees(ticket.guild_id, person.id, seen) or frozenset()
    return seen


async def _party(
    store: Store, guild: Guild, ticket: Ticket, seen: frozenset[int], ratings: dict[str, dict[int, float]], now: float
) -> Party:
    people, limits = [each.id for each in ticket.people], QUEUE_TIMES[ticket.wish.pace]
    avoids, awake = set[int](), set(range(24))
    for user_id in people:
        avoids.update(await store.blocks.blocked_by(user_id))
        user = await store.users.get(user_id)
        user = replace(user, **_USUAL_NIGHT) if user.quiet_from is None else user
        awake -= {int(at // HOUR % 24) for at in (now + hours * HOUR for hours in range(24)) if is_quiet(user, at)}
    return Party(
        people=frozenset(people),
        pace=ticket.wish.pace,
        sizes=table_sizes(guild, ticket),
        channel=ticket.channel_id,
        sees=seen,
        waited=max(0, int((now - (ticket.since or now)) // limits.step)),
        avoids=frozenset(avoids),
        ratings={key: fmean(known.get(each, rating(*Skill())) for each in people) for key, known in ratings.items()},
        awake=frozenset(awake),
        takes_computers=ticket.computers_since is not None,
        patient=now < (ticket.computers_since or now) + limits.answer,
    )
