"""Whether a picture can be read on a phone. The canvas notes its lettering on the image, and pasting passes that on."""

import math
from typing import NamedTuple

from PIL import Image

NARROWEST = 284
"""In pixels, the least width at which Discord shows a picture of the right shape."""
LEAST_HEIGHT = 9
"""Of a font, in pixels at that width."""
WIDEST_SHAPE = 11 / 7

WIDTH = 3 * NARROWEST
"""What pictures are drawn at: a phone has three dots to a pixel."""
SHORTEST = math.ceil(WIDTH / WIDEST_SHAPE)
"""The least height of a picture that wide. The most is `WIDTH`."""
SMALLEST = 3 * LEAST_HEIGHT
"""The least size of text on a picture that wide."""


class Lettering(NamedTuple):
    smallest: tuple[float, str] = (math.inf, "")
    """The smallest text, after its size."""
    cut: frozenset[str] = frozenset()
    tags: frozenset[str] = frozenset()


_NONE = Lettering()


def lettering(image: Image.Image) -> Lettering:
    found: Lettering = image.info.get("lettering", _NONE)
    return found


def note(image: Image.Image, more: Lettering) -> None:
    if more is not _NONE:
        had = lettering(image)
        image.info["lettering"] = Lettering(min(had.smallest, more.smallest), had.cut | more.cut, had.tags | more.tags)


def scaled(image: Image.Image, factor: float) -> Image.Image:
    """In place of `Image.resize`, which would leave the lettering noted at its old size."""
    result = image.resize((round(image.width * factor), round(image.height * factor)), Image.Resampling.LANCZOS)
    size, text = (had := lettering(image)).smallest
    result.info["lettering"] = had._replace(smallest=(size * factor, text))
    return result


def faults(image: Image.Image) -> list[str]:
    """What keeps a finished picture from being shown whole and read."""
    found = []
    if not image.height <= image.width <= image.height * WIDEST_SHAPE:
        found.append(f"its shape, {image.width} × {image.height}, is not between 1:1 and 11:7")
    size, text = lettering(image).smallest
    if (shown := size * NARROWEST / image.width) < LEAST_HEIGHT:
        found.append(f"{text!r} is {shown:.1f} px high at a width of {NARROWEST} px, and {LEAST_HEIGHT} is the least")
    return found
