"""Material Design Icons by name, such as "factory" or "lightning-bolt"."""

import msgspec
from PIL import Image, ImageDraw

from render.kit import fonts
from render.kit.cache import sprite
from render.kit.shapes import reduced

FIRST_GLYPH = "\U000f0001"
_CODES = msgspec.json.decode((fonts.FOLDER / "MaterialDesignIcons.json").read_bytes(), type=dict[str, int])


def glyph(name: str) -> str | None:
    """The icon's character, which may also stand inside any text."""
    return chr(code) if (code := _CODES.get(name)) else None


def inline(name: str) -> str:
    """An icon for use in a text: f"2 {inline('flash')}"."""
    if (character := glyph(name)) is None:
        raise ValueError(f"Material Design Icons 7.2 has no icon named {name!r}.")
    return character


@sprite
def icon_mask(name: str, size: int) -> Image.Image:
    mask = Image.new("L", (size * 2, size * 2))
    with fonts.FREETYPE:
        ImageDraw.Draw(mask).text((size, size), inline(name), fill=255, font=fonts.icons(size * 2), anchor="mm")
    return reduced(mask, 2)
