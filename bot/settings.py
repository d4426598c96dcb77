"""A host's settings: from the environment, or else from `.env` in the current folder."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from rapidfuzz import fuzz

from bot.env_file import SettingsError as SettingsError
from bot.env_file import Written, read_env_file
from bot.policies import Policies

LOG_LEVELS = ("debug", "info", "warning", "error")
NAMES = (
    "DISCORD_TOKEN",
    "TABLEKEEPER_DATABASE",
    "TABLEKEEPER_DRAWING_PROCESSES",
    "TABLEKEEPER_HEALTH_HOST",
    "TABLEKEEPER_HEALTH_PORT",
    "TABLEKEEPER_LOG_LEVEL",
    "TABLEKEEPER_PRIVACY_URL",
    "TABLEKEEPER_TERMS_URL",
)
_DATABASE = "TABLEKEEPER_DATABASE"
_MOST_DRAWERS = 16
_ENOUGH_DRAWERS = 3
"""They draw all that one event loop can ask for, so more would only take memory."""
_MISNAMED = (".env.txt", "env.txt", "env", ".env.example")
"""What a `.env` is called when an editor adds an ending, or when the template was edited in place."""


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: Path
    drawing_processes: int
    health_host: str
    health_port: int | None
    log_level: str
    policies: Policies
    unknown: tuple[str, ...]
    """Names in `.env` that look like ours but are not, and so are probably misspelt."""


def load_settings(file: Path = Path(".env")) -> Settings:
    """A setting that is empty counts as not set."""
    written = read_env_file(file, NAMES)
    given = {name: Written(os.environ.get(name, "").strip(), "The environment") for name in NAMES}
    given |= {name: written[name] for name in NAMES if not given[name].value and name in written}
    unknown = [name for name in written if name.upper().startswith(("TABLEKEEPER", "DISCORD")) and name not in NAMES]
    _refuse_stray_settings(file, [name for name in ("DISCORD_TOKEN", _DATABASE) if not given[name].value])
    for name, (_, where) in written.items() if not given[_DATABASE].value else ():
        if name not in NAMES and fuzz.ratio(name.upper(), _DATABASE) >= 80:
            raise SettingsError(f"{where}: there is no setting {name}. Did you mean {_DATABASE}?")
    return Settings(
        token=given["DISCORD_TOKEN"].value.strip("\"'").removeprefix("Bot ").strip(),
        database=_database(given[_DATABASE]),
        drawing_processes=_drawing_processes(given["TABLEKEEPER_DRAWING_PROCESSES"]),
        health_host=given["TABLEKEEPER_HEALTH_HOST"].value or "127.0.0.1",
        health_port=_port(given["TABLEKEEPER_HEALTH_PORT"]),
        log_level=_log_level(given["TABLEKEEPER_LOG_LEVEL"]),
        policies=Policies(
            *(_address(name, given[name]) for name in ("TABLEKEEPER_PRIVACY_URL", "TABLEKEEPER_TERMS_URL"))
        ),
        unknown=tuple(unknown),
    )


def _refuse_stray_settings(file: Path, unset: list[str]) -> None:
    for other in map(file.with_name, _MISNAMED):
        stray = read_env_file(other, unset) if unset else {}
        for name in unset:
            if name in stray and stray[name].value:
                raise SettingsError(f"{name} is set in {other}, but only {file} is read. Move it there.")


def _database(given: Written) -> Path:
    text, refused = given.value or "tablekeeper.db", f"{given.where}: {_DATABASE}"
    if variable := re.search(r"(?<![^\\/])(\$\w+|%\w+%)", text):
        raise SettingsError(f"{refused} holds {variable[0]}, which is not filled in. Write the path out, or use ~.")
    if re.search("^[\"']|[\"']$|# ", text):
        raise SettingsError(f"{refused} is {text!r}. Write only the path, with no quotes and no comment.")
    try:
        path = Path(text).expanduser()
    except RuntimeError:
        raise SettingsError(f"{refused} is {text!r}, but there is no such home folder.") from None
    if path.is_dir() or text.endswith(("/", os.sep)):
        raise SettingsError(f"{refused} is a folder. Name a file, such as {path / 'tablekeeper.db'}.")
    return path


def _drawing_processes(given: Written) -> int:
    """By default, one for each core that this process may use, besides the event loop's."""
    text, where = given
    if not text:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        return min(cores - 1, _ENOUGH_DRAWERS)
    if not (text.isdecimal() and len(text) <= 2 and int(text) <= _MOST_DRAWERS):
        raise SettingsError(
            f"{where}: TABLEKEEPER_DRAWING_PROCESSES is {text!r}. Set a number from 0 to {_MOST_DRAWERS}, or none."
        )
    return int(text)


def _port(given: Written) -> int | None:
    text, where = given
    if text and not (text.isdecimal() and len(text) <= 5 and 1 <= int(text) <= 65535):
        raise SettingsError(f"{where}: TABLEKEEPER_HEALTH_PORT is {text!r}. Set a port from 1 to 65535, or none.")
    return int(text) if text else None


def _log_level(given: Written) -> str:
    if (text := given.value.lower() or "info") not in LOG_LEVELS:
        raise SettingsError(f"{given.where}: TABLEKEEPER_LOG_LEVEL is {text!r}. Set one of: {', '.join(LOG_LEVELS)}.")
    return text


def _address(name: str, given: Written) -> str:
    if given.value and not re.fullmatch(r"https?://[^\s<>]{1,300}", given.value):
        raise SettingsError(f"{given.where}: {name} is {given.value!r}. Set a web address that starts with https://.")
    return given.value.replace("(", "%28").replace(")", "%29")  # A bracket would end the link in a message.
