"""Lobbies that start by themselves, and the queue."""

from contextlib import suppress

from bot.matching import matchmaker, queue
from bot.store.records import Pace
from bot.tables import lobby, openings, starting, terms
from bot.tables.errors import Refused
from bot.tables.paces import DAY, HOUR, MINUTE
from tests.bot.machine.acts.lobby import GAMES, _as_host, join, open_table
from tests.bot.machine.acts.where import in_lobby
from tests.bot.machine.registry import act
from tests.bot.machine.world import CHANNELS, GUILD, Unable

_FIRST_THREAD = 50_000


@act(at=in_lobby)
async def set_seats(world, dice, snapshot):
    seats, itself = dice.choice(snapshot.game.players[:2]), dice.random() < 0.8

    def choose(change, user_id):
        lobby.set_seats(change, user_id, seats, starts_itself=itself)

    await _as_host(world, dice, snapshot.table, f"sets {seats} seats, starting itself: {itself}", choose)


@act(at=in_lobby)
async def set_start_time(world, dice, snapshot):
    seconds = dice.choice((MINUTE, HOUR, 2 * DAY))
    at = world.time.unix_time + seconds
    await _as_host(world, dice, snapshot.table, f"sets a start in {seconds} s", lobby.set_time, at)


@act()
async def gather_without_host(world, dice):
    table_id = await open_table(world, dice)
    for step in (set_seats, join, join, answer_ready_check):
        with suppress(Refused, Unable):
            await step(world, dice, world.tables[table_id])


@act(2, at=lambda snapshot: in_lobby(snapshot) and snapshot.table.ready_by is not None)
async def answer_ready_check(world, dice, snapshot):
    for user_id in snapshot.table.people():
        member, table = world.members[user_id], world.tables[snapshot.table.id].table
        if world.able(member) and dice.random() < 0.85:
            world.did("ready", member, table)
            async with world.edit(table, member, "is ready") as change:
                starting.be_ready(change, member.id, terms.key(table))
            world.did("accepted", member, table)


@act(2)
async def queue_up(world, dice):
    member, store, now = world.somebody(dice), world.store, world.time.unix_time
    wish = {
        "games": tuple(dice.sample(GAMES, 3)),
        "pace": dice.choice(list(Pace)),
        "sizes": dice.choice(((), (), (4,))),
    }
    friend = world.somebody(dice) if dice.random() < 0.3 else None
    world.tell(f"{member} queues for {wish}, with {friend}")
    await queue.change_wish(store, GUILD, member.person, **wish)
    await queue.choose_friend(store, GUILD, member.person, friend and friend.id)
    ticket = await queue.enter(store, GUILD, member.person, CHANNELS[0], now)
    world.did("queued", member, ticket)
    if friend and dice.random() < 0.8:
        await queue.join_friend(store, GUILD, friend.person, member.id, queue.stamp(ticket))
        world.did("queued", friend, ticket)
    await serve_queue(world, dice)


@act()
async def answer_the_queue(world, dice):
    waiting = [person.id for ticket in await world.store.queue.waiting(GUILD) for person in ticket.people]
    member, now = world.somebody(dice, waiting), world.time.unix_time
    if dice.random() < 0.3:
        world.tell(f"{member} leaves the queue")
        await queue.leave(world.store, GUILD, member.id, now)
        world.did("queued", member, None)
    else:
        await serve_queue(world, dice)
        computers = dice.random() < 0.5
        world.tell(f"{member} takes {'computers' if computers else 'fewer players'}")
        await queue.settle(world.store, GUILD, member.id, now, computers=computers)
    await serve_queue(world, dice)


@act()
async def serve_queue(world, dice):
    """The bot's own work. Now and then the tables wait for a later step, as they do for their threads."""

    async def sees(guild_id, user_id, channels):
        return None if world.members[user_id].timed_out_until > world.time.unix_time else frozenset(channels)

    world.step.by = None
    await matchmaker.serve(world.store, GUILD, sees, world.time.unix_time)
    pending = await world.store.openings.pending()
    for opening in (each for each in pending if each.key.startswith(matchmaker.PREFIX)):
        world.did("matched", opening)
        if dice.random() < 0.8 and (people := await openings.seatable(world.store, opening.plan)):
            world.tell(f"The queue's table opens for {len(people)}")
            await openings.open_table(world.host, opening, people, _FIRST_THREAD + len(world.tables))
