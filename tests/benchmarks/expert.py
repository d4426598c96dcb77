"""Expert against hard, on seeds that training and tuning never use: games won, CPU time, and how true its chances are.

python -m tests.benchmarks.expert [GAME] [--players N] [--games N] [--keep FOLDER]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, stdev

import msgspec

from engines import GAMES
from engines.computer.calibration import calibration, calibration_text
from engines.computer.players import Level
from engines.computer.report import summarise
from engines.computer.simulation import Plan, Record, play_game

SEED = 9000
"""Tune on other seeds."""


class Result(msgspec.Struct):
    record: Record
    chances: list[list[float]]


def match(plan, number):
    expert, chances = GAMES[plan.game].strategy.expert, []
    return Result(play_game(plan, number, lambda state: chances.append(expert.chances(state))), chances)


def results(plan, jobs, file):
    """With a file, a run that was stopped goes on from there."""
    lines = file.read_bytes().splitlines()[: plan.games] if file and file.exists() else []
    yield from (msgspec.json.decode(line, type=Result) for line in lines)
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        for result in pool.map(partial(match, plan), range(len(lines), plan.games)):
            if file:
                with file.open("ab") as kept:
                    kept.write(msgspec.json.encode(result) + b"\n")
            yield result


def lead(plan, record):
    scores = list(record.outcome.scores)
    return scores.pop(plan.seat_of(0, record.number)) - fmean(scores)


def row(plan, records):
    report = summarise(plan, records)
    won, seconds = report.by_entry[0], report.expert_seconds
    leads = [lead(plan, record) for record in records if record.outcome]
    return (
        f"| {GAMES[plan.game].title} | {len(plan.entries)} | {won.games} "
        f"| {won.rate:.1%} ({won.low:.0%}–{won.high:.0%}) "
        f"| {fmean(leads):+.1f} ± {stdev(leads) / len(leads) ** 0.5:.1f} | {seconds.mean:.2f} / {seconds.most:.2f} |"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=list(GAMES))
    parser.add_argument("--players", type=int, help="(default: 2 and 4)")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep each result there, and reuse those")
    arguments = parser.parse_args()
    if arguments.keep:
        arguments.keep.mkdir(parents=True, exist_ok=True)
    print("| Game | Players | Games | Expert won (95%) | Its lead, ± one standard error | CPU s a turn, mean / most |")
    print("|---" * 6 + "|")
    tables = []
    for key in [arguments.game] if arguments.game else GAMES:
        played = []
        for players in [arguments.players] if arguments.players else [n for n in (2, 4) if n in GAMES[key].players]:
            entries = (Level.EXPERT, *[Level.HARD] * (players - 1))
            plan = Plan(game=key, entries=entries, games=arguments.games, seed=arguments.seed)
            file = arguments.keep / f"{key}-{players}-{plan.seed}.jsonl" if arguments.keep else None
            found = list(results(plan, arguments.jobs, file))
            print(row(plan, [result.record for result in found]), flush=True)
            played += [(result.chances, result.record.outcome) for result in found if result.record.outcome]
        tables.append(f"\n{GAMES[key].title}\n{calibration_text(calibration(played))}")
    print(*tables, sep="\n")


if __name__ == "__main__":
    main()
