"""Nobody can make the bot ping another without limit, a block holds, and quiet hours are those of the user's zone."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tests.bot.machine.checks.consent import seated
from tests.bot.machine.registry import on_change, on_deed


@on_deed("blocked")
def note_block(world, member, other, on):
    world.memory("blocks").setdefault(member.id, {})[other.id] = on


@on_deed("changed settings")
def note_settings(world, member, changes):
    world.memory("settings").setdefault(member.id, {}).update(changes)


@on_deed("erased")
def forget_user(world, member):
    for subject in ("blocks", "settings", "pings"):
        world.memory(subject).pop(member.id, None)
    for sources in world.memory("pings").values():
        sources.pop(("invitations", member.id), None)


def _blocks(world, user_id, other):
    return world.memory("blocks").get(user_id, {}).get(other)


def _count(world, user_id, source, most_in_an_hour):
    """Since the user last did anything themselves."""
    times, now = world.memory("pings").setdefault(user_id, {}).setdefault(source, []), world.time.unix_time
    times[:] = [at for at in times if at > now - 3599] + [now]
    world.reached["pings"] += 1
    assert len(times) <= most_in_an_hour, f"Too many pings in an hour: {source}"


@on_change
def pings_are_limited(world, before, after):
    table, logged = after.table, before.table.logged if before else 0
    world.memory("pings").pop(world.step.by, None)
    for notice in (each for each in table.notices if each.number > logged):
        for user_id in notice.mentions:
            if table.seat_of(user_id) is None:
                assert not _blocks(world, user_id, world.step.by), "A blocked person's invitation pinged"
                _count(world, user_id, ("invitations", world.step.by), 2)
                _count(world, user_id, "all invitations", 6)
            else:
                _count(world, user_id, ("notices", table.id), 10)
    earlier = {seat.user_id: seat.pings for seat in before.table.seats} if before else {}
    for seat in table.seats:
        if seat.user_id is not None and seat.pings > earlier.get(seat.user_id, 0):
            _count(world, seat.user_id, ("turns", table.id), 5)
            assert not _resting(world, seat.user_id), "A player was pinged in their quiet hours or their snooze"


def _resting(world, user_id):
    settings, now = world.memory("settings").get(user_id, {}), world.time.unix_time
    hour, quiet = settings.get("quiet_from"), []
    while hour is not None and hour != settings["quiet_until"]:
        quiet.append(hour)
        hour = (hour + 1) % 24
    local = datetime.fromtimestamp(now, ZoneInfo(settings.get("timezone", "UTC")))
    return now < settings.get("snoozed_until", 0) or local.hour in quiet


@on_change
def nobody_joins_one_who_blocked_them(world, before, after):
    for user_id in seated(after) - seated(before):
        assert not any(_blocks(world, each, user_id) for each in seated(after)), "A blocked person sat down"
