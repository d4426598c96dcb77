"""The `tablekeeper` command.

Each subcommand is a module whose `register(subparsers)` adds a parser and sets its `handler`. A handler takes the
arguments, imports what is slow to import, and returns an exit status or None, or raises `CommandError`.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module, metadata

from bot.cli.errors import CommandError

COMMANDS = (
    "run",
    "demo",
    "doctor",
    "selftest",
    "backup",
    "restore",
    "simulate",
    "render",
    "rules",
    "components",
    "conformance",
)
TRACEBACK = "TABLEKEEPER_TRACEBACK"


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tablekeeper", description="A Discord bot that hosts board games. With no command, it runs the bot."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {_version()}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        import_module(f"{__name__}.{name}").register(subparsers)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    # Windows would otherwise write a redirected stream in a code page that has no arrows or emoji.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = build_parser().parse_args(list(sys.argv[1:] if argv is None else argv) or ["run"])
    try:
        status: int | None = arguments.handler(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit would complain
        return 141
    except Exception as error:
        if os.environ.get(TRACEBACK):
            raise
        print(f"tablekeeper: {_explain(error)}", file=sys.stderr)
        return 1
    return status or 0


def _explain(error: Exception) -> str:
    if isinstance(error, CommandError):
        return str(error)
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    return f"{type(error).__name__}: {error}\nThis is a fault in Tablekeeper. Set {TRACEBACK}=1 to see where it is."


def _version() -> str:
    try:
        return metadata.version("tablekeeper")
    except metadata.PackageNotFoundError:
        return "(not installed)"
