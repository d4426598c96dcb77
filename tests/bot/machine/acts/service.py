"""Time passes, and the bot restarts."""

import asyncio
from contextlib import suppress

from bot.tables.paces import DAY, HOUR, MINUTE
from tests.bot.machine.acts.moves import move
from tests.bot.machine.acts.where import running
from tests.bot.machine.registry import act

_MOST_ALARMS = 40


async def wait(world, seconds):
    world.tell(f"{seconds} s pass")
    if (passed := await world.time.run(seconds, _MOST_ALARMS)) < seconds - 1:
        world.tell(f"  Only {passed:.0f} s")


@act(5)
async def wait_a_little(world, dice):
    await wait(world, dice.choice((1, 10, 45, 61, 2 * MINUTE + 1, 5 * MINUTE + 1)))


@act(3)
async def wait_long(world, dice):
    await wait(world, dice.choice((21 * MINUTE, HOUR, 3 * HOUR, 13 * HOUR, DAY + 1, 4 * DAY, 21 * DAY)))


def _moments(snapshot):
    table = snapshot.table
    own = [moment for seat in table.seats for moment in (seat.deadline, seat.grace_ends)]
    return [moment for moment in (*own, table.vote and table.vote.closes_at, table.resumes_at) if moment]


@act(5, at=_moments)
async def wait_for_a_deadline(world, dice, snapshot):
    """Until just before it, or just after."""
    if ahead := [moment - world.clock.now() for moment in _moments(snapshot) if moment > world.clock.now() + 2]:
        await wait(world, int(dice.choice(ahead)) + dice.choice((-1, 2, 2)))


@act(2)
async def restart(world, dice):
    await _restart(world, dice, cleanly=dice.random() < 0.5)


@act(at=running)
async def die_in_a_move(world, dice, snapshot):
    moving = asyncio.create_task(move(world, dice, snapshot))
    for _ in range(dice.randrange(12)):
        await asyncio.sleep(0)
    moving.cancel()
    with suppress(asyncio.CancelledError):
        await moving
    await _restart(world, dice, cleanly=False)


async def _restart(world, dice, *, cleanly):
    seconds = dice.choice((5, HOUR, 3 * DAY))
    world.tell(f"The bot {'stops' if cleanly else 'is killed'}, and is back after {seconds} s")
    await world.stop_bot(cleanly=cleanly)
    world.time.unix_time += seconds
    await world.start_bot()
    await world.time.settle()
    world.did("restarted", {each: await world.host.get(each) for each in world.tables})
