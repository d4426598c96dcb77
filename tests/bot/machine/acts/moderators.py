"""What `/mod` does."""

from bot.tables import admission, lifecycle, members, seats, substitutes
from tests.bot.machine.acts.where import not_over, running, stopped, under_way
from tests.bot.machine.registry import act
from tests.bot.machine.world import GUILD, MODERATOR, Unable

_BY, _WHY = "A moderator", "A moderator decided that."


@act(at=under_way)
async def mod_pause(world, dice, snapshot):
    async with world.edit(snapshot.table, None, "pauses") as change:
        lifecycle.pause(change, _WHY, by_moderator=True)


@act(4, at=stopped)
async def mod_resume(world, dice, snapshot):
    async with world.edit(snapshot.table, None, "resumes") as change:
        lifecycle.resume(change, _BY, moderator=True)


@act(at=under_way)
async def mod_rewind(world, dice, snapshot):
    turn = dice.randint(1, snapshot.state.turn)
    async with world.edit(snapshot.table, None, f"rewinds to turn {turn}") as change:
        await lifecycle.rewind(change, turn, _BY)


@act(2, at=not_over)
async def mod_replace(world, dice, snapshot):
    table = snapshot.table
    player = world.anybody(dice, [*(seat.user_id for seat in table.seats), *table.removed])
    successor = world.anybody(dice, dice.choice((None, table.removed))) if dice.random() < 0.5 else None
    async with world.edit(table, None, f"replaces {player} with {successor or 'the computer'}") as change:
        substitutes.replace(change, player.id, successor and successor.id, MODERATOR)
        if successor is not None:
            await admission.admit_player(world.store, GUILD, successor.id, table.id)
    if table.seat_of(player.id) is not None:
        world.did("removed", table, player)
    if successor is not None:
        world.did("let in", table, successor)


@act(at=running)
async def mod_skip(world, dice, snapshot):
    async with world.edit(snapshot.table, None, "skips") as change:
        seats.let_computer_decide(change)
        change.announce(f"The computer decides this once. {_WHY}")


@act(at=not_over)
async def mod_end(world, dice, snapshot):
    if dice.random() < 0.6:
        raise Unable
    world.tell(f"Table {snapshot.table.id}: a moderator ends it")
    world.step.by = MODERATOR
    await world.host.end(snapshot.table.id, _WHY)


@act()
async def mod_bar(world, dice):
    """Or lift the bar, if there is one."""
    barred = (await world.store.guilds.get(GUILD)).barred
    member = world.anybody(dice, barred)
    world.tell(f"A moderator {'lifts the bar on' if barred else 'bars'} {member}")
    world.step.by = MODERATOR
    await world.store.guilds.update(GUILD, lambda guild: guild.bar(member.id, not barred))
    if not barred:
        await members.remove(world.host, GUILD, member.id, "can no longer play here")
    world.did("barred", member, not barred)
