"""Log entries as lines of text."""

from collections.abc import Sequence

from bot.store.records import Entry, Kind
from bot.ui.text import Formatter, size, small
from engines.core import count


def recap_text(formatter: Formatter, entries: Sequence[Entry], most: int, room: int) -> str:
    """The last entries that fit, in small print."""
    told = [entry for entry in entries if entry.text]
    lines: list[str] = []
    for entry in reversed(told[-most:]):
        line = f"-# {log_line(formatter, entry)}"
        if (room := room - size(line) - 1) < 60:
            break
        lines.insert(0, line)
    if lines and (earlier := len(told) - len(lines)):
        lines.insert(0, small(f"{count(earlier, 'earlier event')} in the Log, under More"))
    return "\n".join(lines)


def log_line(formatter: Formatter, entry: Entry) -> str:
    return formatter.say(f"*{entry.text}*" if entry.kind is Kind.NOTE else entry.text)
