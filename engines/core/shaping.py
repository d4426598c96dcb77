"""Fits TOML's tables to a game's schema: forgiving about spelling, and clear about what is wrong."""

import re
from collections.abc import Iterable
from typing import Any
from unicodedata import normalize

from msgspec import inspect

from engines.core.decoding import UNREADABLE
from engines.core.errors import ComponentError
from engines.core.plain_text import did_you_mean, hazard, quoted, tidy

MOST_ENTRIES = 500
LARGEST_NUMBER = 100_000
LONGEST_TEXT = 500
"""These three hold wherever a schema sets no limit of its own."""

_NUMBER = re.compile(r"[+-]?[0-9]{1,20}(\.[0-9]{1,20})?")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_Path = tuple[str, ...]


class Misfits(ComponentError):
    """Several values do not fit. It reads as the first of its `errors`."""

    errors: tuple[ComponentError, ...] = ()


def _raise_all(errors: list[ComponentError]) -> None:
    if errors:
        misfits = Misfits(*errors[0].args)
        misfits.errors = tuple(each for error in errors for each in getattr(error, "errors", [error]))
        raise misfits


def shape(value: object, kind: inspect.Type, path: _Path = ()) -> Any:
    """Plain data that `msgspec.convert` turns into this type."""
    match kind:
        case inspect.Metadata(type=inspect.StrType() as text, extra={"folded": True}):
            return _text(value.lower() if isinstance(value, str) else value, text, path)
        case inspect.Metadata():
            return shape(value, kind.type, path)
        case inspect.StrType():
            return _text(value, kind, path)
        case inspect.IntType() | inspect.FloatType():
            return _number(value, kind, path)
        case inspect.BoolType():
            return _truth(value, path)
        case inspect.EnumType():
            return _one_of(value, (member.value for member in kind.cls), path)
        case inspect.LiteralType():
            return _one_of(value, kind.values, path)
        case inspect.CollectionType():
            items = _list(value, kind.min_length or 0, kind.max_length or MOST_ENTRIES, path)
            return _items([(item, kind.item_type) for item in items], path)
        case inspect.TupleType():
            pairs = zip(_list(value, len(kind.item_types), len(kind.item_types), path), kind.item_types, strict=True)
            return _items(pairs, path)
        case inspect.DictType():
            return _dict(value, kind, path)
        case inspect.StructType():
            return _struct(value, kind, path)
        case inspect.UnionType():
            return _union(value, kind, path)
    raise TypeError(f"A component file cannot hold {kind}.")


def fold(word: object) -> str:
    """The spelling by which keys and fixed words are compared."""
    return re.sub("[ _-]", "", normalize("NFKC", tidy(str(word))).lower())


def _wrong(path: _Path, cause: str, suggestion: str) -> ComponentError:
    return ComponentError(", ".join(path) or "The file", cause, suggestion)


def _found(value: object) -> str:
    match value:
        case dict():
            return "a table"
        case list():
            return "a list"
        case bool():
            return str(value).lower()
        case int() | float():
            return str(value)
    return quoted(str(value))


def _at(path: _Path, index: int, item: object) -> _Path:
    """Names an entry by its place in its list, from 1, and by its name or id."""
    name = item.get("name", item.get("id")) if isinstance(item, dict) else None
    return (*path[:-1], f"{path[-1]} {index + 1}" + (f" ({quoted(name)})" if isinstance(name, str) else ""))


def _text(value: object, kind: inspect.StrType, path: _Path) -> str:
    if type(value) not in (str, int):
        raise _wrong(path, f"it should be text, not {_found(value)}", 'Write it in "quotes".')
    text, longest = tidy(str(value)), kind.max_length or LONGEST_TEXT
    if UNREADABLE in text:
        raise _wrong(path, f"{quoted(text)} has a letter in an unknown encoding", "Save the file as UTF-8.")
    if len(text) > longest:
        raise _wrong(path, f"it has {len(text)} characters", f"Shorten it to {longest}.")
    if len(text) < (kind.min_length or 0):
        raise _wrong(
            path, "it is too short" if text else "it is empty", f"Give it {kind.min_length} or more characters."
        )
    if problem := hazard(text):
        raise _wrong(path, f"{quoted(text)} {problem}", "Use plain words and punctuation.")
    if kind.pattern and not re.search(kind.pattern, text):
        raise _wrong(path, f"{quoted(text)} has the wrong form", "Write it as the exported file does.")
    return text


def _number(value: object, kind: inspect.IntType | inspect.FloatType, path: _Path) -> float:
    whole = isinstance(kind, inspect.IntType)
    low = next((bound for bound in (kind.ge, kind.gt) if bound is not None), -LARGEST_NUMBER)
    high = next((bound for bound in (kind.le, kind.lt) if bound is not None), LARGEST_NUMBER)
    allowed = (
        f"Write a {'whole ' * whole}number {'from' if kind.gt is None else 'above'} {low:g}"
        f" {'to' if kind.lt is None else 'and below'} {high:g}."
    )
    if isinstance(value, str) and _NUMBER.fullmatch(digits := tidy(value).replace("−", "-")):
        value = float(digits)
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise _wrong(path, f"it should be a number, not {_found(value)}", allowed)
    if not low <= value <= high or value in (kind.gt, kind.lt):
        raise _wrong(path, f"{value:g} is out of range", allowed)
    if whole and value != int(value):
        raise _wrong(path, f"{value:g} is not a whole number", allowed)
    if kind.multiple_of and value % kind.multiple_of:
        raise _wrong(path, f"{value:g} is no multiple of {kind.multiple_of}", allowed)
    return int(value) if whole else float(value)


def _truth(value: object, path: _Path) -> bool:
    if not isinstance(value, bool | str) or fold(value) not in _TRUTHS:
        raise _wrong(path, f"{_found(value)} is neither true nor false", "Write true or false.")
    return _TRUTHS[fold(value)]


def _one_of(value: object, options: Iterable[object], path: _Path) -> object:
    known = list(options)
    for spelling in (str, fold):
        for option in known:
            if spelling(option) == spelling(value):
                return option
    raise _wrong(path, f"{_found(value)} is not known here", did_you_mean(str(value), list(map(str, known))))


def _list(value: object, fewest: int, most: int, path: _Path) -> list[object]:
    if not isinstance(value, list):
        form = (
            "Start each entry with double square brackets." if isinstance(value, dict) else "Put it in square brackets."
        )
        raise _wrong(path, f"it should be a list, not {_found(value)}", form)
    check_size(len(value), fewest, most, path)
    return value


def _items(pairs: Iterable[tuple[object, inspect.Type]], path: _Path) -> list[object]:
    result, errors = [], []
    for index, (item, kind) in enumerate(pairs):
        try:
            result.append(shape(item, kind, _at(path, index, item)))
        except ComponentError as error:
            errors.append(error)
    _raise_all(errors)
    return result


def check_size(size: int, fewest: int, most: int, path: _Path = ()) -> None:
    if not fewest <= size <= most:
        wanted = f"exactly {most}" if fewest == most else f"at least {fewest}" if size < fewest else f"at most {most}"
        raise _wrong(path, f"it has {size} {'entry' if size == 1 else 'entries'}", f"Give it {wanted}.")


def _table(value: object, path: _Path) -> dict[str, object]:
    if not isinstance(value, dict):
        raise _wrong(
            path, f"it should be a table of keys and values, not {_found(value)}", "Compare it with the exported file."
        )
    return value


def _dict(value: object, kind: inspect.DictType, path: _Path) -> dict[object, object]:
    table, result = _table(value, path), {}
    check_size(len(table), kind.min_length or 0, kind.max_length or MOST_ENTRIES, path)
    for word, item in table.items():
        key = shape(word, kind.key_type, path)
        if key in result:
            raise _wrong(path, f"{quoted(word)} is given twice", "Remove one of them.")
        result[key] = shape(item, kind.value_type, (*path, str(key)))
    return result


def _struct(value: object, kind: inspect.StructType, path: _Path) -> object:
    if kind.array_like:
        items = _list(value, sum(field.required for field in kind.fields), len(kind.fields), path)
        return [shape(item, field.type, (*path, field.name)) for item, field in zip(items, kind.fields, strict=False)]
    types = {field.encode_name: field.type for field in kind.fields}
    if kind.tag_field and kind.tag is not None:
        types[kind.tag_field] = inspect.LiteralType((kind.tag,))
    names, result, errors = {fold(name): name for name in types}, {}, []
    for word, item in _table(value, path).items():
        try:
            if (name := names.get(fold(word))) is None:
                advice = did_you_mean(word, list(types), "The keys here are")
                raise _wrong(path, f"there is no key {quoted(word)}", advice)
            if name in result:
                raise _wrong(path, f"{quoted(word)} is given twice", "Remove one of them.")
            result[name] = shape(item, types[name], (*path, name))
        except ComponentError as error:
            errors.append(error)
    _raise_all(errors)
    if missing := [field.encode_name for field in kind.fields if field.required and field.encode_name not in result]:
        raise _wrong(path, f"it lacks {', '.join(missing)}", "Add what is missing, as the exported file has it.")
    return result


def _union(value: object, kind: inspect.UnionType, path: _Path) -> object:
    options = [option for option in kind.types if not isinstance(option, inspect.NoneType)]
    tagged = {option.tag: option for option in options if isinstance(option, inspect.StructType) and option.tag_field}
    if tagged and isinstance(value, dict):
        field = str(next(iter(tagged.values())).tag_field)
        given = [item for word, item in value.items() if fold(word) == fold(field)]
        if not given:
            raise _wrong(path, f"it lacks {field}", did_you_mean("", list(map(str, tagged)), "Add one of"))
        tag: Any = _one_of(given[0], tagged, (*path, field))
        return _struct(value, tagged[tag], path)
    errors = []
    for option in sorted(options, key=lambda option: not isinstance(value, _native(option))):
        try:
            return shape(value, option, path)
        except ComponentError as error:
            errors.append(error)
    raise errors[0]


def _native(kind: inspect.Type) -> type | tuple[type, ...]:
    """What TOML gives for a value that is written the usual way for this type."""
    match kind:
        case inspect.Metadata():
            return _native(kind.type)
        case inspect.IntType() | inspect.FloatType() | inspect.BoolType():
            return int, float
        case inspect.CollectionType() | inspect.TupleType():
            return list
        case inspect.DictType() | inspect.StructType():
            return dict
    return str
