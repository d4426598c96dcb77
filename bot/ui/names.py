"""Players' names, made so that no two can be mistaken for each other."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from confusable_homoglyphs.confusables import confusables_data

_VOICES = ("You", "A moderator", "The computer", "The table")
"""Whom a table's texts speak of, besides its players."""


@lru_cache(4096)
def skeleton(name: str) -> str:
    """The same for names that differ only in case, accents, punctuation, emoji or look-alike letters."""
    letters = (char for char in unicodedata.normalize("NFKD", name) if char.isalnum())
    lower = "".join(map(_usual_form, letters)).casefold()
    # A capital I looks like an l, and so an i must too.
    return "".join(map(_usual_form, lower)).casefold().replace("i", "l") or name


def look_alikes(names: Sequence[str]) -> list[bool]:
    """For each name, whether it can be taken for another of them."""
    times = Counter(map(skeleton, (*names, *_VOICES)))
    return [times[skeleton(name)] > 1 for name in names]


def _usual_form(char: str) -> str:
    """Unicode lists one usual form for a look-alike, and all its look-alikes for a usual form."""
    others = [str(each["c"]) for each in confusables_data.get(char, ())]
    if len(others) != 1:
        return char
    return others[0] if len(confusables_data.get(others[0], ())) != 1 else min(char, others[0])
