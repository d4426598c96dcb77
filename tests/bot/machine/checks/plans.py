"""Queuing shows nowhere, what is played is what was queued, and nothing outlasts its seat."""

from bot.store.plans import Fate
from tests.bot.machine.registry import after_step, on_change, on_deed


@on_deed("queues a turn")
def note_turn(world, table, seat, turn):
    world.memory("queued turns")[table.id, seat] = turn


@on_deed("queued a turn")
def queuing_changes_no_table(world, before, after, seat):
    if before.running and seat in before.state.waiting_for():
        return
    assert (after.table, after.recent) == (before.table, before.recent), "Queuing a turn changed the table"


@on_change
def only_what_was_queued_is_played(world, before, after):
    for seat, turn in after.queued.items():
        assert turn.user_id == after.table.seats[seat].user_id, "A queued turn outlasted its seat"
        asked = world.memory("queued turns").get((after.table.id, seat))
        if turn.fate is Fate.PLAYED and after.table.step != before.table.step and asked is not None:
            del world.memory("queued turns")[after.table.id, seat]
            if asked.steps == turn.steps:
                rows = world.rows(
                    "SELECT json_extract(CAST(entry AS TEXT), '$.text') FROM log WHERE table_id = ? AND number > ? "
                    "AND kind = 'move' AND json_extract(CAST(entry AS TEXT), '$.actor') = ? ORDER BY number",
                    *(after.table.id, before.table.logged, seat),
                )
                keys = iter(key for (key,) in rows)
                assert all(step.key in keys for step in asked.steps), "A queued turn was not played whole"
                world.memory("played in advance")[after.table.id, seat] = True
                world.memory("moves").pop(after.table.id, None)
                world.reached["played in advance"] += 1


@after_step
async def plans_go_with_their_seats(world):
    for name in ("plans", "queued_turns"):
        left = world.rows(
            f"SELECT 1 FROM {name} WHERE (table_id, user_id) NOT IN (SELECT id, user_id FROM players "
            "JOIN tables ON id = table_id WHERE seated AND status NOT IN ('finished', 'ended'))"
        )
        assert not left, f"A row of {name} outlasted its seat"
