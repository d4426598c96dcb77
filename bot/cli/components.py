"""`tablekeeper components`: export a game's component file, and check an edited one."""

import argparse
import sys
from pathlib import Path

from bot.cli.arguments import Subparsers, add_components, add_game, game_key
from bot.cli.component_files import fault_lines, game_of, load_components, read_component_file, remarks, write_marked
from bot.cli.errors import CommandError
from engines import GAMES, workbook
from engines.core import AnyGame, ComponentError, State, count

_OTHER_SPREADSHEETS = (".csv", ".numbers", ".ods", ".xls", ".xlsb", ".xlsm")


def register(subparsers: Subparsers) -> None:
    summary = "export a game's cards and values, or check an edited file"
    parser = subparsers.add_parser("components", help=summary, description=f"{summary.capitalize()}.")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    exporting = actions.add_parser("export", help="write a workbook, or the commented TOML file")
    add_game(exporting)
    exporting.add_argument(
        "--out", metavar="FILE", type=Path, help="a new file; .xlsx makes a workbook (default: TOML to standard output)"
    )
    add_components(exporting)
    exporting.set_defaults(handler=export)

    checking = actions.add_parser("check", help="list a file's faults or its changes, and play trial games with it")
    checking.add_argument("file", metavar="FILE", type=Path)
    checking.add_argument(
        "--game", type=game_key, choices=list(GAMES), help="default: the game that the file looks like"
    )
    checking.set_defaults(handler=check)


def export(arguments: argparse.Namespace) -> None:
    game, out = GAMES[arguments.game], arguments.out
    suffix = out.suffix.lower() if out else ""
    if suffix in _OTHER_SPREADSHEETS:
        raise CommandError(
            f"A workbook is written as .xlsx, which every spreadsheet opens. Try {out.with_suffix('.xlsx')}."
        )
    if suffix == ".xlsx":
        data = workbook.write(game, load_components(game, arguments.components))
    elif arguments.components:
        raise CommandError("Only a workbook can be written from --components. Add --out FILE.xlsx.")
    elif out is None:
        sys.stdout.write(game.component_file.read_text("utf-8"))
        return
    else:
        data = game.component_file.read_bytes()
    try:
        with out.open("xb") as file:
            file.write(data)
    except FileExistsError as error:
        raise CommandError(f"{out} exists, and may hold your changes. Choose another name.") from error
    print(f"Wrote {out}. Edit it, then run: tablekeeper components check {out}")


def check(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    from engines.computer.trial import trial_games

    data = read_component_file(arguments.file)
    try:
        game = GAMES[arguments.game] if arguments.game else game_of(data)
        reading = workbook.read(data, game.components, game.shipped())
        for line in remarks(reading):
            print(line)
        if (box := reading.box) is None:
            raise CommandError(
                fault_lines(arguments.file, reading.faults) + write_marked(game, reading, arguments.file)
            )
        states = list(tqdm(trial_games(game, box), unit="game", leave=False, file=sys.stderr, disable=None))
    except ComponentError as error:
        raise CommandError(f"{arguments.file}: {error}") from error
    _draw(game, states[-1])
    for change in workbook.changes(game.components, box):
        print(change)
    origin = "the same as ours" if box == game.components else "different from ours"
    print(f"These {game.title} components passed {count(len(states), 'trial game')}. They are {origin} ({box.digest}).")
    if (tally := workbook.tally(box)).total:
        shares = f"{tally.published} published, {tally.owner} from your box, {tally.house} ours"
        print(f"Of {count(tally.total, 'entry', 'entries')}: {shares}.")


def _draw(game: AnyGame, state: State) -> None:
    from render import PAINTERS
    from render.kit.picture import Scene

    painter, names = PAINTERS[game.key], ("Player",) * state.player_count
    table, seat = Scene(state.view(None), names), Scene(state.view(0), names)
    opening = painter.opening(seat.asked(game.wording.decision(state, 0)))
    for picture in (painter.table(table), painter.aid(table), opening):
        picture.draw()
