"""A private game pings nobody and goes only when it is due. Each person has one first try a day, whose result stays."""

from bot.store.records import Status
from tests.bot.machine.registry import after_step, on_deed

_DAY = 86400


@on_deed("changed in private")
def one_first_try_played_straight(world, before, after):
    table = after.table
    assert not any(seat.pings or seat.deadline for seat in table.seats), "A private game has a ping or a deadline"
    if table.daily is None or not table.daily.first or table.host_id is None:
        return
    key = table.host_id, table.daily.day, table.game
    assert world.memory("first tries").setdefault(key, table.id) == table.id, "Somebody has a second first try"
    assert not table.hints, "A first try has hints"
    assert not table.rewound, "A first try was rewound"
    if table.outcome is not None and before.table.outcome is None:
        assert after.state.outcome() is not None, "A first try was scored early"
        if world.time.unix_time < (table.daily.day + 1) * _DAY + 3600:
            world.memory("daily results")[key] = table.outcome.scores[table.seat_of(table.host_id)]
            world.reached["daily results"] += 1


@on_deed("erased")
def forget_private_games(world, member):
    results = world.memory("daily results")
    for key in [key for key in results if key[0] == member.id]:
        del results[key]
    world.private = {
        key: each
        for key, each in world.private.items()
        if each.table.host_id is not None and each.table.host_id != member.id
    }


@after_step
async def only_first_tries_count(world):
    stored = {row[:3]: row[3] for row in world.rows("SELECT user_id, day, game, score FROM daily_results")}
    assert stored == world.memory("daily results"), "The daily results are not those of the first tries"


@on_deed("cleared private games")
def only_the_abandoned_go(world):
    stored = {row[0] for row in world.rows("SELECT id FROM tables WHERE guild_id IS NULL")}
    for table_id, snapshot in list(world.private.items()):
        table = snapshot.table
        due = world.clock.now() - table.active_at > 30 * _DAY and bool(
            table.status is not Status.FINISHED or table.daily
        )
        assert (table_id not in stored) == due, "A private game was cleared too soon, or not at all"
        if due:
            del world.private[table_id]
            world.reached["private games cleared"] += 1
