"""Counts the clicks of a turn: `python -m tests.engines.nucleum.clicks`.

A button or a menu pick is one click, and each page that must be turned to reach it is one more. Rivals' matched actions
count toward the turn that caused them.
"""

from collections import Counter
from statistics import mean, median, quantiles

from bot.ui.layout import pages
from engines.computer.players import Level, advise
from engines.core import Rng
from engines.nucleum.game import GAME

GAMES = 10


def clicks_per_turn(players, seed):
    state, rng, clicks = GAME.start(players, seed), Rng.seeded(seed), Counter()
    while state.outcome() is None:
        (seat,) = state.waiting_for()
        move = advise(GAME, state, seat, Level.EASY, rng).move
        if state.round and not state.scoring:
            question = GAME.wording.decision(state, seat)
            for choice in question.route(move):
                shown = [[each for row in page for each in row.choices] for page in pages(question)]
                clicks[state.turn] += 1 + next(number for number, choices in enumerate(shown) if choice in choices)
                question = choice.then
        state.apply(seat, move)
    return list(clicks.values())


if __name__ == "__main__":
    turns = [clicks for players in GAME.players for seed in range(GAMES) for clicks in clicks_per_turn(players, seed)]
    print(f"{len(turns)} turns of {GAMES} games of easy at each player count")
    print(f"median {median(turns)}, mean {mean(turns):.1f}")
    print(f"90th percentile {quantiles(turns, n=10)[-1]}, most {max(turns)}")
