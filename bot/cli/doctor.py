"""`tablekeeper doctor`: checks the settings, the games, the database and the token, and changes none of them."""

import argparse
import os
import shutil
import textwrap
import time
from collections.abc import Iterator
from enum import StrEnum
from itertools import chain
from pathlib import Path

from bot.cli.arguments import Subparsers
from bot.settings import NAMES, Settings, SettingsError, load_settings
from bot.store.backups import backups
from bot.store.inspection import inspect
from bot.store.schema import VERSION, DatabaseError
from engines import GAMES

LITTLE_SPACE = 100_000_000


class Verdict(StrEnum):
    OK = "ok"
    WARNING = "warning"
    PROBLEM = "problem"


Finding = tuple[Verdict, str]


def register(subparsers: Subparsers) -> None:
    summary = "check the settings, the games, the database and the token"
    description = f"{summary.capitalize()}. The bot may be running. The status is 1 if there is a problem."
    subparsers.add_parser("doctor", help=summary, description=description).set_defaults(handler=run)


def run(arguments: argparse.Namespace) -> int:
    status = 0
    for verdict, text in _findings():
        print(f"{verdict:8} {textwrap.indent(text, ' ' * 9).lstrip()}", flush=True)
        status |= verdict is Verdict.PROBLEM
    return status


def _findings() -> Iterator[Finding]:
    try:
        settings = load_settings()
    except SettingsError as error:
        return iter([(Verdict.PROBLEM, str(error))])
    return chain(
        _settings(settings), _games(), _database(settings.database), _folder(settings.database), _token(settings.token)
    )


def _settings(settings: Settings) -> Iterator[Finding]:
    health = f"on {settings.health_host}:{settings.health_port}" if settings.health_port else "off"
    yield Verdict.OK, f"Settings: logging at level {settings.log_level}, health endpoint {health}."
    for name in settings.unknown:
        yield Verdict.WARNING, f"{name} in .env is not a setting. The settings are {', '.join(NAMES)}."
    file = Path(".env")
    if os.name == "posix" and settings.token and file.is_file() and file.stat().st_mode & 0o004:
        yield Verdict.WARNING, "Other users of this machine can read .env. Run `chmod 600 .env`."


def _games() -> Iterator[Finding]:
    yield Verdict.OK, f"Games: {', '.join(GAMES)}."
    for skipped in GAMES.skipped:
        yield Verdict.WARNING, str(skipped)


def _database(database: Path) -> Iterator[Finding]:
    from bot.store.lock import DatabaseInUse, exclusive

    if not database.exists():
        yield Verdict.OK, f"Database: {database.resolve()} will be created on the first run."
        return
    try:
        contents = inspect(database)
        tables = ", ".join(f"{count} {status}" for status, count in contents.tables.items()) or "none"
        upgrade = f", to be upgraded to {VERSION} on the next run" if contents.version < VERSION else ""
        yield Verdict.OK, f"Database: {database.resolve()} is sound, in format {contents.version}{upgrade}."
        yield Verdict.OK, f"Tables: {tables}."
        with exclusive(database):
            pass
    except DatabaseInUse:
        yield Verdict.OK, "A Tablekeeper is running on this database."
    except DatabaseError as error:
        yield Verdict.PROBLEM, str(error)
    if made := backups(database):
        days = (time.time() - made[-1].stat().st_mtime) / 86400
        yield Verdict.OK if days < 2 else Verdict.WARNING, f"The latest backup is {days:.1f} days old: {made[-1]}"
    else:
        yield Verdict.WARNING, "There is no backup yet. The bot makes one a day, and `tablekeeper backup` one now."


def _folder(database: Path) -> Iterator[Finding]:
    folder = next(parent for parent in database.resolve().parents if parent.exists())
    if not (folder.is_dir() and all(os.access(path, os.W_OK) for path in (folder, database) if path.exists())):
        yield Verdict.PROBLEM, f"This user cannot write {database.resolve()}. Change TABLEKEEPER_DATABASE."
    elif (free := shutil.disk_usage(folder).free) < LITTLE_SPACE:
        yield Verdict.WARNING, f"Only {free / 1e6:.0f} MB are free in {folder}. On a full disk, moves are refused."


def _token(token: str) -> Iterator[Finding]:
    import asyncio

    from bot.hosting.account import LoginError, look_up
    from bot.hosting.logs import start_logging
    from bot.invite import invite_link

    start_logging("error", token)
    try:
        account = asyncio.run(look_up(token))
    except LoginError as error:
        yield Verdict.PROBLEM, str(error)
        return
    who = "Anyone can invite it, as Public Bot is on" if account.public else "Only its owner can invite it"
    yield Verdict.OK, f"The token is that of {account.name}. {who}:\n{invite_link(account.application_id)}"
    for obstacle in account.obstacles:
        yield Verdict.PROBLEM, obstacle
    logins = account.logins
    left = f"{logins.remaining} of today's {logins.allowed} logins are left."
    yield (Verdict.WARNING, f"{left} Is the bot restarting in a loop?") if logins.wait() else (Verdict.OK, left)
