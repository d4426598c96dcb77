"""Time passes, and the bot restarts."""

from bot.tables.paces import DAY, HOUR, MINUTE
from tests.bot.machine.registry import act

_MOST_ALARMS = 40


async def _wait(world, seconds):
    world.tell(f"{seconds} s pass")
    if (passed := await world.time.run(seconds, _MOST_ALARMS)) < seconds - 1:
        world.tell(f"  Only {passed:.0f} s")


@act(5)
async def wait_a_little(world, dice):
    await _wait(world, dice.choice((1, 10, 45, 61, 2 * MINUTE + 1, 5 * MINUTE + 1)))


@act(3)
async def wait_long(world, dice):
    await _wait(world, dice.choice((21 * MINUTE, HOUR, 3 * HOUR, 13 * HOUR, DAY + 1, 4 * DAY, 21 * DAY)))


@act(2)
async def restart(world, dice):
    cleanly, seconds = dice.random() < 0.5, dice.choice((5, HOUR, 3 * DAY))
    world.tell(f"The bot {'stops' if cleanly else 'is killed'}, and is back after {seconds} s")
    await world.stop_bot(cleanly=cleanly)
    world.time.unix_time += seconds
    await world.start_bot()
    await world.time.settle()
    world.did("restarted", {each: await world.host.get(each) for each in world.tables})
