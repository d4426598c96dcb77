"""Proposing and voting."""

from bot.store.records import Motion
from bot.tables import votes
from tests.bot.machine.acts.seats import give_up_waiting
from tests.bot.machine.acts.service import wait
from tests.bot.machine.acts.where import running, stopped, under_way, with_seat
from tests.bot.machine.registry import act
from tests.bot.machine.world import Unable

_MOTIONS = {Motion.PACE: 3, Motion.REWIND: 3, Motion.SCORE: 3, Motion.ABANDON: 1}


async def _propose(world, dice, table, motion, subject, among):
    member = world.somebody(dice, among)
    async with world.edit(table, member, f"proposes {motion} {subject}") as change:
        await votes.propose(change, member.id, motion, subject)
        world.did("proposed", member, table, motion)
    if dice.random() < 0.5:
        for user_id in table.people():
            now = world.tables[table.id].table
            if now.vote is not None and user_id in among and user_id != member.id:
                await _cast(world, now, world.somebody(dice, [user_id]), yes=True)


async def _cast(world, table, member, *, yes):
    async with world.edit(table, member, f"votes {'yes' if yes else 'no'}") as change:
        votes.cast(change, member.id, table.vote.number, yes)
        world.did("voted", member, table, yes)


@act(5, at=under_way)
async def propose(world, dice, snapshot):
    [motion] = dice.choices(list(_MOTIONS), _MOTIONS.values())
    turn = max(1, snapshot.loaded.turn - dice.randrange(4)) if snapshot.loaded else 1
    subject = {Motion.PACE: votes.other_pace(snapshot), Motion.REWIND: turn}.get(motion, 0)
    await _propose(world, dice, snapshot.table, motion, subject, snapshot.table.people())


@act(4, at=running)
async def take_a_break(world, dice, snapshot):
    """Some breaks are the last that the table sees of its players."""
    await _propose(world, dice, snapshot.table, Motion.PAUSE, 0, snapshot.table.people())
    if stopped(now := world.tables[snapshot.table.id]) and dice.random() < 0.3:
        await give_up_waiting(world, dice, now)


@act(4, at=with_seat(lambda seat: seat.grace_ends is not None))
async def propose_replacing(world, dice, snapshot):
    table = snapshot.table
    if not snapshot.started:
        raise Unable
    subject = dice.choice([index for index, seat in enumerate(table.seats) if seat.grace_ends is not None] or [0])
    if (left := (table.seats[subject].grace_ends or 0) - world.clock.now()) > 0 and dice.random() < 0.7:
        await wait(world, int(left) + 2)
        table = world.tables[table.id].table
    others = [each for each in table.people() if table.seat_of(each) != subject]
    await _propose(world, dice, table, dice.choice((Motion.STAND_IN, Motion.SUBSTITUTE)), subject, others)


@act(5, at=lambda snapshot: snapshot.table.vote is not None)
async def vote(world, dice, snapshot):
    table = snapshot.table
    if table.vote is None:
        raise Unable
    member = world.somebody(dice, [each for each in table.people() if table.seat_of(each) not in table.vote.ballots])
    await _cast(world, table, member, yes=dice.random() < 0.8)
