"""Marks what an owner changed in a TOML file, which has no check codes to tell it."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, TypeVar

from engines.core.box import Box, Source
from engines.workbook.entries import Entry, build, entries_of
from engines.workbook.layout import Column, layout_of

B = TypeVar("B", bound=Box[Any])
_Codes = dict[Entry, str]


def with_sources(box: B, base: B, shipped: Iterable[B]) -> B:
    """An entry is the owner's unless we once shipped its values, or `base` has them from the same source."""
    entries, present, ours = entries_of(box), entries_of(base), [entries_of(each) for each in shipped]
    owners: set[tuple[Entry, Column]] = set()
    for sheet, rows in entries.items():
        for column in sheet.sources:
            typed = _codes(rows, column)
            changed = _unmatched(typed, _codes(present[sheet], column), column, may_restate=False)
            for each in ours:
                changed = changed and changed & _unmatched(typed, _codes(each[sheet], column), column, may_restate=True)
            owners |= {(entry, column) for entry in changed}

    def marked(entry: Entry) -> Any:
        sources = {column: Source.OWNER for column in entry.sheet.sources if (entry, column) in owners}
        below = {sheet: [marked(each) for each in children] for sheet, children in entry.children.items()}
        return build(entry.sheet, entry.values | sources, below) if sources or below else entry.part

    return type(box)(marked(entries[layout_of(type(box)).root][0])) if owners else box


def _codes(entries: list[Entry], column: Column) -> _Codes:
    return {entry: entry.code(column) for entry in entries if column in entry.values}


def _unmatched(typed: _Codes, known: _Codes, column: Column, *, may_restate: bool) -> set[Entry]:
    """A known entry vouches for one typed entry: in its own place, or else wherever that has moved to.

    With `may_restate`, an entry that is still in its place may name another source.
    """
    free, moved = {entry.number: entry for entry in known}, []
    for entry, code in typed.items():
        old = free.get(entry.number)
        if old and known[old] == code and (may_restate or old.values[column] is entry.values[column]):
            del free[entry.number]
        else:
            moved.append(entry)
    spare, unmatched = Counter((known[old], old.values[column]) for old in free.values()), set()
    for entry in moved:
        spare[key := (typed[entry], entry.values[column])] -= 1
        if spare[key] < 0:
            unmatched.add(entry)
    return unmatched
