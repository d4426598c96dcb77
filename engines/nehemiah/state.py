"""A game of Nehemiah as the contract sees it."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from engines.core import Ability, Move, Outcome, Window
from engines.core.rules import Log
from engines.nehemiah import hidden, invariants
from engines.nehemiah.components.schema import NOWHERE, ROUNDS, Power
from engines.nehemiah.moves import DONE, Abstain, Direct, Lead
from engines.nehemiah.position import Bid, Focus, Position
from engines.nehemiah.rules import actions, auction, flow, interrupts, leaders, scoring, turns
from engines.nehemiah.steps import Task
from engines.nehemiah.views import NehemiahView, view_of

_UNFINISHED = (Task.CHAIN, Task.NEUTRAL, Task.SECOND_PLACEMENT)
_COMPUTER_DECIDES_IF_LATE = (Task.GIFT, Task.OFFERING, Task.MOVE_CUBE, Task.ORDER)
_WHY_AWAITED = {
    Task.BID: "a sealed bid",
    Task.INTERRUPT: "a leader's power",
    Task.ORDER: "the Governor's order",
    Task.CHOOSE_LEADER: "a leader to auction",
    Task.GIFT: "the Benefactor's cube",
    Task.OFFERING: "an offering",
    Task.MOVE_CUBE: "a cube to move",
}
_ABILITIES = {Power.ARCHITECT: "swap two cards of a new column", Power.GOVERNOR: "direct a rival's turn"}
_PLACES = ("first", "second", "third", "fourth")


class NehemiahState(Position, kw_only=True):
    rules = flow.RULES

    def waiting_for(self) -> Sequence[int]:
        step = self.steps[-1]
        if self.lot is not None:
            return auction.bidders(self)
        return () if step.task is Task.OVER else (step.seat,)

    def may_act(self) -> Sequence[int]:
        return super().may_act() if self.with_leaders else self.waiting_for()

    def why_not_offered(self, seat: int, move: Move) -> str:
        return flow.why_not_offered(self, seat, move)

    def settle(self, log: Log) -> None:
        """The stack holds one turn at a time, so an empty one ends the turn and not the game."""
        super().settle(log)
        while not self.steps:
            turns.end_turn(self, log)
            super().settle(log)

    def stage(self) -> str:
        return f"Round {'I' * self.round}"

    def mid_action(self) -> bool:
        return self.steps[-1].task in _UNFINISHED

    def can_go_back(self, seat: int) -> bool:
        player = self.players[seat]
        if self.lot is not None:
            return not player.sealed and player.bid.total > 0
        return self.focus is not None and seat == self.steps[-1].seat

    def step_back(self, seat: int) -> None:
        if self.focus is None:
            self.players[seat].bid = Bid()
        else:
            self.focus = None if self.focus.slot == NOWHERE else Focus(self.focus.power)

    def skip_turn(self, seat: int) -> Log | None:
        if self.steps[-1].task not in (Task.TURN, Task.AFTER_ACTION):
            return None
        log: Log = []
        self.steps.pop()
        self.focus, self.turn_begun = None, True
        self.settle(log)
        return log

    def window(self, seat: int) -> Window | None:
        step = self.steps[-1]
        if seat not in self.waiting_for():
            return None
        if step.task is Task.BID:
            return Window(Abstain())
        if step.task is not Task.INTERRUPT:
            return Window(None) if step.task in _COMPUTER_DECIDES_IF_LATE else None
        if interrupts.last_call_for_overseer(self, seat):
            return Window(Lead(Power.OVERSEER))
        uses: dict[str, Move] = {}
        if self.focus is None and not interrupts.stops_here(self, step):
            if interrupts.can_redesign(self, step):
                uses[Power.ARCHITECT.value] = Lead(Power.ARCHITECT)
            if interrupts.can_direct(self, seat):
                uses[Power.GOVERNOR.value] = Direct(self.active)
        return Window(DONE, uses)

    def why_awaited(self, seat: int) -> str:
        return _WHY_AWAITED.get(self.steps[-1].task, "")

    def abilities(self, seat: int) -> Sequence[Ability]:
        held = self.players[seat].leaders
        return [Ability(x.value, f"{self.box.names[x]}: {deed}") for x, deed in _ABILITIES.items() if x in held]

    def can_stop(self, seat: int) -> bool:
        return any(power in leaders.ANY_TIME for power in self.players[seat].leaders)

    def outcome(self) -> Outcome | None:
        if self.turns_left != 0 or self.steps[-1].task is not Task.OVER:
            return None
        reason = "The last cards were cleared to end a stall." if self.stalled else "The work cards ran out."
        return scoring.final_scores(self, reason, areas_scored=True)

    def score_now(self) -> Outcome:
        return self.outcome() or scoring.final_scores(self, "The game was ended early.", areas_scored=False)

    def view(self, seat: int | None) -> NehemiahView:
        return view_of(self, seat, scoring.awards_now(self), () if seat is None else actions.chains(self, seat))

    def copy(self) -> Self:
        other = replace(self)
        other.rng = self.rng.copy()
        other.serials = self.serials[:]
        other.players = list(map(replace, self.players))
        other.cards = self.cards[:]
        other.workers = self.workers[:]
        other.decks = self.decks[:]
        other.steps = self.steps[:]
        return other

    def redraw_hidden(self, seat: int | None) -> None:
        hidden.redraw(self, seat)

    def shuffle_undrawn(self) -> None:
        hidden.shuffle_undrawn(self)

    def check(self) -> None:
        invariants.check(self)

    def first_seat(self) -> int:
        return self.first

    def roles(self) -> Sequence[str]:
        """The starting player is drawn by lot, so it is the order of play that a report should compare."""
        count = len(self.players)
        return [f"Plays {_PLACES[(seat - self.first) % count]}" for seat in range(count)]

    def measures(self) -> dict[str, float]:
        return {
            "turns each": (self.turn - (ROUNDS if self.with_leaders else 0)) / len(self.players),
            "gates built": self.gates_built,
            "forced clears": self.forced_clears,
        }
