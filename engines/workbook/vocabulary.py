"""The ways in which a phrase may say each field of a part."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from msgspec import inspect

from engines.core.shaping import fold
from engines.workbook.kinds import (
    Subset,
    bare,
    choices,
    is_number,
)
from engines.workbook.tokens import (
    Tokens,
    is_digits,
)
from engines.workbook.words import Words, singular, spaced

LONGEST_NAME = 8
"""In words."""
NONE, NOTHING = "none", "nothing"
NUMBER_FOLLOWS, VALUE_FOLLOWS = object(), object()
_Meanings: TypeAlias = dict[str, list[tuple[inspect.Field, object]]]


class Vocabulary:
    def __init__(self, words: Words) -> None:
        self.words = words
        self._meanings: dict[int, tuple[inspect.StructType, _Meanings]] = {}

    def says_none(self, kind: inspect.Type, text: str) -> bool:
        taken = any(fold(self.words.choice(each)) == NONE for each in choices(kind))
        return text in ("-", "–", "—") or (text.lower() == NONE and not taken)

    def spellings(self, option: object) -> tuple[str, str]:
        return self.words.choice(option), spaced(str(getattr(option, "value", option)))

    def counted(self, kind: inspect.StructType, field: inspect.Field, number: float) -> str:
        """A number with what it counts."""
        name = self.words.field(kind.cls, field.name)
        amounts = sum(is_number(each.type) for each in kind.fields) > 2 and not isinstance(kind, Subset)
        form = name if "#" in name else f"# {name}" if amounts else f"{name} #"
        if number == 1 and form.startswith("#"):
            form = re.sub(r"\w+", lambda word: singular(word[0]), form)
        return str(number) if field.name == "amount" else form.replace("#", str(number))

    def longest(self, kind: inspect.StructType, tokens: Tokens) -> tuple[int, list[tuple[inspect.Field, object]]]:
        """How many tokens at the start mean something together, and what."""
        vocabulary = self.meanings(kind)
        for length in range(min(len(tokens), LONGEST_NAME), 0, -1):
            words = [each for each in tokens[:length] if isinstance(each, str)]
            if len(words) < length:
                continue
            counted = ["#" if is_digits(word) else word for word in words if word.lower() not in ("x", "×")]
            for key in (key_of(words), key_of(counted), key_of(words, True), key_of(counted, True)):
                if "#" not in "".join(words) and key in vocabulary:
                    return length, vocabulary[key]
        return 0, []

    def meanings(self, kind: inspect.StructType) -> _Meanings:
        if id(kind) not in self._meanings:
            found: _Meanings = {}
            for field in kind.fields:
                for form, value in self._forms(kind, field):
                    for key in (key_of(form.split()), key_of(form.split(), True)):
                        if all(other is not field for other, _ in found.setdefault(key, [])):
                            found[key].append((field, value))
            self._meanings[id(kind)] = kind, found
        return self._meanings[id(kind)][1]

    def _forms(self, kind: inspect.StructType, field: inspect.Field) -> Iterator[tuple[str, object]]:
        spelled = self.words.field(kind.cls, field.name)
        if is_number(field.type):
            if "#" in spelled:
                yield spelled.replace("#", " # "), NUMBER_FOLLOWS
            if field.name == "amount" or sum(is_number(each.type) for each in kind.fields) == 1:
                yield "#", NUMBER_FOLLOWS
        for option in choices(field.type):
            yield from ((word, option) for word in self.spellings(option))
        for name in (spelled.replace("#", ""), spaced(field.name)):
            if isinstance(bare(field.type), inspect.BoolType):
                yield from ((name, True), (f"{name} yes", True), (f"{name} no", False), (f"not {name}", False))
                continue
            yield name, VALUE_FOLLOWS
            if is_number(field.type):
                yield from ((f"# {name}", NUMBER_FOLLOWS), (f"{name} #", NUMBER_FOLLOWS))
            for option in choices(field.type):
                yield from ((f"{name} {word}", option) for word in self.spellings(option))


def key_of(words: Sequence[str], stemmed: bool = False) -> str:
    if stemmed:
        return "~" + "".join(singular(fold(word)) for text in words for word in re.split("[_-]", text))
    return fold("".join(words))
