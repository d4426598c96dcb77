"""`tablekeeper components`: export a game's component file, and check an edited one."""

import argparse
import sys
from pathlib import Path

import msgspec

from bot.cli.arguments import Subparsers, add_game, game_key, read_component_file
from bot.cli.errors import CommandError
from engines import GAMES
from engines.core import AnyGame, ComponentError, State, count
from engines.core.shaping import fold
from engines.core.toml_file import read_tables


def register(subparsers: Subparsers) -> None:
    summary = "export a game's cards and values, or check an edited file"
    parser = subparsers.add_parser("components", help=summary, description=f"{summary.capitalize()}.")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    exporting = actions.add_parser("export", help="write the commented file")
    add_game(exporting)
    exporting.add_argument("--out", metavar="FILE", type=Path, help="a new file (default: standard output)")
    exporting.set_defaults(handler=export)

    checking = actions.add_parser("check", help="validate a file, and play trial games with it")
    checking.add_argument("file", metavar="FILE", type=Path)
    checking.add_argument(
        "--game", type=game_key, choices=list(GAMES), help="default: the game that the file looks like"
    )
    checking.set_defaults(handler=check)


def export(arguments: argparse.Namespace) -> None:
    text = GAMES[arguments.game].component_file.read_text("utf-8")
    if arguments.out is None:
        sys.stdout.write(text)
        return
    try:
        with arguments.out.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError as error:
        raise CommandError(f"{arguments.out} exists, and may hold your changes. Choose another name.") from error
    print(f"Wrote {arguments.out}. Edit it, then run: tablekeeper components check {arguments.out}")


def check(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    from engines.computer.trial import trial_games

    data = read_component_file(arguments.file)
    try:
        game = GAMES[arguments.game] if arguments.game else _game_of(data)
        box = game.read_components(data)
        states = list(tqdm(trial_games(game, box), unit="game", leave=False, file=sys.stderr, disable=None))
    except ComponentError as error:
        raise CommandError(f"{arguments.file}: {error}") from error
    _draw(game, states[-1])
    origin = "the same as ours" if box == game.components else "different from ours"
    print(f"These {game.title} components passed {count(len(states), 'trial game')}. They are {origin} ({box.digest}).")


def _game_of(data: bytes) -> AnyGame:
    """The game whose schema has the most of the file's top-level keys."""
    keys = set(map(fold, read_tables(data)))

    def shared(game: AnyGame) -> int:
        return sum(fold(field.encode_name) in keys for field in msgspec.structs.fields(game.box_type.schema))

    best, second, *_ = sorted(GAMES.values(), key=shared, reverse=True)
    if shared(best) == shared(second):
        raise ComponentError("The file", "its keys do not show which game it is for", "Name the game with --game.")
    return best


def _draw(game: AnyGame, state: State) -> None:
    from render import PAINTERS
    from render.kit.picture import Scene

    painter, names = PAINTERS[game.key], ("Player",) * state.player_count
    table, seat = Scene(state.view(None), names), Scene(state.view(0), names)
    opening = painter.opening(seat.asked(game.wording.decision(state, 0)))
    for picture in (painter.table(table), painter.aid(table), opening):
        picture.draw()
