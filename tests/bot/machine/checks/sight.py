"""A game is seen only by its players and in its channel. A ban, a bar or a timeout reaches the table."""

from types import SimpleNamespace

from bot.ui.access import Access
from tests.bot.machine.checks.consent import seated
from tests.bot.machine.registry import after_step, on_change, on_deed


@on_change
def note_new_faces(world, before, after):
    if seated(before) != seated(after):
        world.memory("new faces")[after.table.id] = after


@after_step
async def only_players_see_it_from_outside(world):
    changed = world.memory("new faces")
    for table_id in changed:
        listing, snapshot = await world.store.tables.listing(table_id), world.tables[table_id]
        for user_id in world.members:
            by_dm = SimpleNamespace(user=SimpleNamespace(id=user_id), guild_id=None, channel_id=0)
            sees = await Access(by_dm, world.store.tables, None, None).sees(listing)
            assert sees or user_id not in seated(snapshot), "A player cannot see their game"
            assert not sees or any(seat.user_id == user_id for seat in snapshot.table.seats), "An outsider sees a game"
    changed.clear()


@on_change
def nobody_sees_two_hands(world, before, after):
    for index, seat in enumerate(after.table.seats) if after.started else ():
        if seat.user_id is not None:
            first = world.memory("hands").setdefault((after.table.id, seat.user_id), index)
            assert first == index, "Somebody has seen the secrets of two seats"


@on_deed("barred")
def note_bar(world, member, barred):
    world.memory("barred")[member.id] = barred


@after_step
async def the_banned_and_barred_have_no_seat(world):
    out = {each.id for each in world.members.values() if each.banned or world.memory("barred").get(each.id)}
    for snapshot in world.tables.values():
        assert snapshot.table.status.over or not out & seated(snapshot), "A banned or barred member has a seat"


@on_deed("seen on the server")
def names_and_timeouts_reach_the_table(world, member):
    for snapshot in world.tables.values():
        if not snapshot.table.status.over and member.id in seated(snapshot):
            _, seat = snapshot.seat(member.id)
            assert seat.name == member.name, "A table keeps an old name"
            if member.timed_out_until > world.time.unix_time:
                assert seat.timed_out_until == member.timed_out_until, "A table does not know of a timeout"
