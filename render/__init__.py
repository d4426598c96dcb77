"""The games' pictures, drawn from views alone."""

from typing import Any

from engines import GAMES
from engines.core import Registry
from render.kit.picture import Painter

PAINTERS: Registry[Painter[Any]] = Registry(
    GAMES.painters,
    nehemiah="render.nehemiah.painter:PAINTER",
    nodwick="render.nodwick.painter:PAINTER",
    nocturion="render.nocturion.painter:PAINTER",
    nucleum="render.nucleum.painter:PAINTER",
)

__all__ = ["PAINTERS"]
