"""The striped edge that marks a picture as a plan's."""

from dataclasses import dataclass
from functools import cached_property

from PIL import Image, ImageDraw

from engines.core import fingerprint
from render.kit.picture import Picture

AMBER = 0xF0B232
_STRIPES = f"#{AMBER:06x}", "#2b2d31"


@dataclass(frozen=True)
class _Planned(Picture):
    @cached_property
    def key(self) -> str:
        return fingerprint(("plan", Picture(self.alt, self.function, self.args, self.kwargs).key))

    def draw(self) -> Image.Image:
        inner = super().draw()
        edge = inner.width // 60
        image = Image.new(inner.mode, (inner.width + 2 * edge, inner.height + 2 * edge), _STRIPES[0])
        pen, height = ImageDraw.Draw(image), image.height
        for left in range(0, image.width + height, 4 * edge):
            right = left + 2 * edge
            pen.polygon([(left, 0), (right, 0), (right - height, height), (left - height, height)], _STRIPES[1])
        image.paste(inner, (edge, edge))
        return image


def planned(picture: Picture) -> Picture:
    return _Planned(f"A plan, not the real game. {picture.alt}", picture.function, picture.args, picture.kwargs)
