"""`tablekeeper simulate`: games between computer players, and what they show."""

import argparse
import math
import sys

import msgspec

from bot.cli.arguments import Subparsers, add_set_up, at_least, folded, start
from bot.cli.errors import CommandError
from engines import GAMES
from engines.computer.players import Level


def register(subparsers: Subparsers) -> None:
    summary = "play games between computer players, and report on strength and balance"
    parser = subparsers.add_parser("simulate", help=summary, description=f"{summary.capitalize()}.")
    add_set_up(parser)
    parser.add_argument(
        "--seats",
        metavar="LEVELS",
        type=_levels,
        help=f"one of {', '.join(Level)} per player, with commas; they rotate through the seats (default: all easy)",
    )
    parser.add_argument("--games", metavar="N", type=at_least(1), default=100, help="how many (default: 100)")
    parser.add_argument(
        "--first", metavar="N", type=at_least(0), default=0, help="the first game's number (default: 0)"
    )
    parser.add_argument("--check", action="store_true", help="check the invariants after every move")
    parser.add_argument("--jobs", metavar="N", type=at_least(1), default=1, help="processes to use (default: 1)")
    parser.add_argument("--effort", metavar="X", type=_effort, default=1.0, help="scales the search (default: 1)")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.set_defaults(handler=run)


def run(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    from bot.cli.report_text import report_text
    from engines.computer.report import summarise
    from engines.computer.simulation import GameFailed, Plan, simulate

    game = GAMES[arguments.game]
    entries = arguments.seats or (Level.EASY,) * min(4, game.players[-1])
    plan = Plan(
        game=game.key,
        entries=entries,
        games=arguments.games,
        seed=arguments.seed,
        first=arguments.first,
        options=tuple(sorted(set(arguments.option))),
        components=start(game, len(entries), arguments).box,
        check=arguments.check,
        effort=arguments.effort,
    )
    played = simulate(plan, arguments.jobs)
    try:
        records = list(tqdm(played, total=plan.games, unit="game", leave=False, file=sys.stderr, disable=None))
    except GameFailed as error:
        raise CommandError(str(error)) from error
    report = summarise(plan, records)
    print(msgspec.json.format(msgspec.json.encode(report)).decode() if arguments.json else report_text(game, report))


def _levels(text: str) -> tuple[Level, ...]:
    words = [folded(word) for word in text.split(",")]
    if unknown := [word for word in words if word not in list(Level)]:
        raise argparse.ArgumentTypeError(f"{unknown[0]!r} is no level; choose from {', '.join(Level)}")
    return tuple(map(Level, words))


def _effort(text: str) -> float:
    try:
        effort = float(text)
    except ValueError:
        effort = math.nan
    if not 0 < effort <= 1000:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0 and at most 1000")
    return effort
