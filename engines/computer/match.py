"""Plays a game between computer players."""

from collections.abc import Callable, Iterator, Sequence

import msgspec

from engines.computer.players import Level, advise
from engines.core import AnyGame, Event, Move, Rng, State, ensure

Choose = Callable[[int, Rng], Move | None]
"""A seat's move in the game as it stands."""


class Played(msgspec.Struct, frozen=True):
    """One move, or with neither seat nor move, what time alone caused."""

    seat: int | None
    move: Move | None
    events: list[Event]


def luck(state: State, seat: int) -> Rng:
    """Random numbers that depend on where the game stands, and not on the clicks that led there."""
    return Rng.seeded(state.rng.seed, "luck", seat, state.turn, state.serials[seat], round(state.clock))


def play(
    game: AnyGame, state: State, levels: Sequence[Level], rng: Rng | None, effort: float = 1.0
) -> Iterator[Played]:
    """Play `state` to its end, yielding after each move. With no `rng`, each decision has its `luck`."""
    return play_by(game, state, lambda seat, dice: advise(game, state, seat, levels[seat], dice, effort).move, rng)


def play_by(game: AnyGame, state: State, choose: Choose, rng: Rng | None) -> Iterator[Played]:
    return _in_real_time(game, state, choose, rng) if game.realtime else _in_turns(state, choose, rng)


def _in_turns(state: State, choose: Choose, rng: Rng | None) -> Iterator[Played]:
    while state.outcome() is None:
        waiting = state.waiting_for()
        ensure(waiting, "a game of turns waits for somebody until it ends")
        for seat in (*(seat for seat in state.may_act() if seat not in waiting), waiting[0]):
            if (move := choose(seat, rng or luck(state, seat))) is not None:
                yield Played(seat, move, state.apply(seat, move))
                break
        else:
            ensure(False, "the computer answers every required decision")


def _in_real_time(game: AnyGame, state: State, choose: Choose, rng: Rng | None) -> Iterator[Played]:
    now = 0.0
    due = [game.strategy.pause(None, rng or luck(state, seat)) for seat in range(state.player_count)]
    while state.outcome() is None:
        seat = due.index(min(due))
        events, now = state.advance(due[seat] - now), due[seat]
        if events:
            yield Played(None, None, events)
        dice = rng or luck(state, seat)
        move = choose(seat, dice) if seat in state.may_act() else None
        if move is not None:
            yield Played(seat, move, state.apply(seat, move))
        pause = game.strategy.pause(move, dice)
        ensure(pause > 0 or move is not None, "a computer that finds no move lets time pass")
        due[seat] += pause
