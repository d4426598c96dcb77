"""A table whose game is not installed keeps its status and its save, and its clocks stop until the game is back."""

import msgspec

from bot.store.records import Table
from bot.store.tables import WHEN_INSTALLED
from bot.tables import lifecycle
from bot.tables.change import Change


def stop_clocks(change: Change) -> None:
    over = change.table.status.over
    change.table.clocks_stopped_at = None if over else change.now
    change.writes.wake_at = None if over else WHEN_INSTALLED


def restart_clocks(change: Change) -> None:
    """Give everybody the time that they had left. A real-time game waits until its players are back."""
    table, now = change.table, change.services.clock.now()
    if table.clocks_stopped_at is None:
        return
    _postpone(table, now - table.clocks_stopped_at)
    table.clocks_stopped_at, change.now = None, now
    if change.running:
        if change.game.realtime:
            lifecycle.wait_for_players(change)
        change.announce(f"{change.game.title} is installed again, and the game is where you left it.", table.people())


def _postpone(table: Table, seconds: float) -> None:
    """Move every moment in the record. None and 0 stand for no moment, and stay."""
    table.active_at += seconds
    table.ticked_at = table.ticked_at and table.ticked_at + seconds
    table.computers_at = table.computers_at and table.computers_at + seconds
    table.resumes_at = table.resumes_at and table.resumes_at + seconds
    table.ready_by = table.ready_by and table.ready_by + seconds
    if table.vote is not None:
        table.vote.closes_at += seconds
    for seat in table.seats:
        seat.clicked_at = seat.clicked_at and seat.clicked_at + seconds
        seat.awaited_since = seat.awaited_since and seat.awaited_since + seconds
        seat.deadline = seat.deadline and seat.deadline + seconds
        seat.steps_end = seat.steps_end and seat.steps_end + seconds
        seat.excused_until = seat.excused_until and seat.excused_until + seconds
        seat.ping_at = seat.ping_at and seat.ping_at + seconds
        seat.grace_ends = seat.grace_ends and seat.grace_ends + seconds
        seat.may_propose_at = seat.may_propose_at and seat.may_propose_at + seconds
        seat.acts_at = seat.acts_at and seat.acts_at + seconds
        seat.away = seat.away and msgspec.structs.replace(seat.away, held_at=seat.away.held_at + seconds)
