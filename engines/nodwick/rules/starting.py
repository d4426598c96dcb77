"""Getting ready: play begins when everyone has looked at their cards, or after a countdown."""

from engines.core import Event, who
from engines.core.rules import Action, Actions, Log
from engines.nodwick.moves import Ready
from engines.nodwick.position import SAND, Glass, Position, later

COUNTDOWN = 45.0
NOT_YET = "Play has not begun. It begins when everyone is ready, or when the countdown ends."


def why_not_ready(state: Position, seat: int, move: Ready) -> str | None:
    if seat in state.unready:
        return None
    return "You are ready already." if state.unready else "Play has begun."


def ready(state: Position, seat: int, move: Ready, log: Log) -> None:
    state.unready = tuple(other for other in state.unready if other != seat)
    log.append(Event(f"{who(seat)} is ready."))
    if not state.unready:
        begin(state, log)


def begin(state: Position, log: Log) -> None:
    state.unready = ()
    state.starts_at = state.last_heal = state.clock
    state.glass = Glass(state.glass.holder, later(state.clock, SAND), state.clock)
    log.append(Event(f"⏳ {who(state.glass.holder)} turns the hourglass over. Go!"))


ACTIONS: Actions = {
    Ready: Action(ready, why_not_ready),
}
