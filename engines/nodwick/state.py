"""A game of Nodwick, as the contract sees it."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from engines.core import Move, Outcome
from engines.core.rules import Log
from engines.nodwick import hidden, invariants
from engines.nodwick.moves import NodwickMove
from engines.nodwick.position import Position
from engines.nodwick.rules import flow, scoring
from engines.nodwick.views import NodwickView, view_of


class NodwickState(Position, kw_only=True):
    def waiting_for(self) -> Sequence[int]:
        return self.unready

    def why_awaited(self, seat: int) -> str:
        return "the ready check"

    def may_act(self) -> Sequence[int]:
        return flow.may_act(self)

    def moves(self, seat: int) -> Sequence[NodwickMove]:
        return flow.moves(self, seat)

    def refusal(self, seat: int, move: Move) -> str | None:
        return flow.why_not_play(self, seat, move)

    def play(self, seat: int, move: Move) -> Log:
        log: Log = []
        flow.play(self, seat, move, log)
        return log

    def can_go_back(self, seat: int) -> bool:
        return self.players[seat].draft is not None

    def step_back(self, seat: int) -> None:
        self.players[seat].draft = None

    def advance(self, seconds: float) -> Log:
        log: Log = []
        flow.advance(self, seconds, log)
        return log

    def next_wake(self) -> float | None:
        return flow.next_wake(self)

    def stage(self) -> str:
        if self.unready:
            return "Getting ready"
        if self.ends_at is not None:
            return "Last sand"
        return f"Minute {int(self.clock - self.starts_at) // 60 + 1}"

    def outcome(self) -> Outcome | None:
        return scoring.final_scores(self) if self.over else None

    def score_now(self) -> Outcome:
        return scoring.final_scores(self)

    def view(self, seat: int | None) -> NodwickView:
        return view_of(self, seat, scoring.standings(self), scoring.final_scores(self).winners if self.over else ())

    def copy(self) -> Self:
        return replace(self, rng=self.rng.copy(), serials=self.serials.copy(), players=list(map(replace, self.players)))

    def redraw_hidden(self, seat: int | None) -> None:
        hidden.redraw(self, seat)

    def shuffle_undrawn(self) -> None:
        hidden.shuffle_undrawn(self)

    def check(self) -> None:
        invariants.check(self)

    def first_seat(self) -> int:
        return self.glass.holder

    def measures(self) -> dict[str, float]:
        return {
            "minutes": max(0.0, self.clock - self.starts_at) / 60,
            "trades": self.trades,
            "heals": sum(len(player.body) for player in self.players),
            "finishers": sum(player.finished is not None for player in self.players),
            "hourglass handovers": self.glass.receipt,
        }
