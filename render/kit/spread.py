"""Cards laid side by side in one picture, to be held against the printed ones."""

import math
from collections.abc import Sequence
from functools import cached_property

from PIL import Image

from engines.core import fingerprint
from render.kit.canvas import Canvas
from render.kit.legibility import SHORTEST, WIDTH, scaled
from render.kit.picture import Picture

_GROUND = "#2b2f38"
_GAP = 16
_MOST_ACROSS, _MOST_DOWN = 2, 2
_LARGEST_SCALE = 1.5


class _Spread(Picture):
    @cached_property
    def key(self) -> str:
        """Its arguments are pictures, which are not plain data."""
        return fingerprint((__name__, [card.key for card in self.args]))

    @property
    def series(self) -> str:
        return f"{self.args[0].series} spread"


def spread(cards: Sequence[Picture]) -> Picture:
    """In reading order. Up to `room_for` cards of one kind keep their size."""
    plain = Picture.of(" ".join(card.alt for card in cards), draw_spread, *cards)
    return _Spread(plain.alt, plain.function, plain.args, plain.kwargs)


def room_for(card: Picture) -> int:
    """How many like it one picture holds. This draws the card."""
    width, height = card.draw().size
    return max(1, min(_MOST_ACROSS, WIDTH // (width + _GAP))) * max(1, min(_MOST_DOWN, WIDTH // (height + _GAP)))


def draw_spread(*cards: Picture) -> Image.Image:
    images = [card.draw() for card in cards]
    width, height = max(each.width for each in images), max(each.height for each in images)
    across = max(1, min(len(images), _MOST_ACROSS, WIDTH // (width + _GAP)))
    down = math.ceil(len(images) / across)
    # As short as the shapes that Discord shows whole allow, unless the cards would have to shrink.
    canvas = Canvas.new(WIDTH, tall := min(WIDTH, max(SHORTEST, down * (height + _GAP) + _GAP)), _GROUND)
    scale = min(
        _LARGEST_SCALE, (WIDTH - _GAP * (across + 1)) / across / width, (tall - _GAP * (down + 1)) / down / height
    )
    if scale < 1:
        scale = min(1, WIDTH / across / width, tall / down / height)
    for index, image in enumerate(images):
        row, column = divmod(index, across)
        x = WIDTH / 2 + (column - (across - 1) / 2) * (width * scale + _GAP)
        y = tall / 2 + (row - (down - 1) / 2) * (height * scale + _GAP)
        canvas.paste(image if scale == 1 else scaled(image, scale), (x, y), "mm")
    return canvas.image
