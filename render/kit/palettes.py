"""The 256 colours that a picture is sent in.

Choosing a palette, and filling Pillow's table for it, cost as much as drawing. So a series of pictures keeps one. Its
colours are fixed as they are first seen, which needs no list from a game, and soon no more are added.
"""

import math
from functools import lru_cache, partial
from itertools import chain, product
from threading import Lock
from typing import cast

from PIL import Image

Rgb = tuple[int, int, int]

_SIZE = 256
_BASE = tuple(product((0, 128, 255), repeat=3))
_STEP, _LEAN, _RISE = 6, 0.3, 0.7
"""The sample is a grid of pixels, slanted so that a thin straight line cannot hide between its rows."""
_FLAT_ART = 2048
"""The most colours in the sample of a picture that has no photograph or wide gradient."""
_SAME = 3.0
"""Colours this close look alike, even side by side."""
_HARM = 1500
"""A colour needs its own place when its samples, times the square of its distance from the nearest, come to this."""
_MOST_REMEMBERED = 8192


class Palette:
    def __init__(self) -> None:
        self._colours = cast(list[Rgb], list(_BASE))
        self._image = _as_image(self._colours)
        self._tolerated: dict[Rgb, float] = {}
        """For each colour seen, from how many samples it needs another look."""
        self._lock = Lock()

    def apply(self, image: Image.Image) -> Image.Image:
        """An RGB image in this palette or, if that has no room for its colours, in one of its own."""
        counted = cast("list[tuple[int, Rgb]] | None", _sample(image).getcolors(_FLAT_ART))
        with self._lock:
            fits = counted is not None and self._admit(counted)
        return image.quantize(palette=self._image if fits else _own_palette(image), dither=Image.Dither.NONE)

    def _admit(self, counted: list[tuple[int, Rgb]]) -> bool:
        """Add the colours that are missing, the commonest first, and say whether all found room."""
        if len(self._tolerated) > _MOST_REMEMBERED:
            self._tolerated.clear()
        tolerated, known = self._tolerated, len(self._colours)
        doubtful = [(count, colour) for count, colour in counted if count >= tolerated.get(colour, 0)]
        fits = True
        for count, colour in sorted(doubtful, reverse=True):
            distance = min(map(partial(math.dist, colour), self._colours))
            tolerated[colour] = math.inf if distance <= _SAME else _HARM / distance**2
            if count < tolerated[colour]:
                continue
            if not (fits := len(self._colours) < _SIZE):
                break
            self._colours.append(colour)
        if len(self._colours) > known:
            self._image = _as_image(self._colours)
        return fits


@lru_cache(maxsize=24)
def palette_of(series: str) -> Palette:
    return Palette()


def _as_image(colours: list[Rgb]) -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(bytes(chain.from_iterable(colours)))
    return image


def _sample(image: Image.Image) -> Image.Image:
    """The grid overhangs the picture, and finds black there."""
    across, down = (side / _STEP + 1 for side in image.size)
    left, top = down * _LEAN, across * _RISE
    size = math.ceil(across + left / _STEP), math.ceil(down + top / _STEP)
    return image.transform(size, Image.Transform.AFFINE, (_STEP, _LEAN, -left, _RISE, _STEP, -top))


def _own_palette(image: Image.Image) -> Image.Image:
    sample = image.resize((image.width // 3 or 1, image.height // 3 or 1), Image.Resampling.NEAREST)
    return sample.quantize(_SIZE, Image.Quantize.FASTOCTREE)
