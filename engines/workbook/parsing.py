"""Reads a cell as any type of a schema. It takes more spellings than `phrases.py` writes."""

import re
from collections.abc import Iterator, Sequence

from msgspec import NODEFAULT, inspect

from engines.core.errors import ComponentError
from engines.core.plain_text import did_you_mean, quoted, tidy
from engines.core.shaping import MOST_ENTRIES, check_size, fold, shape
from engines.workbook.faults import wrong
from engines.workbook.kinds import (
    Subset,
    alternatives,
    bare,
    choices,
    collection_of,
    default_of,
    is_number,
    is_optional,
    is_scalar,
    is_word,
    subject_of,
)
from engines.workbook.tokens import (
    Tokens,
    around_colon,
    is_digits,
    opened,
    split,
    text_of,
    tokens_of,
    unglued,
    unquoted,
)
from engines.workbook.vocabulary import LONGEST_NAME, NOTHING, NUMBER_FOLLOWS, VALUE_FOLLOWS, Vocabulary, key_of
from engines.workbook.words import Words, spaced

_FILLERS = {"and", "+", "&", "×", "x", "/"}
_TRUTHS = {"yes": True, "true": True, "y": True, "x": True, "✓": True, "1": True}
_TRUTHS |= {"no": False, "false": False, "n": False, "0": False}


class Parser:
    def __init__(self, words: Words) -> None:
        self.words, self.vocabulary = words, Vocabulary(words)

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
        if is_optional(kind) and self.vocabulary.says_none(kind, text):
            return None
        if is_number(kind):
            return self._scalar(kind, _decimal(text) if isinstance(cell, str) else cell)
        if is_scalar(kind):
            return self._scalar(kind, unquoted(text))
        return self._value(kind, tokens_of(text))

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
                if key_of(typed.split(), stemmed) in (
                    key_of(each.split(), stemmed) for each in self.vocabulary.spellings(option)
                ):
                    return option
        known = [self.words.choice(option) for option in options]
        raise wrong(f"{quoted(typed)} is not known here", did_you_mean(typed, known))

    def _value(self, kind: inspect.Type, tokens: Tokens) -> object:
        word = tokens[0].lower() if len(tokens) == 1 and isinstance(tokens[0], str) else ""
        if is_optional(kind) and self.vocabulary.says_none(kind, word):
            return None
        if is_scalar(kind):
            if not tokens:
                raise wrong("a word or a number is missing", "Compare it with the example.")
            return self._scalar(kind, unquoted(text_of(tokens)))
        if word == NOTHING or self.vocabulary.says_none(getattr(bare(kind), "item_type", kind), word):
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
            return [opened(item) for item in split(tokens, {";"})]
        items = split(tokens, {",", ";", "/", "+", "&"})
        if not any("and" in self.words.choice(each).split() for each in choices(kind)):
            items = [each for item in items for each in split(item, {"and"})]
        if is_number(kind):
            spread = [item if all(is_digits(each) for each in item) else [text_of(item)] for item in items]
            return [[each] for item in spread for each in item]
        return [each for item in items for each in (self._repeated(kind, item) if is_word(kind) else [item])]

    def _repeated(self, kind: inspect.Type, item: Tokens) -> list[Tokens]:
        """Reads "2 wood", "2 x wood" and "wood x2"."""
        text = text_of(item)
        found = re.fullmatch(r"(?P<n>[0-9]{1,3})(?: ?[x×] | ?×| )(?P<word>.+)", text, re.IGNORECASE)
        found = found or re.fullmatch(r"(?P<word>.+?) [x×] ?(?P<n>[0-9]{1,3})", text, re.IGNORECASE)
        if not found or any(fold(text) == fold(self.words.choice(each)) for each in choices(kind)):
            return [item]
        return [[found["word"]] for _ in range(int(found["n"]))]

    def _table(self, kind: inspect.DictType, tokens: Tokens) -> dict[object, object]:
        table: dict[object, object] = {}
        for item in split(tokens, {",", ";"}):
            name, rest = around_colon(item) or (item[:-1], item[-1:])
            if (key := self._value(kind.key_type, name)) in table:
                raise wrong(f"{quoted(text_of(name))} is given twice", "Remove one of them.")
            table[key] = self._value(kind.value_type, opened(rest))
        check_size(len(table), kind.min_length or 0, kind.max_length or MOST_ENTRIES)
        return table

    def _either(self, options: list[inspect.Type], tokens: Tokens) -> object:
        tagged = {
            spaced(str(each.tag)).lower(): each
            for each in map(bare, options)
            if isinstance(each, inspect.StructType) and each.tag is not None
        }
        for length in range(min(len(tokens), LONGEST_NAME), 0, -1):
            for tag, struct in tagged.items():
                if fold(text_of(tokens[:length])) == fold(tag):
                    return self._struct(struct, tokens)
        errors = []
        if tagged:
            errors.append(
                wrong(f"{quoted(text_of(tokens))} is not known here", did_you_mean(text_of(tokens[:1]), [*tagged]))
            )
        in_quotes = text_of(tokens).startswith('"')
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
            lengths = (n for n in range(1, LONGEST_NAME) if fold(text_of(tokens[:n])) == tag and tokens[n - 1] != ",")
            tokens = tokens[next(lengths, 0) :]
        values: dict[str, object] = {}
        subject, about = subject_of(kind), list["str | Tokens"]()
        for item in split(tokens, {",", ";"}):
            for field, value in self._pieces(kind, item, values, about if subject else None):
                if field.name in values:
                    raise wrong(f"it gives “{self.name(kind, field)}” twice", "Give it once.")
                values[field.name] = value
        if subject and about:
            if subject.name in values:
                raise self._unknown(kind, about[:-1], about[:-1])
            values[subject.name] = self._value(subject.type, about)
        for field in kind.fields:
            if values.setdefault(field.name, default_of(field)) is NODEFAULT:
                words = [self.words.choice(each) for each in choices(field.type)]
                advice = did_you_mean("", words, "Add one of") if words else "Add it, as the sheet Phrases shows."
                raise wrong(f"it lacks “{self.name(kind, field)}”", advice)
        try:
            return values if isinstance(kind, Subset) else kind.cls(**values)
        except (TypeError, ValueError) as error:
            raise wrong(
                f"the game cannot use it ({quoted(str(error), 120)})", "Compare it with the example."
            ) from error

    def name(self, kind: inspect.StructType, field: inspect.Field) -> str:
        """A field as a phrase has it, without its number."""
        return tidy(self.words.field(kind.cls, field.name).replace("#", "…")).strip("… ")

    def _pieces(
        self, kind: inspect.StructType, item: Tokens, given: dict[str, object], about: "Tokens | None"
    ) -> Iterator[tuple[inspect.Field, object]]:
        """The fields that one piece gives. What is left is added to `about`, if the part has a subject."""
        if named := around_colon(item):
            for field in kind.fields:
                if fold(text_of(named[0])) == fold(field.name):
                    yield field, self._value(field.type, opened(named[1]))
                    return
        rest = [each for token in item if token not in (":", "=") for each in unglued(token)]
        while rest:
            length, meanings = self.vocabulary.longest(kind, rest)
            taken, rest = rest[: length or 1], rest[length or 1 :]
            if not meanings:
                if text_of(taken).lower() in _FILLERS:
                    continue
                if about is None:
                    raise self._unknown(kind, item, taken + rest)
                about += [*taken, *rest, ","]
                return
            due = [each for each in meanings if each[0].required and each[0].name not in given]
            if len(meanings) > 1 and not due:
                names = " or ".join(f"“{self.name(kind, field)}”" for field, _ in meanings)
                raise wrong(f"{quoted(text_of(taken))} could be {names}", "Write which one before it.")
            field, value = (due or meanings)[0]
            if value is NUMBER_FOLLOWS:
                value = self._value(field.type, [next(each for each in taken if is_digits(each))])
            elif value is VALUE_FOLLOWS:
                if not rest and is_number(field.type):
                    sample = self.vocabulary.counted(kind, field, 1)
                    raise wrong(f"{quoted(text_of(taken))} has no number", f"Write “{sample}”.")
                length = 1 if rest and isinstance(rest[0], list) else len(rest)
                value, rest = self._value(field.type, opened(rest[:length])), rest[length:]
            yield field, value

    def _unknown(self, kind: inspect.StructType, item: Tokens, rest: Tokens) -> ComponentError:
        known = [self.name(kind, field) for field in kind.fields if not choices(field.type)]
        known += [self.words.choice(each) for field in kind.fields for each in choices(field.type)]
        words = text_of([each for each in rest if not is_digits(each)])
        if not words:
            return wrong(f"it does not say what {quoted(text_of(rest))} counts", did_you_mean("", known, "Add one of"))
        return wrong(f"{quoted(text_of(item))} is not known here", did_you_mean(words, known))


def _decimal(text: str) -> str:
    if re.fullmatch(r"[+\-−]?[1-9][0-9]{0,2}[.,][0-9]{3}", text):
        raise wrong(f"{quoted(text)} could be thousands or a fraction", "Write it without the mark.")
    return re.sub(r"^([+\-−]?[0-9]+),([0-9]+)$", r"\1.\2", text)
