"""Measuring, fitting and setting text. A size is the font's height in pixels."""

import math
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

from render.kit import fonts
from render.kit.cache import sprite
from render.kit.fonts import Weight
from render.kit.icons import FIRST_GLYPH
from render.kit.legibility import SMALLEST
from render.kit.shapes import reduced

CAP_HEIGHT = 0.727
_ASCENT = 1.1
"""The room above the baseline, in sizes."""

# Set at twice the size and reduced, since the basic layout rounds each letter's advance to whole pixels.
_SCALE = 2
_LAST_GLYPH = "\U000f1c80"


def _font(character: str, size: int, weight: Weight) -> ImageFont.FreeTypeFont:
    if character.isascii() or fonts.in_inter(character):
        return fonts.inter(size, weight)
    return fonts.icons(round(size * 1.1)) if character >= FIRST_GLYPH else fonts.cjk(size)


def drawable(character: str) -> bool:
    if character.isascii():
        return character.isprintable()
    return unicodedata.category(character)[0] != "C" and (fonts.in_inter(character) or fonts.in_cjk(character))


def _runs(text: str, size: int, weight: Weight) -> Iterator[tuple[ImageFont.FreeTypeFont, str]]:
    """Each stretch of the text with its font. What no font has is transliterated."""
    text = " ".join(unicodedata.normalize("NFC", text).splitlines())
    known = "".join(c if FIRST_GLYPH <= c <= _LAST_GLYPH or drawable(c) else _spelled(c) for c in text)
    for font, run in groupby(known, lambda character: _font(character, size, weight)):
        yield font, "".join(run)


def _spelled(character: str) -> str:
    return "".join(filter(str.isprintable, anyascii(character)))


@lru_cache(maxsize=8192)
def width_of(text: str, size: int, weight: Weight = Weight.SEMIBOLD) -> int:
    with fonts.FREETYPE:
        return math.ceil(sum(font.getlength(run) for font, run in _runs(text, size * _SCALE, weight)) / _SCALE)


def bearing(size: int) -> int:
    """The empty margin at each side of a mask, for letters that overhang."""
    return size // 8 + 1


@sprite
def text_mask(text: str, size: int, weight: Weight) -> Image.Image:
    """Only the rows with ink, since blank ones take as long to stamp. `info["ascent"]` are above the baseline."""
    width = width_of(text, size, weight) + 2 * bearing(size)
    mask = Image.new("L", (width * _SCALE, math.ceil(size * 1.45) * _SCALE))
    pen = ImageDraw.Draw(mask)
    x, baseline = float(bearing(size) * _SCALE), round(size * _ASCENT) * _SCALE
    with fonts.FREETYPE:
        for font, run in _runs(text, size * _SCALE, weight):
            if run[0] >= FIRST_GLYPH:
                pen.text((x, baseline - size * _SCALE * CAP_HEIGHT / 2), run, fill=255, font=font, anchor="lm")
            else:
                pen.text((x, baseline), run, fill=255, font=font, anchor="ls")
            x += font.getlength(run)
    mask = reduced(mask, _SCALE)
    _, top, _, bottom = mask.getbbox() or (0, 0, 0, 1)
    mask = mask.crop((0, top, mask.width, bottom))
    mask.info["ascent"] = baseline // _SCALE - top
    return mask


def shorten(text: str, size: int, width: float, weight: Weight = Weight.SEMIBOLD) -> str:
    """The text, cut with an ellipsis if it is wider than `width`."""
    if width_of(text, size, weight) <= width:
        return text
    fits, too_long = -1, len(text)
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        if width_of(text[:middle].rstrip() + "…", size, weight) <= width:
            fits = middle
        else:
            too_long = middle
    return text[:fits].rstrip() + "…" if fits >= 0 else ""


def least_size(size: int) -> int:
    """How far a text may shrink to fit: by a quarter, but never from a legible size to below one."""
    return max(math.ceil(size * 0.75), min(size, SMALLEST))


@lru_cache(maxsize=4096)
def fit(text: str, size: int, width: float, weight: Weight = Weight.SEMIBOLD, smallest: int = 0) -> tuple[str, int]:
    """A text and size no wider than `width`: first shrunk, to `smallest` or by a quarter, and then cut."""
    smallest = min(size, smallest or least_size(size))
    if (natural := width_of(text, size, weight)) > width:
        size = max(smallest, int(size * width / natural))
        while size > smallest and width_of(text, size, weight) > width:
            size -= 1
    return shorten(text, size, width, weight), size


def _phrases(paragraph: str, size: int, width: float, weight: Weight) -> list[str]:
    """The words, but with each number joined to the word after it where both fit a line."""
    phrases: list[str] = []
    for word in paragraph.split(" "):
        if phrases and phrases[-1].lstrip("+−").isdigit() and width_of(f"{phrases[-1]} {word}", size, weight) <= width:
            phrases[-1] += f" {word}"
        else:
            phrases.append(word)
    return phrases


@lru_cache(maxsize=2048)
def wrap(text: str, size: int, width: float, weight: Weight = Weight.MEDIUM, lines: int = 0) -> tuple[str, ...]:
    """Break at plain spaces and newlines. If there are more than `lines`, the last one is cut."""
    rows: list[str] = []
    for paragraph in text.split("\n"):
        row, *words = _phrases(paragraph, size, width, weight)
        for word in words:
            if width_of(f"{row} {word}", size, weight) <= width:
                row = f"{row} {word}"
            else:
                rows.append(row)
                row = word
        rows.append(row)
    if lines and len(rows) > lines:
        rows[lines - 1 :] = [" ".join(rows[lines - 1 :])]
    return tuple(shorten(row, size, width, weight) for row in rows)
