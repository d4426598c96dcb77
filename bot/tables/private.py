"""What every change of a private table ends with, and the limits of such tables."""

from bot.store.private_games import Setup, note_score
from bot.store.records import Status
from bot.tables.change import Change
from bot.tables.paces import DAY
from bot.tables.snapshot import Snapshot

MOST_GAMES = 10
"""That one user may have open by `/play` in a DM."""
KEPT = 30 * DAY
"""After the last move of an unfinished game."""


def played_out(snapshot: Snapshot) -> bool:
    """Its player took it to the game's own end, with no hints and no rewind."""
    table = snapshot.table
    helped = table.hints or table.rewound or not table.present()
    return not helped and snapshot.loaded is not None and snapshot.state.outcome() is not None


async def follow(change: Change) -> None:
    table = change.table
    if not table.alone or table.host_id is None or change.before.table.status.over:
        return
    if table.status in (Status.LOBBY, Status.FINISHED):
        table.best = (await change.services.store.private_games.bests(table.host_id)).get(Setup.of(table))
    if table.outcome is not None and played_out(change):
        score = table.outcome.scores[table.present()[0]]
        change.writes.statements.append(note_score(table.host_id, Setup.of(table), score))
