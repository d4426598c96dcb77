"""Compares plain data, and says where two values part."""

from collections.abc import Iterator
from typing import Any

import msgspec

from engines.core import Box


def _children(value: Any) -> dict[str, Any]:
    if isinstance(value, msgspec.Struct):
        return {f".{name}": getattr(value, name) for name in value.__struct_fields__}
    if isinstance(value, dict):
        return {f"[{key!r}]": item for key, item in value.items()}
    if isinstance(value, list | tuple):
        return {f"[{index}]": item for index, item in enumerate(value)}
    return {}


def difference(one: object, other: object, path: str = "") -> str | None:
    """The first place where the two differ by more than rounding, or None."""
    if one == other or (isinstance(one, float) and isinstance(other, float) and abs(one - other) < 1e-6):
        return None
    ours, theirs = _children(one), _children(other)
    if ours and type(one) is type(other) and ours.keys() == theirs.keys():
        return next(filter(None, (difference(ours[step], theirs[step], path + step) for step in ours)), None)
    if isinstance(one, str) and isinstance(other, str):
        one, other = next(
            ((a, b) for a, b in zip(one.split("\n"), other.split("\n"), strict=False) if a != b), (one, other)
        )
    return f"{path or 'it'} is {one!r:.400} in one and {other!r:.400} in the other"


def assert_same(one: object, other: object, promise: str) -> None:
    __tracebackhide__ = True
    if found := difference(one, other):
        raise AssertionError(f"Broken: {promise}.\n{found}")


def parts(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Each object inside a value, with its path. Boxes are shared on purpose, and are not entered."""
    if not isinstance(value, Box):
        yield path, value
        for step, child in _children(value).items():
            yield from parts(child, path + step)


def is_mutable(value: Any) -> bool:
    if isinstance(value, msgspec.Struct):
        return not value.__struct_config__.frozen
    return isinstance(value, list | dict | set | bytearray)
