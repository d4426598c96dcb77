"""A game in progress."""

from abc import ABCMeta, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Any, Self

import msgspec

from engines.core.box import Box
from engines.core.errors import IllegalMove
from engines.core.events import Event
from engines.core.moves import Move
from engines.core.outcome import Outcome
from engines.core.rng import Rng


class View(msgspec.Struct, frozen=True, kw_only=True):
    """What one seat may see. A game's subclass lists it field by field, and shares nothing mutable with the state."""

    seat: int | None
    """None for spectators."""


class Ability(msgspec.Struct, frozen=True):
    """A power for which its holder may leave a standing answer: ask, always or never."""

    key: str
    label: str


class Window(msgspec.Struct, frozen=True):
    """A required decision that is not the seat's own turn, and so has a deadline."""

    default: Move | None
    """What declines: played at the deadline, or for "never". With None, the computer decides at the deadline."""
    uses: dict[str, Move] = {}
    """By `Ability.key`, the move that "always" plays. Without any, the seat is asked whatever its standing answers."""


@cache
def _clockwise(seat: int, players: int) -> tuple[int, ...]:
    return tuple((seat + offset) % players for offset in range(players))


class _AbstractStruct(msgspec.StructMeta, ABCMeta):
    pass


class State(msgspec.Struct, kw_only=True, metaclass=_AbstractStruct):
    """Typed plain data, including whatever is half done, so that it can be saved between any two moves.

    A game's subclass narrows `box` to its own class.
    """

    box: Box[Any]
    rng: Rng
    serials: list[int]
    """By seat, starting at 1: which of its decisions a seat is at. Kept by this class, and private to each seat."""
    turn: int = 1
    """The engine adds one at each checkpoint: a turn's start or, in real time, a step of progress."""
    clock: float = 0.0
    """Seconds of play. Only a real-time game's `advance` moves it."""
    stops: tuple[int, ...] = ()
    """The seats that switched on "stop for me". An input that the host sets, again after every load."""

    @property
    def player_count(self) -> int:
        return len(self.serials)

    def clockwise(self, seat: int) -> tuple[int, ...]:
        """Every seat, from this one on."""
        return _clockwise(seat, len(self.serials))

    def first_seat(self) -> int:
        """In the opening position, who leads the order of play. A game that draws a lot for it says who won."""
        return 0

    # Playing

    @abstractmethod
    def waiting_for(self) -> Sequence[int]:
        """The seats with a required decision. Everyone sees this, so it depends on public facts alone."""

    def may_act(self) -> Sequence[int]:
        """The seats with a move now, required or optional."""
        return self.waiting_for()

    @abstractmethod
    def moves(self, seat: int) -> Sequence[Move]:
        """Every legal move, in an order that depends only on what the seat knows. Empty outside `may_act`."""

    @abstractmethod
    def refusal(self, seat: int, move: Move) -> str | None:
        """None for exactly the moves in `moves(seat)`. Otherwise a sentence that tells this seat why not."""

    @abstractmethod
    def play(self, seat: int, move: Move) -> list[Event]:
        """Carry out a legal move and all that follows by itself. Callers use `apply`."""

    def apply(self, seat: int, move: Move) -> list[Event]:
        """Play a move, or raise `IllegalMove` and change nothing."""
        if not 0 <= seat < len(self.serials):
            raise IllegalMove(f"There is no seat {seat} in this game.")
        reason = self.refusal(seat, move)
        if reason is not None:
            raise IllegalMove(reason)
        if not move.draft:
            self.serials[seat] += 1
        return self.play(seat, move)

    def scope(self, seat: int, move: Move) -> int:
        """A control for this move is good only while this number stays the same."""
        return 0 if move.lasting else self.serials[seat]

    def reveals(self, seat: int, move: Move) -> bool:
        """Whether this legal move would pass a point that Undo cannot cross."""
        return not move.draft and any(event.reveals for event in self.copy().play(seat, move))

    def stage(self) -> str:
        """The log's heading for what happens now, counted as the table counts: "Round 2"."""
        return f"Turn {self.turn}"

    def mid_action(self) -> bool:
        """Whether an action is half done, so that spectators can wait for the rest of it."""
        return False

    def can_go_back(self, seat: int) -> bool:
        """Whether the seat is inside a long action or a draft, and its last step caused no event."""
        return False

    def step_back(self, seat: int) -> None:
        """Take back that step. Callers use `go_back`. It is no move, so that random play always gets on."""
        raise NotImplementedError

    def go_back(self, seat: int) -> None:
        if not self.can_go_back(seat):
            raise IllegalMove("There is no step to go back to.")
        self.serials[seat] += 1
        self.step_back(seat)

    def skip_turn(self, seat: int) -> list[Event] | None:
        """Only in a plan: let the awaited seat's turn go by unused, even if the rules have no pass.

        None for a decision that cannot be skipped. The plan then takes the seat's last move.
        """
        return None

    # Acting out of turn

    def window(self, seat: int) -> Window | None:
        """Set while the seat is in `waiting_for` outside its own turn."""
        return None

    def why_awaited(self, seat: int) -> str:
        """For a seat in `waiting_for` that is not just taking its turn: a few public words, as "a sealed bid"."""
        return ""

    def abilities(self, seat: int) -> Sequence[Ability]:
        """The powers that the seat holds and that can open a window."""
        return ()

    def can_stop(self, seat: int) -> bool:
        """Whether the seat holds a power for which "stop for me" would open a window between others' actions."""
        return False

    # Time

    def advance(self, seconds: float) -> list[Event]:
        """Let time pass. One long step equals many short ones. A paused game is simply not advanced."""
        return []

    def next_wake(self) -> float | None:
        """Seconds, more than 0, until time alone changes something."""
        return None

    # The end

    @abstractmethod
    def outcome(self) -> Outcome | None:
        """None while the game goes on."""

    @abstractmethod
    def score_now(self) -> Outcome:
        """Final scoring as if the game ended here, at any step. Changes nothing."""

    # Knowledge

    @abstractmethod
    def view(self, seat: int | None) -> View: ...

    @abstractmethod
    def copy(self) -> Self:
        """A cheap copy that shares only what never changes."""

    @abstractmethod
    def redraw_hidden(self, seat: int | None) -> None:
        """Replace all that `seat` does not know by plausible draws from `self.rng`. Callers use `resample`.

        The result depends only on what the seat knows: sort hidden things before shuffling, and reset others' drafts.
        """

    def resample(self, seat: int | None, rng: Rng) -> Self:
        """A state that `seat` cannot tell from this one, and that holds none of this one's secrets."""
        other = self.copy()
        other.rng = rng.fork()
        other.serials = [serial if each == seat else 1 for each, serial in enumerate(self.serials)]
        other.redraw_hidden(seat)
        return other

    @abstractmethod
    def shuffle_undrawn(self) -> None:
        """Shuffle every face-down pile with `self.rng`. Callers use `reseed`."""

    def reseed(self, seed: int) -> None:
        """After a rewind: make what is still to be drawn or rolled unknown again."""
        self.rng = Rng.seeded(seed)
        self.shuffle_undrawn()

    # Checks and reports

    @abstractmethod
    def check(self) -> None:
        """Raise `BrokenInvariant` unless every piece is accounted for and every amount is in range."""

    def roles(self) -> Sequence[str]:
        """By seat, the asymmetric side that it plays, in a game that has them."""
        return ()

    def measures(self) -> dict[str, float]:
        """Lengths and other figures of a finished game, by name, for balance reports."""
        return {}
