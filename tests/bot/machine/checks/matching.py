"""The queue gives one table to those who asked, as they asked, and a live game starts only with those who are there."""

from bot.store.records import Pace
from tests.bot.machine.checks.consent import seated
from tests.bot.machine.registry import on_change, on_deed


@on_deed("queued")
def note_wish(world, member, ticket):
    world.memory("wishes")[member.id] = ticket


@on_deed("matched")
def a_match_is_what_its_people_wished(world, opening):
    plan, known = opening.plan, world.memory("matches")
    if opening.key in known:
        return
    known[opening.key] = people = {each.id for each in plan.people}
    world.reached["matched by the queue"] += 1
    for user_id in people:
        ticket = world.memory("wishes").pop(user_id, None)
        assert ticket is not None, "Somebody was matched unasked, or twice"
        assert plan.game in ticket.wish.games, "Somebody was matched for another game"
        assert plan.pace is ticket.wish.pace, "Somebody was matched at another pace"
        assert world.time.unix_time < ticket.until, "Somebody was matched after their time"
        assert {ticket.user_id, ticket.friend_id or user_id} <= people, "Friends were parted"
        blocks = world.memory("blocks").get(user_id, {})
        assert not any(blocks.get(other) for other in people), "People with a block between them were matched"


@on_deed("ready")
def note_readiness(world, member, table):
    world.memory("ready").setdefault(table.id, set()).add(member.id)


@on_change
def a_ready_check_lets_only_the_ready_play(world, before, after):
    table = after.table
    if before is None or before.started or before.table.ready_by is None:
        world.memory("ready").pop(table.id, None)
        return
    ready = world.memory("ready").setdefault(table.id, set())
    ready |= seated(after) - seated(before)
    if after.started and table.pace is Pace.LIVE and not world.story[-1].endswith(" starts"):
        world.reached["started by a ready check"] += 1
        assert seated(after) <= ready | {world.step.by}, "A live game started with somebody who was not ready"
