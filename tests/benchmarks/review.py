"""Whether a review finds a planted blunder, how many marks the expert's own play gets, and what a review costs.

    python -m tests.benchmarks.review [GAME] [--players N] [--games N] [--blunders N]

A blunder is defined without the learned model and without the review. It is a turn of random moves that the hard
player's hand-made estimate puts at least 5% of the game's mean final score behind the expert's turn, after the easy
player has played on for two turns each: first in 4 resampled worlds, and then in 16 others. It takes the place of that
one turn in a game of the expert against hard players, and counts as found if that turn is among the seat's three
costliest. The games go through the player counts, and every other one has all the variants.
"""

import argparse
import asyncio
import pickle
import time
from statistics import fmean

from engines import GAMES
from engines.computer.players import Level, advise
from engines.computer.report import Share
from engines.core import Rng
from engines.nehemiah.computer.values import margin
from engines.nocturion.computer.hard import _expected_lead
from engines.nucleum.computer.hard import _lead
from engines.review import trials
from engines.review.reviewer import Reviewer
from tests.engines.review.recording import record, verdicts

SEED = 9000
"""Tune on other seeds."""
ESTIMATES = {"nehemiah": margin, "nocturion": _expected_lead, "nucleum": _lead}
BLUNDER = 0.05
MOST_ATTEMPTS = 400


class Timed:
    """Runs jobs, and notes the CPU time of each."""

    def __init__(self):
        self.seconds = []

    async def __call__(self, job, *args):
        began = time.process_time()
        found = pickle.loads(pickle.dumps(job(*pickle.loads(pickle.dumps(args)))))
        self.seconds.append(time.process_time() - began)
        return found


class Remembered:
    """Jobs are pure, so the turns that a blunder leaves alone need not be tried again. The verdicts are the same."""

    def __init__(self, game):
        self.game, self.known = game, {}

    async def __call__(self, job, *args):
        if job is trials.try_lines:
            return self.try_lines(*args)
        if job is trials.next_move:
            return self.once((self.name(args[1]), *args[2:]), job, *args)
        return job(*args)

    def name(self, played):
        return self.game.save(played.start), played.entries

    def once(self, name, job, *args):
        if name not in self.known:
            self.known[name] = job(*args)
        return self.known[name]

    def try_lines(self, key, played, lines, seed, tries, positions):
        name, worths, spent = self.name(played), [], 0
        for each in tries:
            world, index = divmod(each, len(lines))
            job = key, played, [lines[index]], seed, range(world, world + 1), positions
            [worth], cost = self.once((name, lines[index], seed, world), trials.try_lines, *job)
            worths.append(worth)
            if (spent := spent + cost) >= positions:
                break
        return worths, spent


def experts_game(game, players, expert, seed):
    state = game.start(players, seed, [option.key for option in game.options if seed % 2])

    def choose(seat, rng):
        return advise(game, state, seat, Level.EXPERT if seat == expert else Level.HARD, rng).move

    return list(record(game, state, choose, Rng.seeded(seed, "experts"))), state


def estimate(game, save, seat, worlds):
    start, found = game.load(save), []
    for number in worlds:
        state, rng = start.copy(), Rng.seeded("estimate", number)
        state.reseed(number)
        while state.turn < start.turn + 2 * state.player_count and (waiting := state.waiting_for()):
            state.play(waiting[0], game.strategy.easy(state.copy(), waiting[0], rng))
        found.append(ESTIMATES[game.key](state, seat))
    return fmean(found)


def blunders(game, turns, seat, points, rng):
    """Each takes the place of another turn."""
    own = [turn for turn in turns if turn.moves[0].seat == seat]
    for _ in range(MOST_ATTEMPTS):
        if not own:
            return
        turn = rng.choice(own)
        state = game.load(turn.start)

        def choose(mover, dice, state=state):
            if mover not in state.waiting_for():
                return None
            return advise(game, state, mover, Level.RANDOM if mover == seat else Level.EASY, dice).move

        planted = next(record(game, state, choose, rng, turn.moves[0].number))
        if planted.end != turn.end and all(
            estimate(game, turn.end, seat, worlds) - estimate(game, planted.end, seat, worlds) >= points
            for worlds in (range(4), range(4, 20))
        ):
            own.remove(turn)
            yield planted


def share(some, among):
    found = Share.of("", some, among)
    return f"{some} of {among}: {found.rate:.0%} ({found.low:.0%} to {found.high:.0%})"


def check(game, counts, seeds, most, show):
    found = planted = marks = judged = 0
    for seed in seeds:
        players = counts[seed % len(counts)]
        seat, run = seed // len(counts) % players, Remembered(game)
        turns, end = experts_game(game, players, seat, seed)
        own = verdicts(game, turns, seat, run=run)
        marks, judged = marks + len(own.costliest), judged + own.judged
        show("Its own:", *own.moments)
        points = BLUNDER * fmean(end.outcome().scores)
        for _, blunder in zip(range(most), blunders(game, turns, seat, points, Rng.seeded(seed)), strict=False):
            spoilt = [blunder if turn.number == blunder.number else turn for turn in turns]
            hits = [each for each in verdicts(game, spoilt, seat, run=run).costliest if each.turn == blunder.number]
            found, planted = found + bool(hits), planted + 1
            show(f"Turn {blunder.number}:", *hits or [each.key for each in blunder.moves])
    print(f"| {game.title} | {len(seeds)} | {share(found, planted)} | {share(marks, judged)} |", flush=True)


def cost(game, players, seed):
    """Of the graph and one seat's verdicts, in a game between easy players, which has the most to mark."""
    state, run = game.start(players, seed), Timed()
    turns = list(
        record(game, state, lambda seat, rng: advise(game, state, seat, Level.EASY, rng).move, Rng.seeded(seed))
    )
    asyncio.run(Reviewer(game.key, turns, state, run).graph(state.outcome()))
    found = verdicts(game, turns, 0, run=run)
    seconds = f"{sum(run.seconds):.1f} | {len(run.seconds)} | {max(run.seconds):.2f}"
    print(f"| {game.title} | {players} | {found.judged} | {seconds} |", flush=True)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", nargs="?", choices=list(GAMES))
    parser.add_argument("--players", type=int, help="default: each count in turn")
    parser.add_argument("--games", type=int, default=15)
    parser.add_argument("--blunders", type=int, default=5, help="in each game")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--only", choices=["blunders", "cost"])
    parser.add_argument("--show", action="store_true", help="print the marks")
    arguments = parser.parse_args()
    games = [GAMES[key] for key in ([arguments.game] if arguments.game else GAMES.built_in)]

    def show(*lines):
        if arguments.show:
            print(*lines, sep="\n    ")

    if arguments.only != "cost":
        print("| Game | Games | Blunders found | Marks on the expert's own decisions |\n" + "|---" * 4 + "|")
        seeds = range(arguments.seed, arguments.seed + arguments.games)
        for game in (each for each in games if not each.realtime):
            check(game, [arguments.players] if arguments.players else game.players, seeds, arguments.blunders, show)
    if arguments.only != "blunders":
        print("\n| Game | Players | Decisions or trades | CPU s | Jobs | Longest job, s |\n" + "|---" * 6 + "|")
        for game in games:
            show("", *cost(game, 4, arguments.seed).moments)


if __name__ == "__main__":
    main()
