"""Timing and tables for the engine and drawing benchmarks."""

import argparse
import platform
from time import process_time

from engines import GAMES


def chosen_games(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--game", choices=list(GAMES), action="append", help="default: all")
    return [GAMES[key] for key in parser.parse_args().game or GAMES]


def cpu_seconds(function, *arguments):
    began = process_time()
    function(*arguments)
    return process_time() - began


def verdict(is_met):
    return "met" if is_met else "**missed**"


def print_table(title, header, rows, *, timed=True):
    machine = f" (CPU time; Python {platform.python_version()}, {platform.machine()})" * timed
    print(f"\n{title}{machine}\n")
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |")
