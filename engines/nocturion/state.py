"""A game of Nocturion in progress."""

from collections.abc import Sequence
from typing import Self

from engines.core import Ability, Move, Outcome, Window
from engines.core.rules import Log
from engines.nocturion import hidden, invariants
from engines.nocturion.components.box import NONE, SPOTS
from engines.nocturion.components.schema import Timing, Trigger
from engines.nocturion.moves import DECLINE, END_TURN, Lift, UseBeast
from engines.nocturion.position import Position
from engines.nocturion.rules import abilities, beasts, city, effects, flow, quests, scoring
from engines.nocturion.steps import Task
from engines.nocturion.views import NocturionView, Phase, Site, view_of

_WINDOW_TIMINGS = (Timing.ON_GATHER, Timing.REACTION)
_WHY_AWAITED = {
    Task.REACT: "a reaction",
    Task.STOP: "they asked to stop here",
    Task.MAKE_ROOM: "room for a curse",
    Task.TRIM_STASH: "discards",
    Task.TRIM_HAND: "discards",
}


class NocturionState(Position, kw_only=True):
    rules = flow.RULES

    # Playing

    def may_act(self) -> Sequence[int]:
        """The waiting seat comes first. Most rivals are ruled out without listing their moves."""
        if not self.steps:
            return ()
        step = self.steps[-1]
        if step.task not in flow.BETWEEN_ACTIONS:
            return (step.seat,)
        seats, any_time = [step.seat], self.box.any_time
        for seat, player in enumerate(self.players):
            might = (player.heirlooms and not player.power_spent) or not any_time.isdisjoint(player.beasts)
            if might and seat != step.seat and abilities.any_time_uses(self, seat):
                seats.append(seat)
        return seats

    def why_not_offered(self, seat: int, move: Move) -> str:
        return flow.why_not_offered(self, seat, move)

    def play(self, seat: int, move: Move) -> Log:
        turn = self.turn
        flow.note_move(self, seat)
        log = super().play(seat, move)
        if self.turn > turn:  # A draft that needs no choices is no checkpoint of its own.
            self.turn = turn + 1
        return log

    def stage(self) -> str:
        return f"Round {self.round}" if self.round else Phase.HOUSES.value

    def mid_action(self) -> bool:
        if not self.steps:
            return False
        # A turn is many small actions and reactions, and spectators get them together.
        begun = self.begun == self.turn and any(step.task is Task.TURN for step in self.steps)
        return begun or self.window(self.steps[-1].seat) is not None

    def skip_turn(self, seat: int) -> Log | None:
        return self.apply(seat, END_TURN) if self.steps[-1].task is Task.TURN else None

    # Acting out of turn

    def window(self, seat: int) -> Window | None:
        if seat not in self.waiting_for():
            return None
        step = self.steps[-1]
        if step.task is Task.STOP:
            return Window(DECLINE)
        if step.task is Task.MAKE_ROOM:
            return Window(Lift(self.players[seat].curses[0]))
        if seat == self.active:
            return None
        if step.task is Task.REACT:
            uses = [move for move in self.moves(seat) if isinstance(move, UseBeast)]
            standing = step.trigger is not Trigger.SUMMONED
            return Window(DECLINE, {_key(move.beast): move for move in uses if standing})
        return Window(None)

    def why_awaited(self, seat: int) -> str:
        return _WHY_AWAITED.get(self.steps[-1].task, "" if seat == self.active else "a choice out of turn")

    def abilities(self, seat: int) -> Sequence[Ability]:
        box = self.box
        return [
            Ability(_key(beast), f"{box.beasts[beast].name}, on rivals' turns")
            for beast in self.players[seat].beasts
            if box.beasts[beast].timing in _WINDOW_TIMINGS
        ]

    def can_stop(self, seat: int) -> bool:
        player = self.players[seat]
        unlocked = self.box.house_powers[player.house][len(player.heirlooms)]
        powers = self.box.houses[player.house].powers
        return not all(powers[power].own_turn for power in unlocked) or not self.box.any_time.isdisjoint(player.beasts)

    # The end

    def outcome(self) -> Outcome | None:
        if self.steps:
            return None
        reason = "The season marker stood still until the last year." if self.stalled else "The last year has come."
        return scoring.final_scores(self, reason)

    def score_now(self) -> Outcome:
        return self.outcome() or scoring.final_scores(self, "The game was ended early.")

    # Knowledge

    def view(self, seat: int | None) -> NocturionView:
        sites = tuple(self._site(seat, spot) for spot in range(SPOTS))
        if seat is None:
            return view_of(self, seat, sites, (), ())
        return view_of(self, seat, sites, quests.goals(self, seat), beasts.unpaid(self, seat))

    def _site(self, seat: int | None, spot: int) -> Site:
        location, ahead = self.city[spot], city.forecast(self, self.active, spot)
        ability = self.box.locations[location].effect if seat is None else effects.ability_at(self, seat, spot)
        die = self.placed[spot], self.placers[spot]
        return Site(location, self.stocked[spot], *die, ahead.gathered, ahead.new_year, ability)

    def copy(self) -> Self:
        other: Self = self.__copy__()  # type: ignore[attr-defined]
        other.rng = self.rng.copy()
        other.serials, other.steps = self.serials.copy(), self.steps.copy()
        other.players = [player.__copy__() for player in self.players]  # type: ignore[attr-defined]
        other.stocked, other.reserve = self.stocked.copy(), self.reserve.copy()
        other.placed, other.placers = self.placed.copy(), self.placers.copy()
        return other

    def redraw_hidden(self, seat: int | None) -> None:
        hidden.redraw(self, seat)

    def shuffle_undrawn(self) -> None:
        hidden.shuffle_undrawn(self)

    # Checks and reports

    def check(self) -> None:
        invariants.check(self)

    def first_seat(self) -> int:
        return self.opener

    def roles(self) -> Sequence[str]:
        return [self.box.houses[player.house].name if player.house != NONE else "" for player in self.players]

    def measures(self) -> dict[str, float]:
        players, winners = self.players, self.score_now().winners
        order = enumerate(self.clockwise(self.opener), 1)
        return {
            **{f"win share, opening place {place}": (seat in winners) / len(winners) for place, seat in order},
            "rounds": self.round,
            "quests each": sum(len(player.quests) for player in players) / len(players),
            "heirlooms each": sum(len(player.heirlooms) for player in players) / len(players),
            "beasts each": sum(len(player.beasts) for player in players) / len(players),
        }


def _key(beast: int) -> str:
    return f"beast-{beast}"
