"""A note stays with its writer. A holiday costs its player nothing, saves nobody from a warning, and ends."""

from bot.store.records import Pace
from engines.core import who
from tests.bot.machine.registry import after_step, on_change, on_deed
from tests.bot.machine.world import MODERATOR


@on_change
def a_note_stays_with_its_writer(world, before, after):
    for seat in after.table.seats:
        assert seat.note in ("", f"Note of {seat.user_id}"), "A seat has somebody else's note, or one over the limit"
    assert not any("Note of" in entry.text for entry in after.recent), "A note is in the log"


@on_deed("took a holiday")
def note_holiday(world, member, days):
    world.memory("holidays")[member.id] = world.time.unix_time + days * 86400


@on_change
def a_holiday_is_fair(world, before, after):
    if before is None or not before.started:
        return
    logged = [entry.text for entry in after.recent if entry.number > before.table.logged]
    for index, (old, new) in enumerate(zip(before.table.seats, after.table.seats, strict=True)):
        if new.away is None:
            continue
        world.reached["holiday"] += 1
        assert after.table.holidays, "A holiday holds where it is no term"
        assert after.table.pace is Pace.DAYS, "A holiday holds at a live table"
        assert new.grace_ends is None, "A grace period runs, or has run out, during a holiday"
        if old.away is not None and world.step.by != MODERATOR:
            assert new.pings == old.pings, "Somebody on holiday was pinged"
            lost = (f"{who(index)} ran out of time", f"{who(index)} did not answer")
            assert not any(text.startswith(lost) for text in logged), "Time ran out during a holiday"


@after_step
async def a_holiday_ends(world):
    for snapshot in world.tables.values():
        for seat in snapshot.table.seats:
            if seat.away is not None:
                assert world.memory("holidays")[seat.user_id] > world.time.unix_time - 2, "A holiday outlasts its days"
