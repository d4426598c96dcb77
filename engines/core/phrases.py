"""Pieces of text that all games share, and the placeholders that a host fills in."""

import re
from collections.abc import Callable, Iterable

NAME_WIDTH = 20
"""The characters that a player's name may take."""
_PLACEHOLDER = re.compile(r"\{(?:(\d)|@(\d+(?:\.\d+)?))\}")


def who(seat: int) -> str:
    """Stands for a player's name in any text."""
    return f"{{{seat}}}"


def at(clock: float) -> str:
    """Stands for a countdown to this reading of `State.clock`. It reads "in 42 seconds" or "5 seconds ago"."""
    return f"{{@{clock:.1f}}}"


def fill(text: str, name: Callable[[int], str], moment: Callable[[float], str] = "at {:.0f} s".format) -> str:
    """Replace what `who` and `at` left, in one pass, so that a nickname is never read as a placeholder."""
    return _PLACEHOLDER.sub(lambda found: name(int(found[1])) if found[1] else moment(float(found[2])), text)


def count(number: int, noun: str, plural: str = "") -> str:
    """Gives "1 cube" or "2 cubes"."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def listed(items: Iterable[str], last: str = "and") -> str:
    """Gives "a, b and c"."""
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final
