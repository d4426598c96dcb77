"""Keeps what a component file says from being anything but words in a message."""

import re
import unicodedata

from rapidfuzz import fuzz, process

_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164\ufeff\uffa0]"
)
_ALONE_UNDERSCORE = r"(?<![^\W_])_|_(?![^\W_])"
_HAZARDS = (
    (re.compile(r"[@<]"), "could mention somebody"),
    (re.compile(r"[{}]"), "could be taken for a player's name"),
    (re.compile(r"//|www\.|\.[a-z]{2,}/", re.IGNORECASE), "could make a link"),
    (re.compile(rf"[*~`|\\\[\]]|{_ALONE_UNDERSCORE}|^>|^-(?= |$)|#(?!\w)"), "Discord would read as formatting"),
    (re.compile("[\x00-\x1f\x7f-\x9f\ud800-\uf8ff\ufff9-\ufffc\ufffe\uffff]"), "cannot be shown"),
)
_MOST_ACCENTS = 4


def tidy(text: str) -> str:
    """Without invisible characters or stray spaces, on one line, and with accents composed."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def hazard(text: str) -> str | None:
    """What in a tidy text is more than words, as the end of a sentence that starts with the text."""
    for pattern, harm in _HAZARDS:
        if found := pattern.search(text):
            what = "a web address" if len(found[0]) > 1 else _name_of(found[0])
            return f"holds {what}, which {harm}"
    accents = 0
    for letter in text:
        accents = accents + 1 if unicodedata.category(letter) in ("Mn", "Me") else 0
        if accents > _MOST_ACCENTS:
            return "piles up accents, which would cover other lines"
    return None


def _name_of(character: str) -> str:
    name = unicodedata.name(character, f"U+{ord(character):04X}")
    return f"the character {name.lower() if ' ' in name or name.isalpha() else name}"


def quoted(text: str, longest: int = 40) -> str:
    """A user's text for an error message, short and with a dot in the place of anything that could do harm."""
    shown = tidy(text[: 4 * longest])
    shown = "".join(letter for letter in shown if unicodedata.category(letter) not in ("Mn", "Me"))
    shown = shown if len(shown) <= longest else f"{shown[: longest - 1]}…"
    for pattern, _ in _HAZARDS:
        shown = pattern.sub("·", shown)
    return f"“{shown}”"


def did_you_mean(word: str, known: list[str], otherwise: str = "Choose from") -> str:
    """A suggestion for a word that is none of the known ones."""
    if match := process.extractOne(word[:64], known, scorer=fuzz.ratio, processor=str.lower, score_cutoff=70):
        return f"Did you mean “{match[0]}”?"
    return f"{otherwise}: {', '.join(known[:30])}{', …' if len(known) > 30 else ''}."
