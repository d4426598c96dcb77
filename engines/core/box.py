"""A game's components: the typed contents of its TOML file."""

from enum import StrEnum
from functools import lru_cache
from hashlib import blake2b
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

import msgspec

from engines.core.sheets import Sheets

Id = Annotated[str, msgspec.Meta(min_length=1, max_length=32, extra={"folded": True})]
"""A word by which entries refer to each other. The reader folds it to lower case."""
Name = Annotated[str, msgspec.Meta(min_length=1, max_length=32)]
Text = Annotated[str, msgspec.Meta(max_length=160)]
Count = Annotated[int, msgspec.Meta(ge=0, le=99)]


class Source(StrEnum):
    RULEBOOK = "rulebook"
    PUBLISHED = "published"
    HOUSE = "house"
    OWNER = "owner"
    """Typed in from somebody's own copy of the game."""


class Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The base of everything in a component file.

    Fields are `Id`, `Name`, `Text`, bounded numbers, booleans, lower-case `StrEnum`s, other parts, and tuples, dicts or
    optionals of those. Stored tables keep their components, so a field added after a release needs a default.
    """


P = TypeVar("P", bound=Part)


class Box(Generic[P]):
    """One immutable set of components, shared by all the states and views that use it.

    A game's subclass checks what types cannot (counts, references, anything that could hang a game) in `prepare`, by
    raising `ComponentError`, and builds its lookup tables there.
    """

    schema: ClassVar[type[Part]]
    sheets: ClassVar[Sheets] = Sheets()

    def __init__(self, parts: P) -> None:
        self.parts = parts
        self.data = msgspec.json.encode(parts)
        self.digest = blake2b(self.data, digest_size=12).hexdigest()
        self.prepare()

    def prepare(self) -> None:
        raise NotImplementedError

    @classmethod
    def restore(cls, data: bytes) -> Self:
        """The box whose `data` this is."""
        kind: Any = cls
        box: Self = _restore(kind, data)
        return box

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Box) and other.digest == self.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.digest}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).restore, (self.data,)


@lru_cache(maxsize=64)
def _restore(kind: Any, data: bytes) -> Any:
    return kind(msgspec.json.decode(data, type=kind.schema))


def _name_box(value: object) -> str:
    if isinstance(value, Box):
        return value.digest
    raise NotImplementedError(f"{type(value).__name__} is not plain data")


encode = msgspec.json.Encoder(enc_hook=_name_box).encode
"""Plain data as JSON, with each box replaced by its digest."""


def fingerprint(value: object) -> str:
    """A digest of plain data that is the same in every process."""
    plain = msgspec.to_builtins(value, enc_hook=_name_box, str_keys=True, order="deterministic")
    return blake2b(encode(plain), digest_size=12).hexdigest()
