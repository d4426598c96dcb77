"""A line of play on an imagined position: beginning it, adding to it and stepping back."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from bot.store.plans import Frame, Plan, PlanStep
from bot.tables.foresight import imagined, occasion_of, try_move
from bot.tables.snapshot import Snapshot
from engines.core import Decision, Event, IllegalMove, MalformedMove, Move, State

LONGEST = 80
"""Clicks in a line, each of which keeps a save."""
_MOST_PASSES = 200
_SECOND_OPINIONS = 8
"""Other positions on which a move that reveals is tried, to learn whether it could come out otherwise."""


def _opening(table: Snapshot, seat: int) -> State:
    """It follows from what the seat knows, so a rival's unfinished step does not show as the table moving on."""
    state = imagined(table.state, seat)
    state.stops = ()
    for rival in state.clockwise(seat)[1:]:
        while state.can_go_back(rival):
            state.step_back(rival)
    return state


@dataclass(frozen=True)
class Line:
    """A plan, with the table that it belongs to. Reading its positions raises `BadSave` if they no longer load."""

    table: Snapshot
    plan: Plan

    @classmethod
    def begin(cls, table: Snapshot, seat: int, *, rivals_pass: bool = True, serial: int = 1) -> "Line":
        state = _opening(table, seat)
        start = table.game.save(state).decode()
        plan = Plan(seat=seat, start=start, frames=(), rivals_pass=rivals_pass, serial=serial - 1)
        return cls(table, plan)._extended(state, [])

    @cached_property
    def state(self) -> State:
        return self._load(self.plan.frames[-1].state)

    @cached_property
    def start(self) -> State:
        return self._load(self.plan.start)

    @property
    def mover(self) -> int:
        """Whose choices are on show."""
        waiting = self.state.waiting_for()
        return waiting[0] if waiting and self.plan.seat not in waiting else self.plan.seat

    @property
    def full(self) -> bool:
        return len(self.plan.frames) > LONGEST

    @cached_property
    def decision(self) -> Decision | None:
        return None if self.full else self.table.game.wording.decision(self.state, self.mover)

    @cached_property
    def outdated(self) -> bool:
        return self.table.game.save(self.start) != self.table.game.save(_opening(self.table, self.plan.seat))

    @property
    def snapshot(self) -> Snapshot:
        """For whatever draws a table."""
        return Snapshot(self.table.table, self.state, [])

    def play(self, move: Move) -> "Line":
        """Raises `IllegalMove`."""
        if self.full:
            raise IllegalMove(f"A plan holds {LONGEST} steps at most.")
        state, mover = self.state.copy(), self.mover
        shown, events = try_move(self.table.game, state, mover, move)
        window = self.state.window(mover)
        step = replace(
            self._step(mover, self.state.turn, events),
            shown=shown,
            occasion=occasion_of(self.state, mover),
            declines=window is not None and move == window.default,
            guess=shown.reveals and self._could_differ(move, state),
        )
        return self._extended(state, [step])

    def pass_for_rival(self) -> "Line":
        if self.mover == self.plan.seat or self.full:
            raise IllegalMove("No rival is to move in this plan.")
        state = self.state.copy()
        return self._extended(state, [self._pass(state, self.mover)])

    def back(self) -> "Line":
        if self.plan.path:
            return self.opened(self.plan.path[:-1])
        return self._with(self.plan.frames[:-1] or self.plan.frames)

    def opened(self, path: tuple[int, ...]) -> "Line":
        return Line(self.table, replace(self.plan, path=path, page=0, tab=None, part=0))

    def start_over(self) -> "Line":
        """From the table as it stands now."""
        return Line.begin(self.table, self.plan.seat, rivals_pass=self.plan.rivals_pass, serial=self.plan.serial + 1)

    def with_rivals(self, *, passing: bool) -> "Line":
        """Without passing, it goes back to the first of the rivals' passes since the player's last click."""
        line, plan = Line(self.table, replace(self.plan, rivals_pass=passing)), self.plan
        if passing:
            return line.pass_for_rival() if line.mover != plan.seat and not line.full else line._with(plan.frames)
        if len(plan.frames) == 1:
            return line.start_over()
        last = plan.frames[-1].steps[0].shown
        return line._with(plan.frames[:-1]).play(self.table.game.parse_move(last.key)) if last else line

    def caught_up(self) -> "Line":
        """The player's own steps on the table as it stands now, as far as they are legal and follow no guess."""
        line = Line.begin(self.table, self.plan.seat, serial=self.plan.serial + 1)
        for step in self.plan.steps:
            if step.seat == self.plan.seat and step.shown is not None:
                try:
                    line = line.play(self.table.game.parse_move(step.shown.key))
                except (IllegalMove, MalformedMove):
                    break
            if step.guess and len(line.plan.frames) > 1:
                break
        return Line(self.table, replace(line.plan, rivals_pass=self.plan.rivals_pass))

    def _load(self, save: str) -> State:
        state: State = self.table.game.load(save.encode(), self.table.state.box)
        return state

    def _with(self, frames: tuple[Frame, ...]) -> "Line":
        return Line(self.table, replace(self.plan, frames=frames, serial=self.plan.serial + 1)).opened(())

    def _extended(self, state: State, steps: list[PlanStep]) -> "Line":
        for _ in range(_MOST_PASSES if self.plan.rivals_pass else 0):
            if not (waiting := state.waiting_for()) or self.plan.seat in waiting:
                break
            steps.append(self._pass(state, waiting[0]))
        return self._with((*self.plan.frames, Frame(tuple(steps), self.table.game.save(state).decode())))

    def _pass(self, state: State, rival: int) -> PlanStep:
        """Where a rival cannot pass, they take their last choice. No computer is asked, since that would be advice."""
        turn, window = state.turn, state.window(rival)
        if window is not None and window.default is not None:
            events = state.apply(rival, window.default)
        elif (skipped := state.skip_turn(rival)) is not None:
            events = skipped
        else:
            move = [each for each in state.moves(rival) if not each.draft][-1]
            return replace(self._step(rival, turn, state.apply(rival, move)), guess=True)
        step = self._step(rival, turn, events)
        return replace(step, declines=True, guess=step.reveals)

    def _step(self, seat: int, turn: int, events: Sequence[Event]) -> PlanStep:
        seen = [event for event in events if event.visible_to(self.plan.seat)]
        return PlanStep(
            seat,
            turn,
            told=tuple(event.text for event in seen if event.text),
            marks=tuple(mark for event in seen for mark in event.marks),
            reveals=any(event.reveals for event in events),
        )

    def _could_differ(self, move: Move, after: State) -> bool:
        seat, seen = self.plan.seat, after.view(self.plan.seat)
        for attempt in range(1, _SECOND_OPINIONS + 1):
            other = imagined(self.state, seat, attempt)
            if other.refusal(self.mover, move) is not None:
                return True
            other.apply(self.mover, move)
            if other.view(seat) != seen:
                return True
        return False
