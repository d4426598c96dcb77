"""Random numbers that are the same in every process and Python version."""

import struct
from collections.abc import Iterable, Sequence
from hashlib import shake_128
from typing import TypeVar

import msgspec

T = TypeVar("T")


class Rng(msgspec.Struct):
    """A seed and a counter. Each draw hashes the two, so seeing draws tells nothing about the next one."""

    seed: str
    counter: int = 0

    @classmethod
    def seeded(cls, *parts: int | str) -> "Rng":
        return cls("/".join(map(str, parts)))

    def copy(self) -> "Rng":
        return Rng(self.seed, self.counter)

    def fork(self) -> "Rng":
        """An independent generator, seeded by one draw of this one."""
        return Rng(self._draw(16).hex())

    def below(self, limit: int) -> int:
        return int.from_bytes(self._draw(8), "little") % limit

    def fraction(self) -> float:
        """At least 0 and less than 1."""
        return self.below(1 << 53) / (1 << 53)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        size = len(items)
        draws = struct.unpack(f"<{size}Q", self._draw(8 * size))
        for index in range(size - 1, 0, -1):
            other = draws[index] % (index + 1)
            items[index], items[other] = items[other], items[index]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        """Sort the items first wherever their present order is a secret."""
        self.shuffle(pile := list(items))
        return tuple(pile)

    def _draw(self, size: int) -> bytes:
        self.counter += 1
        return shake_128(f"{self.seed}:{self.counter}".encode()).digest(size)
