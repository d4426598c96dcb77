"""One cache for every sprite and base picture in the process, bounded in bytes.

A hundred tables show more sprites than fit in memory. Flat art packs to a small part of its size, though, and unpacking
is far quicker than drawing. So every sprite is kept packed, and only the most used are kept ready as well.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar

from cramjam import lz4
from PIL import Image

P = ParamSpec("P")
T = TypeVar("T")

_ENTRY_OVERHEAD = 1200
"""Bytes, mostly for the key."""
_NEW_SHARE = 0.25
_SMALL_SPRITE = 100_000
"""Bytes. Sprites up to this size are kept ready apart, or one strip of a picture would push out hundreds."""


class Shelf(Generic[T]):
    """Things by key, in two tiers, from each of which the least recently used leave first.

    A thing moves up when it is used again. The many that are used only once can then never push those out.
    """

    def __init__(self, capacity: int, weigh: Callable[[T], int]) -> None:
        self.capacity, self._weigh = capacity, weigh
        self._new: OrderedDict[Hashable, T] = OrderedDict()
        self._proven: OrderedDict[Hashable, T] = OrderedDict()
        self.used = self._used_by_proven = 0
        self._lock = Lock()

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            if (thing := self._proven.get(key)) is not None:
                self._proven.move_to_end(key)
            elif (thing := self._new.pop(key, None)) is not None:
                self._proven[key] = thing
                self._used_by_proven += self._weigh(thing)
                while self._used_by_proven > self.capacity * (1 - _NEW_SHARE):
                    old_key, old = self._proven.popitem(last=False)
                    self._new[old_key] = old
                    self._used_by_proven -= self._weigh(old)
            return thing

    def put(self, key: Hashable, thing: T) -> None:
        size = self._weigh(thing)
        with self._lock:
            if key in self._new or key in self._proven or size > self.capacity:
                return
            self._new[key] = thing
            self.used += size
            while self.used > self.capacity:
                self.used -= self._weigh(self._new.popitem(last=False)[1])

    def clear(self) -> None:
        with self._lock:
            self._new.clear()
            self._proven.clear()
            self.used = self._used_by_proven = 0


class Packed(NamedTuple):
    """An image of mode L, RGB or RGBA, compressed without loss."""

    mode: str
    size: tuple[int, int]
    data: bytes
    info: dict[Any, Any]

    @classmethod
    def of(cls, image: Image.Image) -> "Packed":
        data = lz4.compress_block(image.tobytes("raw", _layout(image.mode)))
        return cls(image.mode, image.size, bytes(data), image.info)

    def unpack(self) -> Image.Image:
        image = Image.new(self.mode, self.size, None)
        image.frombytes(memoryview(lz4.decompress_block(self.data)), "raw", _layout(self.mode))
        image.info = self.info
        return image


def _layout(mode: str) -> str:
    """Pillow stores RGB in four bytes, and copies them quickest as they lie."""
    return "RGBX" if mode == "RGB" else mode


def _weight(image: Image.Image) -> int:
    return image.width * image.height * len(_layout(image.mode)) + _ENTRY_OVERHEAD


_SMALL: Shelf[Image.Image] = Shelf(16 * 2**20, _weight)
_LARGE: Shelf[Image.Image] = Shelf(24 * 2**20, _weight)
_PACKED: Shelf[Packed] = Shelf(40 * 2**20, lambda packed: len(packed.data) + _ENTRY_OVERHEAD)
_SHELVES = _SMALL, _LARGE, _PACKED


def share_sprite_memory(processes: int) -> None:
    """This process is one of so many, which together keep no more than one would."""
    for shelf in _SHELVES:
        shelf.capacity //= processes


def clear_sprites() -> None:
    for shelf in _SHELVES:
        shelf.clear()


def sprite(draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
    """Cache a pure function of hashable arguments. Its result is shared, so nobody may change it."""

    @wraps(draw)
    def cached(*args: P.args, **kwargs: P.kwargs) -> Image.Image:
        key = (draw, args, *kwargs.items())
        if (image := _SMALL.get(key) or _LARGE.get(key)) is not None:
            return image
        if (packed := _PACKED.get(key)) is not None:
            image = packed.unpack()
        else:
            image = draw(*args, **kwargs)
            _PACKED.put(key, Packed.of(image))
        (_SMALL if _weight(image) <= _SMALL_SPRITE else _LARGE).put(key, image)
        return image

    return cached
