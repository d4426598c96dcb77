"""An event keeps its limit, always has something coming, and agrees with its tables."""

from bot.events.night.record import Night
from bot.store.event_records import OPENINGS, Entry
from bot.store.openings import Stage
from tests.bot.machine.registry import after_step, on_change


@on_change
def no_table_opens_twice(world, before, after):
    if key := after.table.opening:
        assert world.memory("opened").setdefault(key, after.table.id) == after.table.id, "A table was opened twice"


@after_step
async def events_hold(world):
    for event_id, wake_at in world.rows("SELECT id, wake_at FROM events"):
        event = await world.events.get(event_id)
        assert len(event.having(Entry.IN)) <= event.limit, "An event is over its limit"
        openings = await world.store.openings.with_prefix(f"{OPENINGS}{event_id}:")
        assert [each.stage for each in openings] == [each.stage for each in event.tables], "An event lost track"
        assert all(not each.places or each.stage is Stage.FINISHED for each in event.tables), "A result came early"
        if isinstance(event, Night):
            _night_holds(world, event, wake_at)


def _night_holds(world, night, wake_at):
    world.reached.update([f"night: {night.phase}", *(f"night's table: {each.stage}" for each in night.tables)])
    if night.phase.over:
        return
    assert wake_at is not None, "A night waits for ever"
    assert wake_at > world.time.unix_time - 1, "A night's alarm did not ring"
    assert len(night.queue) == len(set(night.queue)), "Somebody queues twice"
    assert not night.having(Entry.WAITING) or len(night.having(Entry.IN)) == night.limit, "Somebody waits needlessly"
    assert not night.ready() or night.splits_at, "Somebody in the queue is left out"
    assert not any(world.members[each.user_id].banned for each in night.having(Entry.IN)), "A banned member has a place"
