"""`tablekeeper selftest`: tries the bot's messages in a real channel."""

import argparse
from pathlib import Path

from bot.cli.arguments import Subparsers, at_least, channel_id
from bot.cli.errors import CommandError
from bot.settings import SettingsError, load_settings


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "selftest",
        help="try panels, threads, emojis, clicks and DMs in a real channel",
        description="Post, edit and remove sample panels in a channel, and ask for one click. It touches no game, and "
        "the bot may be running. The status is 1 if a check fails.",
    )
    parser.add_argument("--channel", metavar="ID", type=channel_id, required=True, help="the channel's id or link")
    parser.add_argument(
        "--wait", metavar="SECONDS", type=at_least(0), default=60, help="for the click; 0 asks for none (default: 60)"
    )
    parser.add_argument(
        "--report", metavar="FILE", type=Path, default=Path("selftest-report.txt"), help="(default: %(default)s)"
    )
    parser.set_defaults(handler=run)


def run(arguments: argparse.Namespace) -> int:
    import asyncio
    import logging

    from bot.hosting.signals import until_signalled
    from bot.selftest.checks import run_checks
    from bot.selftest.report import HEADING, Report

    try:
        token = load_settings().token
    except SettingsError as error:
        raise CommandError(str(error)) from error
    _claim(arguments.report, HEADING)
    report, finished = Report(token), False
    # The terminal is for the findings. At debug level discord.py would log whole messages.
    logging.basicConfig(level=logging.WARNING, handlers=[report], force=True)
    logging.getLogger("bot").setLevel(logging.DEBUG)

    async def work() -> None:
        nonlocal finished
        await run_checks(token, arguments.channel, min(arguments.wait, 86400), report)
        finished = True

    try:
        asyncio.run(until_signalled(work()))
    finally:
        arguments.report.write_text(report.text() + ("" if finished else "\nStopped before the end.\n"), "utf-8")
    outcome = report.summary if finished else "Stopped before the end"
    print(f"\n{outcome}. The report holds no secret: {arguments.report.resolve()}")
    return int(report.failed) if finished else 130


def _claim(file: Path, heading: str) -> None:
    """Fails before anything is posted if the report could not be written, or would replace some other file."""
    with file.open("a+b") as opened:
        opened.seek(0)
        if opened.read(len(heading)) not in (b"", heading.encode()):
            raise CommandError(f"{file} is not a self-test's report, so it stays as it is. Give another with --report.")
