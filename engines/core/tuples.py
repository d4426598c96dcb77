"""For states that hold tuples, so that a copy can share them."""

from typing import TypeVar

T = TypeVar("T")


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Only the first of several that are equal goes."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
