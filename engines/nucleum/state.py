"""A game of Nucleum, as the contract for all games describes it."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from engines.core import Log, Move, Outcome, Window
from engines.nucleum import hidden, invariants
from engines.nucleum.components.box import LETTERS
from engines.nucleum.moves import Fulfil, Pass
from engines.nucleum.position import SEATS, Position
from engines.nucleum.rules import flow
from engines.nucleum.rules.scoring import final_scores
from engines.nucleum.rules.viewing import view_of
from engines.nucleum.steps import NARROWING, Acting, ChoosingExperiment, EndingTurn, MarkingLast, Origin, StartingTurn
from engines.nucleum.views import NucleumView

_OFF_TURN = Window(default=None)


class NucleumState(Position, kw_only=True):
    rules = flow.RULES

    may_act = Position.waiting_for  # no step has free moves, so this skips looking for them

    def why_not_offered(self, seat: int, move: Move) -> str:
        if (deciding := self.steps[-1].seat) != seat:
            return f"The game is waiting for {SEATS[deciding]}."
        reason = super().why_not_offered(seat, move)
        if isinstance(move, Fulfil):
            return f"{reason} Contracts are fulfilled between the actions of a tile on your board."
        return reason

    def stage(self) -> str:
        return "Final scoring" if self.scoring else f"Round {self.round}" if self.round else "Choosing experiments"

    def mid_action(self) -> bool:
        if not self.steps or isinstance(step := self.steps[-1], StartingTurn | ChoosingExperiment | MarkingLast):
            return False
        return (
            not isinstance(step, Acting)
            or step.fresh
            or (step.origin is Origin.TECHNOLOGY and not self._within_other_seats_step())
        )

    def _within_other_seats_step(self) -> bool:
        return self.steps[-1].seat != self.steps[-2].seat

    def can_go_back(self, seat: int) -> bool:
        return bool(self.steps) and self.steps[-1].seat == seat and type(self.steps[-1]) in NARROWING

    def step_back(self, seat: int) -> None:
        self.steps.pop()

    def skip_turn(self, seat: int) -> Log | None:
        while self.can_go_back(seat):
            self.step_back(seat)
        if not isinstance(self.steps[-1], StartingTurn):
            return self.apply(seat, Pass()) if self.refusal(seat, Pass()) is None else None
        log: Log = []
        self.steps[-1] = EndingTurn(seat)
        self.settle(log)
        return log

    def window(self, seat: int) -> Window | None:
        return _OFF_TURN if seat != self.active and seat in self.waiting_for() else None

    def why_awaited(self, seat: int) -> str:
        return "" if seat == self.active else "an action out of turn"

    def outcome(self) -> Outcome | None:
        return None if self.steps else final_scores(self)

    def score_now(self) -> Outcome:
        return final_scores(self)

    def view(self, seat: int | None) -> NucleumView:
        return view_of(self, seat)

    def copy(self) -> Self:
        return replace(
            self,
            rng=self.rng.copy(),
            serials=self.serials.copy(),
            players=[*map(replace, self.players)],
            steps=self.steps.copy(),
            occupants=self.occupants.copy(),
            energized=self.energized.copy(),
            rails=self.rails.copy(),
        )

    def redraw_hidden(self, seat: int | None) -> None:
        hidden.redraw(self, seat)

    def shuffle_undrawn(self) -> None:
        hidden.shuffle_undrawn(self)

    def check(self) -> None:
        invariants.check(self)

    def roles(self) -> Sequence[str]:
        return [
            "no experiment" if each.experiment is None else f"Experiment {LETTERS[each.experiment]}"
            for each in self.players
        ]

    def measures(self) -> dict[str, float]:
        players = self.players
        own = [site for player in players for site in player.sites if site is not None]
        totals = {
            "recharges": sum(player.recharges for player in players),
            "railways": sum(player.railways for player in players),
            "pieces built": len(own),
            "own buildings energized": sum(self.energized[site] for site in own),
            "contracts fulfilled": sum(len(player.fulfilled) for player in players),
            "technologies": sum(len(player.technologies) for player in players),
        }
        per_player = {f"{name} per player": total / len(players) for name, total in totals.items()}
        return {"turns per player": self.last_round or self.round, **per_player}
