"""Reading a player's plan from the store."""

from bot.plans.line import Line
from bot.store.plans import PlanStore
from bot.tables.snapshot import Snapshot
from engines.core import BadSave


async def line_of(store: PlanStore, table: Snapshot, user_id: int) -> Line:
    """The user's plan. A new one takes the place of one that no longer loads, or that is empty and outdated."""
    seat, _ = table.seat(user_id)
    plan = await store.get(table.table.id, user_id)
    if plan is not None and plan.seat == seat and _loads(line := Line(table, plan)):
        if len(plan.frames) > 1 or not line.outdated:
            return line
        line = line.start_over()
    else:
        line = Line.begin(table, seat, serial=plan.serial + 1 if plan else 1)
    await store.save(table.table.id, user_id, line.plan, after=None)
    return line


def _loads(line: Line) -> bool:
    try:
        return line.start.player_count == line.state.player_count
    except BadSave:
        return False
