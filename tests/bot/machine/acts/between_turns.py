"""Notes and holidays."""

from bot.store.records import Pace
from bot.tables import allowance, notes
from tests.bot.machine.acts.where import under_way
from tests.bot.machine.registry import act


@act(at=under_way)
async def write_note(world, dice, snapshot):
    member = world.somebody(dice, snapshot.table.people())
    async with world.edit(snapshot.table, member, "writes a note") as change:
        notes.write(change, member.id, f"Note of {member.id}" * dice.choice((0, 1, 1, 1, 20)))


@act(2, at=lambda snapshot: under_way(snapshot) and snapshot.table.pace is Pace.DAYS)
async def go_on_holiday(world, dice, snapshot):
    """Or come back."""
    member, users, now = world.somebody(dice, snapshot.table.people()), world.store.users, world.time.unix_time
    world.step.by = member.id
    if allowance.away_until(await users.get(member.id), now) is None:
        world.tell(f"{member} takes a holiday of {(days := dice.choice((1, 3, 16)))} days")
        await allowance.take(users, member.id, days, now)
        world.did("took a holiday", member, days)
    else:
        world.tell(f"{member} is back from holiday")
        await allowance.come_back(users, member.id, now)
    await world.host.holiday_changed(member.id)
