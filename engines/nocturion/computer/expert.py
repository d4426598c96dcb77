"""The expert: it plans its turn by the learned evaluation, and tries the best plans against the rivals' replies."""

from collections.abc import Sequence
from statistics import fmean

from engines.computer.search import best_move, play_on, shortlist
from engines.core import Advice, Batch, Expert, Move, Recipe, Rng, Sketch
from engines.nocturion import hidden
from engines.nocturion import moves as m
from engines.nocturion.components.schema import Does
from engines.nocturion.computer import easy
from engines.nocturion.computer.features import FEATURES, sketch
from engines.nocturion.computer.planner import PLAIN_OFFERS, WORTH, Line, Planner, effect_of
from engines.nocturion.rules.abilities import any_time_uses
from engines.nocturion.state import NocturionState
from engines.nocturion.steps import Step, Task

_CANDIDATES = 8
_POSITIONS_A_LINE = 100
_FORESIGHT = 250
"""The least budget with which it plays the rivals' turns out."""
_FINALISTS = 3
_CLOSE = 1.5
"""The points by which a plan may trail the best, and still be tried against the replies."""
_WORTH_ACTING = 0.3
"""The points that an ability must gain to be used out of turn."""
_CONTESTED = frozenset({Does.FORAGE, Does.STEAL, Does.CURSE, Does.EXHAUST})
"""The abilities that can be better before the rivals' turns than in one's own."""


class NocturionExpert(Expert[NocturionState]):
    budget = 600
    review_budget = 60_000
    features = FEATURES
    recipe = Recipe(
        (
            Batch(600, noise=0.03), Batch(300, "expert", effort=0.05, noise=0.02),
            Batch(750, "expert", effort=0.05, noise=0.02), Batch(1600, noise=0.01),
        ),
        trace=0.6, sampled=0.5, mid_turn=0.06, shrinkage=30.0,
    )  # fmt: skip

    def sketch(self, state: NocturionState) -> Sketch:
        return sketch(state)

    def imagine(self, state: NocturionState, seat: int, rng: Rng) -> NocturionState:
        world = state.resample(seat, rng)
        hidden.recall_discards(world, seat)
        return world

    def candidates(self, state: NocturionState, seat: int) -> Sequence[Move]:
        step, moves = state.steps[-1], state.moves(seat)
        if step.seat != seat:
            return _timely_uses(state, seat)
        if len(moves) < 2 or step.task is Task.LEAD:
            return moves
        if step.task is Task.PICK:
            moves = [move for move in moves if isinstance(move, m.Pick)]
        elif state.players[seat].dice:
            moves = [move for move in moves if move != m.END_TURN]
        score = easy.MoveScorer(state, seat).score
        return [move for _, move in shortlist(((score(move), move) for move in moves), _CANDIDATES)]

    def look_ahead(self, start: NocturionState, after: NocturionState, seat: int, luck: Rng) -> int:
        """To the start of the next round."""
        return self._finish_round(after, seat, start.round, 2)

    def advise(self, state: NocturionState, seat: int, rng: Rng, budget: int) -> Advice:
        state.stops = ()
        step, moves = state.steps[-1], state.moves(seat)
        if step.seat != seat:
            return self._interrupt(state, seat, rng, budget)
        if len(moves) == 1:
            return Advice(moves[0])
        if step.task is Task.STOP:
            _reopen(state, seat)
            return Advice(self._interrupt(state, seat, rng, budget).move or m.DECLINE)
        if step.task is Task.PICK:
            return self._pick(state, seat, rng, budget)
        if step.task in PLAIN_OFFERS and budget < _POSITIONS_A_LINE:
            return Advice(moves[0])
        state = self.imagine(state, seat, rng)
        planner = Planner(self.lead, seat, max(1, budget // _POSITIONS_A_LINE), budget)
        if step.task is Task.LEAD:
            return _best_of([line for move in moves for line in planner.after(state, (), move)])
        if not state.has_turn(seat):
            return _best_of(planner.answers(state))
        return self._best_plan(planner.plans(state), seat, rng, budget)

    def _pick(self, state: NocturionState, seat: int, rng: Rng, budget: int) -> Advice:
        picks = self.candidates(state, seat)
        if budget < _FORESIGHT:
            return Advice(picks[0])

        def worth(after: NocturionState, _: Rng) -> tuple[float, int]:
            hidden.recall_discards(after, seat)
            visited = self._finish_round(after, seat, state.round, 1)
            return self.lead(after, seat), visited

        return best_move(state, seat, picks, worth, rng, budget)

    def _best_plan(self, plans: list[Line], seat: int, rng: Rng, budget: int) -> Advice:
        """Plans that are close, and that leave the rivals different cities, are judged after the rivals' turns."""
        finalists: dict[object, Line] = {}
        for plan in plans:
            if plan.worth > plans[0].worth - _CLOSE and len(finalists) < _FINALISTS:
                left = plan.state
                finalists.setdefault((left.marker, *left.placed, *left.stocked, *left.quests), plan)
        lines = list(finalists.values())
        replies = any(step.task is Task.START_TURN for step in lines[0].state.steps)
        if not replies or budget < _FORESIGHT or len({line.moves[0] for line in lines}) == 1:
            return _best_of(plans)
        worths: list[list[float]] = [[] for _ in lines]
        budget //= 3
        while budget > 0:
            luck = rng.fork()
            for line, found in zip(lines, worths, strict=True):
                world = self.imagine(line.state, seat, luck.copy())
                budget -= 1 + self._finish_round(world, seat, world.round, 1, (m.END_TURN,))
                found.append(self.lead(world, seat))
        # The rivals may well play otherwise, so the judgement before their replies keeps a say.
        blends = [(line.worth + 2 * fmean(found)) / 3 for line, found in zip(lines, worths, strict=True)]
        return _best_of([line._replace(worth=blend) for line, blend in zip(lines, blends, strict=True)])

    def _interrupt(self, state: NocturionState, seat: int, rng: Rng, budget: int) -> Advice:
        """An ability out of turn, or none. It is asked after every action, so most answers take no search."""
        if budget < _FORESIGHT or not (uses := _timely_uses(state, seat)):
            return Advice(None)
        if _has_turn_to_come(state, seat):
            return self._forestall(state, seat, uses, rng, budget // 2)
        planner = Planner(self.lead, seat, 2, budget)
        best = max((line for use in uses for line in planner.after(state, (), use)), key=WORTH, default=None)
        if best is None or (gain := best.worth - self.lead(state, seat)) < _WORTH_ACTING:
            return Advice(None)
        return Advice(best.moves[0], gain)

    def _forestall(self, state: NocturionState, seat: int, uses: list[Move], rng: Rng, budget: int) -> Advice:
        """Compare the round after each use with the round in which the ability waits for the seat's turn."""
        totals: dict[Move | None, float] = dict.fromkeys([None, *uses], 0.0)
        worlds = 0
        while budget > 0:
            world, worlds = self.imagine(state, seat, rng), worlds + 1
            for use in totals:
                after = world.copy()
                if use is not None:
                    after.play(seat, use)
                budget -= 1 + self._finish_round(after, seat, state.round, 1)
                totals[use] += self.lead(after, seat)
        best = max(uses, key=totals.__getitem__)
        gain = (totals[best] - totals[None]) / worlds
        return Advice(best, gain) if gain >= _WORTH_ACTING else Advice(None)

    def _finish_round(
        self, state: NocturionState, seat: int, this_round: int, width: int, plan: Sequence[Move] = ()
    ) -> int:
        """The seat plans its turn, again after each quest that turns up. All else is played as easy would."""
        state.stops = ()
        planner, ahead = Planner(self.lead, seat, width, width * _POSITIONS_A_LINE), list(plan)

        def choose(state: NocturionState, mover: int) -> Move:
            if state.steps[-1].task is Task.LEAD:
                return state.moves(mover)[0]
            if mover != seat or not state.has_turn(seat):
                return easy.best_at_once(state, mover)
            if not ahead or state.refusal(seat, ahead[0]):
                ahead[:] = planner.plans(state)[0].moves
            move = ahead.pop(0)
            if isinstance(move, m.Fulfil) and len(ahead) == 1:
                ahead.clear()
            return move

        return play_on(state, choose, lambda state: state.round == this_round) + planner.visited


def _reopen(state: NocturionState, seat: int) -> None:
    """Make a stop the like of any other moment in a rival's turn, so that no ability runs on into the clean-up."""
    while state.steps[-1].task is Task.STOP:
        state.steps.pop()
    if state.steps[-1].task is Task.CLEAN_UP:
        state.steps.append(Step(Task.TURN, state.clockwise(seat)[1]))


def _has_turn_to_come(state: NocturionState, seat: int) -> bool:
    return any(step.task in (Task.START_TURN, Task.TURN) and step.seat == seat for step in state.steps)


def _timely_uses(state: NocturionState, seat: int) -> list[Move]:
    """Out of turn: any that is left after the seat's turn and, as the draft ends, one that forestalls the rivals."""
    if not _has_turn_to_come(state, seat):
        return any_time_uses(state, seat)
    if not state.has_turn(state.first) or seat == state.first or state.begun == state.turn:
        return []
    uses = any_time_uses(state, seat)
    return [use for use in uses if (effect := effect_of(state, seat, use)) and effect.does in _CONTESTED]


def _best_of(lines: list[Line]) -> Advice:
    best = max(lines, key=WORTH)
    others = [line.worth for line in lines if line.moves[0] != best.moves[0]]
    return Advice(best.moves[0], best.worth - max(others) if others else None)
