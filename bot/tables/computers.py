"""What happens at a table with no click: computer seats, and players' standing answers."""

import asyncio
import logging
from collections.abc import Container

from bot.store.records import Answer, Seat
from bot.tables.change import Change
from bot.tables.snapshot import Snapshot
from engines.computer.match import luck
from engines.computer.players import Level, advise
from engines.core import Advice, Move, Rng, who

log = logging.getLogger(__name__)

_MOVES_AT_ONCE = 300


async def respond(change: Change) -> None:
    """Make every move that needs neither a person nor a search. They are saved with the change that caused them."""
    for _ in range(_MOVES_AT_ONCE):
        if not change.running or change.state.outcome() is not None:
            return
        if not (_step_in_real_time if change.game.realtime else _step)(change):
            return
        await asyncio.sleep(0)


def seat_to_search(snapshot: Snapshot, now: float, asked: Container[tuple[int, int]] = ()) -> int | None:
    """A computer that is to think. `asked` holds each step and seat for which an optional decision was weighed."""
    if not snapshot.running:
        return None
    seats = snapshot.table.seats
    if snapshot.game.realtime:
        due = sorted(
            (seat for seat in snapshot.state.may_act() if seats[seat].acts_at <= now),
            key=lambda seat: seats[seat].acts_at,
        )
    elif snapshot.table.computers_at <= now:
        waiting, step = snapshot.state.waiting_for(), snapshot.table.step
        experts = [seat for seat in snapshot.state.may_act() if seats[seat].computer is Level.EXPERT]
        due = [*(seat for seat in experts if seat not in waiting and (step, seat) not in asked), *waiting]
    else:
        return None
    return next((seat for seat in due if _searches(seats[seat])), None)


def play_found(change: Change, seat: int, step: int, advice: Advice | None) -> None:
    """Play what a search of the position at `step` found, if it still applies. With no advice, easy moves instead."""
    if not change.running or not _searches(change.table.seats[seat]) or seat not in change.state.may_act():
        return
    found = advice.move if advice else None
    if change.game.realtime:
        move = found if advice else _easy_move(change, seat)
        _act_in_real_time(change, seat, move if move is not None and change.state.refusal(seat, move) is None else None)
    elif step == change.table.step:
        sound = found is not None and change.state.refusal(seat, found) is None
        if (move := found if sound else _easy_move(change, seat)) is not None:
            change.play(seat, move)


def next_wake(change: Change) -> float | None:
    """When the computers next need the table, or when to check on a search that has not reported."""
    table, overdue = change.table, change.now + change.services.timing.search_limit
    if change.game.realtime:
        times = [seat.acts_at for seat in table.seats if seat.computer]
    else:
        times = [table.computers_at for seat in change.state.waiting_for() if _by_computer(table.seats[seat])]
    return min((time if time > change.now else overdue for time in times), default=None)


def computer_rng(snapshot: Snapshot, seat: int) -> Rng:
    """The computer's random numbers, which repeat with the table's seed."""
    if snapshot.table.daily is not None:
        return luck(snapshot.state, seat)
    return Rng.seeded(snapshot.state.rng.seed, "computer", seat, snapshot.table.step)


def _by_computer(seat: Seat) -> bool:
    return seat.computer is not None or seat.computer_decides


def _searches(seat: Seat) -> bool:
    return seat.computer is not None and seat.computer.searches


def _step(change: Change) -> bool:
    state, seats = change.state, change.table.seats
    if change.table.computers_at > change.now:
        return False
    waiting = state.waiting_for()
    optional = [
        seat for seat in state.may_act() if seat not in waiting and seats[seat].computer not in (None, Level.EXPERT)
    ]
    for seat in (*optional, *waiting):
        if not _by_computer(seats[seat]):
            move = _standing_answer(change, seat)
        elif _searches(seats[seat]) and seat in waiting and len(state.moves(seat)) > 1:
            continue
        else:
            move = _easy_move(change, seat)
        if move is not None:
            window = state.window(seat)
            if seats[seat].in_person and (window is None or move != window.default):
                change.forget_undo(f"No Undo: {who(seat)} has acted since.")
            change.play(seat, move)
            return True
    return False


def _step_in_real_time(change: Change) -> bool:
    for index, seat in enumerate(change.table.seats):
        if seat.computer_decides:
            if index in change.state.waiting_for() and (move := _easy_move(change, index)) is not None:
                change.play(index, move)
            seat.computer_decides = False  # With no turns, the computer makes just one decision.
            return True
        if seat.computer is not None and seat.acts_at <= change.now:
            if index not in change.state.may_act():
                _act_in_real_time(change, index, None)
            elif _searches(seat):
                continue
            else:
                _act_in_real_time(change, index, _easy_move(change, index))
            return True
    return False


def _act_in_real_time(change: Change, seat: int, move: Move | None) -> None:
    if move is not None:
        change.play(seat, move)
    change.table.seats[seat].acts_at = change.now + change.game.strategy.pause(move, computer_rng(change, seat))


def _standing_answer(change: Change, seat: int) -> Move | None:
    window, answers = change.state.window(seat), change.table.seats[seat].answers
    if window is None or not window.uses:
        return None
    for ability, move in window.uses.items():
        if answers.get(ability) is Answer.ALWAYS:
            return move
    return window.default if all(answers.get(ability) is Answer.NEVER for ability in window.uses) else None


def _easy_move(change: Change, seat: int) -> Move | None:
    """A fault in a strategy must cost neither a person's move nor the game, so any legal move stands in."""
    state, rng = change.state, computer_rng(change, seat)
    required = seat in state.waiting_for()
    try:
        move = advise(change.game, state, seat, Level.EASY, rng).move
        if not required if move is None else state.refusal(seat, move) is None:
            return move
        log.error("Table %d: the easy computer found no legal move", change.table.id)
    except Exception:
        log.exception("Table %d: the easy computer failed", change.table.id)
    return rng.choice(state.moves(seat)) if required else None
