"""A host's settings: from the environment, or else from `.env` in the current folder."""

import io
import os
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values

from engines.core.decoding import UNREADABLE, decode

LOG_LEVELS = ("debug", "info", "warning", "error")
NAMES = (
    "DISCORD_TOKEN",
    "TABLEKEEPER_DATABASE",
    "TABLEKEEPER_HEALTH_HOST",
    "TABLEKEEPER_HEALTH_PORT",
    "TABLEKEEPER_LOG_LEVEL",
)


class SettingsError(Exception):
    """The message names the setting, and what it may be."""


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: Path
    health_host: str
    health_port: int | None
    log_level: str
    unknown: tuple[str, ...]
    """Names in `.env` that look like ours but are not, and so are probably misspelt."""


def load_settings(file: Path = Path(".env")) -> Settings:
    """A setting that is empty counts as not set."""
    written = _read(file)
    values = {name: os.environ.get(name, "").strip() or (written.get(name) or "").strip() for name in NAMES}
    return Settings(
        token=values["DISCORD_TOKEN"].strip("\"'").removeprefix("Bot ").strip(),
        database=_database(values["TABLEKEEPER_DATABASE"] or "tablekeeper.db"),
        health_host=values["TABLEKEEPER_HEALTH_HOST"] or "127.0.0.1",
        health_port=_port(values["TABLEKEEPER_HEALTH_PORT"]),
        log_level=_log_level(values["TABLEKEEPER_LOG_LEVEL"].lower() or "info"),
        unknown=tuple(
            name for name in written if name.upper().startswith(("TABLEKEEPER", "DISCORD")) and name not in NAMES
        ),
    )


def _read(file: Path) -> dict[str, str | None]:
    if not file.is_file():
        return {}
    try:
        written = dotenv_values(stream=io.StringIO(decode(file.read_bytes())))
    except OSError as error:
        raise SettingsError(f"{file} cannot be read: {error.strerror}.") from error
    for name, value in written.items():
        if UNREADABLE in f"{name}{value}":
            raise SettingsError(f"{name} in {file} has a letter in an unknown encoding. Save the file again as UTF-8.")
    return written


def _database(text: str) -> Path:
    try:
        path = Path(text).expanduser()
    except RuntimeError:
        raise SettingsError(f"TABLEKEEPER_DATABASE is {text!r}, but there is no such home folder.") from None
    if path.is_dir() or text.endswith(("/", os.sep)):
        raise SettingsError(f"TABLEKEEPER_DATABASE is a folder. Name a file, such as {path / 'tablekeeper.db'}.")
    return path


def _port(text: str) -> int | None:
    if text and not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise SettingsError(f"TABLEKEEPER_HEALTH_PORT is {text!r}. Set it to a port from 1 to 65535, or leave it out.")
    return int(text) if text else None


def _log_level(text: str) -> str:
    if text not in LOG_LEVELS:
        raise SettingsError(f"TABLEKEEPER_LOG_LEVEL is {text!r}. Set it to one of: {', '.join(LOG_LEVELS)}.")
    return text
