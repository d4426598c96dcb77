"""Silence never costs a player time that they were promised. Time counts only while the bot is up."""

from bot.store.records import Pace
from engines.core import who
from tests.bot.machine.registry import on_change
from tests.bot.machine.world import MODERATOR

_GRACE = {Pace.LIVE: 5 * 60, Pace.DAYS: 24 * 3600}
_DROPS_FROM_A_LEAGUE = "organise_league", "ban", "mod_bar", "erase"
_SLACK = 0.01


def _kept_seats(before, after):
    """Those that the same person played before the change, and still has."""
    if before is not None and before.started:
        for index, (old, new) in enumerate(zip(before.table.seats, after.table.seats, strict=True)):
            if old.user_id is not None and old.computer is None and new.user_id == old.user_id:
                yield index, old, new


@on_change
def a_deadline_is_kept(world, before, after):
    promised, now = world.memory("deadlines"), world.time.uptime
    for index, old, new in _kept_seats(before, after):
        due = promised.get((after.table.id, index))
        if world.step.by in (old.user_id, MODERATOR):
            continue
        notes = [entry.text for entry in after.recent if entry.number > before.table.logged]
        if any(text.startswith((f"{who(index)} ran out of time", f"{who(index)} did not answer")) for text in notes):
            world.reached["time ran out"] += 1
            assert due is not None, "Time ran out for a player who was shown no deadline"
            assert now >= due - _SLACK, "Time ran out before the deadline that was shown"
        same_question = before.state.turn == after.state.turn and before.table.step == after.table.step
        if same_question and old.deadline and new.deadline and before.table.pace is after.table.pace:
            assert new.deadline >= old.deadline - _SLACK, "A deadline came nearer while its player was silent"
    for index, seat in enumerate(after.table.seats):
        promised[after.table.id, index] = seat.deadline and seat.deadline - world.clock.now() + now


@on_change
def grace_outlasts_the_turn(world, before, after):
    for seat in after.table.seats:
        if seat.deadline is not None and seat.grace_ends is not None and seat.grace_ends > world.clock.now():
            assert seat.in_window or seat.grace_ends >= seat.deadline - _SLACK, "Grace ends before the turn's time"


@on_change
def a_seat_is_lost_only_after_warning_and_grace(world, before, after):
    warned, now = world.memory("warnings"), world.time.uptime
    for index, old, new in _kept_seats(before, after):
        key = after.table.id, index
        dropped = after.table.opening and new.resigned and world.step.act in _DROPS_FROM_A_LEAGUE
        if world.step.by != old.user_id and not dropped and (new.computer is not None or new.open > old.open):
            assert key in warned, "A player was replaced with no warning"
            assert now >= warned[key] - _SLACK, "A player was replaced before their time was up"
        if new.grace_ends is None and new.grace_left is None:
            warned.pop(key, None)
        elif old.grace_ends is None and old.grace_left is None and world.step.by != old.user_id:
            warned[key] = now + max(_GRACE[after.table.pace], (new.deadline or 0) - world.clock.now())
        else:
            warned.setdefault(key, now)  # Their own Undo has brought back the warning that their move lifted.
