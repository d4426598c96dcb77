"""From a picture to the file that is uploaded."""

import struct

from isal import isal_zlib
from PIL import Image

from render.kit.palettes import palette_of

EXTENSION = "png"
LARGEST = 250_000
"""In bytes."""
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes((8, 3, 0, 0, 0))


def encode(image: Image.Image, series: str = "") -> bytes:
    """A PNG of 256 colours, which flat art does not outgrow. The pictures of one `series` share their palette.

    A picture that is too large loses pixels until it fits.
    """
    image = image if image.mode == "RGB" else image.convert("RGB")
    while len(file := _png(palette_of(series).apply(image))) > LARGEST:
        image = image.resize((max(1, image.width * 3 // 4), max(1, image.height * 3 // 4)), Image.Resampling.LANCZOS)
    return file


def _png(indexed: Image.Image) -> bytes:
    """Pillow's writer cannot be given another deflate, and its own takes six times as long as ISA-L's."""
    # Each row starts with its filter, which is 0 for none: the padding of the row before it.
    rows = b"\0" + memoryview(indexed.tobytes("raw", "P", indexed.width + 1))[:-1]
    chunks = (
        _chunk(b"IHDR", struct.pack(">II", *indexed.size) + _EIGHT_BIT_PALETTE),
        _chunk(b"PLTE", bytes(indexed.getpalette() or ())),
        _chunk(b"IDAT", isal_zlib.compress(rows, 2)),
        _chunk(b"IEND", b""),
    )
    return b"".join((_SIGNATURE, *chunks))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
