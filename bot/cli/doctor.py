"""`tablekeeper doctor`: checks all that the bot needs to start, and changes none of it."""

import argparse
import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from bot.cli.arguments import Subparsers, channel_id
from bot.hosting.findings import Finding, Verdict, as_line
from bot.settings import NAMES, Settings, SettingsError, load_settings
from bot.store.backups import backups
from bot.store.inspection import inspect
from bot.store.schema import VERSION, DatabaseError, require_sqlite
from engines import GAMES

LITTLE_SPACE = 100_000_000


def register(subparsers: Subparsers) -> None:
    summary = "check the settings, the games, the database, this machine and the application"
    description = f"{summary.capitalize()}. The bot may be running. The status is 1 if there is a problem."
    parser = subparsers.add_parser("doctor", help=summary, description=description)
    parser.add_argument("--channel", metavar="ID", type=channel_id, help="also check the bot's permissions there")
    parser.set_defaults(handler=run)


def run(arguments: argparse.Namespace) -> int:
    status = 0
    for finding in _findings(arguments.channel):
        print(as_line(finding, 8), flush=True)
        status |= finding[0] is Verdict.PROBLEM
    return status


def _findings(channel: int | None) -> Iterator[Finding]:
    import asyncio

    from bot.hosting.certificates import certificates
    from bot.hosting.logs import start_logging

    try:
        settings = load_settings()
    except SettingsError as error:
        yield Verdict.PROBLEM, str(error)
        return
    yield from chain(_settings(settings), _games(), _sqlite(), _database(settings.database), _folder(settings.database))
    yield certificates()
    start_logging("error", settings.token)
    yield from asyncio.run(_discord(settings.token, channel))


def _settings(settings: Settings) -> Iterator[Finding]:
    health = f"on {settings.health_host}:{settings.health_port}" if settings.health_port else "off"
    yield Verdict.OK, f"Settings: logging at level {settings.log_level}, health endpoint {health}."
    for name in settings.unknown:
        yield Verdict.WARNING, f"{name} in .env is not a setting. The settings are {', '.join(NAMES)}."
    if not settings.policies.privacy:
        yield (
            Verdict.WARNING,
            (
                "Discord asks every bot for a privacy policy. "
                "Fill in and publish docs/privacy-policy.md, and set TABLEKEEPER_PRIVACY_URL."
            ),
        )
    file = Path(".env")
    if os.name == "posix" and settings.token and file.is_file() and file.stat().st_mode & 0o004:
        yield Verdict.WARNING, "Other users of this machine can read .env. Run `chmod 600 .env`."


def _games() -> Iterator[Finding]:
    yield Verdict.OK, f"Games: {', '.join(GAMES)}."
    for skipped in GAMES.skipped:
        yield Verdict.WARNING, str(skipped)


def _sqlite() -> Iterator[Finding]:
    try:
        require_sqlite()
    except DatabaseError as error:
        yield Verdict.PROBLEM, str(error)
    else:
        yield Verdict.OK, f"SQLite: version {sqlite3.sqlite_version}."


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


async def _discord(token: str, channel: int | None) -> list[Finding]:
    from bot.discord_time import DiscordTime
    from bot.hosting.account import LoginError, logged_in, look_up
    from bot.hosting.channel import UnusableChannel, find_place
    from bot.hosting.checkup import account_findings
    from bot.invite import invite_link

    discord_time, found = DiscordTime(), list[Finding]()
    try:
        async with logged_in(token, http_trace=discord_time.trace) as client:
            account = await look_up(client)
            who = "Anyone can invite it, as Public Bot is on" if account.public else "Only its owner can invite it"
            link, logins = invite_link(account.application_id), account.logins
            found.append((Verdict.OK, f"The token is that of {account.name}. {who}:\n{link}"))
            found += account_findings(account, discord_time)
            left = f"{logins.remaining} of today's {logins.allowed} logins are left."
            looping = Verdict.WARNING, f"{left} Is the bot restarting in a loop?"
            found.append(looping if logins.wait() else (Verdict.OK, left))
            if channel is not None:
                found.append((await find_place(client, channel)).finding())
    except (LoginError, UnusableChannel) as error:
        found.append((Verdict.PROBLEM, str(error)))
    return found
