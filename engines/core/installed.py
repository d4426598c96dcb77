"""Finds the games of installed packages, and skips those that could not be hosted."""

import re
from dataclasses import dataclass, field
from importlib.metadata import EntryPoint, entry_points
from pkgutil import resolve_name
from threading import RLock

from engines.core.errors import ComponentError
from engines.core.game import AnyGame, Game
from engines.core.registry import Registry

GROUP = "tablekeeper.games"
MOST_PLAYERS = 6
"""The seats that have a colour and a shape."""

_KEY = re.compile(r"[a-z][a-z0-9_-]{0,31}")
"""A key is typed on the command line, and stands between the colons of a custom id."""
_TEXT_LIMITS = {"title": 80, "tagline": 100, "length": 100, "credit": 1000, "house_note": 1000}
_PARTS = ("state_type", "move_type", "box_type", "wording", "strategy")
_PICTURES = ("table", "panel", "closeups", "aid")


@dataclass(frozen=True)
class Skipped:
    key: str
    package: str
    cause: str

    def __str__(self) -> str:
        return f"The game {self.key!r} of the package {self.package} is skipped: {self.cause.rstrip('.')}."


class _Unfit(Exception):
    """The message is the cause."""


@dataclass
class _Found:
    games: dict[str, str] = field(default_factory=dict)
    painters: dict[str, str] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)


class Games(Registry[AnyGame]):
    """Our own games, which need no installing, and then the other entry points of `GROUP`, by key."""

    def __init__(self, **paths: str) -> None:
        super().__init__(lambda: self._find().games, **paths)
        self._found: _Found | None = None
        self._finding = RLock()

    @property
    def skipped(self) -> list[Skipped]:
        return self._find().skipped

    def painters(self) -> dict[str, str]:
        """The paths of the other packages' painters."""
        return self._find().painters

    def _find(self) -> _Found:
        with self._finding:
            if self._found is None:
                # Set first, since a package may itself look at the games while it is imported.
                self._found = found = _Found()
                for entry in sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, _package(entry))):
                    if self._paths.get(entry.name) != entry.value:
                        self._admit(entry, found)
            return self._found

    def _admit(self, entry: EntryPoint, found: _Found) -> None:
        try:
            if taken := self._paths.get(entry.name) or found.games.get(entry.name):
                raise _Unfit(f"its key is taken by {taken}")
            game = _load(entry)
        except (Exception, SystemExit) as error:
            cause = str(error) if isinstance(error, _Unfit) else f"{type(error).__name__}: {error}"
            found.skipped.append(Skipped(entry.name, _package(entry), cause))
        else:
            found.games[entry.name], found.painters[entry.name] = f"{entry.module}:{entry.attr}", game.painter


def _package(entry: EntryPoint) -> str:
    return (entry.dist and entry.dist.name) or entry.value


def _load(entry: EntryPoint) -> AnyGame:
    if not _KEY.fullmatch(entry.name):
        raise _Unfit("a key is a small letter, and then up to 31 small letters, digits, - or _")
    game = entry.load()
    if not isinstance(game, Game):
        raise _Unfit(f"{entry.value} is not an instance of tablekeeper.Game")
    if game.key != entry.name:
        raise _Unfit(f"the game's own key is {game.key!r}, and the entry point must have that name")
    _check_game(game)
    _check_painter(game.painter)
    return game


def _check_game(game: AnyGame) -> None:
    if missing := [name for name in (*_TEXT_LIMITS, "players", *_PARTS) if not getattr(game, name, None)]:
        raise _Unfit(f"it does not set {', '.join(missing)}")
    for name, limit in _TEXT_LIMITS.items():
        if not isinstance(text := getattr(game, name), str) or not text.strip() or len(text) > limit:
            raise _Unfit(f"its {name} must be a text of at most {limit} characters")
    if not isinstance(game.players, range) or not 1 <= game.players[0] <= game.players[-1] <= MOST_PLAYERS:
        raise _Unfit(f"its players must be a range within 1 to {MOST_PLAYERS}")
    try:
        game.start(game.players[0], seed=1)
    except ComponentError as error:
        raise _Unfit(f"{game.component_file}: {error}") from error


def _check_painter(path: str) -> None:
    """By its shape, since the engines cannot import `Painter`."""
    if not path or not isinstance(path, str):
        raise _Unfit('it names no painter, as in painter = "package.painter:PAINTER"')
    painter = resolve_name(path)
    draws = all(callable(getattr(painter, name, None)) for name in _PICTURES)
    if isinstance(painter, type) or not draws or not isinstance(getattr(painter, "accent", None), int):
        raise _Unfit(f"{path} is not an instance of tablekeeper.Painter with an accent")
