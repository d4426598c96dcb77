"""Simulated games as a review reads them."""

import asyncio

from engines.computer.match import play_by
from engines.review.records import Logged, Turn
from engines.review.reviewer import Reviewer


def record(game, state, choose, rng, first_entry=1):
    """Plays `state` on, and yields each turn when it is over."""
    number, start, moves, stage = state.turn, game.save(state), [], state.stage()
    for entry, played in enumerate(play_by(game, state, choose, rng), first_entry):
        told = tuple(event.text for event in played.events if event.text or event.marks or event.brief)
        moves.append(Logged(entry, played.seat, played.move.key() if played.move else "", told, stage, True))
        stage = state.stage()
        if state.turn != number or state.outcome() is not None:
            yield Turn(number, start, end := game.save(state), tuple(moves))
            number, start, moves = state.turn, end, []


async def directly(job, *args):
    return job(*args)


def verdicts(game, turns, seat, effort=1.0, run=directly):
    reviewer = Reviewer(game.key, turns, game.load(turns[-1].end), run, effort)
    return asyncio.run(reviewer.verdicts(seat))
