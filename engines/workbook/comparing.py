"""How much of a set is printed, and how two sets differ."""

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import zip_longest
from typing import Any

import msgspec

from engines.core.box import Box, Part, Source
from engines.workbook.entries import Entry, entries_of
from engines.workbook.layout import PARENT, Column, Layout, Role, blank_value, layout_of


class Tally(msgspec.Struct, frozen=True):
    """Entries by their source."""

    published: int
    """In the rulebook, or in another public account."""
    owner: int
    house: int

    @property
    def printed(self) -> int:
        return self.published + self.owner

    @property
    def total(self) -> int:
        return self.printed + self.house


class Change(msgspec.Struct, frozen=True):
    sheet: str
    label: str
    """The entry's name, or "no. 7". Empty on a sheet of one row."""
    old: Part | None
    """None if it was added."""
    new: Part | None
    """None if it was removed."""
    details: tuple[str, ...]
    """Such as "Reward: 2 VP → 3 VP". For an added or removed entry, its values."""
    within: tuple[Part, ...] = ()
    """The parts that hold it, nearest first, for an entry that has no picture of its own."""

    def __str__(self) -> str:
        verb = " added" if self.old is None else " removed" if self.new is None else ""
        return f"{', '.join(filter(None, (self.sheet, self.label)))}{verb}. {'; '.join(self.details)}"


@lru_cache(maxsize=64)
def tally(box: Box[Any]) -> Tally:
    entries = [entry for rows in entries_of(box).values() for entry in rows]
    found = Counter(entry.values.get(column) for entry in entries for column in entry.sheet.sources)
    return Tally(found[Source.RULEBOOK] + found[Source.PUBLISHED], found[Source.OWNER], found[Source.HOUSE])


def changes(old: Box[Any], new: Box[Any]) -> list[Change]:
    """In the order of the sheets. The texts hold no mention, link or formatting."""
    layout, before, after = layout_of(type(new)), entries_of(old), entries_of(new)
    pairs = [pair for sheet in layout.sheets for pair in _paired(before[sheet], after[sheet])]
    successors = dict(pairs)
    return [change for was, now in pairs if (change := _change(layout, was, now, successors))]


def _paired(before: list[Entry], after: list[Entry]) -> Iterator[tuple[Entry | None, Entry | None]]:
    """An entry that only moved because another was added or removed is paired with itself."""
    old, new = ([tuple(entry.codes()) for entry in entries] for entries in (before, after))
    runs = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    aligned = [pair for _, a, b, c, d in runs for pair in zip_longest(before[a:b], after[c:d])]
    in_place = list(zip_longest(before, after))
    yield from min(in_place, aligned, key=lambda pairs: sum(not (a and b and a.values == b.values) for a, b in pairs))


def _change(
    layout: Layout, was: Entry | None, now: Entry | None, successors: dict[Entry | None, Entry | None]
) -> Change | None:
    entry = now or was
    assert entry
    if was and now:
        differing = [each for each in entry.sheet.columns if was.values.get(each) != now.values.get(each)]
        shown = [each for each in differing if each.role is not Role.SOURCE] or differing
        details = [f"{each.heading}: {_said(layout, was, each)} → {_said(layout, now, each)}" for each in shown]
        if entry.sheet.owner and was.parent and now.parent and successors[was.parent] is not now.parent:
            details.append(f"{PARENT}: {_label(layout, was.parent)} → {_label(layout, now.parent)}")
        if not details:
            return None
    else:
        filled = [each for each, value in entry.values.items() if value != blank_value(each)]
        details = [f"{each.heading}: {_said(layout, entry, each)}" for each in filled if each.role is not Role.SOURCE]
    within, outer = [], entry.parent
    while outer and outer.parent:
        within.append(outer.part)
        outer = outer.parent
    label = _label(layout, entry)
    if entry.sheet.owner and entry.parent:
        label += f" of {_label(layout, entry.parent)}"
    parts = was.part if was else None, now.part if now else None
    return Change(entry.sheet.name, label, *parts, tuple(details), tuple(within))


def _label(layout: Layout, entry: Entry) -> str:
    return entry.title(layout) or (f"no. {entry.number}" if entry.sheet.listing else "")


def _said(layout: Layout, entry: Entry, column: Column) -> str:
    value = entry.values.get(column)
    return "none" if value in (None, "") else str(layout.phrases.write(column.kind, value))
