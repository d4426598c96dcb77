"""The fonts that ship with the project. The host's are never used, so pictures are the same everywhere.

They are unchanged, each beside its licence: Inter 4.001 by Rasmus Andersson, Noto Sans CJK 2.004 by Adobe and Google,
and Material Design Icons 7.2.96 by Pictogrammers, with its table of names.
"""

from enum import IntEnum
from functools import lru_cache
from pathlib import Path
from threading import RLock

from PIL import ImageFont

FREETYPE = RLock()
"""Held for every use of a font: a FreeType face must not be used by two threads at once."""

FOLDER = Path(__file__).parent
_INTER = str(FOLDER / "Inter.ttf")
_CJK = str(FOLDER / "NotoSansCJKjp-Bold.otf")
_ICONS = str(FOLDER / "MaterialDesignIcons.ttf")
_UNASSIGNED = "\U0010fffe"


class Weight(IntEnum):
    REGULAR = 430
    MEDIUM = 530
    SEMIBOLD = 620
    BOLD = 720
    BLACK = 860


def _open(path: str, size: int) -> ImageFont.FreeTypeFont:
    # Pillow's other layout engine needs a library from the host.
    return ImageFont.FreeTypeFont(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=24)
def inter(size: int, weight: Weight) -> ImageFont.FreeTypeFont:
    font = _open(_INTER, size)
    font.set_variation_by_axes([20, weight])
    return font


@lru_cache(maxsize=3)
def cjk(size: int) -> ImageFont.FreeTypeFont:
    return _open(_CJK, size)


@lru_cache(maxsize=8)
def icons(size: int) -> ImageFont.FreeTypeFont:
    return _open(_ICONS, size)


@lru_cache(maxsize=4096)
def in_inter(character: str) -> bool:
    with FREETYPE:
        return _has(inter(24, Weight.REGULAR), character)


@lru_cache(maxsize=4096)
def in_cjk(character: str) -> bool:
    with FREETYPE:
        return _has(cjk(24), character)


def _has(font: ImageFont.FreeTypeFont, character: str) -> bool:
    """A font draws the same box for everything that it lacks."""
    return bytes(font.getmask(character)) != bytes(font.getmask(_UNASSIGNED))
