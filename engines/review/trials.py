"""Tries lines of play in worlds that are resampled from the mover's view. Each function is one short job."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engines import GAMES
from engines.computer.players import Level, advise, expert_of
from engines.core import Box, Move, Rng, State
from engines.review.decisions import Line, Played, own_decisions
from engines.review.records import Turn
from engines.review.retracing import retrace

_CANDIDATES = 6
"""At each step."""
_LONGEST_LINE = 24


class Worth(NamedTuple):
    """Of a position, to the mover."""

    points: float
    chance: float


class Case(NamedTuple):
    """A decision, and other lines: each follows the played one for a while, and ends on another move."""

    turn: int
    played: Played
    others: tuple[Line, ...]
    obvious: bool
    """Each of its moves was the likeliest one."""


def world_for(key: str, played: Played, seed: str, number: int) -> tuple[State, Rng]:
    """A state that the mover could not tell from the real one, and the luck of looking ahead in it."""
    rng = Rng.seeded(seed, played.entries[0], number)
    world = expert_of(GAMES[key]).imagine(played.start, played.seat, rng)
    world.stops = ()
    return world, rng.fork()


def cases(key: str, box: Box[Any], turns: Sequence[Turn], seat: int) -> list[Case]:
    found = (
        _case(key, turn.number, played)
        for turn in turns
        if any(logged.own and logged.seat == seat for logged in turn.moves)
        for played in own_decisions(retrace(GAMES[key], box, turn, seat), seat)
    )
    return [case for case in found if case.others]


def _case(key: str, turn: int, played: Played) -> Case:
    state, _ = world_for(key, played, "candidates", 0)
    others, obvious, seat = list[Line](), True, played.seat
    for index, move in enumerate(played.line):
        if state.refusal(seat, move) is not None:
            break
        if not (index and played.line[index - 1].draft):
            likely = expert_of(GAMES[key]).candidates(state.copy(), seat)[:_CANDIDATES]
            others += [(*played.line[:index], each) for each in likely if each != move or move.draft]
            obvious = obvious and move in likely[:1]
        state.play(seat, move)
    return Case(turn, played, tuple(others), obvious)


def play_line(world: State, seat: int, line: Line) -> tuple[State, State]:
    """The positions before and after the line's last move. In a world where it breaks off, the last legal one."""
    before = after = world
    for move in line:
        if after.refusal(seat, move) is not None:
            break
        before, after = after, after.copy()
        after.play(seat, move)
    return before, after


def try_lines(
    key: str, played: Played, lines: Sequence[Line], seed: str, tries: range, positions: int
) -> tuple[list[Worth], int]:
    """Each line in world 0, then each in world 1, and so on: those of these `tries` that `positions` allow.

    Returns their worths, and the positions visited.
    """
    expert, seat, worths, spent = expert_of(GAMES[key]), played.seat, list[Worth](), 0
    for each in tries:
        number, index = divmod(each, len(lines))
        if not (index and worths):
            world, luck = world_for(key, played, seed, number)
        before, after = play_line(world, seat, lines[index])
        spent += len(lines[index]) + 2 + expert.look_ahead(before, after, seat, luck.copy())
        worths.append(Worth(expert.lead(after, seat), expert.chances(after)[seat]))
        if spent >= positions:
            break
    return worths, spent


def next_move(key: str, played: Played, line: Line, effort: float) -> Move | None:
    """How the expert goes on after these moves, or None where the decision is over."""
    state, rng = world_for(key, played, "expert", len(line))
    seat, turn = played.seat, state.turn
    for move in line:
        if state.refusal(seat, move) is not None or any(event.reveals for event in state.play(seat, move)):
            return None
    if state.turn != turn or seat not in state.waiting_for() or len(line) >= _LONGEST_LINE:
        return None
    if line and not line[-1].draft and len(state.waiting_for()) > 1:
        return None
    return advise(GAMES[key], state, seat, Level.EXPERT, rng, effort).move
