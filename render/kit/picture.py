"""The contract between a game's pictures and whoever shows them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, ParamSpec, TypeVar

from PIL import Image

from engines.core import NAME_WIDTH, Decision, Part, View, fill, fingerprint
from render.kit.encoding import encode

P = ParamSpec("P")
V = TypeVar("V", bound=View)

ALT_LIMIT = 1024
SYMBOL_SIZE = 128
MOST_TABS = 4


@dataclass(frozen=True)
class Picture:
    """A picture that is not drawn yet. Equal keys mean equal pixels, so an unchanged one need never be drawn again."""

    alt: str
    function: Callable[..., Image.Image]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]

    @classmethod
    def of(cls, alt: str, function: Callable[P, Image.Image], /, *args: P.args, **kwargs: P.kwargs) -> "Picture":
        """`function` is a pure, module-level function of plain data. Pass it only what it shows.

        An alt text is cut to what Discord takes, with room for the names that fill it in.
        """
        while len(fill(alt, lambda _: "N" * NAME_WIDTH)) > ALT_LIMIT:
            alt = alt[:ALT_LIMIT].rpartition(" ")[0] + "…"
        return cls(alt, function, args, kwargs)

    @cached_property
    def key(self) -> str:
        return fingerprint((self.function.__module__, self.function.__qualname__, self.args, self.kwargs))

    def draw(self) -> Image.Image:
        """Safe to call from several threads. The caller must not change the result."""
        return self.function(*self.args, **self.kwargs)

    @property
    def series(self) -> str:
        """Pictures from one module have much the same colours and sprites."""
        return self.function.__module__

    def encoded(self) -> bytes:
        """The file that is uploaded."""
        return encode(self.draw(), self.series)


@dataclass(frozen=True)
class Scene(Generic[V]):
    """All that a picture may depend on."""

    view: V
    names: tuple[str, ...]
    """By seat. Raw nicknames: any script, any length."""
    marks: frozenset[str] = frozenset()
    """The `Event.marks` since the viewer last acted."""
    deciding: bool = False
    """The viewer has choices on show."""
    tags: Mapping[str, str] = field(default_factory=dict)
    """Of those choices, each `Choice.tag` by its `Choice.place`."""
    focus: str = ""
    """Their `Decision.focus`."""

    def asked(self, decision: Decision | None) -> "Scene[V]":
        """This scene with a decision's choices on show."""
        return self if decision is None else replace(self, deciding=True, tags=decision.tags(), focus=decision.focus)


class Parts(Mapping[str, Picture]):
    """A tab's parts, each made only when it is asked for. A panel shows just one, and is rebuilt after every move."""

    def __init__(self, makers: Mapping[str, Callable[[], Picture]]) -> None:
        self._makers = makers

    def __getitem__(self, title: str) -> Picture:
        return self._makers[title]()

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


@dataclass(frozen=True)
class Tab:
    label: str
    """One short word, since all of a panel's tabs share a row on a phone."""
    parts: Mapping[str, Picture]
    """By title, which may hold `who(seat)`. Pressing the open tab again shows its next part."""
    opens: bool = False
    """The panel opens at this tab's first part, which is made for the decision and carries the scene's tags."""


@dataclass(frozen=True)
class Symbol:
    """Our own sign for a resource, an action or a seat, the same on a button, in a line and on a picture."""

    emoji: str
    """The plain emoji that the game's texts and choices hold. The host shows the picture in its place where it can."""
    picture: Picture
    """`SYMBOL_SIZE` square, on a transparent ground, and clear at 18 px on dark and on light. Its alt text is the word
    that a screen reader gets."""


class Painter(ABC, Generic[V]):
    """Every picture passes `render.kit.legibility.faults`."""

    accent: int
    """The game's colour as 0xRRGGBB, for the edge of its messages."""
    symbols: Sequence[Symbol] = ()

    @abstractmethod
    def table(self, scene: Scene[V]) -> Picture:
        """The game at a glance, from the spectators' view."""

    @abstractmethod
    def aid(self, scene: Scene[V]) -> Picture:
        """The one-picture player aid. It uses the scene only for its components."""

    def tabs(self, scene: Scene[V]) -> Sequence[Tab]:
        """Up to `MOST_TABS` for a seat's panel, with the same labels all game. Their pictures have one shape.

        A waiting seat's panel opens at its own things, whose key stays the same while others play.
        """
        pictures = self.panel(scene, scene.deciding)
        return [Tab("Table", {f"Picture {number}": each for number, each in enumerate(pictures, 1)})]

    def panel(self, scene: Scene[V], deciding: bool) -> list[Picture]:
        """For a game that is too small for `tabs`: the seat's picture, or two with the more important first."""
        return [self.table(scene)]

    def closeups(self, scene: Scene[V]) -> dict[str, Picture]:
        """Up to 24 close-ups and players' public areas for `/board`, by label. A label may hold `who(seat)`."""
        return {}

    def cards(self, box: Any) -> Iterable[tuple[Part, Picture]]:
        """Each entry of the components that is a card or a tile, drawn alone. These need not fill a screen.

        Give the very objects that `box.parts` holds, since two cards may be equal.
        """
        return ()

    def opening(self, scene: Scene[V]) -> Picture:
        """What a seat's panel shows before any tab is pressed."""
        tabs = self.tabs(scene)
        return next(iter(tabs[opening_tab(tabs)].parts.values()))


def opening_tab(tabs: Sequence[Tab]) -> int:
    return next((index for index, tab in enumerate(tabs) if tab.opens), 0)
