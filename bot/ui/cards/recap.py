"""Log entries as lines of text: in full, or as one short line for each seat."""

from collections import Counter
from collections.abc import Sequence

from bot.store.records import Entry, Kind
from bot.tables.snapshot import Snapshot
from bot.ui.text import Formatter, clip, escape, size, small
from engines.core import TABLE, capitalized, count, who

_LINE = 44
"""The characters of small print that fit a phone's line."""
_NAME = 10


def recap_text(
    formatter: Formatter, entries: Sequence[Entry], most: int, room: int, log: str = "the Log, under More"
) -> str:
    """The last entries that fit, in small print."""
    told = [entry for entry in entries if entry.text]
    lines: list[str] = []
    for entry in reversed(told[-most:]):
        line = f"-# {log_line(formatter, entry)}"
        if (room := room - size(line) - 1) < 60:
            break
        lines.insert(0, line)
    if lines and (earlier := len(told) - len(lines)):
        lines.insert(0, small(f"{count(earlier, 'earlier event')} in {log}"))
    return "\n".join(lines)


def log_line(formatter: Formatter, entry: Entry) -> str:
    return formatter.at(entry.number).say(f"*{entry.text}*" if entry.kind is Kind.NOTE else entry.text)


def since_last_move(snapshot: Snapshot, seat: int) -> list[Entry]:
    own = snapshot.table.seats[seat]
    return snapshot.visible(seat, max(own.seen, own.moved_after))


def latest_turns(snapshot: Snapshot, turns: int) -> list[Entry]:
    """What spectators saw of the last turns in which something happened."""
    events = [entry for entry in snapshot.visible(None) if entry.kind is Kind.EVENT]
    kept = list(dict.fromkeys(entry.turn for entry in events if entry.text))[-turns:]
    return [entry for entry in events if entry.turn in kept]


def brief_recap(snapshot: Snapshot, formatter: Formatter, entries: Sequence[Entry], reader: int | None) -> str:
    """A line for each seat but the reader's, and one for what nobody did."""
    by_seat: dict[int, list[Entry]] = {}
    for entry in entries:
        if entry.brief or (entry.kind is Kind.EVENT and entry.text):
            seat = next(each for each in (entry.by, entry.actor, TABLE) if each is not None)
            by_seat.setdefault(seat, []).append(entry)
    by_seat = {seat: told for seat, told in by_seat.items() if seat != reader}
    if not any(entry.brief for entry in snapshot.recent):
        # A game that writes no briefs, or a log from before it did.
        return small("\n".join(log_line(formatter, told[-1]) for told in by_seat.values()))
    lines = (_line(formatter.at(told[-1].number), seat, told, reader) for seat, told in by_seat.items())
    return small("\n".join(lines))


def _line(formatter: Formatter, seat: int, entries: Sequence[Entry], reader: int | None) -> str:
    times = Counter(entry.brief for entry in entries if entry.brief)
    if not times:
        return ""
    name = "" if seat == TABLE else clip(formatter.names[seat], _NAME)
    weights = {entry.brief: entry.weight for entry in entries}
    personal = {brief for brief in times if reader is not None and who(reader) in brief}
    texts = {brief: f"{brief} ×{number}" if number > 1 else brief for brief, number in times.items()}
    if reader is not None:
        texts = {
            brief: text.replace(f"{who(reader)}'s", "your").replace(who(reader), "you") for brief, text in texts.items()
        }
    room, kept = _LINE - len(name) - 2, set[str]()
    for brief in sorted(times, key=lambda brief: (brief in personal, weights[brief]))[::-1]:
        width = len(formatter.label(texts[brief], _LINE)) + 3
        if not kept or brief in personal or width <= room:
            kept.add(brief)
            room -= width
    told = formatter.say(" · ".join(text for brief, text in texts.items() if brief in kept))
    return f"{formatter.mark(seat)}{escape(name)}: {told}" if name else capitalized(told)
