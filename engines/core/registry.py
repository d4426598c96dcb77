"""A mapping from game keys to objects that are imported on first use."""

from collections.abc import Callable, Iterator, Mapping
from pkgutil import resolve_name
from typing import TypeVar

T = TypeVar("T")


class Registry(Mapping[str, T]):
    """`paths` are ours. `installed` gives those of other packages, and is not asked for a key of ours."""

    def __init__(self, installed: Callable[[], Mapping[str, str]] = dict, /, **paths: str) -> None:
        self._installed = installed
        self._paths = paths
        self._loaded: dict[str, T] = {}

    @property
    def built_in(self) -> list[str]:
        return list(self._paths)

    def __getitem__(self, key: str) -> T:
        if key not in self._loaded:
            self._loaded[key] = resolve_name(self._paths.get(key) or self._installed()[key])
        return self._loaded[key]

    def __iter__(self) -> Iterator[str]:
        return iter({**self._paths, **self._installed()})

    def __len__(self) -> int:
        return sum(1 for _ in self)
