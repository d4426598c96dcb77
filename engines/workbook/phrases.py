"""What a cell holds, for any type of a schema: a word, a number, or a phrase such as "2 VP, 1 worker".

Commas part the pieces of a phrase and the words of a list. Semicolons part a list of phrases. Brackets hold a phrase
within a phrase.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any, TypeAlias

from msgspec import NODEFAULT, inspect

from engines.core.errors import ComponentError
from engines.core.plain_text import did_you_mean, quoted, tidy
from engines.core.shaping import MOST_ENTRIES, check_size, fold, shape
from engines.workbook.words import (
    Words,
    alternatives,
    bare,
    choices,
    default_of,
    is_number,
    is_optional,
    is_scalar,
    singular,
    spaced,
)

Tokens: TypeAlias = "list[str | Tokens]"
"""Words, marks and quoted texts, with a list for what stands in brackets."""

DEEPEST = 10
_LONGEST_NAME = 8
_TOKEN = re.compile(r'"(?:[^"]|"")*"|[(),;:=×/"]|[^\s(),;:=×/"]+')
_NUMBER = re.compile(r"[+\-−]?[0-9]+(?:\.[0-9]+)?")
_FILLERS = {"and", "+", "&", "×", "x", "/"}
_NONE, _NOTHING = "none", "nothing"
_TRUTHS = {"yes": True, "true": True, "y": True, "x": True, "✓": True, "1": True}
_TRUTHS |= {"no": False, "false": False, "n": False, "0": False}
_NUMBER_FOLLOWS, _VALUE_FOLLOWS = object(), object()
_Meanings: TypeAlias = dict[str, list[tuple[inspect.Field, object]]]


class Subset(inspect.StructType):
    """Some fields of a struct, whose values are a dict."""


def wrong(cause: str, suggestion: str) -> ComponentError:
    return ComponentError("The cell", cause, suggestion)


class Phrases:
    def __init__(self, words: Words) -> None:
        self.words = words
        self._meanings: dict[int, tuple[inspect.StructType, _Meanings]] = {}

    def read(self, kind: inspect.Type, cell: str | float | bool) -> object:
        """The value of a cell that is not empty. Raises `ComponentError`."""
        if isinstance(cell, float) and cell.is_integer():
            cell = int(cell)
        if isinstance(cell, bool) and not isinstance(bare(kind), inspect.BoolType):
            raise wrong("the spreadsheet made true or false of it", "Type an apostrophe first to keep it as text.")
        if isinstance(cell, float) and not is_number(kind):
            cause = f"the spreadsheet made the number {cell:g} of it"
            raise wrong(cause, "Type it again, with a space after each comma or an apostrophe first.")
        text = tidy(str(cell))
        if is_optional(kind) and self._says_none(kind, text):
            return None
        if is_number(kind):
            return self._scalar(kind, _decimal(text) if isinstance(cell, str) else cell)
        if is_scalar(kind):
            return self._scalar(kind, _unquoted(text))
        return self._value(kind, _tokens(text))

    def write(self, kind: inspect.Type, value: Any) -> str | float:
        """The plainest form that `read` takes back."""
        if value is not None and is_number(kind):
            number: float = value
            return number
        forms = (self._say(kind, value, exact) for exact in (False, True))
        plain = value if isinstance(bare(kind), inspect.StrType) and value is not None else next(forms)
        with suppress(ComponentError):
            if plain and self.read(kind, plain) == value:
                return str(plain)
        return self._say(kind, value, exact=True)

    def piece(self, kind: inspect.StructType, field: inspect.Field, value: Any) -> str:
        """One field as a phrase says it."""
        name = self.words.field(kind.cls, field.name)
        if value is not None and is_number(field.type):
            amounts = sum(is_number(each.type) for each in kind.fields) > 2 and not isinstance(kind, Subset)
            form = name if "#" in name else f"# {name}" if amounts else f"{name} #"
            if value == 1 and form.startswith("#"):
                form = re.sub(r"\w+", lambda word: singular(word[0]), form)
            return str(value) if field.name == "amount" else form.replace("#", str(value))
        if value is True:
            return name
        said = self._say(field.type, value, exact=False)
        if value is not None and choices(field.type) and len(self._vocabulary(kind)[_key(said.split())]) == 1:
            return said
        name = name.replace("#", "").strip()
        return f"{name} {said}" if is_scalar(field.type) else f"{name} ({said})"

    def _say(self, kind: inspect.Type, value: Any, exact: bool) -> str:
        if value is None:
            return _NONE if self._says_none(kind, _NONE) else "-"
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
                if _is_word(item) and not exact:
                    runs = [(len(list(run)), self._say(item, each, exact)) for each, run in groupby(items)]
                    return ", ".join(f"{times} {word}" if times > 1 else word for times, word in runs) or _NOTHING
                return self._say_items([item] * len(items), items, exact)
            case inspect.TupleType(item_types=kinds):
                return self._say_items(kinds, value, exact)
            case inspect.DictType(key_type=key, value_type=item):
                pairs = [f"{self._say(key, k, exact)}: {self._nested(item, v, exact)}" for k, v in value.items()]
                return ", ".join(pairs) or _NOTHING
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
        return (", " if all(map(is_scalar, kinds)) else "; ").join(said) or _NOTHING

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
            if all(field.name == "amount" or choices(field.type) for field in given):
                return " ".join(tag + pieces) or _NOTHING
        return ", ".join(tag + pieces) or _NOTHING

    def _says_none(self, kind: inspect.Type, text: str) -> bool:
        taken = any(fold(self.words.choice(each)) == _NONE for each in choices(kind))
        return text in ("-", "–", "—") or (text.lower() == _NONE and not taken)

    def _scalar(self, kind: inspect.Type, typed: str | float) -> object:
        if options := choices(kind):
            return self._choice(options, str(typed))
        if isinstance(bare(kind), inspect.BoolType):
            if fold(typed) not in _TRUTHS:
                raise wrong(f"{quoted(str(typed))} is neither yes nor no", "Write yes or no.")
            return _TRUTHS[fold(typed)]
        return shape(typed, kind)

    def _choice(self, options: Sequence[object], typed: str) -> object:
        for stemmed in (False, True):
            for option in options:
                if _key(typed.split(), stemmed) in (_key(each.split(), stemmed) for each in self._spellings(option)):
                    return option
        known = [self.words.choice(option) for option in options]
        raise wrong(f"{quoted(typed)} is not known here", did_you_mean(typed, known))

    def _spellings(self, option: object) -> tuple[str, str]:
        return self.words.choice(option), spaced(str(getattr(option, "value", option)))

    def _value(self, kind: inspect.Type, tokens: Tokens) -> object:
        word = tokens[0].lower() if len(tokens) == 1 and isinstance(tokens[0], str) else ""
        if is_optional(kind) and self._says_none(kind, word):
            return None
        if is_scalar(kind):
            if not tokens:
                raise wrong("a word or a number is missing", "Compare it with the example.")
            return self._scalar(kind, _unquoted(_text(tokens)))
        if word == _NOTHING or self._says_none(getattr(bare(kind), "item_type", kind), word):
            tokens = []
        match bare(kind):
            case inspect.CollectionType(item_type=item) as collection:
                items = self._items(item, tokens)
                check_size(len(items), collection.min_length or 0, collection.max_length or MOST_ENTRIES)
                return collection_of(collection)(self._value(item, each) for each in items)
            case inspect.TupleType(item_types=kinds):
                items = self._items(next((each for each in kinds if not is_scalar(each)), kinds[0]), tokens)
                check_size(len(items), len(kinds), len(kinds))
                return tuple(self._value(each, item) for each, item in zip(kinds, items, strict=True))
            case inspect.DictType() as table:
                return self._table(table, tokens)
            case inspect.StructType() as struct:
                return self._struct(struct, tokens)
            case inspect.UnionType() as union:
                return self._either(alternatives(union), tokens)
        raise TypeError(f"A workbook cannot hold {kind}.")

    def _items(self, kind: inspect.Type, tokens: Tokens) -> list[Tokens]:
        if not is_scalar(kind):
            return [_opened(item) for item in _split(tokens, {";"})]
        items = _split(tokens, {",", ";", "/", "+", "&"})
        if not any("and" in self.words.choice(each).split() for each in choices(kind)):
            items = [each for item in items for each in _split(item, {"and"})]
        if is_number(kind):
            spread = [item if all(_is_digits(each) for each in item) else [_text(item)] for item in items]
            return [[each] for item in spread for each in item]
        return [each for item in items for each in (self._repeated(kind, item) if _is_word(kind) else [item])]

    def _repeated(self, kind: inspect.Type, item: Tokens) -> list[Tokens]:
        """Reads "2 wood", "2 x wood" and "wood x2"."""
        text = _text(item)
        found = re.fullmatch(r"(?P<n>[0-9]{1,3})(?: ?[x×] | ?×| )(?P<word>.+)", text, re.IGNORECASE)
        found = found or re.fullmatch(r"(?P<word>.+?) [x×] ?(?P<n>[0-9]{1,3})", text, re.IGNORECASE)
        if not found or any(fold(text) == fold(self.words.choice(each)) for each in choices(kind)):
            return [item]
        return [[found["word"]] for _ in range(int(found["n"]))]

    def _table(self, kind: inspect.DictType, tokens: Tokens) -> dict[object, object]:
        table: dict[object, object] = {}
        for item in _split(tokens, {",", ";"}):
            name, rest = _named(item) or (item[:-1], item[-1:])
            if (key := self._value(kind.key_type, name)) in table:
                raise wrong(f"{quoted(_text(name))} is given twice", "Remove one of them.")
            table[key] = self._value(kind.value_type, _opened(rest))
        check_size(len(table), kind.min_length or 0, kind.max_length or MOST_ENTRIES)
        return table

    def _either(self, options: list[inspect.Type], tokens: Tokens) -> object:
        tagged = {
            spaced(str(each.tag)).lower(): each
            for each in map(bare, options)
            if isinstance(each, inspect.StructType) and each.tag is not None
        }
        for length in range(min(len(tokens), _LONGEST_NAME), 0, -1):
            for tag, struct in tagged.items():
                if fold(_text(tokens[:length])) == fold(tag):
                    return self._struct(struct, tokens)
        errors = []
        if tagged:
            errors.append(
                wrong(f"{quoted(_text(tokens))} is not known here", did_you_mean(_text(tokens[:1]), [*tagged]))
            )
        in_quotes = _text(tokens).startswith('"')
        for option in sorted(options, key=lambda each: isinstance(bare(each), inspect.StrType) != in_quotes):
            if getattr(bare(option), "tag", None) is None:
                try:
                    return self._value(option, tokens)
                except ComponentError as error:
                    errors.append(error)
        raise errors[0]

    def _struct(self, kind: inspect.StructType, tokens: Tokens) -> object:
        if kind.tag is not None:
            tag = fold(kind.tag)
            lengths = (n for n in range(1, _LONGEST_NAME) if fold(_text(tokens[:n])) == tag and tokens[n - 1] != ",")
            tokens = tokens[next(lengths, 0) :]
        values: dict[str, object] = {}
        for item in _split(tokens, {",", ";"}):
            for field, value in self._pieces(kind, item, values):
                if field.name in values:
                    raise wrong(f"it gives “{self._name(kind, field)}” twice", "Give it once.")
                values[field.name] = value
        for field in kind.fields:
            if values.setdefault(field.name, default_of(field)) is NODEFAULT:
                words = [self.words.choice(each) for each in choices(field.type)]
                advice = did_you_mean("", words, "Add one of") if words else "Add it, as the sheet Phrases shows."
                raise wrong(f"it lacks “{self._name(kind, field)}”", advice)
        try:
            return values if isinstance(kind, Subset) else kind.cls(**values)
        except (TypeError, ValueError) as error:
            raise wrong(
                f"the game cannot use it ({quoted(str(error), 120)})", "Compare it with the example."
            ) from error

    def _name(self, kind: inspect.StructType, field: inspect.Field) -> str:
        return tidy(self.words.field(kind.cls, field.name).replace("#", "…")).strip("… ")

    def _pieces(
        self, kind: inspect.StructType, item: Tokens, given: dict[str, object]
    ) -> Iterator[tuple[inspect.Field, object]]:
        if named := _named(item):
            for field in kind.fields:
                if fold(_text(named[0])) == fold(field.name):
                    yield field, self._value(field.type, _opened(named[1]))
                    return
        rest = [each for token in item if token not in (":", "=") for each in _unglued(token)]
        while rest:
            length, meanings = self._longest(kind, rest)
            taken, rest = rest[: length or 1], rest[length or 1 :]
            if not meanings:
                if _text(taken).lower() in _FILLERS:
                    continue
                raise self._unknown(kind, item, taken + rest)
            due = [each for each in meanings if each[0].required and each[0].name not in given]
            if len(meanings) > 1 and not due:
                names = " or ".join(f"“{self._name(kind, field)}”" for field, _ in meanings)
                raise wrong(f"{quoted(_text(taken))} could be {names}", "Write which one before it.")
            field, value = (due or meanings)[0]
            if value is _NUMBER_FOLLOWS:
                value = self._value(field.type, [next(each for each in taken if _is_digits(each))])
            elif value is _VALUE_FOLLOWS:
                if not rest and is_number(field.type):
                    raise wrong(f"{quoted(_text(taken))} has no number", f"Write “{self.piece(kind, field, 1)}”.")
                length = 1 if rest and isinstance(rest[0], list) else len(rest)
                value, rest = self._value(field.type, _opened(rest[:length])), rest[length:]
            yield field, value

    def _longest(self, kind: inspect.StructType, tokens: Tokens) -> tuple[int, list[tuple[inspect.Field, object]]]:
        """How many tokens at the start mean something together, and what."""
        vocabulary = self._vocabulary(kind)
        for length in range(min(len(tokens), _LONGEST_NAME), 0, -1):
            words = [each for each in tokens[:length] if isinstance(each, str)]
            if len(words) < length:
                continue
            counted = ["#" if _is_digits(word) else word for word in words if word.lower() not in ("x", "×")]
            for key in (_key(words), _key(counted), _key(words, True), _key(counted, True)):
                if "#" not in "".join(words) and key in vocabulary:
                    return length, vocabulary[key]
        return 0, []

    def _unknown(self, kind: inspect.StructType, item: Tokens, rest: Tokens) -> ComponentError:
        known = [self._name(kind, field) for field in kind.fields if not choices(field.type)]
        known += [self.words.choice(each) for field in kind.fields for each in choices(field.type)]
        words = _text([each for each in rest if not _is_digits(each)])
        if not words:
            return wrong(f"it does not say what {quoted(_text(rest))} counts", did_you_mean("", known, "Add one of"))
        return wrong(f"{quoted(_text(item))} is not known here", did_you_mean(words, known))

    def _vocabulary(self, kind: inspect.StructType) -> _Meanings:
        if id(kind) not in self._meanings:
            found: _Meanings = {}
            for field in kind.fields:
                for form, value in self._forms(kind, field):
                    for key in (_key(form.split()), _key(form.split(), True)):
                        if all(other is not field for other, _ in found.setdefault(key, [])):
                            found[key].append((field, value))
            self._meanings[id(kind)] = kind, found
        return self._meanings[id(kind)][1]

    def _forms(self, kind: inspect.StructType, field: inspect.Field) -> Iterator[tuple[str, object]]:
        spelled = self.words.field(kind.cls, field.name)
        if is_number(field.type):
            if "#" in spelled:
                yield spelled.replace("#", " # "), _NUMBER_FOLLOWS
            if field.name == "amount" or sum(is_number(each.type) for each in kind.fields) == 1:
                yield "#", _NUMBER_FOLLOWS
        for option in choices(field.type):
            yield from ((word, option) for word in self._spellings(option))
        for name in (spelled.replace("#", ""), spaced(field.name)):
            if isinstance(bare(field.type), inspect.BoolType):
                yield from ((name, True), (f"{name} yes", True), (f"{name} no", False), (f"not {name}", False))
                continue
            yield name, _VALUE_FOLLOWS
            if is_number(field.type):
                yield from ((f"# {name}", _NUMBER_FOLLOWS), (f"{name} #", _NUMBER_FOLLOWS))
            for option in choices(field.type):
                yield from ((f"{name} {word}", option) for word in self._spellings(option))


def collection_of(kind: inspect.Type) -> Any:
    natives: dict[type, type] = {inspect.ListType: list, inspect.SetType: set, inspect.FrozenSetType: frozenset}
    return natives.get(type(kind), tuple)


def _key(words: Sequence[str], stemmed: bool = False) -> str:
    if stemmed:
        return "~" + "".join(singular(fold(word)) for text in words for word in re.split("[_-]", text))
    return fold("".join(words))


def _is_word(kind: inspect.Type) -> bool:
    return isinstance(bare(kind), inspect.StrType) or any(isinstance(each, str) for each in choices(kind))


def _is_list(kind: inspect.Type) -> bool:
    return isinstance(bare(kind), inspect.CollectionType | inspect.TupleType)


def _is_digits(token: "str | Tokens") -> bool:
    return isinstance(token, str) and bool(_NUMBER.fullmatch(token))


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


def _decimal(text: str) -> str:
    if re.fullmatch(r"[+\-−]?[1-9][0-9]{0,2}[.,][0-9]{3}", text):
        raise wrong(f"{quoted(text)} could be thousands or a fraction", "Write it without the mark.")
    return re.sub(r"^([+\-−]?[0-9]+),([0-9]+)$", r"\1.\2", text)


def _unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*"', text) else text


def _tokens(text: str) -> Tokens:
    if '"' not in text:
        text = re.sub("[“”„]", '"', text)
    open_: list[Tokens] = [[]]
    for token in _TOKEN.findall(text):
        if token == "(":
            inner: Tokens = []
            open_[-1].append(inner)
            open_.append(inner)
        elif token == ")" and len(open_) > 1:
            open_.pop()
        elif token in (")", '"'):
            raise wrong("a bracket or a quote lacks its partner", "Add it, or remove this one.")
        else:
            open_[-1].append(token)
        if len(open_) > DEEPEST:
            raise wrong(f"its brackets nest more than {DEEPEST} deep", "Look for missing closing brackets.")
    if len(open_) > 1:
        raise wrong("a bracket is never closed", "Add the closing bracket.")
    return open_[0]


def _unglued(token: "str | Tokens") -> Tokens:
    """Parts "2vp" into its number and its word."""
    found = re.fullmatch(r"([+\-−]?[0-9]+)([^\W\d].*)", token) if isinstance(token, str) else None
    return [found[1], found[2]] if found else [token]


def _split(tokens: Tokens, marks: set[str]) -> list[Tokens]:
    runs = groupby(tokens, lambda token: isinstance(token, str) and token.lower() in marks)
    return [list(run) for is_mark, run in runs if not is_mark]


def _named(item: Tokens) -> tuple[Tokens, Tokens] | None:
    """What stands before and after a colon."""
    return next(((item[:at], item[at + 1 :]) for at, token in enumerate(item) if token in (":", "=")), None)


def _opened(tokens: Tokens) -> Tokens:
    return tokens[0] if len(tokens) == 1 and isinstance(tokens[0], list) else tokens


def _text(tokens: Tokens) -> str:
    return " ".join(token if isinstance(token, str) else f"({_text(token)})" for token in tokens)
