"""The expert: it plans its whole turn, and tests the best plans against its rivals' replies and its own next turn."""

from collections.abc import Sequence

from engines.computer.search import play_on, shortlist
from engines.core import Advice, Batch, Expert, Move, Recipe, Rng, Sketch
from engines.nucleum.computer import easy, features
from engines.nucleum.computer.planning import Line, Planner, options
from engines.nucleum.moves import NucleumMove
from engines.nucleum.position import Position
from engines.nucleum.state import NucleumState
from engines.nucleum.steps import ChoosingExperiment, StartingTurn

PLANNING = 0.5
"""The share of the budget that goes into this turn."""
WITHIN_TURN = 0.4
"""The share of the budget for a decision after a turn's first, when less is left to choose."""
FINALISTS = 3
CLOSE = 4.0
"""A plan that is this far behind the best is not tested."""
NEXT_MOVES = 3
FORESIGHT = 0.6
"""How much the end of the next turn counts, beside the end of this one."""
REVIEW_POSITIONS = 20


class NucleumExpert(Expert[NucleumState]):
    budget = 220
    features = features.FEATURES
    recipe = Recipe((Batch(300, noise=0.08), Batch(2000, noise=0.04)), trace=0.6, sampled=0.4, shrinkage=100.0)

    def sketch(self, state: NucleumState) -> Sketch:
        return features.sketch(state)

    def candidates(self, state: NucleumState, seat: int) -> Sequence[Move]:
        return [move for _, move in options(state, seat)]

    def look_ahead(self, start: NucleumState, after: NucleumState, seat: int, luck: Rng) -> int:
        """The best end of this turn, and the replies up to the seat's next."""
        if isinstance(start.steps[-1], ChoosingExperiment):
            return 0
        visited = 0
        while easy.within_turn(after):
            mover = after.steps[-1].seat
            if mover == seat and len(firsts := options(after, seat)) > 1:
                planner = Planner(self.model, start, seat)
                planner.begin(after, firsts, REVIEW_POSITIONS)
                move, visited = planner.ranked()[0][0], visited + planner.visited
            else:
                move = easy.best_move(after, mover)
            after.play(mover, move)
            visited += 1
        return visited + _reply(after, seat)

    def advise(self, state: NucleumState, seat: int, rng: Rng, budget: int) -> Advice:
        """Only the draw piles are hidden, so the budget goes into one resampled world and not into many."""
        firsts = options(state, seat)
        if len(firsts) == 1:
            return Advice(firsts[0][1])
        if isinstance(state.steps[-1], ChoosingExperiment):
            return _best([(self._lead_after(state, seat, move), move) for _, move in firsts])
        allowed = budget * (1 if isinstance(state.steps[-1], StartingTurn) else WITHIN_TURN)
        planner = Planner(self.model, state, seat)
        planner.begin(state, firsts, allowed)
        planner.refine(PLANNING * allowed)
        plans = _distinct(planner.ranked())
        finalists = [(move, line) for move, line in plans[:FINALISTS] if line.worth > plans[0][1].worth - CLOSE]
        tested: list[tuple[float, NucleumMove]] = []
        visited = planner.visited
        for move, line in finalists if len(finalists) > 1 and visited < allowed else ():
            if visited >= allowed and len(tested) > 1:
                break
            lead, spent = self._next_turn(line.end, seat)
            tested.append((line.worth + FORESIGHT * (lead - line.doubt - line.worth), move))
            visited += spent
        return _best(tested or [(line.worth, move) for move, line in plans])

    def _lead_after(self, state: NucleumState, seat: int, move: Move) -> float:
        after = state.copy()
        after.play(seat, move)
        return self.lead(after, seat)

    def _next_turn(self, state: Position, seat: int) -> tuple[float, int]:
        """The seat's lead after the replies and its own best answer to them, and the positions visited."""
        visited = _reply(state, seat)
        planner = Planner(self.model, state, seat)
        if not state.steps:
            return planner.judge.lead(state), visited
        planner.begin(state, options(state, seat)[:NEXT_MOVES], self.budget)
        return planner.ranked()[0][1].worth, visited + planner.visited


def _reply(state: Position, seat: int) -> int:
    """Everybody plays by rules of thumb until the seat's next turn begins."""
    return play_on(state, easy.best_move, lambda now: now.steps and now.steps[-1] != StartingTurn(seat))


def _distinct(plans: list[tuple[NucleumMove, Line]]) -> list[tuple[NucleumMove, Line]]:
    """Without those that reach the same end as a better one, in another order."""
    kept: list[tuple[NucleumMove, Line]] = []
    for move, line in plans:
        if not any(line.end.players == other.end.players and line.end.rails == other.end.rails for _, other in kept):
            kept.append((move, line))
    return kept


def _best(rated: list[tuple[float, NucleumMove]]) -> Advice:
    (best, move), *others = shortlist(rated)
    return Advice(move, best - others[0][0] if others else None)
