"""The one form in which rules are written: which moves are offered, why one is refused, what it does, and what follows.

A game of turns subclasses `StepState`, and gives each kind of step a `Rule`. A game without turns needs only `Action`s.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, TypeVar

from engines.core.events import Event
from engines.core.moves import Move
from engines.core.state import State

Log = list[Event]
"""The events of the move under way. A rule appends to it."""

T = TypeVar("T")


class Step(Protocol):
    """Something that is still to be done. A game stores it as a frozen struct of its own."""

    @property
    def seat(self) -> int:
        """Who decides, if there is anything to decide."""

    @property
    def task(self) -> Hashable:
        """Its key among the game's rules."""


@dataclass(frozen=True, slots=True)
class Action:
    """One kind of move. Its functions get the step that it answers or, for a move that answers none, the seat."""

    play: Callable[[Any, Any, Any, Log], object]
    """`play(state, step, move, log)` carries out a legal move."""
    why_not: Callable[[Any, Any, Any], str | None] | None = None
    """`why_not(state, step, move)` is None for a legal move. Without it, a move is legal exactly if it is offered."""
    keeps_step: bool = False
    """The step is still on the stack when `play` runs, which may take it off. Otherwise it is off already."""


Actions = Mapping[type[Move], Action]


@dataclass(frozen=True, slots=True)
class FreeMoves:
    """What any seat may do during a step without answering it: a power out of turn, or a sealed bid."""

    offers: Callable[[Any, int], Sequence[Move]]
    """`offers(state, seat)`, for a seat other than the step's. That one finds them among the rule's own offers."""
    actions: Actions


@dataclass(frozen=True, slots=True, kw_only=True)
class Rule:
    """One kind of step."""

    asks: str = ""
    """What the seat has to do, to follow "Now you have to"."""
    offers: Callable[[Any, Any], Sequence[Move]] | None = None
    """`offers(state, step)` lists every legal move of the step's seat."""
    actions: Actions = field(default_factory=dict)
    free: FreeMoves | None = None
    settle: Callable[[Any, Any, Log], bool] | None = None
    """`settle(state, step, log)` changes the stack if the step needs no decision, and says whether it did.

    It judges by public facts alone, or a skipped step would tell a secret. Without it, the step always waits.
    """


def by_itself(run: Callable[[Any, T, Log], object]) -> Callable[[Any, T, Log], bool]:
    """A `settle` for a step that asks nobody: it comes off the stack, and runs."""

    def settle(state: "StepState", step: T, log: Log) -> bool:
        state.steps.pop()
        run(state, step, log)
        return True

    return settle


def skip_unless(
    waits: Callable[[Any, T], object], instead: Callable[[Any, T, Log], object] | None = None
) -> Callable[[Any, T, Log], bool]:
    """A `settle` for a step that may have nothing to ask. It then comes off the stack, and `instead` runs."""

    def settle(state: "StepState", step: T, log: Log) -> bool:
        if waits(state, step):
            return False
        state.steps.pop()
        if instead is not None:
            instead(state, step, log)
        return True

    return settle


class StepState(State, kw_only=True):
    """A game of turns: a stack of steps, whose top one says who decides what. With none left, the game is over."""

    rules: ClassVar[Mapping[Any, Rule]]
    """By `Step.task`. The game's final class sets it, so that its rules can import its position."""

    if TYPE_CHECKING:
        steps: list[Any]
        """The next one is last. The game declares this field, with its own kind of step, and never rebinds it."""

    def waiting_for(self) -> Sequence[int]:
        return (self.steps[-1].seat,) if self.steps else ()

    def may_act(self) -> Sequence[int]:
        waiting = self.waiting_for()
        if not waiting or (free := self.rules[self.steps[-1].task].free) is None:
            return waiting
        return [seat for seat in range(len(self.serials)) if seat in waiting or free.offers(self, seat)]

    def moves(self, seat: int) -> Sequence[Move]:
        if not self.steps:
            return ()
        step = self.steps[-1]
        rule = self.rules[step.task]
        if seat == step.seat and rule.offers is not None:
            return rule.offers(self, step)
        return () if rule.free is None else rule.free.offers(self, seat)

    def refusal(self, seat: int, move: Move) -> str | None:
        if not self.steps:
            return "The game is over."
        step = subject = self.steps[-1]
        rule = self.rules[step.task]
        action = rule.actions.get(type(move)) if seat == step.seat else None
        if action is None and rule.free is not None:
            action, subject = rule.free.actions.get(type(move)), seat
        if action is not None:
            if action.why_not is not None:
                return action.why_not(self, subject, move)
            if move in self.moves(seat):
                return None
        return self.why_not_offered(seat, move)

    def why_not_offered(self, seat: int, move: Move) -> str:
        """The refusal of a move for which no action has a reason of its own."""
        step = self.steps[-1]
        return f"Now you have to {self.rules[step.task].asks}." if seat == step.seat else "It is not your turn."

    def play(self, seat: int, move: Move) -> Log:
        log: Log = []
        step = self.steps[-1]
        rule = self.rules[step.task]
        action = rule.actions.get(type(move)) if seat == step.seat else None
        if action is not None:
            if not action.keeps_step:
                self.steps.pop()
            action.play(self, step, move, log)
        else:
            assert rule.free is not None
            rule.free.actions[type(move)].play(self, seat, move, log)
        self.settle(log)
        return log

    def settle(self, log: Log) -> None:
        """Go on until somebody has a decision, or the game is over."""
        steps, rules = self.steps, self.rules
        while steps:
            step = steps[-1]
            settle = rules[step.task].settle
            if settle is None or not settle(self, step, log):
                return
