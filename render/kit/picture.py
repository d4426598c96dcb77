"""The contract between a game's pictures and whoever shows them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, ParamSpec, TypeVar

from PIL import Image

from engines.core import NAME_WIDTH, View, fill, fingerprint

P = ParamSpec("P")
V = TypeVar("V", bound=View)

ALT_LIMIT = 1024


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


@dataclass(frozen=True)
class Scene(Generic[V]):
    """All that a picture may depend on."""

    view: V
    names: tuple[str, ...]
    """By seat. Raw nicknames: any script, any length."""
    marks: frozenset[str] = frozenset()
    """The `Event.marks` since the viewer last acted."""


class Painter(ABC, Generic[V]):
    accent: int
    """The game's colour as 0xRRGGBB, for the edge of its messages."""

    @abstractmethod
    def table(self, scene: Scene[V]) -> Picture:
        """The picture that everyone sees, from the spectators' view."""

    @abstractmethod
    def panel(self, scene: Scene[V], deciding: bool) -> list[Picture]:
        """One or two pictures for the view's seat, the more important first.

        While `deciding` they hold what the decision needs. Otherwise they hold only the seat's own things, and their
        keys stay the same while others play.
        """

    @abstractmethod
    def closeups(self, scene: Scene[V]) -> dict[str, Picture]:
        """Up to 20 close-ups and players' public areas, by label. A label may hold `who(seat)`."""

    @abstractmethod
    def aid(self, scene: Scene[V]) -> Picture:
        """The one-picture player aid. It uses the scene only for its components."""
