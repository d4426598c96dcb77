"""Users' text made harmless, and the engines' placeholders filled in."""

import re
import unicodedata
from collections.abc import Iterable
from copy import copy
from functools import lru_cache

from bot.tables.service_clock import ServiceClock
from bot.tables.snapshot import Snapshot
from bot.ui.emojis.symbols import finder_of
from bot.ui.names import look_alikes
from engines import GAMES
from engines.core import count
from engines.core.phrases import fill
from render.kit.theme import SEATS

SEAT_MARKS = tuple(style.emoji for style in SEATS)
NAME_LIMIT = 20
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]-]")
_LINKS_AND_PINGS = re.compile(r"@|:(?=\S)|\.(?=[^\s.])")
_SYMBOL_AND_WORD = re.compile("([\u2600-\u2bff\ufe0f\U0001f300-\U0001faff]) (?=[*\\w])")
"""The space after an emoji, which is made non-breaking so that the emoji stays with its word."""
_JOINERS = "\u200c\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
"""Letters and symbols that show nothing."""


def one_line(raw: str, limit: int) -> str:
    """Without control characters, direction overrides, or more than three accents on a letter."""
    kept, accents = [], 0
    for char in " ".join(raw.split()):
        category = unicodedata.category(char)
        accents = accents + 1 if category in ("Mn", "Me") else 0
        if accents <= 3 and (category not in ("Cc", "Cf", "Cs", "Co") or char in _JOINERS):
            kept.append(char)
    return clip("".join(kept).strip(), limit)


def escape(text: str) -> str:
    """Shown as it was typed: no Markdown, link, emoji code or mention."""
    text = _LINKS_AND_PINGS.sub(lambda found: found[0] + "\u200b", _MARKUP.sub(lambda found: "\\" + found[0], text))
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)
    return f"\u2068{text}\u2069" if right_to_left else text


def safe_reason(raw: str) -> str:
    """A moderator's words, safe to store in a log, where braces would be read as placeholders."""
    return escape(one_line(raw, 200)).replace("{", "{\u200b")


def size(text: str) -> int:
    """In UTF-16 units, the stricter way to count against Discord's limits."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, limit: int) -> str:
    if 2 * len(text) <= limit or size(text) <= limit:
        return text
    return (
        text.encode("utf-16-le", "replace")[: 2 * max(0, limit - 1)].decode("utf-16-le", "ignore").rstrip("\\ ") + "…"
    )


def timestamp(unix_time: float, style: str = "R") -> str:
    # The odd offset keeps float noise from flipping the second, which would redraw the message.
    return f"<t:{int(unix_time + 0.487)}:{style}>"


def channel_link(guild_id: int | None, channel_id: int | None) -> str:
    return f"https://discord.com/channels/{guild_id}/{channel_id}"


def paginate(lines: Iterable[str], limit: int) -> list[str]:
    pages = [""]
    for line in lines:
        line = clip(line, limit)
        if pages[-1] and size(pages[-1]) + size(line) >= limit:
            pages.append("")
        pages[-1] += line + "\n"
    return [page.strip() for page in pages]


def small(text: str) -> str:
    return "\n".join(f"-# {line}" for line in text.splitlines() if line)


def audit_line(user_id: int | None, role: str, action: str, at: float, reason: str) -> str:
    """An entry in the log of a server's moderators or of an event's organisers."""
    doer = f"<@{user_id}>" if user_id else f"A former {role}"
    return f"{doer} {action}.\n" + small(timestamp(at, "f") + (f" · {reason}" if reason else ""))


def game_title(key: str) -> str:
    return GAMES[key].title if key in GAMES else key


def ordinal(rank: int) -> str:
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(rank, f"{rank}th")


def plain_name(raw: str, index: int) -> str:
    name = one_line(raw, NAME_LIMIT).strip(f"{_JOINERS}{_BLANKS} ")
    visible = any(unicodedata.category(char) not in ("Mn", "Cf", "Zs") and char not in _BLANKS for char in name)
    return name if visible else f"Player {index + 1}"


@lru_cache(1024)
def _distinct_names(raw: tuple[str, ...]) -> tuple[str, ...]:
    """Names that look alike get their seat's number. If one then looks like a third, all do."""
    names = [plain_name(name, index) for index, name in enumerate(raw)]
    numbered = [f"{clip(name, NAME_LIMIT - 2)} {index + 1}" for index, name in enumerate(names)]
    shown = [(numbered if alike else names)[index] for index, alike in enumerate(look_alikes(names))]
    return tuple(numbered if any(look_alikes(shown)) else shown)


class Formatter:
    """Fills in a table's texts with its players' names and its clock."""

    def __init__(self, snapshot: Snapshot, clock: ServiceClock, *, marks: bool = True) -> None:
        self._snapshot, self._clock, self._marks = snapshot, clock, marks
        self._symbols = finder_of(snapshot.table.game)
        self.names = _distinct_names(tuple(seat.name for seat in snapshot.table.seats))

    def at(self, entry: int) -> "Formatter":
        """With the names of those who had the seats when this log entry was written."""
        table = self._snapshot.table
        then = {past.seat: past.name for past in reversed(table.past_names) if entry <= past.until}
        if not then:
            return self
        earlier = copy(self)
        earlier.names = _distinct_names(tuple(then.get(index, seat.name) for index, seat in enumerate(table.seats)))
        return earlier

    def name(self, seat: int) -> str:
        return self.mark(seat) + self._symbols.shield(escape(self._plain(seat)))

    def mark(self, seat: int) -> str:
        """The seat's symbol with the space after it, or nothing in the text version."""
        return f"{SEAT_MARKS[seat]}\u00a0" if self._marks and seat < len(self.names) else ""

    def say(self, text: str) -> str:
        return fill(_SYMBOL_AND_WORD.sub("\\1\u00a0", self._worded(text)), self.name, self._countdown)

    def label(self, text: str, limit: int) -> str:
        """For a button or a menu, which show no Markdown."""
        return clip(fill(self._worded(text), self._plain, self._seconds), limit)

    def signed(self, label: str, emoji: str) -> tuple[str, str]:
        """A choice's label and emoji. The text version has the symbol's word instead."""
        return (label, emoji) if self._marks else self._symbols.label_in_words(label, emoji)

    def when(self, moment: float) -> str:
        return timestamp(self._clock.to_unix(moment))

    def _worded(self, text: str) -> str:
        return text if self._marks else self._symbols.in_words(text)

    def _plain(self, seat: int) -> str:
        return self.names[seat] if seat < len(self.names) else "a player"

    def _countdown(self, reading: float) -> str:
        if not self._snapshot.running:
            return self._seconds(reading)
        return self.when(self._snapshot.table.ticked_at + reading - self._snapshot.state.clock)

    def _seconds(self, reading: float) -> str:
        left = round(reading - self._snapshot.state.clock) if self._snapshot.loaded else 0
        return f"in {count(left, 'second')}" if left >= 0 else f"{count(-left, 'second')} ago"
