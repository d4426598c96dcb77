"""Every open table has somebody who can move it on or close it, or else it closes itself and frees its channel."""

from bot.store.records import Status
from tests.bot.machine.checks.consent import seated
from tests.bot.machine.registry import after_step, on_change

_OPEN = (Status.LOBBY, Status.PLAYING, Status.PAUSED)
_LONGEST_IDLE = 14 * 86400 + 1


@on_change
def somebody_can_move_it_on(world, before, after):
    table = after.table
    if table.status is Status.LOBBY:
        assert table.host_id in seated(after), "A lobby has no host"
    elif table.status is Status.PAUSED:
        assert seated(after) or table.paused_by_moderator, "A paused table holds its channel, and nobody can resume it"
    elif table.status is Status.PLAYING:
        assert seated(after) or any(seat.open for seat in table.seats), "Computers play on with nobody to come back"
        assert after.state.outcome() is None, "A game is over, and its table is not"


@on_change
def note_activity(world, before, after):
    if world.step.by is not None or before is None or any(seat.away for seat in before.table.seats):
        world.memory("last touched")[after.table.id] = world.clock.now()


@after_step
async def an_open_table_closes_itself(world):
    alarms, now = dict(world.rows("SELECT id, wake_at FROM tables")), world.clock.now()
    for table_id, snapshot in world.tables.items():
        table = snapshot.table
        if table.status not in _OPEN:
            continue
        assert alarms[table_id] is not None, "An open table has no alarm"
        assert alarms[table_id] > now - 2, "An alarm did not ring"
        idle = 0 if any(seat.away for seat in table.seats) else now - world.memory("last touched")[table_id]
        assert idle <= _LONGEST_IDLE, "An idle table still holds its channel"
        if table.status is Status.PLAYING and any(table.seats[each].computer for each in snapshot.state.waiting_for()):
            assert alarms[table_id] <= now + 60, "A computer is awaited, and sleeps"
