"""What keeps a real-time panel's controls in their places."""

from copy import copy

from msgspec.structs import replace

from bot.ui.text import Formatter
from engines.core import Decision
from render.kit import Weight, shorten

_NAME = 58
_FONT = 16
"""Both in pixels on a phone."""


def with_short_names(formatter: Formatter) -> Formatter:
    """For lines that must not wrap. The seat's symbol still tells two such names apart."""
    short = copy(formatter)
    short.names = tuple(shorten(name, _FONT, _NAME, Weight.MEDIUM) for name in formatter.names)
    return short


def disabled(decision: Decision) -> Decision:
    """The same controls for a seat that cannot use them just now."""
    groups = tuple(
        replace(group, choices=tuple(replace(each, move=None, then=None, detail="") for each in group.choices))
        for group in decision.groups
    )
    return replace(decision, groups=groups)
