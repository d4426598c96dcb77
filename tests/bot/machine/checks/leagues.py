"""A league seats only its entrants, counts each match once, and is held up by nobody."""

from bot.events.league import results
from bot.events.league.points import WIN
from bot.events.league.record import League
from bot.store.event_records import Entry
from tests.bot.machine.registry import after_step


@after_step
async def leagues_hold(world):
    for event_id, wake_at in world.rows("SELECT id, wake_at FROM events WHERE kind = 'league'"):
        league = await world.events.get(event_id, League)
        world.reached.update([f"league: {league.phase}", *(f"league's table: {each.stage}" for each in league.tables)])
        assert [each.number for each in league.matches] == list(range(1, len(league.matches) + 1))
        assert all(len(set(each.seats)) == len(each.seats) for each in league.matches), "Somebody has two seats"
        for row in results.table(league):
            assert len(row.places) <= league.terms.rounds, "Somebody has played a match too many"
            assert 0 <= row.points <= WIN * len(row.places), "A result was counted twice"
        if not league.phase.over:
            _goes_on(world, league, wake_at)


def _goes_on(world, league, wake_at):
    assert wake_at > world.time.unix_time - 1, "A league's alarm did not ring"
    assert league.deadline is None or league.deadline > world.time.unix_time - 1, "A round outlasts its deadline"
    gone = {each.user_id for each in league.entrants if each.entry is not Entry.IN}
    for table in league.tables:
        assert table.stage.over or table.round == league.round, "A round opened before the last one ended"
        if table.table_id is not None and not table.stage.over:
            scheduled = {league.entrant(number).user_id for number in table.entrants}
            seats = world.tables[table.table_id].table.seats
            held = {seat.user_id for seat in seats if seat.user_id and not seat.resigned}
            assert not held & gone & scheduled, "A dropout holds a table up"
