"""Joins a turn's small steps into what a player would call one decision."""

from collections.abc import Sequence

import msgspec

from engines.core import Move, State
from engines.review.retracing import Step, action_start

Line = tuple[Move, ...]


class Played(msgspec.Struct, frozen=True):
    """What a seat did in one go: until it learned something, others could move, or its turn was over."""

    start: State
    seat: int
    line: Line
    entries: tuple[int, ...]
    """By move, the log entry at which `position_at` finds the start of its action."""


def own_decisions(steps: Sequence[Step], seat: int) -> list[Played]:
    """A move that nobody waited for is left out, since the other choice there is no move at all."""
    found: list[Played] = []
    begun: list[Move] = []
    goes_on = False
    for step in steps:
        if step.seat != seat or not step.logged.own:
            goes_on = goes_on and step.move.draft
            continue
        for _ in range(step.backs):
            begun = [] if begun and begun[-1].draft else begun[:-1]
        if step.move.draft or _only_narrows(step):
            begun.append(step.move)
            continue
        line, begun = (*begun, step.move), []
        start, entries = action_start(step.before, seat), (step.logged.number,) * len(line)
        if seat not in start.waiting_for() or not _leads_to(start, line[:-1], step):
            goes_on = False
            continue
        if goes_on and len(start.waiting_for()) == 1:
            last = found.pop()
            start, line, entries = last.start, last.line + line, last.entries + entries
        found.append(Played(start, seat, line, entries))
        goes_on = not step.reveals
    return [each for each in found if _has_choice(each)]


def _only_narrows(step: Step) -> bool:
    if step.events:
        return False
    after = step.before.copy()
    after.apply(step.seat, step.move)
    return after.can_go_back(step.seat)


def _leads_to(start: State, line: Line, step: Step) -> bool:
    state = start.copy()
    for move in line:
        if state.refusal(step.seat, move) is not None:
            return False
        state.play(step.seat, move)
    return state.refusal(step.seat, step.move) is None


def _has_choice(played: Played) -> bool:
    state = played.start.copy()
    for move in played.line:
        if len(state.moves(played.seat)) > 1:
            return True
        state.play(played.seat, move)
    return False
