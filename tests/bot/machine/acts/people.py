"""What people do away from any table, and what the server does to them."""

import asyncio

from bot import zones
from bot.tables import members
from bot.tables.erasing import erase_user
from bot.tables.paces import DAY, HOUR, MINUTE
from tests.bot.machine.registry import act
from tests.bot.machine.world import GUILD, NAMES

_NICKNAMES = (*NAMES[:2], "annika", "Аnnika", "Annika 1", "Annika 2", "Cog", "You", "\u3164", "**{0}**", "@everyone")
_ZONES = {"UTC": "UTC", "GMT+2": "Africa/Maputo", "Mumbai": "Asia/Kolkata", "new york": "America/New_York"}
"""What is typed, and a zone with the clock that it means."""


@act(2)
async def go_silent(world, dice):
    """Or come back."""
    member = world.anybody(dice, [each.id for each in world.members.values() if each.silent])
    member.silent = not member.silent
    world.tell(f"{member} {'goes silent' if member.silent else 'is back'}")


@act()
async def block(world, dice):
    member, other = world.somebody(dice), world.anybody(dice)
    if other is not member:
        on = other.id not in await world.store.blocks.blocked_by(member.id)
        world.tell(f"{member} {'blocks' if on else 'unblocks'} {other}")
        await (world.store.blocks.add if on else world.store.blocks.remove)(member.id, other.id)
        world.did("blocked", member, other, on)


@act(2)
async def change_settings(world, dice):
    member, hour = world.somebody(dice), dice.randrange(24)
    quiet = {
        "timezone": dice.choice(list(_ZONES)),
        "quiet_from": hour,
        "quiet_until": (hour + dice.randint(1, 12)) % 24,
    }
    snooze = {"snoozed_until": world.time.unix_time + dice.choice((0, HOUR, DAY))}
    changes = dice.choice((quiet, quiet, snooze, {"quiet_from": None}))
    world.tell(f"{member} sets {changes}")
    world.step.by = member.id
    stored, meant = dict(changes), dict(changes)
    if typed := changes.get("timezone"):
        stored["timezone"], meant["timezone"] = zones.meanings(typed, world.time.unix_time)[0].zone, _ZONES[typed]
    await world.store.users.update(member.id, **stored)
    world.did("changed settings", member, meant)
    for listing in await world.store.tables.of_player(member.id):
        await world.host.settings_changed(listing.id, member.id)


@act(2)
async def erase(world, dice):
    gone = [each.person.id for snapshot in world.tables.values() for each in snapshot.table.departures]
    member = world.somebody(dice, dice.choice((None, gone or None)))
    world.tell(f"{member} erases their data")
    world.step.by = member.id

    async def late_note():
        for _ in range(dice.randrange(80)):
            await asyncio.sleep(0)
        await world.store.users.note(member.id, dm_channel_id=5)

    await asyncio.gather(erase_user(world.host, member.id), late_note())
    world.did("erased", member)


async def _pass_on(world, member):
    until = member.timed_out_until if member.timed_out_until > world.time.unix_time else None
    await members.update(world.host, GUILD, member.person, until)


@act()
async def rename(world, dice):
    member = world.somebody(dice)
    member.name = dice.choice(_NICKNAMES)
    world.tell(f"{member} is now called {member.name!r}")
    await _pass_on(world, member)
    world.did("seen on the server", member)


@act()
async def time_out(world, dice):
    member, seconds = world.anybody(dice), dice.choice((MINUTE, 10 * MINUTE, DAY))
    member.timed_out_until = world.time.unix_time + seconds
    world.tell(f"{member} is timed out for {seconds} s")
    await _pass_on(world, member)
    world.did("seen on the server", member)


@act()
async def ban(world, dice):
    """Or lift the ban, if there is one."""
    member = world.anybody(dice, [each.id for each in world.members.values() if each.banned])
    member.banned = not member.banned
    world.tell(f"{member} is {'banned' if member.banned else 'let back in'}")
    if member.banned:
        await members.remove(world.host, GUILD, member.id, "has left the server")
