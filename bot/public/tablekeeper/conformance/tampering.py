"""Component files that fit a game's schema, but that no designer would write."""

import random
from collections.abc import Hashable, Iterable, Iterator
from functools import cache, reduce
from operator import getitem
from typing import Any

import msgspec
from msgspec import inspect

from engines.core import Box, Part

Steps = tuple[str | int, ...]
Place = tuple[Any, inspect.Type, Steps]


def places(value: Any, kind: inspect.Type, path: Steps) -> Iterator[Place]:
    """Each value inside decoded components, with its type and its path."""
    while isinstance(kind, inspect.Metadata | inspect.UnionType):
        kind = kind.type if isinstance(kind, inspect.Metadata) else member_for(value, kind)
    yield value, kind, path
    children: Iterable[tuple[Any, inspect.Type]]
    match kind:
        case _ if value is None:
            children = []
        case inspect.StructType(array_like=False):
            children = [(each.encode_name, each.type) for each in kind.fields if each.encode_name in value]
        case inspect.CollectionType():
            children = [(index, kind.item_type) for index in range(len(value))]
        case inspect.TupleType():
            children = enumerate(kind.item_types)
        case inspect.DictType():
            children = [(name, kind.value_type) for name in value]
        case _:
            children = []
    for name, child in children:
        yield from places(value[name], child, (*path, name))


def member_for(value: Any, union: inspect.UnionType) -> inspect.Type:
    members = [each for each in union.types if not isinstance(each, inspect.NoneType)]
    tagged = (each for each in members if isinstance(each, inspect.StructType) and each.tag and isinstance(value, dict))
    return next((each for each in tagged if value.get(each.tag_field) == each.tag), members[0])


def replacement(value: Any, kind: inspect.Type, kin: list[Any], rng: random.Random) -> Any:
    """Another value for this place. `kin` are the values at the same place in other entries."""
    match kind:
        case inspect.IntType():
            low, high = -1 if kind.ge is None else kind.ge, 100_000 if kind.le is None else kind.le
            return rng.choice([low, low, high, high, rng.randint(low, high)])
        case inspect.BoolType():
            return not value
        case inspect.EnumType():
            return rng.choice(list(kind.cls)).value
        case inspect.StrType():
            return rng.choice(["W" * (kind.max_length or 500), "山", "x", rng.choice(kin)])
        case inspect.CollectionType() if value:
            longest = (value * 500)[: kind.max_length or rng.choice([30, 500])]
            return rng.choice([[], value[:1], value[1:], value * 2, value[::-1], value[:1] * len(value), longest])
        case inspect.DictType() if value:
            return dict(list(value.items())[1:])
    return rng.choice([None, *rng.choices(kin, k=3)])


@cache
def fields(box: Box[Any]) -> list[list[Place]]:
    """The places in a box, grouped so that a field counts once however many entries have it."""
    groups: dict[Hashable, list[Place]] = {}
    for value, kind, path in places(msgspec.json.decode(box.data), inspect.type_info(box.schema), ()):
        if path and "source" not in path:
            names = tuple(step for step in path if isinstance(step, str))
            groups.setdefault((names, len(path), type(kind)), []).append((value, kind, path))
    return list(groups.values())


def tampered(box: Box[Any], seed: int) -> tuple[Part | None, str]:
    """Parts with one value changed, or one field changed in every entry, and a note of what was done.

    The parts are None where the schema itself refuses the change.
    """
    rng, root = random.Random(seed), msgspec.json.decode(box.data)
    kin = rng.choice(fields(box))
    old, kind, path = rng.choice(kin)
    value = replacement(old, kind, [each for each, _, _ in kin], rng)
    everywhere = len(kin) > 1 and rng.random() < 0.5
    for *way, last in [each for _, _, each in kin] if everywhere else [path]:
        reduce(getitem, way, root)[last] = value
    note = f"{'.'.join(map(str, path))}{' and the same in every entry' * everywhere} = {value!r:.150}"
    try:
        return msgspec.convert(root, box.schema), note
    except msgspec.ValidationError:
        return None, note
