"""Planning, and moves in advance."""

from msgspec.structs import replace

from bot.plans.advance import Obstacle, first_turn
from bot.plans.keeping import line_of
from bot.tables import queued
from bot.tables.moves import PanelClick
from tests.bot.machine.acts.where import under_way
from tests.bot.machine.registry import act
from tests.bot.machine.world import Unable


def _of_turns(snapshot):
    return under_way(snapshot) and not snapshot.game.realtime


@act(3, at=_of_turns)
async def plan_and_queue(world, dice, snapshot):
    if not _of_turns(snapshot):
        raise Unable
    member, table = world.somebody(dice, snapshot.table.people()), snapshot.table
    stored = await line_of(world.store.plans, await world.host.get(table.id), member.id)
    line = stored.caught_up() if dice.random() < 0.3 else stored.start_over()
    for _ in range(dice.randint(1, 5)):
        if moves := line.state.moves(line.mover):
            line = line.play(dice.choice(moves))
    assert await world.store.plans.save(table.id, member.id, line.plan, after=stored.plan.serial)
    if isinstance(turn := first_turn(line, member.id), Obstacle):
        return
    turn = replace(turn, offered=dice.random() < 0.3)
    world.tell(f"Table {table.id}: {member} queues {[step.key for step in turn.steps]}, offered: {turn.offered}")
    world.step.by = member.id
    world.did("queues a turn", table, line.plan.seat, turn)
    try:
        after = await world.host.queue_turn(table.id, member.id, turn)
    finally:
        world.step.by = None
    world.did("queued a turn", line.table, after, line.plan.seat)


@act(at=_of_turns)
async def take_offer_or_cancel(world, dice, snapshot):
    snapshot = await world.host.get(snapshot.table.id)
    member = world.somebody(dice, [turn.user_id for turn in snapshot.queued.values()])
    seat, _ = snapshot.seat(member.id)
    if not queued.is_due(snapshot, seat):
        world.tell(f"Table {snapshot.table.id}: {member} cancels a queued turn")
        world.did("queued a turn", snapshot, await world.host.queue_turn(snapshot.table.id, member.id, None), seat)
        return
    async with world.edit(snapshot.table, member, "takes the offered turn") as change:
        queued.play_offered(change, PanelClick(member.id, seat, change.table.epoch), change.state.serials[seat])
