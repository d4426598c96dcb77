"""The trades that mattered to a seat in a real-time game."""

from collections.abc import Sequence
from typing import Any

from engines import GAMES
from engines.computer.players import expert_of
from engines.core import Box
from engines.review.records import Moment, Turn
from engines.review.retracing import retrace


def trades(key: str, box: Box[Any], turns: Sequence[Turn], seat: int) -> list[Moment]:
    """Each with what it did to the seat's chances. That is hindsight, so none is called a mistake."""
    game, expert, found = GAMES[key], expert_of(GAMES[key]), []
    for turn in turns:
        for index, step in enumerate(steps := retrace(game, box, turn, seat)):
            before, logged = step.before, step.logged
            if not logged.own or not (words := game.wording.trade(before, step.seat, step.move).get(seat)):
                continue
            after = before.copy()
            after.play(step.seat, step.move)
            points = expert.lead(after, seat) - expert.lead(before, seat)
            chance = expert.chances(after)[seat] - expert.chances(before)[seat]
            figures, within = (round(points, 1), round(chance, 3)), round(index / len(steps), 2)
            found.append(Moment(turn.number, logged.number, logged.stage, words, *figures, within=within))
    return found
