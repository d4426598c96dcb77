"""Which moves are offered, which action answers each, and what time does."""

from collections.abc import Callable, Sequence

from engines.core import Move
from engines.core.rules import Actions, Log
from engines.nodwick.moves import NodwickMove, Ready
from engines.nodwick.position import Draft, Position, later
from engines.nodwick.rules import drafting, ending, healing, hourglass, starting, trading

ACTIONS: Actions = {**starting.ACTIONS, **hourglass.ACTIONS, **healing.ACTIONS, **trading.ACTIONS, **drafting.ACTIONS}


def may_act(state: Position) -> Sequence[int]:
    if state.over or state.unready:
        return state.unready
    traders = [seat for seat, player in enumerate(state.players) if player.finished is None]
    if len(traders) == len(state.players):
        return traders
    busy = traders if len(traders) > 1 else ()
    return [seat for seat in range(len(state.players)) if seat in busy or moves(state, seat)]


def moves(state: Position, seat: int) -> Sequence[NodwickMove]:
    if state.over or state.unready:
        return (Ready(),) if seat in state.unready else ()
    player = state.players[seat]
    found = hourglass.moves(state, seat)
    found += healing.heals(state.box, player.hand, player.body)
    if isinstance(player.draft, Draft):
        return found + drafting.offer_moves(state, seat, player.draft)
    if player.draft is not None:
        return found + drafting.payment_moves(state, seat, player.draft)
    if state.ends_at is None:
        found += healing.discards(player.hand, player.pairs)
    if trading.why_not_trade(state, seat) is None:
        found += trading.moves(state, seat)
        found += drafting.asks(player.body)
    return found


def why_not_play(state: Position, seat: int, move: Move) -> str | None:
    if state.over:
        return "The game is over."
    if state.unready and not isinstance(move, Ready):
        return starting.NOT_YET
    if (action := ACTIONS.get(type(move))) is None:
        return "That is no move of Nodwick."
    assert action.why_not is not None
    return action.why_not(state, seat, move)


def play(state: Position, seat: int, move: Move, log: Log) -> None:
    ACTIONS[type(move)].play(state, seat, move, log)


def advance(state: Position, seconds: float, log: Log) -> None:
    until = later(state.clock, max(0.0, seconds))
    while not state.over:
        moment, happen = _next_alarm(state)
        if moment > until:
            state.clock = until
            break
        state.clock = moment
        happen(state, log)


def next_wake(state: Position) -> float | None:
    if state.over:
        return None
    moment, callable_at = _next_alarm(state)[0], hourglass.time_callable_at(state.glass)
    if not state.unready and state.ends_at is None and state.clock < callable_at:
        moment = min(moment, callable_at)
    return moment - state.clock


def _next_alarm(state: Position) -> tuple[float, Callable[[Position, Log], None]]:
    """The next moment at which time does something, and what it does."""
    if state.unready:
        return state.starts_at, starting.begin
    if state.ends_at is not None:
        return state.ends_at, ending.end
    glass, stalls_at = state.glass, state.stalls_at
    moment = hourglass.window_shut(glass) if glass.may_flip else hourglass.overdue_at(glass)
    if stalls_at <= moment:
        return stalls_at, ending.stall
    return moment, hourglass.shut_window if glass.may_flip else hourglass.call_overdue
