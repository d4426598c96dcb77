"""`tablekeeper restore`: put a backup in the database's place."""

import argparse
from pathlib import Path

from bot.cli.arguments import Subparsers
from bot.cli.errors import CommandError
from bot.settings import SettingsError, load_settings
from bot.store.backups import BackupError, restore, uncompressed
from bot.store.inspection import inspect
from bot.store.schema import DatabaseError


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "restore",
        help="put a backup in the database's place",
        description="Put a backup in the database's place. Stop the bot first. The database that was there is kept.",
    )
    parser.add_argument("file", metavar="FILE", type=Path, help="a backup; `tablekeeper backup --list` shows them")
    parser.set_defaults(handler=run)


def run(arguments: argparse.Namespace) -> None:
    from bot.store.lock import exclusive

    try:
        database = load_settings().database
        if arguments.file.resolve() == database.resolve():
            raise CommandError(f"{database} is the database itself. `tablekeeper backup --list` shows its backups.")
        with exclusive(database), uncompressed(arguments.file, database.parent) as plain:
            if inspect(arguments.file, plain).version == 0:
                raise CommandError(f"{arguments.file} is empty. `tablekeeper backup --list` shows the backups.")
            kept = restore(plain, database)
    except (SettingsError, BackupError, DatabaseError) as error:
        raise CommandError(f"Nothing was restored. {error}") from error
    print(f"Restored {database} from {arguments.file}.")
    if kept is not None:
        print(f"The database that was there is kept as {kept}.")
