"""Reads a `.env` that was written by hand, and refuses a line that would not mean what its writer meant."""

import io
import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from dotenv import dotenv_values
from dotenv.parser import Binding, parse_stream

from engines.core.decoding import UNREADABLE, decode


class SettingsError(Exception):
    """The message names the setting, and what it may be. It never repeats a line, which may hold the token."""


class Written(NamedTuple):
    value: str
    where: str
    """Such as "Line 3 of .env"."""


def read_env_file(file: Path, names: Collection[str]) -> dict[str, Written]:
    """Every name in the file. Only lines about `names` are checked, since other programs may share it."""
    if not file.is_file():
        return {}
    try:
        text = decode(file.read_bytes()).replace("\r\n", "\n").replace("\r", "\n")
    except OSError as error:
        raise SettingsError(f"{file} cannot be read: {error.strerror}.") from error
    ours = re.compile(rf"^[^\S\n]*(?:export +|set +|\$env:)?\W?({'|'.join(names)})\b", re.MULTILINE | re.IGNORECASE)
    lines: dict[str, Written] = {}
    for binding in parse_stream(io.StringIO(text)):
        source = binding.original.string
        blank_lines = source.count("\n", 0, len(source) - len(source.lstrip()))
        where = f"Line {binding.original.line + blank_lines} of {file}"
        about = [found[1].upper() for found in ours.finditer(source) if "#" not in found[0]]
        if about and (fault := _fault(binding, about, lines)):
            raise SettingsError(f"{where}: {fault}")
        if binding.key is not None:
            lines[binding.key] = Written(binding.value or "", where)
    expanded = dotenv_values(stream=io.StringIO(text))
    return {name: Written((expanded[name] or "").strip(), line.where) for name, line in lines.items()}


def _fault(binding: Binding, about: list[str], above: dict[str, Written]) -> str | None:
    name, value, source = about[0], binding.value or "", binding.original.string
    if "\n" in source.strip() or (binding.error and (source.count('"') % 2 or source.count("'") % 2)):
        return f"a quote is not closed on its line, which spoils {name}. Close it, or leave the quotes out."
    if binding.error or binding.key != name or binding.value is None:
        return f"write it as {name}=value, in capitals, with nothing before the name."
    if UNREADABLE in value:
        return f"{name} has a letter in an unknown encoding. Save the file again as UTF-8."
    if not value.strip() and name in above and above[name].value:
        return f"the empty {name}= overrides the value on {above[name].where.lower()}. Delete the empty line."
    if re.search("[\x00-\x1f]", value) or re.search(r"""=\s*["']\\\\[^\\]""", source):
        return f"inside quotes, a backslash in {name} changes the letter after it. Leave the quotes out."
    if re.search("^[“”„‘’«]|[“”‘’»]$", value):
        return f"{name} has curly quotes, as a word processor writes them. Leave the quotes out."
    for variable in re.findall(r"\$\{([^}:]*)\}", value):
        if variable not in os.environ and variable not in above:
            return f"{name} uses ${{{variable}}}, which is not set. Write the value out."
    return None
