"""Everything that a game says to people."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

import msgspec

from engines.core.box import Box
from engines.core.decision import Decision
from engines.core.moves import Move
from engines.core.phrases import who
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


class Asset(msgspec.Struct, frozen=True):
    """Something that a seat has, by which a review tells two positions apart."""

    name: str
    """Of one: "worker"."""
    amount: int
    worth: float
    """Roughly the points that one is worth to the seat, and negative for a burden. It only picks what is told."""
    plural: str = ""
    """Where that is more than an s. What has no plural, as "gold", repeats its name."""
    suffix: str = ""
    """Ends the phrase: "2 more points for Ann"."""
    feat: bool = False
    """It is achieved once, and is named without a number: "contract C08 fulfilled"."""


def point_assets(state: State, seat: int, scores: Sequence[int], name: str = "point", plural: str = "") -> list[Asset]:
    """The seat's own points, and those of each rival as a share of a burden."""
    rivals = state.clockwise(seat)[1:]
    theirs = (Asset(name, scores[each], -1 / len(rivals), plural, f"for {who(each)}") for each in rivals)
    return [Asset(name, scores[seat], 1, plural), *theirs]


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

    def deed(self, state: S, seat: int, move: Move) -> str:
        """For a review: this legal move in a few words that need no picture, as "build a mine in Freiberg".

        Empty for a step that the next one's words cover.
        """
        decision = None if move.draft else self.decision(state, seat)
        return " › ".join(choice.label for choice in decision.route(move)) if decision else ""

    def assets(self, state: S, seat: int) -> Sequence[Asset]:
        """For a review's reasons: what the seat has, and what it would rather that its rivals had not."""
        return point_assets(state, seat, state.score_now().scores)

    def trade(self, state: S, seat: int, move: Move) -> Mapping[int, str]:
        """For the review of a real-time game, if this legal move closes a trade: by party, what it gave and got."""
        return {}

    def sheets(self) -> Mapping[str, Callable[[V], str]]:
        """At most one further text under More, by its button's label."""
        return {}
