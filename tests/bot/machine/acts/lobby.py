"""Opening a table, and all that happens before Start."""

from contextlib import suppress

from bot.store.records import Pace, Status
from bot.tables import admission, lobby, terms
from bot.tables.errors import Refused
from bot.tables.paces import HOUR, TURN_LIMITS
from engines.computer.players import Level
from tests.bot.machine.acts.where import in_lobby
from tests.bot.machine.registry import act
from tests.bot.machine.world import CHANNELS, GUILD, Unable

GAMES = ("nehemiah", "nocturion", "nodwick", "nucleum")


@act(3)
async def gather(world, dice):
    """A whole lobby in one step, so that most of a run is spent in play."""
    if sum(each.table.status.holds_channel for each in world.tables.values()) > 1:
        raise Unable
    table_id = await open_table(world, dice)
    steps = [set_pace] * (dice.random() < 0.6) + [set_switches] * (dice.random() < 0.3)
    steps += [join] * dice.choice((0, 1, 1, 1, 1, 2, 2, 3)) + [add_computer] * dice.choice((0, 0, 0, 0, 1, 2))
    for step in steps:
        with suppress(Refused, Unable):
            await step(world, dice, world.tables[table_id])
    for _ in range(world.tables[table_id].game.players[0] - len(world.tables[table_id].table.seats)):
        await dice.choice((join, join, add_computer))(world, dice, world.tables[table_id])
    if dice.random() < 0.85:
        await start(world, dice, world.tables[table_id])


@act()
async def open_table(world, dice, old=None):
    member = world.somebody(dice, old and old.people())
    game = old.game if old else dice.choice(GAMES)
    taken = {each.table.channel_id for each in world.tables.values() if each.table.status.holds_channel}
    channel = next((each for each in CHANNELS if each not in taken), CHANNELS[0])
    world.tell(f"{member} opens {'a rematch' if old else 'a table'} of {game} in channel {channel}")
    world.step.by = member.id
    await admission.admit_player(world.store, GUILD, member.id)
    await admission.admit_table(world.store, GUILD, game, channel, None)
    async with world.host.create(lobby.new_table(game, GUILD, channel, member.person)) as change:
        await lobby.set_up(change, old.pace if old else Pace.LIVE)
        if old:
            lobby.copy_setup(change, old)
    return change.table.id


@act(at=lambda snapshot: snapshot.table.status is Status.FINISHED)
async def rematch(world, dice, snapshot):
    if snapshot.table.status is not Status.FINISHED:
        raise Unable
    await open_table(world, dice, snapshot.table)


def _shown(world, dice, table):
    """The lobby as somebody sees it, which may be as it was when the last person looked."""
    memory = world.memory("lobbies shown")
    shown = memory.get(table.id, table) if dice.random() < 0.2 else table
    memory[table.id] = table
    return shown


@act(3, at=in_lobby)
async def join(world, dice, snapshot):
    table = snapshot.table
    member = world.somebody(dice, [each for each in world.members if each not in table.people()])
    shown = _shown(world, dice, table)
    async with world.edit(table, member, "joins" if shown is table else "joins, by an old button") as change:
        await admission.admit_player(world.store, GUILD, member.id, table.id)
        await admission.require_unblocked(world.store, change.table, member.id)
        lobby.join(change, member.person, terms.key(shown))
    world.did("accepted", member, shown)


@act(2, at=in_lobby)
async def accept_terms(world, dice, snapshot):
    table = snapshot.table
    member = world.somebody(dice, [table.seats[each].user_id for each in terms.yet_to_accept(table)] or table.people())
    shown = _shown(world, dice, table)
    async with world.edit(table, member, "accepts the terms" if shown is table else "accepts old terms") as change:
        lobby.accept(change, member.id, terms.key(shown))
    world.did("accepted", member, shown)


@act(at=in_lobby)
async def leave(world, dice, snapshot):
    member = world.somebody(dice, snapshot.table.people())
    async with world.edit(snapshot.table, member, "leaves") as change:
        lobby.leave(change, member.id)


async def _as_host(world, dice, table, doing, action, *args):
    member = world.somebody(dice, [table.host_id])
    async with world.edit(table, member, doing) as change:
        action(change, member.id, *args)
    world.did("accepted", member, change.table)
    return member


@act(2, at=in_lobby)
async def invite(world, dice, snapshot):
    guest = world.anybody(dice)
    await _as_host(world, dice, snapshot.table, f"invites {guest}", lobby.invite, [guest.id])
    world.did("let in", snapshot.table, guest)


@act(at=in_lobby)
async def add_computer(world, dice, snapshot):
    level = dice.choice((Level.EASY, Level.EASY, Level.HARD))
    await _as_host(world, dice, snapshot.table, f"adds a computer, {level}", lobby.add_computer, level)


@act(at=in_lobby)
async def remove_from_lobby(world, dice, snapshot):
    others = [seat for seat in snapshot.table.seats if seat.user_id != snapshot.table.host_id]
    if not others:
        raise Unable
    seat = dice.choice(others)
    await _as_host(world, dice, snapshot.table, f"removes {seat.name}", lobby.remove, lobby.seat_key(seat))
    if seat.user_id is not None:
        world.did("removed", snapshot.table, world.members[seat.user_id])


@act(2, at=in_lobby)
async def set_pace(world, dice, snapshot):
    pace = dice.choice(list(Pace))
    limit = dice.choice([0, *(each for each in TURN_LIMITS if (each >= HOUR) == (pace is Pace.DAYS))])
    await _as_host(world, dice, snapshot.table, f"sets {pace}, {limit} s a turn", lobby.set_pace, pace, limit)


@act(2, at=in_lobby)
async def set_switches(world, dice, snapshot):
    keys = [*(option.key for option in snapshot.game.options), lobby.HINTS, lobby.UNRATED, lobby.INVITATION_ONLY]
    on = [key for key in keys if dice.random() < 0.25]
    await _as_host(world, dice, snapshot.table, f"switches on {on}", lobby.set_switches, on)


@act(3, at=in_lobby)
async def start(world, dice, snapshot):
    member = world.somebody(dice, [snapshot.table.host_id])
    async with world.edit(snapshot.table, member, "starts") as change:
        await lobby.start(change, member.id)
