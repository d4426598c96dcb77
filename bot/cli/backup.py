"""`tablekeeper backup`: a copy of the database, safe to take while the bot runs."""

import argparse
from pathlib import Path

from bot.cli.arguments import Subparsers
from bot.cli.errors import CommandError
from bot.settings import SettingsError, load_settings
from bot.store.backups import KEEP, BackupError, back_up, backups, copy


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "backup",
        help="copy the database, even while the bot runs",
        description="Copy the database, check the copy and print its path. The bot may be running.",
    )
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "file",
        metavar="FILE",
        type=Path,
        nargs="?",
        help="a new file, compressed if its name ends in .gz "
        f"(default: a compressed one in backups/ beside the database, where the last {KEEP['manual']} are kept)",
    )
    choice.add_argument("--list", action="store_true", help="list the copies in backups/, oldest first")
    parser.set_defaults(handler=run)


def run(arguments: argparse.Namespace) -> None:
    try:
        database = load_settings().database
        if arguments.list:
            for backup in backups(database):
                print(backup)
        elif not database.exists():
            raise CommandError(f"There is no database at {database}. Set TABLEKEEPER_DATABASE to the bot's own.")
        elif arguments.file is None:
            print(back_up(database, "manual"))
        elif arguments.file.exists():
            raise CommandError(f"{arguments.file} exists already. Name a new file.")
        else:
            copy(database, arguments.file)
            print(arguments.file)
    except (SettingsError, BackupError) as error:
        raise CommandError(str(error)) from error
