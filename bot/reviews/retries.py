"""Try again: a private game from a position of a finished one."""

from bot.store.records import Person, Retry
from bot.tables import lobby
from bot.tables.host import Host
from bot.tables.snapshot import Snapshot
from engines.computer.players import Level
from engines.core import Rng, State
from engines.review.reviewer import MOST_MARKS

MOST_OPEN = MOST_MARKS + 1
"""One for each decision of a review. They do not count among a user's other private games."""


async def begin(host: Host, person: Person, source: Snapshot, seat: int, entry: int, position: State) -> Snapshot:
    """It takes the place of an unfinished try at the same decision, and of the oldest beyond the limit."""
    old, earlier = source.table, await host.store.private_games.retries(person.id)
    assert old.outcome is not None
    async with host.create(lobby.new_table(old.game, None, None, person)) as change:
        table = change.table
        table.alone, table.rated, table.hints, table.options = True, False, True, list(old.options)
        table.own_box, table.components = old.own_box, old.components
        table.retry = Retry(old.id, entry, old.outcome.scores[seat])
        for rival in (*old.seats[:seat], *old.seats[seat + 1 :]):
            own_computer = rival.user_id is None and not (rival.resigned or rival.open)
            lobby.seat_computer(table, rival.computer if own_computer and rival.computer else Level.EXPERT)
        state, seed = position.copy(), change.services.new_seed()
        if old.daily is not None and change.writes.unix_time < old.daily.closes_at:
            # This table can be exported, and others are still playing that deal.
            state = state.resample(seat, Rng.seeded(seed))
        state.reseed(seed)
        lobby.begin_at(change, state, seat)
    others = [table_id for table_id, *began_at in earlier if began_at != [old.id, entry]][: MOST_OPEN - 1]
    for table_id, *_ in earlier:
        if table_id not in others:
            await host.end(table_id, "You began another try.")
    return change.result()
