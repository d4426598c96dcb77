"""Writes controls as custom ids and options as values, and reads both back."""

from collections.abc import Sequence
from dataclasses import fields
from functools import lru_cache
from types import NoneType
from typing import Any, TypeVar, cast, get_args

import msgspec

from bot.ui.controls.base import CONTROLS, ButtonControl, Control, InPlace, MenuControl, PrivateView
from bot.ui.errors import Declined

V = TypeVar("V")

_FIELD = "*"
_IN_PLACE = "~"
_NONE = "-"
_LARGEST = 2**63 - 1
"""Of SQLite's integers."""
_TEMPLATES: dict[type[Control], list[str]] = {}


class Unreadable(Declined):
    def __init__(self) -> None:
        super().__init__("I cannot read that control, so nothing changed. Open a fresh panel with `/hand`.")


def write_id(control: Control | InPlace) -> str:
    if isinstance(control, InPlace):
        return _IN_PLACE + write_id(control.view)
    values = iter(vars(control).values())
    return _join([next(values) if word == _FIELD else word for word in _template(type(control))])


def read_id(custom_id: str, *, menu: bool = False) -> Control | InPlace:
    """Buttons and menus have separate verbs: `~board` is one of each."""
    family, first_word = MenuControl if menu else ButtonControl, custom_id.partition(":")[0]
    for kind in _by_first_word(len(CONTROLS)).get(first_word, ()):
        if issubclass(kind, family) and (texts := _field_texts(kind, custom_id)) is not None:
            return kind(*map(_read, texts, (field.type for field in fields(kind))))
    if custom_id.startswith(_IN_PLACE):
        view = read_id(custom_id.lstrip(_IN_PLACE), menu=menu)
        if isinstance(view, PrivateView):
            return InPlace(view)
    raise Unreadable


def write_value(value: object) -> str:
    return _join(value if isinstance(value, tuple) else [value])


def read_value(menu: MenuControl[V], text: str) -> V:
    (kind,) = get_args(cast(Any, menu).__orig_bases__[0])
    if not issubclass(kind, tuple):
        return cast(V, _read(text, kind))
    members = kind.__annotations__.values()
    texts = text.split(":", len(members) - 1)
    if len(texts) != len(members):
        raise Unreadable
    return cast(V, kind(*map(_read, texts, members)))


@lru_cache(maxsize=1)
def _by_first_word(declared: int) -> dict[str, list[type[Control]]]:
    """The longest verb first, or `move` would take the ids of `move:*:*:*:page`."""
    kinds: dict[str, list[type[Control]]] = {}
    for kind in sorted(CONTROLS[:declared], key=lambda kind: -len(kind.verb)):
        kinds.setdefault(kind.verb.partition(":")[0], []).append(kind)
    return kinds


def _template(kind: type[Control]) -> list[str]:
    if kind not in _TEMPLATES:
        words = kind.verb.split(":")
        _TEMPLATES[kind] = words + [_FIELD] * (len(fields(kind)) - words.count(_FIELD))
    return _TEMPLATES[kind]


def _field_texts(kind: type[Control], custom_id: str) -> list[str] | None:
    """None if the id is not of this kind."""
    template = _template(kind)
    words = custom_id.split(":", len(template) - 1)
    if len(words) != len(template):
        return None
    pairs = list(zip(template, words, strict=True))
    if any(expected not in (_FIELD, word) for expected, word in pairs):
        return None
    return [word for expected, word in pairs if expected == _FIELD]


def _join(values: Sequence[object]) -> str:
    words = [_NONE if value is None else str(int(value) if isinstance(value, bool) else value) for value in values]
    if any(":" in word for word in words[:-1]):
        raise ValueError(f"Only the last part of an id may contain a colon: {words}")
    return ":".join(words)


def _read(text: str, kind: Any) -> Any:
    if text == _NONE and NoneType in get_args(kind):
        return None
    try:
        value = msgspec.convert(text, kind, strict=False)
    except msgspec.ValidationError:
        raise Unreadable from None
    if isinstance(value, int) and abs(value) > _LARGEST:
        raise Unreadable
    return value
