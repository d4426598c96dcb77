"""Questions about the types of a schema."""

from typing import Any

from msgspec import inspect


class Subset(inspect.StructType):
    """Some fields of a struct, whose values are a dict."""


def bare(kind: inspect.Type) -> inspect.Type:
    """Without its metadata, and without the choice of being None."""
    if isinstance(kind, inspect.Metadata):
        return bare(kind.type)
    if isinstance(kind, inspect.UnionType) and len(options := alternatives(kind)) == 1:
        return bare(options[0])
    return kind


def alternatives(kind: inspect.UnionType) -> list[inspect.Type]:
    return [option for option in kind.types if not isinstance(option, inspect.NoneType)]


def is_optional(kind: inspect.Type) -> bool:
    if isinstance(kind, inspect.Metadata):
        return is_optional(kind.type)
    return isinstance(kind, inspect.UnionType) and kind.includes_none


def is_number(kind: inspect.Type) -> bool:
    return isinstance(bare(kind), inspect.IntType | inspect.FloatType)


def is_scalar(kind: inspect.Type) -> bool:
    return is_number(kind) or bool(choices(kind)) or isinstance(bare(kind), inspect.StrType | inspect.BoolType)


def choices(kind: inspect.Type) -> list[object]:
    """The fixed words of a type that has them."""
    match bare(kind):
        case inspect.EnumType(cls=cls):
            return list(cls)
        case inspect.LiteralType(values=values):
            return list(values)
    return []


def default_of(field: inspect.Field) -> object:
    """`msgspec.NODEFAULT` for a required field."""
    return field.default_factory() if callable(field.default_factory) else field.default


def subject_of(kind: inspect.StructType) -> inspect.Field | None:
    """The one part that a part must hold. A phrase has its words in line, as in "2 mines, energized"."""
    found = [each for each in kind.fields if each.required and isinstance(each.type, inspect.StructType)]
    return found[0] if len(found) == 1 else None


def is_word(kind: inspect.Type) -> bool:
    return isinstance(bare(kind), inspect.StrType) or any(isinstance(each, str) for each in choices(kind))


def bounds(kind: inspect.Type) -> tuple[float | None, float | None]:
    number = bare(kind)
    assert isinstance(number, inspect.IntType | inspect.FloatType)
    step = isinstance(number, inspect.IntType)
    return (
        number.ge if number.gt is None else number.gt + step,
        number.le if number.lt is None else number.lt - step,
    )


def collection_of(kind: inspect.Type) -> Any:
    natives: dict[type, type] = {inspect.ListType: list, inspect.SetType: set, inspect.FrozenSetType: frozenset}
    return natives.get(type(kind), tuple)
