"""Nobody is seated, or bound to a term, that they did not accept."""

from bot.store.event_records import OPENINGS
from bot.store.records import Motion, Status
from tests.bot.machine.registry import on_change, on_deed
from tests.bot.machine.world import MODERATOR


def seated(snapshot):
    return {seat.user_id for seat in snapshot.table.seats if seat.user_id and not seat.resigned} if snapshot else set()


def _terms(table):
    return table.pace, table.turn_limit, sorted(table.options), table.hints, table.own_box


@on_deed("accepted")
def note_terms(world, member, shown):
    at_stake = shown.rated and not shown.hints and all(seat.user_id for seat in shown.seats)
    world.memory("accepted")[shown.id, member.id] = _terms(shown), at_stake


@on_deed("proposed")
def note_proposal(world, member, table, motion):
    world.memory("ballots")[table.id] = motion, {member.id: True}


@on_deed("voted")
def note_ballot(world, member, table, yes):
    world.memory("ballots")[table.id][1][member.id] = yes


def _agreed(world, table, motion):
    asked, ballots = world.memory("ballots").get(table.id, (None, {}))
    return {user_id for user_id, yes in ballots.items() if yes and asked is motion}


@on_deed("asked for a table")
def note_request(world, member):
    """The bot may then seat them once, on the terms that they were shown."""
    world.memory("requests")[member.id] = True


@on_deed("entered a league")
def note_entry(world, member, league):
    """The bot may then seat them at any of its tables."""
    world.memory("entries")[f"{OPENINGS}{league.id}", member.id] = True


@on_deed("matched")
def note_match(world, opening):
    """Its table may open much later. The check of a match holds it to what they queued for."""
    world.memory("entries").update({(opening.key, person.id): True for person in opening.plan.people})


@on_change
def people_seat_themselves(world, before, after):
    if before is None and after.table.opening:
        for user_id in seated(after):
            keys = after.table.opening, after.table.opening.rpartition(":")[0]
            entered = any((key, user_id) in world.memory("entries") for key in keys)
            assert entered or world.memory("requests").pop(user_id, False), "The bot seated somebody unasked"
            note_terms(world, world.members[user_id], after.table)
        return
    assert seated(after) - seated(before) <= {world.step.by}, "Somebody was seated unasked"
    ids = [seat.user_id for seat in after.table.seats if seat.user_id]
    assert len(ids) == len(set(ids)), "Somebody has two seats"


@on_change
def a_game_starts_on_accepted_terms(world, before, after):
    if before is not None and after.started and not before.started:
        for user_id in seated(after) - {world.step.by}:
            terms, at_stake = world.memory("accepted").get((after.table.id, user_id), (None, False))
            assert terms == _terms(after.table), "The game started on terms that a player did not accept"
            assert at_stake or not after.table.rated, "The game is rated, which a player did not accept"


@on_change
def terms_change_only_if_all_agree(world, before, after):
    if before is None or not before.started:
        return
    old, new = before.table, after.table
    assert (_terms(old)[2:], old.rated) == (_terms(new)[2:], new.rated), "A fixed term changed in play"
    if _terms(old) != _terms(new):
        assert seated(after) <= _agreed(world, new, Motion.PACE), "The pace changed without everybody's yes"


@on_change
def a_game_is_dropped_only_if_all_agree(world, before, after):
    dropped = before is not None and before.started and after.table.status is Status.ENDED != before.table.status
    if dropped and world.step.by != MODERATOR:
        playing = {seat.user_id for seat in after.table.seats if seat.user_id and not seat.computer}
        assert playing <= _agreed(world, after.table, Motion.ABANDON), "A game was dropped without a player's yes"
