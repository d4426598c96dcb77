"""What every change of a private table ends with, and the limits of such tables."""

from bot.store.daily import DailyResult, note_result
from bot.store.private_games import Setup, note_score
from bot.store.records import Daily, Kind, Status
from bot.tables.change import Change
from bot.tables.paces import DAY
from bot.tables.snapshot import Snapshot

MOST_GAMES = 10
"""That one user may have open by `/play` in a DM."""
KEPT = 30 * DAY
"""After the last move of an unfinished or a daily game."""


def played_out(snapshot: Snapshot) -> bool:
    """Its player took it from its start or its deal to its own end, with no hints and no rewind."""
    table = snapshot.table
    helped = table.hints or table.rewound or table.retry is not None or not table.present()
    return not helped and snapshot.loaded is not None and snapshot.state.outcome() is not None


async def follow(change: Change) -> None:
    table = change.table
    if not table.alone or table.host_id is None or change.before.table.status.over:
        return
    if table.daily is not None:
        if table.daily.first:
            await _follow_first_try(change, table.daily, table.host_id)
        return
    if table.status in (Status.LOBBY, Status.FINISHED):
        table.best = (await change.services.store.private_games.bests(table.host_id)).get(Setup.of(table))
    if table.outcome is not None and played_out(change):
        score = table.outcome.scores[table.present()[0]]
        change.writes.statements.append(note_score(table.host_id, Setup.of(table), score))


async def _follow_first_try(change: Change, daily: Daily, user_id: int) -> None:
    table, seat = change.table, change.table.seat_of(user_id)
    if any(entry.kind is Kind.MOVE and entry.actor != seat for entry in change.writes.entries):
        change.forget_undo()  # It would be a peek at the computer's reply, which is the same every time.
    if (
        table.outcome is not None
        and seat is not None
        and played_out(change)
        and change.writes.unix_time < daily.closes_at
    ):
        result = DailyResult(user_id, daily.day, table.game, table.outcome.scores[seat], daily.par)
        change.writes.statements.append(note_result(result))
        daily.streak = 1 + await change.services.store.daily.streak(user_id, daily.day - 1)
