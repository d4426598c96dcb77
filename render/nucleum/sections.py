"""Boards are stacks of sections, so that each step can show just the ones that it needs."""

import msgspec
from PIL import Image

from render.kit import INK, Canvas, Picture, Rect, Weight, changed_spark, layout, sprite, tag
from render.nucleum import palette

WIDTH, MARGIN, GUTTER, HEADING = 960, 24, 14, 62
INNER = WIDTH - 2 * MARGIN


class Section(msgspec.Struct, frozen=True, tag=True):
    """A strip `WIDTH` wide. Its fields are all that it shows, and so its key in the cache."""

    def draw(self) -> Canvas:
        raise NotImplementedError

    def alt(self) -> str:
        raise NotImplementedError


def stacked(*sections: Section) -> Picture:
    return Picture.of(" ".join(section.alt() for section in sections), _stack, sections)


def _stack(sections: tuple[Section, ...]) -> Image.Image:
    return Canvas.stacked([_strip(section) for section in sections], palette.IRON, 10, MARGIN).image


@sprite
def _strip(section: Section) -> Image.Image:
    return section.draw().image


def headed(title: str, height: float, note: str = "", changed: bool = False) -> Canvas:
    """A strip with a heading, and `height` pixels below it."""
    canvas = Canvas.new(WIDTH, HEADING + height + 4, palette.IRON)
    y = HEADING / 2 + 4
    left = MARGIN + canvas.text(title.upper(), (MARGIN, y), 30, palette.BRASS, Weight.BLACK, fit=INNER * 0.6) + 16
    if changed:
        canvas.paste(changed_spark(36), (left, y), "lm")
        left += 50
    right = WIDTH - MARGIN
    if note:
        right -= canvas.text(note, (right, y), 28, palette.MIST, Weight.MEDIUM, "rm", right - left) + 16
    canvas.rect((left, y - 1, right - left, 2), palette.RIVET)
    return canvas


def grid(count: int, columns: int, height: float) -> list[Rect]:
    """Equal boxes below a heading, in reading order."""
    width = (INNER - GUTTER * (columns - 1)) / columns
    return layout.grid((MARGIN, HEADING), (width, height), count, columns, GUTTER)


def grid_height(count: int, columns: int, height: float) -> float:
    return max(1, -(-count // columns)) * (height + GUTTER) - GUTTER


def label(canvas: Canvas, text: str, x: float, y: float, legal: bool, size: int = 28, ink: str = INK) -> int:
    """A thing's name at the left of its row: as a tag if it can be chosen. Returns its width."""
    if not legal:
        return canvas.text(text, (x + 6, y), size, ink, Weight.BOLD) + 6
    badge = tag(text, size)
    canvas.paste(badge, (x, y), "lm")
    return badge.width


def vacant(canvas: Canvas, box: Rect, text: str = "") -> None:
    """A place with nothing in it."""
    canvas.rect(box, None, 14, palette.RIVET, 3)
    if text:
        x, y, width, height = box
        canvas.paragraph(text, (x + 16, y, width - 32, height), 30, palette.MIST, anchor="mm")
