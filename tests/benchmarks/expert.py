"""Expert against hard, on seeds that training and tuning never use: games won, CPU time, and how true its chances are.

python -m tests.benchmarks.expert [GAME] [--players N] [--games N] [--keep FOLDER]

It also prints how often the expert played each role, such as a House, and how it fared with it.
With --experts-only every seat is an expert, which shows the roles' balance.
"""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, stdev

import msgspec

from engines import GAMES
from engines.computer.calibration import calibration, calibration_text
from engines.computer.players import Level
from engines.computer.report import Share, summarise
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


def kept_name(plan):
    table = "" if Level.HARD in plan.entries else "-experts"
    effort = "" if plan.effort == 1 else f"-effort-{plan.effort}"
    return f"{plan.game}-{len(plan.entries)}-{plan.seed}{table}{effort}.jsonl"


def lead(outcome, seat):
    scores = list(outcome.scores)
    return scores.pop(seat) - fmean(scores)


def share_text(won):
    return f"{won.rate:.1%} ({won.low:.0%}–{won.high:.0%})"


def leads_text(leads):
    error = f" ± {stdev(leads) / len(leads) ** 0.5:.1f}" if len(leads) > 1 else ""
    return f"{fmean(leads):+.1f}{error}"


def row(plan, records):
    report = summarise(plan, records)
    won, seconds = report.by_entry[0], report.expert_seconds
    leads = [lead(record.outcome, plan.seat_of(0, record.number)) for record in records if record.outcome]
    return (
        f"| {GAMES[plan.game].title} | {len(plan.entries)} | {won.games} | {share_text(won)} "
        f"| {leads_text(leads)} | {seconds.mean:.2f} / {seconds.most:.2f} |"
    )


def role_rows(plan, records):
    """Of the experts' seats in the finished games."""
    finished = [record for record in records if record.outcome and record.roles]
    played = defaultdict(list)
    for record in finished:
        for entry, level in enumerate(plan.entries):
            if level is Level.EXPERT:
                seat = plan.seat_of(entry, record.number)
                played[record.roles[seat]].append((record.outcome.share(seat), lead(record.outcome, seat)))
    for role, games in sorted(played.items()):
        wins, leads = zip(*games, strict=True)
        yield (
            f"| {GAMES[plan.game].title} | {len(plan.entries)} | {role} "
            f"| {len(games)} ({len(games) / len(finished):.0%}) "
            f"| {share_text(Share.of(role, sum(wins), len(wins)))} | {leads_text(leads)} |"
        )


def heading(*columns):
    return f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=list(GAMES))
    parser.add_argument("--players", type=int, help="(default: 2 and 4)")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep each result there, and reuse those")
    parser.add_argument("--experts-only", action="store_true", help="an expert in every seat, for balance")
    parser.add_argument("--effort", type=float, default=1.0, help="the share of its budget that each player gets")
    arguments = parser.parse_args()
    if arguments.keep:
        arguments.keep.mkdir(parents=True, exist_ok=True)
    rival, first = (Level.EXPERT, "First expert") if arguments.experts_only else (Level.HARD, "Expert")
    columns = "Game", "Players", "Games", f"{first} won (95%)", "Its lead, ± one standard error"
    print(heading(*columns, "CPU s a turn, mean / most"))
    roles, tables = [], []
    for key in [arguments.game] if arguments.game else GAMES:
        played = []
        for players in [arguments.players] if arguments.players else [n for n in (2, 4) if n in GAMES[key].players]:
            entries = (Level.EXPERT, *[rival] * (players - 1))
            plan = Plan(game=key, entries=entries, games=arguments.games, seed=arguments.seed, effort=arguments.effort)
            file = arguments.keep / kept_name(plan) if arguments.keep else None
            found = list(results(plan, arguments.jobs, file))
            records = [result.record for result in found]
            print(row(plan, records), flush=True)
            roles += role_rows(plan, records)
            played += [(result.chances, result.record.outcome) for result in found if result.record.outcome]
        tables.append(f"\n{GAMES[key].title}\n{calibration_text(calibration(played))}")
    if roles:
        columns = "Game", "Players", "Role", "Games in which an expert had it", "Won (95%)", "Lead"
        print("", heading(*columns), *roles, sep="\n")
    print(*tables, sep="\n")


if __name__ == "__main__":
    main()
