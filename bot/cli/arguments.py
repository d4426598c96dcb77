"""Arguments that several subcommands share."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from bot.cli.component_files import load_components
from bot.cli.errors import CommandError
from engines import GAMES
from engines.core import AnyGame, State

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def folded(text: str) -> str:
    return text.strip().lower()


def game_key(text: str) -> str:
    """Says why a game was skipped, where argparse would only call it an invalid choice."""
    key = folded(text)
    if key not in GAMES and (reasons := [str(each) for each in GAMES.skipped if folded(each.key) == key]):
        raise argparse.ArgumentTypeError(" ".join(reasons))
    return key


def at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.strip().isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of at least {least}")
        return int(text)

    return whole_number


def channel_id(text: str) -> int:
    """From an id, a mention or a link."""
    found = re.fullmatch(r"(?:<#|https://[\w.]+/channels/[^/]+/)?([0-9]{15,19})(?:>|/[0-9]*)?", text.strip())
    if found is None or int(found[1]) >= 2**63:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a channel's id or link. With Developer Mode on in Discord's settings, "
            "a channel's menu has Copy Channel ID"
        )
    return int(found[1])


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", type=game_key, choices=list(GAMES), help=", ".join(GAMES))


def add_components(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--components", metavar="FILE", type=Path, help="lay this workbook or TOML file over ours")


def add_set_up(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--seed", metavar="S", type=int, default=1, help="the same seed plays the same (default: 1)")
    parser.add_argument(
        "--option", metavar="KEY", type=folded, action="append", default=[], help="switch a variant on; may be repeated"
    )
    add_components(parser)


def start(game: AnyGame, players: int, arguments: argparse.Namespace) -> State:
    """The opening position that the arguments of `add_set_up` ask for."""
    box = load_components(game, arguments.components)
    try:
        state: State = game.start(players, arguments.seed, arguments.option, box)
    except ValueError as error:
        raise CommandError(str(error)) from error
    return state
