"""A game has one result. Among equals a better place gains more, and what was barely played is not rated."""

import itertools
import re

from bot.store.records import Status
from bot.ui.cards.standings import standings_text, verdict_text
from bot.ui.text import Formatter
from tests.bot.machine.registry import after_step, on_change, on_deed


@on_deed("moved")
def note_turn(world, member, move, before, after):
    turn = before.state.clock // 20 if before.game.realtime else before.state.turn
    turns = world.memory("turns").setdefault(before.table.id, {})
    turns.setdefault(before.table.seat_of(member.id), set()).add(turn)


@on_change
def a_result_is_final(world, before, after):
    assert (after.table.outcome is not None) == (after.table.status is Status.FINISHED), "A result with no finish"
    if before is not None and before.table.status.over:
        assert (before.table.status, before.table.outcome) == (after.table.status, after.table.outcome), (
            "A closed table's result changed"
        )
    elif after.table.status is Status.FINISHED:
        world.memory("just finished")[after.table.id] = after


@after_step
async def one_result_everywhere(world):
    finished, skills = world.memory("just finished"), world.memory("skills")
    for table_id, snapshot in finished.items():
        rows = world.rows("SELECT user_id, rank, rating_change FROM results WHERE table_id = ?", table_id)
        changes = {user_id: change for user_id, _, change in rows if change is not None}
        _same_places(world, snapshot, {user_id: rank for user_id, rank, _ in rows}, changes)
        if changes:
            world.reached["rated results"] += 1
            _really_played(world, snapshot)
            if len(finished) == 1:
                _better_gains_more(snapshot, changes, skills)
    finished.clear()
    skills.clear()
    skills.update({row[:2]: row[2:] for row in world.rows("SELECT game, user_id, mu, sigma FROM ratings")})
    counted = world.rows(
        "SELECT game, user_id, count(*) FROM results WHERE rating_change IS NOT NULL GROUP BY 1, 2 ORDER BY 1, 2"
    )
    assert counted == world.rows("SELECT game, user_id, games FROM ratings ORDER BY 1, 2"), "Ratings miscount games"


def _same_places(world, snapshot, stored, changes):
    table, formatter = snapshot.table, Formatter(snapshot, world.clock)
    ranks = table.outcome.ranks
    lines, verdict = standings_text(snapshot, formatter, changes, by_source=False), verdict_text(snapshot, formatter)
    for index, seat in enumerate(table.seats):
        name = formatter.name(index)
        assert re.search(rf"^{ranks[index]}\w\w {re.escape(name)}:", lines, re.M), "The closing message differs"
        assert (name in verdict.split(table.outcome.reason)[0]) == (ranks[index] == 1), "Another winner is announced"
        if seat.user_id is not None:
            assert stored.get(seat.user_id) == ranks[index], "The statistics have another place"
        if seat.resigned:
            assert ranks[index] == len(ranks), "A player who resigned is not last"


def _really_played(world, snapshot):
    assert snapshot.table.rated, "An unrated game changed ratings"
    outcome = snapshot.state.outcome()
    needed = 5 if outcome is None or outcome.stalled else 1
    turns = world.memory("turns").get(snapshot.table.id, {}).values()
    assert sum(len(each) >= needed for each in turns) >= 2, "A game that was barely played is rated"


def _better_gains_more(snapshot, changes, skills):
    table = snapshot.table
    own = [(rank, seat) for rank, seat in zip(table.outcome.ranks, table.seats, strict=True) if not seat.substitute]
    for (rank, seat), (other_rank, other) in itertools.permutations(own, 2):
        equals = skills.get((table.game, seat.user_id)) == skills.get((table.game, other.user_id))
        if equals and rank < other_rank and seat.user_id and other.user_id:
            assert changes[seat.user_id] > changes[other.user_id], "A worse place gained as much as a better one"
