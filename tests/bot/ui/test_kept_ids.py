"""Sent messages keep their ids, so `kept_ids.txt` lists what every id is made of. Its lines are only ever added."""

import pkgutil
from dataclasses import fields
from enum import Enum
from importlib import import_module
from pathlib import Path
from typing import get_args

import bot.ui.controls
from bot.ui.controls.base import CONTROLS, MenuControl, PrivateView

KEPT = Path(__file__).with_name("kept_ids.txt")


def members(kind):
    return get_args(kind) or (kind,)


def lines_of(control):
    """One for the control, and one for each fixed word that a field of it may hold."""
    parts = {field.name: field.type for field in fields(control)}
    family = "view" if issubclass(control, PrivateView) else "button"
    if issubclass(control, MenuControl):
        family, [value] = "menu", get_args(control.__orig_bases__[0])
        named = value.__annotations__ if issubclass(value, tuple) else {"": value}
        parts |= {f"[{name}]": kind for name, kind in named.items()}
    shapes = (f"{name}={'|'.join(each.__name__ for each in members(kind))}" for name, kind in parts.items())
    yield " ".join((family, control.verb, *shapes))
    for kind in (each for part in parts.values() for each in members(part) if issubclass(each, Enum)):
        yield from (f"word {kind.__name__} {word.value}" for word in kind)


def present():
    for module in pkgutil.iter_modules(bot.ui.controls.__path__):
        import_module(f"bot.ui.controls.{module.name}")
    return {line for control in CONTROLS for line in lines_of(control)}


def test_no_id_has_changed_and_each_is_listed():
    kept, now = set(KEPT.read_text("utf-8").splitlines()), present()
    assert not kept - now, "Sent messages still hold these. Add a control instead of changing one."
    assert not now - kept, f"Add to {KEPT.name}:\n" + "\n".join(sorted(now - kept))
