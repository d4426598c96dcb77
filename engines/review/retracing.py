"""Finds the positions inside a turn again, from its checkpoint and its logged moves.

The log holds neither Back, nor "stop for me", nor a move's time, nor a rewind's new seed, and a rule may have been
mended since. So a turn is checked against the next checkpoint, and what cannot be vouched for is left out.
"""

from collections.abc import Collection, Sequence
from itertools import chain, combinations, islice
from typing import Any

import msgspec

from engines import GAMES
from engines.core import AnyGame, BadSave, Box, Event, MalformedMove, Move, State
from engines.review.records import Logged, Turn

_MOST_REPAIRS = 150
_MOST_ALARMS = 4
"""That may ring unheard before a logged move or event."""


class Step(msgspec.Struct, frozen=True):
    logged: Logged
    seat: int
    move: Move
    before: State
    backs: int
    """How often the seat pressed Back just before."""
    events: list[Event]

    @property
    def reveals(self) -> bool:
        return any(event.reveals for event in self.events)

    @property
    def as_logged(self) -> bool:
        return _told(self.events) == self.logged.told


def retrace(game: AnyGame, box: Box[Any], turn: Turn, seat: int) -> list[Step]:
    """The turn's moves, each with a position that is true to what `seat` knew."""
    try:
        start, end = game.load(turn.start, box), game.load(turn.end, box)
    except BadSave:
        return []
    state, steps = _follow(game, start, turn.moves, ())
    if not game.realtime:
        state, steps = _with_dropped_drafts(game, start, turn.moves, state, steps)
    # An older save may lack something that views now show. Then the same luck and the same words vouch for a turn.
    if _looks_alike(game, state, end, seat) or (state.rng == end.rng and all(step.as_logged for step in steps)):
        return steps
    doubts = (index + 1 for index, step in enumerate(steps) if step.reveals or not step.as_logged)
    return steps[: next(doubts, len(steps))]


def broken_off(key: str, box: Box[Any], turns: Sequence[Turn], seat: int) -> int:
    """In how many turns a move that the review should look at cannot be retraced."""
    game, found = GAMES[key], 0
    for turn in turns:
        moves = (each for each in turn.moves if each.seat == seat or (game.realtime and each.seat is not None))
        if own := {logged.number for logged in moves if logged.own}:
            found += not own <= {step.logged.number for step in retrace(game, box, turn, seat)}
    return found


def action_start(state: State, seat: int) -> State:
    """A copy from before the seat began the draft or the long action that it is in."""
    state = state.copy()
    while state.can_go_back(seat):
        state.step_back(seat)
    return state


def position_at(game: AnyGame, box: Box[Any], turn: Turn, seat: int, entry: int) -> State | None:
    """Where the seat stood before a move of the log."""
    found = (step.before for step in retrace(game, box, turn, seat) if step.logged.number == entry)
    return next((action_start(state, seat) for state in found), None)


def _follow(game: AnyGame, start: State, moves: Sequence[Logged], dropped: Collection[int]) -> tuple[State, list[Step]]:
    """As far as the moves are legal. Back is pressed where a move needs it, and before those in `dropped`."""
    state, steps = start.copy(), list[Step]()
    for logged in moves:
        if (seat := logged.seat) is None:
            _wait_for_events(state, len(logged.told))
            continue
        try:
            move = game.parse_move(logged.key)
        except MalformedMove:
            break
        if (found := _where_legal(state, seat, move, back=logged.number in dropped)) is None:
            break
        before, backs = found
        state = before.copy()
        steps.append(Step(logged, seat, move, before, backs, state.apply(seat, move)))
    return state, steps


def _where_legal(state: State, seat: int, move: Move, *, back: bool) -> tuple[State, int] | None:
    for _ in range(_MOST_ALARMS):
        if not back and state.refusal(seat, move) is None:
            return state, 0
        trial, backs = state.copy(), 0
        while trial.can_go_back(seat):
            trial.go_back(seat)
            backs += 1
            if trial.refusal(seat, move) is None:
                return trial, backs
        if (wait := state.next_wake()) is None or _told((state := state.copy()).advance(wait)):
            break
    return None


def _wait_for_events(state: State, events: int) -> None:
    for _ in range(events + _MOST_ALARMS):
        if events <= 0 or (wait := state.next_wake()) is None:
            return
        events -= len(_told(state.advance(wait)))


def _told(events: Sequence[Event]) -> tuple[str, ...]:
    return tuple(event.text for event in events if event.text or event.marks or event.brief)


def _with_dropped_drafts(
    game: AnyGame, start: State, moves: Sequence[Logged], state: State, steps: list[Step]
) -> tuple[State, list[Step]]:
    """A draft that was emptied and filled in anew shows only in the words that reveal it."""
    dropped: tuple[int, ...] = ()
    while (doubt := _first_doubt(steps)) is not None:
        first, last, drafting = doubt
        for more in islice(chain(combinations(drafting, 1), combinations(drafting, 2)), _MOST_REPAIRS):
            other_state, other = _follow(game, start, moves, (*dropped, *more))
            if len(other) > last and ((left := _first_doubt(other)) is None or left[1] > last):
                dropped, state, steps = (*dropped, *more), other_state, other
                break
        else:
            return start, steps[:first]
    return state, steps


def _first_doubt(steps: Sequence[Step]) -> tuple[int, int, list[int]] | None:
    """The first and last step between a reveal and words that differ from the log's, and the moves made in a draft."""
    first, drafters, drafting = 0, set[int](), list[int]()
    for index, step in enumerate(steps):
        if step.seat in drafters and not step.backs:
            drafting.append(step.logged.number)
        if step.move.draft:
            drafters.add(step.seat)
        if drafting and not step.as_logged:
            return first, index, drafting
        if step.reveals:
            first, drafters, drafting = index + 1, set(), []
    return None


def _looks_alike(game: AnyGame, state: State, end: State, seat: int) -> bool:
    """In real time the clocks differ, so only the seat's own things are compared."""
    state, end = action_start(state, seat), action_start(end, seat)
    state.stops = end.stops
    if game.realtime:
        return game.wording.hand(state.view(seat)) == game.wording.hand(end.view(seat))
    return state.view(seat) == end.view(seat)
