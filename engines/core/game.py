"""A title: how to start, save and load its games."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, reduce
from operator import or_
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from engines.core.box import Box, encode
from engines.core.errors import BadSave, MalformedMove
from engines.core.moves import Move
from engines.core.reader import read_box
from engines.core.rng import Rng
from engines.core.state import State
from engines.core.strategy import Strategy
from engines.core.wording import Wording

S = TypeVar("S", bound=State)
B = TypeVar("B", bound=Box[Any])


class Option(msgspec.Struct, frozen=True):
    """A variant that a lobby can switch on."""

    key: str
    label: str
    description: str


class _Save(msgspec.Struct):
    game: str
    version: int
    state: msgspec.Raw


class Game(ABC, Generic[S, B]):
    """The subclass lives in the game's `game.py`. Its `components.toml` lies beside the module of its `box_type`."""

    key: str
    title: str
    tagline: str
    """What the game is about, in at most 100 characters."""
    credit: str
    """Its designers and publisher."""
    house_note: str
    """One sentence that tells players which values are ours and not the printed ones."""
    length: str
    """Such as "about 45 minutes"."""
    players: range
    realtime: bool = False
    open_handed: bool = False
    """No seat holds anything that the others cannot see."""
    painter: str = ""
    """Where a game from another package keeps its `Painter`, such as "lanterns.painter:PAINTER"."""
    options: tuple[Option, ...] = ()

    state_type: type[S]
    move_type: type[Move]
    box_type: type[B]
    wording: Wording[S, Any, B]
    strategy: Strategy[S]

    migrations: tuple[Callable[[dict[str, Any]], None], ...] = ()
    """Each changes a decoded save of one version into the next, in place. The first reads version 1."""

    @abstractmethod
    def set_up(self, players: int, options: frozenset[str], box: B, rng: Rng) -> S:
        """The opening position, with `serials=[1] * players`. Callers use `start`."""

    @abstractmethod
    def catalogue(self, box: B, options: frozenset[str]) -> Sequence[str]:
        """Every card or tile that games with these options should use, as `Event.uses` names it: "beast: Gazer"."""

    def start(self, players: int, seed: int, options: Iterable[str] = (), components: B | None = None) -> S:
        if players not in self.players:
            raise ValueError(f"{self.title} is for {self.players[0]} to {self.players[-1]} players, not {players}.")
        chosen, known = frozenset(options), [option.key for option in self.options]
        if unknown := sorted(chosen.difference(known)):
            raise ValueError(f"{self.title} has no option {unknown[0]!r}. Its options: {', '.join(known) or 'none'}.")
        return self.set_up(players, chosen, components or self.components, Rng.seeded(seed))

    @property
    def component_file(self) -> Path:
        return Path(inspect.getfile(self.box_type)).with_name("components.toml")

    @property
    def shipped_folder(self) -> Path:
        """Holds the `data` of each set of components that the game ever shipped, as `DIGEST.json`."""
        return self.component_file.with_name("shipped")

    @cached_property
    def components(self) -> B:
        """The components that ship with the game."""
        return read_box(self.box_type, self.component_file.read_bytes())

    def shipped(self) -> Iterator[B]:
        """Today's components, and each set that the game shipped before."""
        yield self.components
        for file in self.shipped_folder.glob("*.json"):
            if file.stem != self.components.digest:
                yield self.box_type.restore(file.read_bytes())

    def read_components(self, data: bytes, base: B | None = None) -> B:
        """A workbook or a TOML file, laid over `base` or over our components. Raises `ComponentError`."""
        from engines.workbook.reading import read

        return read(data, base or self.components, self.shipped()).unwrap()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def save(self, state: S) -> bytes:
        """JSON that names the components by their digest. Keep `state.box.data` too."""
        return encode(_Save(self.key, self.version, msgspec.Raw(encode(state))))

    def load(self, data: bytes, components: B | None = None) -> S:
        """Without `components`, the save must be of today's components or of some that a release shipped."""

        def find_box(_: type, digest: object) -> B:
            if not isinstance(digest, str):
                raise ValueError("it names no components")
            return components or self._shipped_components(digest)

        try:
            save = msgspec.json.decode(data, type=_Save)
            if save.game != self.key or not 1 <= save.version <= self.version:
                raise BadSave(f"This is {save.game} format {save.version}, not {self.key} format 1 to {self.version}.")
            state = bytes(save.state)
            for migrate in self.migrations[save.version - 1 :]:
                fields = msgspec.json.decode(state)
                migrate(fields)
                state = encode(fields)
            return msgspec.json.decode(state, type=self.state_type, dec_hook=find_box)
        except (msgspec.DecodeError, UnicodeDecodeError, LookupError, TypeError, AttributeError) as error:
            # A migration meets a damaged save before the types are checked.
            raise BadSave(f"This {self.title} save cannot be read: {error}") from error

    def _shipped_components(self, digest: str) -> B:
        if digest == self.components.digest:
            return self.components
        for file in self.shipped_folder.glob("*.json"):
            if file.stem == digest:
                return self.box_type.restore(file.read_bytes())
        raise ValueError("it was made with other components")

    def parse_move(self, key: str) -> Move:
        """The move whose `key()` this is."""
        try:
            move: Move = self._move_decoder.decode(f"[{key}]")
        except (msgspec.DecodeError, UnicodeError) as error:
            raise MalformedMove(f"{key!r} is no move of {self.title}.") from error
        return move

    @cached_property
    def _move_decoder(self) -> msgspec.json.Decoder[Any]:
        return msgspec.json.Decoder(reduce(or_, _descendants(self.move_type)))


def _descendants(kind: type[Move]) -> Iterator[Any]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)


AnyGame = Game[Any, Any]
