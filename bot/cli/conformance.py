"""`tablekeeper conformance`: runs the tests that every game must pass."""

import argparse
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from bot.cli.arguments import Subparsers, add_game, at_least
from bot.cli.errors import CommandError


def register(subparsers: Subparsers) -> None:
    summary = "test that a game keeps the engines' contract"
    parser = subparsers.add_parser("conformance", help=summary, description=f"{summary.capitalize()}.")
    add_game(parser)
    parser.add_argument("--depth", metavar="N", type=at_least(1), default=1, help="play N times the games (default: 1)")
    parser.add_argument("--only", metavar="WORDS", default="", help="choose tests by name, as pytest's -k does")
    parser.add_argument(
        "--save", metavar="FILE", type=Path, help="a save that must still load; it is written if it does not exist"
    )
    parser.set_defaults(handler=run)


def run(arguments: argparse.Namespace) -> int:
    if not (find_spec("pytest") and find_spec("emoji")):
        raise CommandError("The suite needs pytest and emoji. Install them: pip install pytest emoji")
    settings = {
        "TABLEKEEPER_TEST_GAME": arguments.game,
        "TABLEKEEPER_TEST_DEPTH": str(arguments.depth),
        "TABLEKEEPER_TEST_SAVE": str(arguments.save or ""),
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    }
    # The author's own pytest settings and plugins have no say in the verdict.
    isolated = ["-c", os.devnull, "--rootdir", ".", "-p", "no:cacheprovider"]
    suite = ["--pyargs", "tablekeeper.conformance", "-q", "--tb=short", "-k", arguments.only]
    return int(subprocess.call([sys.executable, "-m", "pytest", *isolated, *suite], env=os.environ | settings) != 0)
