"""Passing the hourglass, flipping it, and calling Time."""

from math import ceil

from msgspec.structs import replace

from engines.core import TABLE, Event, count, who
from engines.core.rules import Action, Actions, Log
from engines.nodwick.moves import CallTime, Flip, NodwickMove, Pass
from engines.nodwick.position import SAND, Glass, Position, later
from engines.nodwick.rules import offers
from engines.nodwick.rules.drawing import draw

FLIP_WINDOW = 8.0
PATIENCE = 10.0
"""How long an empty glass may stand before Time is called for the table."""

PASSED, FLIPPED, TIMED = USES = ("hourglass: pass", "hourglass: flip", "hourglass: Time")
LAST_SAND = "The last sand is running: only trades and heals are left."


def window_ends(glass: Glass) -> float:
    """The last moment of the flip window."""
    return later(glass.received, FLIP_WINDOW)


def window_shut(glass: Glass) -> float:
    """The first moment after the flip window."""
    return later(glass.received, FLIP_WINDOW + 0.001)


def time_callable_at(glass: Glass) -> float:
    return max(glass.empty_at, window_shut(glass))


def overdue_at(glass: Glass) -> float:
    return later(max(glass.empty_at, window_ends(glass)), PATIENCE)


def moves(state: Position, seat: int) -> list[NodwickMove]:
    if state.ends_at is not None:
        return []
    glass = state.glass
    found: list[NodwickMove] = []
    if glass.holder == seat:
        found.append(Pass(glass.receipt))
        if glass.may_flip:
            found.append(Flip(glass.receipt))
    if state.clock >= glass.empty_at and state.clock >= window_shut(glass):
        found.append(CallTime(glass.receipt))
    return found


def why_not_pass(state: Position, seat: int, move: Pass | Flip) -> str | None:
    if reason := _why_not_touch_glass(state, move.receipt):
        return reason
    return None if state.glass.holder == seat else f"{who(state.glass.holder)} has the hourglass."


def why_not_flip(state: Position, seat: int, move: Flip) -> str | None:
    if reason := why_not_pass(state, seat, move):
        return reason
    return None if state.glass.may_flip else f"You may flip only once, within {FLIP_WINDOW:.0f} seconds of receipt."


def why_not_call_time(state: Position, seat: int, move: CallTime) -> str | None:
    if reason := _why_not_touch_glass(state, move.receipt):
        return reason
    glass = state.glass
    if state.clock < glass.empty_at:
        return f"Too early: the glass has {count(ceil(glass.sand(state.clock)), 'second')} of sand left."
    if state.clock < window_shut(glass):
        return f"Too early: {who(glass.holder)} has {FLIP_WINDOW:.0f} seconds from receiving the glass to flip it."
    return None


def _why_not_touch_glass(state: Position, receipt: int) -> str | None:
    glass = state.glass
    if state.ends_at is not None:
        return LAST_SAND
    if receipt == glass.receipt:
        return None
    first = f"{who(glass.caller)} called Time first" if glass.caller is not None else "The hourglass has moved on"
    return f"{first}: {who(glass.holder)} has the glass now."


def pass_on(state: Position, seat: int, move: Pass, log: Log) -> None:
    _hand_over(state, state.glass.empty_at, None)
    log.append(Event(f"{who(seat)} passes the hourglass to {who(state.glass.holder)}.", uses=(PASSED,)))
    _draw_one(state, seat, log)


def flip(state: Position, seat: int, move: Flip, log: Log) -> None:
    """What had run out is now left to run."""
    sand = SAND - state.glass.sand(state.clock)
    state.glass = replace(state.glass, empty_at=later(state.clock, sand), may_flip=False)
    log.append(Event(f"{who(seat)} flips the hourglass, which leaves {count(round(sand), 'second')}.", uses=(FLIPPED,)))


def call_time(state: Position, seat: int | None, move: CallTime | None, log: Log) -> None:
    """With no seat, Time is called for the table, since nobody has called it."""
    caught = state.glass.holder
    _hand_over(state, later(state.clock, SAND), seat)
    call = "Time is called" if seat is None else f"{who(seat)} calls Time"
    penalty = "whom Piffany forgives" if state.lenient else "who draws nothing"
    text = f"{call} on {who(caught)}, {penalty}. The glass is turned and goes to {who(state.glass.holder)}."
    log.append(Event(text, uses=(TIMED,), brief=f"Time on {who(caught)}", by=TABLE if seat is None else seat))
    if state.lenient:
        _draw_one(state, caught, log)
    else:
        log.append(Event("", (caught,), brief="Your sand ran out: no card for you", by=TABLE))


def call_overdue(state: Position, log: Log) -> None:
    call_time(state, None, None, log)


def shut_window(state: Position, log: Log) -> None:
    state.glass = replace(state.glass, may_flip=False)
    log.append(Event("", (state.glass.holder,)))


def _hand_over(state: Position, empty_at: float, caller: int | None) -> None:
    left = state.clockwise(state.glass.holder)[1]
    state.glass = Glass(left, empty_at, state.clock, state.glass.receipt + 1, True, caller)


def _draw_one(state: Position, seat: int, log: Log) -> None:
    offers.keep_quotes(state, seat)
    draw(state, seat, 1, log)
    offers.follow_hand(state, seat, log)


ACTIONS: Actions = {
    Pass: Action(pass_on, why_not_pass),
    Flip: Action(flip, why_not_flip),
    CallTime: Action(call_time, why_not_call_time),
}
