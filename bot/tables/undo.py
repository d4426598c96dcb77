"""Undo: each move of a player's has a point, which holds the position and the player's clocks just before it."""

from bot.store.records import Kind, Seat, UndoPoint
from bot.tables.change import Change
from bot.tables.errors import Refused
from bot.tables.reasons import Reason
from bot.tables.snapshot import Snapshot
from engines.core import Move, who

DEPTH = 50
_CLEARED = ""
"""In place of a draft move's key: the player pressed Back, which empties the draft."""


def last_point(snapshot: Snapshot, seat: int) -> UndoPoint | None:
    table = snapshot.table
    return table.undo[-1] if table.undo and table.undo_seat == seat else None


def before_move(change: Change, index: int, move: Move) -> None:
    table, seat, now = change.table, change.table.seats[index], change.now
    if change.game.realtime:
        return
    if move.draft:
        _keep_draft(change, index, move.key())
        return
    earlier = table.undo[1 - DEPTH :] if table.undo_seat == index else []
    point = UndoPoint(
        table.step,
        table.logged,
        time_left=_turn_left(seat, now),
        grace_left=seat.grace_left if seat.grace_ends is None else seat.grace_ends - now,
        window_left=_left(seat.deadline, now) if seat.in_window else None,
        steps_left=_left(seat.steps_end, now),
        one_move=True,
    )
    table.undo_seat, table.undo = index, [*earlier, point]
    change.writes.undo[table.step] = change.saved_state()


def after_back(change: Change, index: int) -> None:
    """Back has taken the last step back, so Undo goes to the move before it."""
    point = last_point(change, index)
    if point is None:
        _keep_draft(change, index, _CLEARED)
    elif not point.done:
        change.table.undo.pop()
        for seat, key in point.drafts:
            if change.table.undo:
                change.table.undo[-1].drafts.append((seat, key))


async def take_back(change: Change, index: int) -> None:
    table, point = change.table, last_point(change, index)
    if point is None or not (point.one_move or await _stays_in_one_turn(change, index, point)):
        raise Refused(Reason.NOTHING_TO_UNDO)
    table.undo.pop()
    state = change.game.load(await change.services.store.tables.undo_state(table.id, point.step), change.state.box)
    same_turn = state.turn == change.state.turn
    if not same_turn:
        _charge_next_turn(change, index, point)
    change.replace_state(state, point.logged)
    for other, old in enumerate(change.before.table.seats):
        if other == index:
            _restore_own_clocks(change, index, point, old if same_turn else Seat(old.name))
        elif old.awaited_since is not None:
            _keep_or_recall(change, other, old, same_turn=same_turn)
    _replay_drafts(change, point)
    note = f"{who(index)} takes back a move."
    if point.done and [entry.text for entry in change.recent[-1:]] != [note]:
        change.note(note)


async def _stays_in_one_turn(change: Change, index: int, point: UndoPoint) -> bool:
    """A stored point without `one_move` can reach back over the end of a turn."""
    entries = await change.services.store.tables.entries(
        change.table.id, last=change.table.logged - point.logged, moves=True
    )
    own = (each for each in entries if each.number > point.logged and each.kind is Kind.MOVE and each.actor == index)
    return len({entry.turn for entry in own}) <= 1


def _charge_next_turn(change: Change, index: int, point: UndoPoint) -> None:
    """A player with two turns in a row must not keep the others waiting in the second, and then go back."""
    since = change.table.seats[index].awaited_since
    if since is not None and point.time_left is not None and len(change.table.present()) > 1:
        point.time_left -= change.now - since
        if point.time_left <= 0:
            raise Refused(Reason.TOO_LATE_TO_UNDO)


def _restore_own_clocks(change: Change, index: int, point: UndoPoint, since: Seat) -> None:
    """Undo refunds no time. `since` has the clocks as they ran on after the move."""
    seat, now = change.table.seats[index], change.now
    seat.in_window = change.state.window(index) is not None
    seat.time_left = _less(point.time_left, _turn_left(since, now))
    if seat.in_window:
        seat.deadline = _after(now, _less(point.window_left, _left(since.deadline, now) if since.in_window else None))
        seat.steps_end = _after(now, _less(point.steps_left, _left(since.steps_end, now)))
    elif index in change.state.waiting_for():
        seat.deadline = _after(now, seat.time_left)
    if point.grace_left is not None:
        seat.grace_ends, seat.grace_left = _after(now, _less(point.grace_left, _left(seat.grace_ends, now))), None


def _keep_or_recall(change: Change, index: int, old: Seat, *, same_turn: bool) -> None:
    """Somebody who is still asked the same keeps their clocks. Anybody else is in no hurry to be pinged again."""
    seat, state = change.table.seats[index], change.state
    if same_turn and index in state.waiting_for() and old.in_window == (state.window(index) is not None):
        seat.awaited_since, seat.deadline, seat.steps_end = old.awaited_since, old.deadline, old.steps_end
        seat.time_left, seat.ping_at, seat.reminders = old.time_left, old.ping_at, old.reminders
    else:
        seat.recalled = seat.pings_unanswered > 0


def _keep_draft(change: Change, seat: int, key: str) -> None:
    if change.table.undo and change.table.undo_seat != seat:
        change.table.undo[-1].drafts.append((seat, key))


def _replay_drafts(change: Change, point: UndoPoint) -> None:
    for seat, key in point.drafts:
        if key == _CLEARED:
            change.drop_draft(seat)
        elif change.state.refusal(seat, move := change.game.parse_move(key)) is None:
            change.play(seat, move)
        _keep_draft(change, seat, key)


def _turn_left(seat: Seat, now: float) -> float | None:
    return seat.time_left if seat.deadline is None or seat.in_window else seat.deadline - now


def _left(moment: float | None, now: float) -> float | None:
    return None if moment is None else moment - now


def _after(now: float, seconds: float | None) -> float | None:
    return None if seconds is None else now + seconds


def _less(then: float | None, now: float | None) -> float | None:
    return then if then is None or now is None else min(then, now)
