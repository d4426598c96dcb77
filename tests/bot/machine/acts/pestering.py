"""The same few acts again and again, which is how a limit on pings is met."""

import random
from contextlib import suppress

from bot.store.tables import ChannelTaken
from bot.tables.errors import Refused
from tests.bot.machine.acts import lobby, moves, seats
from tests.bot.machine.acts.where import running
from tests.bot.machine.registry import act
from tests.bot.machine.world import Unable


@act()
async def invite_again_and_again(world, dice):
    seed = dice.random()
    for _ in range(4):
        with suppress(Refused, Unable, ChannelTaken):
            same = random.Random(seed)
            table_id = await lobby.open_table(world, same)
            with suppress(Refused, Unable):
                await lobby.invite(world, same, world.tables[table_id])
            await lobby.leave(world, same, world.tables[table_id])


@act(at=running)
async def dither(world, dice, snapshot):
    pair = dice.choice(((moves.move, moves.undo), (seats.hand_over, seats.take_back)))
    for step in pair * 8:
        with suppress(Refused, Unable):
            await step(world, dice, world.tables[snapshot.table.id])
        await world.time.run(dice.choice((0, 70)), 5)
