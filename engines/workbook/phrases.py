"""Writes any value of a schema into a cell: a word, a number, or a phrase such as "2 VP, 1 worker".

Commas part the pieces of a phrase and the words of a list. Semicolons part a list of phrases. Brackets hold a phrase
within a phrase.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any

from msgspec import inspect

from engines.core.errors import ComponentError
from engines.workbook.kinds import (
    Subset,
    alternatives,
    bare,
    choices,
    default_of,
    is_number,
    is_scalar,
    is_word,
    subject_of,
)
from engines.workbook.parsing import Parser
from engines.workbook.vocabulary import NONE, NOTHING, key_of
from engines.workbook.words import spaced


class Phrases:
    def __init__(self, parser: Parser) -> None:
        self.parser, self.words, self.vocabulary = parser, parser.words, parser.vocabulary

    def write(self, kind: inspect.Type, value: Any) -> str | float:
        """The plainest form that the parser takes back."""
        if value is not None and is_number(kind):
            number: float = value
            return number
        forms = (self._say(kind, value, exact) for exact in (False, True))
        plain = value if isinstance(bare(kind), inspect.StrType) and value is not None else next(forms)
        with suppress(ComponentError):
            if plain and self.parser.read(kind, plain) == value:
                return str(plain)
        return self._say(kind, value, exact=True)

    def piece(self, kind: inspect.StructType, field: inspect.Field, value: Any) -> str:
        """One field as a phrase says it."""
        name = self.words.field(kind.cls, field.name)
        if value is not None and is_number(field.type):
            return self.vocabulary.counted(kind, field, value)
        if value is True:
            return name
        said = self._say(field.type, value, exact=False)
        if value is not None and choices(field.type):
            meanings = self.vocabulary.meanings(kind)[key_of(said.split())]
            if len(meanings) == 1 or (field.required and sum(each.required for each, _ in meanings) == 1):
                return said
        if field is subject_of(kind):
            return said
        name = name.replace("#", "").strip()
        return f"{name} {said}" if is_scalar(field.type) else f"{name} ({said})"

    def _say(self, kind: inspect.Type, value: Any, exact: bool) -> str:
        if value is None:
            return NONE if self.vocabulary.says_none(kind, NONE) else "-"
        match bare(kind):
            case inspect.BoolType():
                return "yes" if value else "no"
            case inspect.IntType() | inspect.FloatType():
                return str(value)
            case inspect.StrType():
                return str(value) if value.isalpha() and not exact else '"' + str(value).replace('"', '""') + '"'
            case inspect.EnumType() | inspect.LiteralType():
                return self.words.choice(value)
            case inspect.CollectionType(item_type=item):
                items = sorted(value) if isinstance(value, frozenset | set) else value
                if is_word(item) and not exact:
                    runs = [(len(list(run)), self._say(item, each, exact)) for each, run in groupby(items)]
                    return ", ".join(f"{times} {word}" if times > 1 else word for times, word in runs) or NOTHING
                return self._say_items([item] * len(items), items, exact)
            case inspect.TupleType(item_types=kinds):
                return self._say_items(kinds, value, exact)
            case inspect.DictType(key_type=key, value_type=item):
                pairs = [f"{self._say(key, k, exact)}: {self._nested(item, v, exact)}" for k, v in value.items()]
                return ", ".join(pairs) or NOTHING
            case inspect.StructType() as struct:
                return self._say_struct(struct, value, exact)
            case inspect.UnionType() as union:
                return self._say(next(each for each in alternatives(union) if _holds(each, value)), value, exact)
        raise TypeError(f"A workbook cannot hold {kind}.")

    def _nested(self, kind: inspect.Type, value: object, exact: bool) -> str:
        said = self._say(kind, value, exact)
        return said if is_scalar(kind) else f"({said})"

    def _say_items(self, kinds: Sequence[inspect.Type], items: Sequence[object], exact: bool) -> str:
        pairs = list(zip(kinds, items, strict=True))
        said = [
            self._nested(kind, item, exact) if exact or _is_list(kind) else self._say(kind, item, exact)
            for kind, item in pairs
        ]
        return (", " if all(map(is_scalar, kinds)) else "; ").join(said) or NOTHING

    def _say_struct(self, kind: inspect.StructType, value: Any, exact: bool) -> str:
        values = {
            field.name: value[field.name] if isinstance(kind, Subset) else getattr(value, field.name)
            for field in kind.fields
        }
        given = [field for field in kind.fields if values[field.name] != default_of(field)]
        tag = [] if kind.tag is None else [spaced(str(kind.tag)).lower()]
        if exact:
            pieces = [f"{spaced(f.name)}: {self._nested(f.type, values[f.name], exact)}" for f in given]
        else:
            pieces = [self.piece(kind, field, values[field.name]) for field in given]
            if subject_of(kind) and len(given) == 2 and is_number(given[0].type):
                return " ".join(tag + pieces)
            if all(field.name == "amount" or (choices(field.type)) for field in given):
                return " ".join(tag + pieces) or NOTHING
        return ", ".join(tag + pieces) or NOTHING


def _is_list(kind: inspect.Type) -> bool:
    return isinstance(bare(kind), inspect.CollectionType | inspect.TupleType)


def _holds(kind: inspect.Type, value: object) -> bool:
    match bare(kind):
        case inspect.StructType(cls=cls) | inspect.EnumType(cls=cls):
            return type(value) is cls
        case inspect.LiteralType(values=values):
            return value in values
        case inspect.CollectionType() | inspect.TupleType():
            return isinstance(value, tuple | list | set | frozenset)
    natives = {inspect.IntType: int, inspect.FloatType: float, inspect.BoolType: bool, inspect.StrType: str}
    return type(value) is natives.get(type(bare(kind)), dict)
