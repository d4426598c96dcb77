"""Each seat's chances over the game, and where they turned."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from engines import GAMES
from engines.computer.players import expert_of
from engines.core import BadSave, Box, Outcome, State
from engines.review.records import Graph, Reading, Turn, TurningPoint

MOST_TURNING_POINTS = 3
_LEAST_SWING = 10
_REAL_TIME_REACH = 2


def readings(key: str, box: Box[Any], turns: Sequence[Turn]) -> list[Reading]:
    """With all that is known afterwards. A turn whose save is damaged has none."""
    found = []
    for turn in turns:
        try:
            state = GAMES[key].load(turn.start, box)
        except BadSave:
            continue
        if state.outcome() is None:
            found.append(_reading(state, turn.number, expert_of(GAMES[key]).chances(state)))
    return found


def graph_of(key: str, found: Sequence[Reading], turns: Sequence[Turn], end: State, result: Outcome) -> Graph:
    last = _reading(end, turns[-1].number + 1, [result.share(seat) for seat in range(end.player_count)])
    # A game that was scored early, or won by the last one left, did not turn there.
    played_out = (outcome := end.outcome()) is not None and outcome.winners == result.winners
    points = _turning_points([*found, last] if played_out else found, turns, realtime=GAMES[key].realtime)
    return Graph((*found, last), points)


def _reading(state: State, turn: int, chances: Sequence[float]) -> Reading:
    return Reading(turn, round(state.clock), state.stage(), tuple(round(100 * chance) for chance in chances))


def _turning_points(found: Sequence[Reading], turns: Sequence[Turn], *, realtime: bool) -> tuple[TurningPoint, ...]:
    """The largest lasting rises. Each side is a mean over `reach` turns, so that whose turn it is makes no swing."""
    headlines, swings = {turn.number: turn.headlines for turn in turns}, []
    reach = _REAL_TIME_REACH if realtime else max((len(each.chances) for each in found), default=1)
    for index, reading in enumerate(found[:-1]):
        for seat, chance in enumerate(reading.chances):
            before = fmean(each.chances[seat] for each in found[max(0, index + 1 - reach) : index + 1])
            after = fmean(each.chances[seat] for each in found[index + 1 : index + 1 + reach])
            if after - before >= _LEAST_SWING and (at_once := found[index + 1].chances[seat] - chance) > 0:
                # The seat's own deed tells a rise best. In real time a rival's may have nothing to do with it.
                own = [each for each in headlines[reading.turn] if each[0] == seat]
                headline = next(iter(own or (() if realtime else headlines[reading.turn])), None)
                point = TurningPoint(index, seat, round(before), round(after), headline)
                swings.append((after - before + at_once / (1 if own else 2), point))
    kept: list[TurningPoint] = []
    apart = max(reach, len(found) // 10)
    for _, point in sorted(swings, key=lambda each: -each[0]):
        if all(abs(point.reading - other.reading) > apart for other in kept):
            kept.append(point)
    return tuple(sorted(kept[:MOST_TURNING_POINTS], key=lambda point: point.reading))
