"""Counts the states that runs reach, so that a test can tell if the machine stops reaching one."""

from bot.store.records import Status
from tests.bot.machine.registry import on_change


def _states(world, snapshot):
    table, seats = snapshot.table, snapshot.table.seats
    states = {
        f"table: {table.status}": True,
        f"game: {table.game}": snapshot.started,
        f"vote: {table.vote and table.vote.motion}": table.vote is not None,
        "grace period": any(seat.grace_ends for seat in seats),
        "grace period over": any(seat.absence_told for seat in seats),
        "window": any(seat.in_window and seat.deadline for seat in seats),
        "open seat": any(seat.open for seat in seats),
        "substitute": any(seat.substitute for seat in seats),
        "played to the end": table.status is Status.FINISHED and snapshot.state.outcome() is not None,
    }
    return {name for name, holds in states.items() if holds}


@on_change
def count_states(world, before, after):
    earlier, now = world.memory("states").get(after.table.id, set()), _states(world, after)
    world.memory("states")[after.table.id] = now
    world.reached.update(now - earlier)
