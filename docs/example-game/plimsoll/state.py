"""The rest of the contract: scoring, secrets and checks."""

from copy import copy
from typing import Self

from plimsoll.components import HAND
from plimsoll.position import PlimsollView, Position
from plimsoll.rules import RULES
from tablekeeper import Outcome, ensure


class PlimsollState(Position, kw_only=True):
    rules = RULES

    def outcome(self) -> Outcome | None:
        return None if self.steps else self.score_now()

    def score_now(self) -> Outcome:
        points = {"Freight": self.freight, "Bonuses": self.bonuses, "Fines": self.fines}
        return Outcome.ranked("The harbour has closed.", points)

    def stage(self) -> str:
        return f"Round {self.view(None).round}"

    def view(self, seat: int | None) -> PlimsollView:
        return PlimsollView(
            seat=seat,
            box=self.box,
            round=(self.turn - 1) // self.player_count + 1,
            cargo=tuple(self.cargo),
            scores=self.score_now().scores,
            hand=() if seat is None else self.hands[seat],
        )

    def redraw_hidden(self, seat: int | None) -> None:
        others = [each for each in range(self.player_count) if each != seat]
        self.pile += [weight for each in others for weight in self.hands[each]]
        self.shuffle_undrawn()
        for each in others:
            self.deal(each)

    def shuffle_undrawn(self) -> None:
        self.pile = list(self.rng.shuffled(sorted(self.pile)))

    def deal(self, seat: int) -> None:
        self.hands[seat] = tuple(sorted(self.pile.pop() for _ in range(HAND)))

    def copy(self) -> Self:
        other = copy(self)
        other.rng = self.rng.copy()
        for name in ("serials", "steps", "pile", "hands", "cargo", "gone", "freight", "bonuses", "fines"):
            setattr(other, name, list(getattr(self, name)))
        return other

    def check(self) -> None:
        held = [weight for hand in self.hands for weight in hand]
        aboard = [crate.weight for cargo in self.cargo for crate in cargo]
        ensure(sorted(self.pile + held + aboard + self.gone) == self.box.weights, "every crate is somewhere")
        ensure(all(self.room(ferry) > 0 for ferry in range(len(self.cargo))), "a ferry in the harbour has room")
