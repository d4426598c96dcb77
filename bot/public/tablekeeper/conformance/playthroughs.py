"""Seeded games of every registered title, played once and shared by the whole suite.

`TABLEKEEPER_TEST_DEPTH=5` plays five times the games, and looks at five times the positions. A failure's last lines
name its position, and how to get it back in a script.
"""

import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, TypeVar

from engines import GAMES
from engines.computer.players import Level, advise
from engines.core import AnyGame, Event, Move, Rng, State, fingerprint

DEPTH = int(os.environ.get("TABLEKEEPER_TEST_DEPTH", "1"))
STEP_CAP = 20_000

T = TypeVar("T")
Chooser = Callable[[State, int, Rng], Move | None]


@dataclass(frozen=True)
class Setup:
    key: str
    players: int
    options: tuple[str, ...] = ()

    @property
    def game(self) -> AnyGame:
        return GAMES[self.key]

    def start(self, seed: int) -> State:
        state: State = self.game.start(self.players, seed, self.options)
        return state

    def __str__(self) -> str:
        return "-".join((self.key, f"{self.players}p", *self.options))


@cache
def setups(key: str) -> list[Setup]:
    """Each player count with no option, each option and all options."""
    try:
        game = GAMES[key]
    except Exception:  # Each of its tests then imports it again, and fails with the cause.
        return [Setup(key, 0)]
    keys = tuple(option.key for option in game.options)
    variants = dict.fromkeys([(), *((each,) for each in keys), keys])
    return [Setup(key, players, options) for options in variants for players in game.players]


def extremes(key: str) -> list[Setup]:
    """The fewest players with no option, and the most with all."""
    return list(dict.fromkeys([setups(key)[0], setups(key)[-1]]))


@dataclass
class Position:
    """`with position as state` gives a state of one's own, and adds to any error where it happened."""

    setup: Setup
    style: str
    seed: int
    index: int
    save: bytes
    kind: object
    seat: int | None = None
    """The seat that moves next, with its move and that move's events."""
    move: Move | None = None
    events: tuple[Event, ...] = ()

    def state(self) -> State:
        state: State = self.setup.game.load(self.save)
        return state

    def played(self) -> tuple[int, Move]:
        """The seat and the move of a position that `has_move`."""
        assert self.seat is not None
        assert self.move is not None
        return self.seat, self.move

    def __enter__(self) -> State:
        return self.state()

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if error is not None:
            self.annotate(error)

    def annotate(self, error: BaseException) -> None:
        error.add_note(
            f"At step {self.index} of {self.style} play in {self.setup}; next is seat {self.seat}: {self.move}."
            f"\n  from {__package__}.playthroughs import *"
            f"\n  state = playthrough({self.setup!r}, {self.style!r}, {self.seed})[{self.index}].state()"
        )


def at_random(state: State, seat: int, rng: Rng) -> Move:
    moves = state.moves(seat)
    assert moves, f"seat {seat} is in may_act(), but has no moves"
    return rng.choice(moves)


def mostly_declining(state: State, seat: int, rng: Rng) -> Move:
    window = state.window(seat)
    return window.default if window and window.default is not None and rng.below(5) else at_random(state, seat, rng)


def play_on(state: State, rng: Rng, choose: Chooser = at_random) -> Iterator[Any]:
    """The loop of the public API. Yields each seat and move before it is played, and then its events.

    Time passing is a step with neither seat nor move, where it caused events or nobody moved.
    """
    while state.outcome() is None:
        seat = rng.choice(seats) if (seats := state.may_act()) else None
        assert seats or state.next_wake(), "nobody may act, time changes nothing, and the game is not over"
        move = choose(state, seat, rng) if seat is not None else None
        if seat is not None and move is not None:
            yield seat, move
            yield state.apply(seat, move)
        if (events := state.advance(1.0)) or move is None:
            yield None, None
            yield events


@dataclass
class Recorder:
    setup: Setup
    style: str
    seed: int
    positions: list[Position] = field(default_factory=list)

    @cached_property
    def result(self) -> list[Position] | Exception:
        """The positions, or the error that stopped the game, so that a broken game is played only once."""
        try:
            self._play()
        except Exception as error:
            if self.positions:
                self.positions[-1].annotate(error)
            return error
        return self.positions

    def _play(self) -> None:
        state = self.setup.start(self.seed)
        if self.style == "stopping":
            state.stops = tuple(range(state.player_count))
        styles: dict[str, Chooser] = {"random": at_random, "stopping": mostly_declining, "easy": self._easy}
        played = play_on(state, Rng.seeded(self.style, self.seed), styles[self.style])
        for seat, move in played:
            position = self._note(state, seat, move)
            position.events = tuple(next(played))
        self._note(state)

    def _easy(self, state: State, seat: int, rng: Rng) -> Move | None:
        return advise(self.setup.game, state, seat, Level.EASY, rng).move

    def _note(self, state: State, seat: int | None = None, move: Move | None = None) -> Position:
        index = len(self.positions)
        assert index < STEP_CAP, f"the game has not ended after {STEP_CAP} steps"
        kind = type(move), frozenset(type(each) for one in state.may_act()[:2] for each in state.moves(one))
        position = Position(self.setup, self.style, self.seed, index, self.setup.game.save(state), kind, seat, move)
        self.positions.append(position)
        return position


_recorder = cache(Recorder)


def playthrough(setup: Setup, style: str, seed: int = 1) -> list[Position]:
    """Every position of one game. Its style is "random", "easy", or "stopping": random with "stop for me" on."""
    result = _recorder(setup, style, seed).result
    if isinstance(result, Exception):
        raise result
    return result


def playthroughs(setup: Setup) -> list[list[Position]]:
    styles = ["random"]
    if not setup.game.realtime:
        styles.append("stopping")
    if DEPTH > 1 or setup in extremes(setup.key):
        styles.append("easy")
    return [playthrough(setup, style, seed) for seed in range(1, DEPTH + 1) for style in styles]


def everywhere(setup: Setup) -> list[Position]:
    return [position for positions in playthroughs(setup) for position in positions]


def spaced(items: Sequence[T], number: int) -> list[T]:
    """At most so many of the items, evenly spread, with the first and the last."""
    if len(items) <= number:
        return list(items)
    return [items[index * (len(items) - 1) // max(1, number - 1)] for index in range(number)]


def samples(setup: Setup, per_game: int, where: Callable[[Position], bool] = lambda position: True) -> list[Position]:
    """This set-up's share of so many positions: half spread over the game, and half from the rarest kinds of step."""
    half = max(2, per_game * DEPTH // len(setups(setup.key)) // 2)
    positions = list(filter(where, everywhere(setup)))
    frequency = Counter(position.kind for position in positions)
    met: Counter[object] = Counter()

    def rarity(position: Position) -> tuple[int, int]:
        met[position.kind] += 1
        return met[position.kind], frequency[position.kind]

    chosen = [*spaced(positions, half), *sorted(positions, key=rarity)[:half]]
    return list({id(position): position for position in chosen}.values())


def has_move(position: Position) -> bool:
    return position.move is not None


def viewers(state: State) -> list[int | None]:
    return [None, *range(state.player_count)]


def digests(key: str) -> list[str]:
    """A digest of what was played and said in each set-up's random game, and in one easy game."""
    games = [*(playthrough(setup, "random") for setup in setups(key)), playthrough(setups(key)[0], "easy")]
    return [
        fingerprint([[(each.seat, each.move, each.events) for each in positions], positions[-1].state()])
        for positions in games
    ]
