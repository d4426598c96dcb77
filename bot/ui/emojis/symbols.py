"""Finds a game's symbols in its texts, and reads them as words."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from render import PAINTERS
from render.kit.picture import Symbol
from render.kit.symbols import SEAT_SYMBOLS

_SHIELD = "\u200b"
_VERBATIM = r"\\[\\`\[]|```.*?```|`[^`]*`|\[[^\[\]\n]*\]\([^)\s]*\)"
"""Code and a link's words, where Discord would show an application emoji's own code."""
_FILLER = r"[ \u00a0*:×+−\d-]*"
"""What may stand between a symbol and its word."""


def symbols_of(game: str) -> Sequence[Symbol]:
    return (*SEAT_SYMBOLS, *(PAINTERS[game].symbols if game in PAINTERS else ()))


def bare(emoji: str) -> str:
    """An emoji is the same with and without its variation selector."""
    return emoji.replace("\ufe0f", "")


class SymbolFinder:
    def __init__(self, words: dict[str, str]) -> None:
        self._words = words
        longest_first = sorted(words, key=len, reverse=True)
        either = "|".join("".join(f"{re.escape(char)}\ufe0f?+" for char in emoji) for emoji in longest_first)
        # A joiner or a skin tone makes it part of another emoji.
        self._symbol = re.compile(f"(?<![\u200d{_SHIELD}])(?P<symbol>{either})(?![\u200d\U0001f3fb-\U0001f3ff])")
        self._in_markdown = re.compile(f"{_VERBATIM}|{self._symbol.pattern}", re.DOTALL)

    def shield(self, name: str) -> str:
        """An emoji in a nickname stays as it was typed."""
        return self._symbol.sub(_SHIELD + r"\g<symbol>", name)

    def found(self, markdown: str) -> list[str]:
        return [bare(each["symbol"]) for each in self._in_markdown.finditer(markdown) if each["symbol"]]

    def replace(self, markdown: str, code: Callable[[str], str | None]) -> str:
        return self._in_markdown.sub(lambda each: (each["symbol"] and code(bare(each["symbol"]))) or each[0], markdown)

    def in_words(self, text: str) -> str:
        """For a screen reader: each symbol as its word, or left out where that word stands beside it."""
        said, *rest = self._symbol.split(text)
        for symbol, before, after in zip(rest[::2], [said, *rest[1::2]], rest[1::2], strict=False):
            word = self._words[bare(symbol)]
            stem = _stem(word)
            follows = re.match(_FILLER + stem, after, re.IGNORECASE)
            precedes = re.search(f"{stem}{_FILLER}\\Z", before, re.IGNORECASE)
            if follows or precedes:
                spaced = not said or said[-1].isspace() or said[-1] in "(*"
                said = said + after.lstrip(" \u00a0") if spaced and follows else said.rstrip(" \u00a0") + after
            else:
                said += " " * said[-1:].isalnum() + word + " " * after[:1].isalnum() + after
        return said

    def label_in_words(self, label: str, emoji: str) -> tuple[str, str]:
        """A control's label and emoji, with a symbol moved into the label unless that says it already."""
        word = self._words.get(bare(emoji))
        if word is None:
            return label, emoji
        return (label if re.search(_stem(word), label, re.IGNORECASE) else f"{label} ({word})"), ""


def finder_of(game: str) -> SymbolFinder:
    return _finder(tuple((bare(symbol.emoji), symbol.picture.alt) for symbol in symbols_of(game)))


@cache
def _finder(words: tuple[tuple[str, str], ...]) -> SymbolFinder:
    return SymbolFinder(dict(words))


def _stem(word: str) -> str:
    return rf"(?<![^\W\d]){re.escape(word.removesuffix('s'))}(?:e?s)?\b"
