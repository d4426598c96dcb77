"""The kinds of control, and how one is declared."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar, dataclass_transform

V = TypeVar("V")
C = TypeVar("C", bound="Control")


@dataclass(frozen=True)
class Control:
    verb: ClassVar[str]


@dataclass(frozen=True)
class ButtonControl(Control):
    """What a button does."""


@dataclass(frozen=True)
class PrivateView(ButtonControl):
    """A button that opens a new private message, unless it is wrapped in `InPlace`."""


@dataclass(frozen=True)
class MenuControl(Control, Generic[V]):
    """A menu whose options have values of type `V`: what a field may be, or a named tuple of such."""


@dataclass(frozen=True)
class InPlace:
    """A button on a private message, which shows the view in that message's place."""

    view: PrivateView


CONTROLS: list[type[Control]] = []


@dataclass_transform(frozen_default=True)
def control(verb: str) -> Callable[[type[C]], type[C]]:
    """Declare a control, whose id is the verb and then its fields, joined by colons.

    A `*` in the verb takes the next field, so that controls can share a first word. A field is an int, a bool, a str
    or a StrEnum, and may be optional. Only the last may contain a colon.
    """

    def declare(kind: type[C]) -> type[C]:
        kind.verb = verb
        CONTROLS.append(kind)
        return dataclass(frozen=True)(kind)

    return declare
