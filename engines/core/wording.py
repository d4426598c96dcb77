"""Everything that a game says to people."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

import msgspec

from engines.core.box import Box
from engines.core.decision import Decision
from engines.core.moves import Move
from engines.core.state import State, View

S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)
B = TypeVar("B", bound=Box[Any])


class Topic(msgspec.Struct, frozen=True):
    """One entry of the rules, for `/rules` and the docs alike."""

    key: str
    title: str
    section: str
    """The heading that it stands under: "Rules", "Rulings", "House values", or a kind of component."""
    text: str
    """Markdown that Discord shows too, so no tables or headings. At most 3,000 characters."""
    tip: str = ""
    """A sentence or two with which a coach introduces the idea. Every topic that a decision names has one."""
    keywords: tuple[str, ...] = ()


class Wording(ABC, Generic[S, V, B]):
    @abstractmethod
    def decision(self, state: S, seat: int) -> Decision | None:
        """The seat's moves with their labels; None when it has none. It tells nothing beyond the seat's view."""

    @abstractmethod
    def status(self, view: V) -> str:
        """Where the game stands, from the spectators' view: one short line under the table's picture."""

    @abstractmethod
    def hand(self, view: V) -> str:
        """The seat's own things for the text version, in at most 700 characters."""

    @abstractmethod
    def describe(self, view: V) -> str:
        """All that the pictures show, in plain lines for a screen reader, with blank lines between the parts."""

    @abstractmethod
    def topics(self, box: B) -> Sequence[Topic]:
        """Every rule, ruling, house value and card. The first is an overview for a newcomer."""

    def reason(self, state: S, seat: int, move: Move) -> str:
        """For a hint: a sentence on what this legal move achieves here. The state is resampled, and may be changed."""
        return ""

    def sheets(self) -> Mapping[str, Callable[[V], str]]:
        """At most one further text under More, by its button's label."""
        return {}
