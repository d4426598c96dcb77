"""Plans the rest of a seat's turn, as a beam search over whole actions."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from operator import attrgetter, itemgetter
from typing import NamedTuple

from engines.computer.search import shortlist
from engines.core import Move
from engines.nocturion import moves as m
from engines.nocturion.components.schema import Does, Effect, Timing
from engines.nocturion.computer import easy
from engines.nocturion.computer.values import beast_worth
from engines.nocturion.rules import dice
from engines.nocturion.rules.flow import BETWEEN_ACTIONS
from engines.nocturion.state import NocturionState
from engines.nocturion.steps import Task

Moves = tuple[Move, ...]

_BEFORE_A_DIE = frozenset({Does.FORAGE, Does.REFRESH, Does.SUMMON, Does.PORTAL, Does.CLEANSE})
"""The abilities that can improve a die's use. Any other loses nothing by waiting until the dice are placed."""
PLAIN_OFFERS = frozenset({Task.REACT, Task.CURSE, Task.ROLL, Task.HAMMER})
"""The steps whose first move is nearly always right."""
_AT_REST = BETWEEN_ACTIONS | {Task.LEAD}
WORTH = attrgetter("worth")


class Line(NamedTuple):
    worth: float
    moves: Moves
    """The seat's own."""
    state: NocturionState


def effect_of(state: NocturionState, seat: int, move: Move) -> Effect | None:
    if isinstance(move, m.UseBeast):
        return state.box.beasts[move.beast].effect
    if isinstance(move, m.UsePower):
        return state.box.houses[state.players[seat].house].powers[move.power].effect
    return None


class Planner:
    """It keeps `width` lines after each die. Once it has visited `budget` positions, it follows only the best."""

    def __init__(self, judge: Callable[[NocturionState, int], float], seat: int, width: int, budget: int) -> None:
        self.judge, self.seat, self._width, self.budget = judge, seat, width, budget
        self.visited = 0

    @property
    def width(self) -> int:
        return self._width if self.visited < self.budget else 1

    def plans(self, state: NocturionState) -> list[Line]:
        """The best ways to finish the turn, best first. Their states have not ended it yet."""
        state = state.copy()
        # The decks' order is a guess, and a plan must not count on the quest that would turn up.
        state.quest_decks = ((),) * len(state.quest_decks)
        layer, ends = self._best(self.answers(state)), []
        while layer:
            following: list[Line] = []
            for line in layer:
                if line.state.players[self.seat].dice:
                    following += [each for start in self._preparations(line) for each in self._die_uses(start)]
                else:
                    ends += self._finishes(line)
            layer = self._best(following)
        return sorted(ends, key=WORTH, reverse=True)

    def answers(self, state: NocturionState, moves: Moves = ()) -> list[Line]:
        """The ways to finish the action under way, in `state` itself. Rivals answer as easy would."""
        while state.steps and (step := state.steps[-1]).task not in _AT_REST:
            options = state.moves(step.seat)
            if step.task in PLAIN_OFFERS and (moves or step.seat != self.seat):
                options = options[:1]
            elif len(options) > 1:
                most = 1 if step.seat != self.seat else self._options_at(step.task, moves)
                score = easy.MoveScorer(state, step.seat).score
                options = [move for _, move in shortlist(((score(move), move) for move in options), most)]
            if len(options) > 1:
                lines = [line for move in options for line in self.after(state, moves, move)]
                return sorted(lines, key=WORTH, reverse=True)[: 1 if moves else None]
            state.play(step.seat, options[0])
            self.visited += 1
            if step.seat == self.seat:
                moves += (options[0],)
        return [Line(self.judge(state, self.seat), moves, state)]

    def after(self, state: NocturionState, moves: Moves, *more: Move) -> list[Line]:
        state = state.copy()
        for move in more:
            state.play(self.seat, move)
        self.visited += len(more)
        return self.answers(state, moves + more)

    def _options_at(self, task: Task, moves: Moves) -> int:
        if not moves:
            return 4 + 2 * self.width
        if task in (Task.KEEP, Task.EXHAUST, Task.REFRESH_OR_EXHAUST):
            return 1
        return min(self.width + (task in (Task.PORTAL, Task.SUMMON)), 3)

    def _best(self, lines: Iterable[Line]) -> list[Line]:
        """Lines that differ only in the order of their moves take one place."""
        kept: dict[Hashable, Line] = {}
        for line in sorted(lines, key=WORTH, reverse=True):
            kept.setdefault((line.worth, line.state.marker, line.state.players[self.seat].dice), line)
        return list(kept.values())[: self.width]

    def _free_actions(self, line: Line, wanted: Callable[[Move], bool]) -> list[Line]:
        moves = [move for move in line.state.moves(self.seat) if wanted(move)]
        return [each for move in moves for each in self.after(line.state, line.moves, move)]

    def _preparations(self, line: Line) -> list[Line]:
        """The line as it is, and after what is best done before the next die."""
        box = line.state.box

        def helps(move: Move) -> bool:
            effect = effect_of(line.state, self.seat, move)
            if effect is None or effect.does is Does.TURN_DIE:
                return isinstance(move, m.Equip)
            makes_room = isinstance(move, m.UseBeast) and box.beasts[move.beast].timing is Timing.DISCARD
            return makes_room or effect.does in _BEFORE_A_DIE

        if line.moves and self.width == 1:
            return [line]
        return [line, *self._best(self._free_actions(line, helps))[: self.width // 2]]

    def _die_uses(self, line: Line) -> Iterator[Line]:
        state = line.state
        routes = sorted(self._routes(state), key=itemgetter(0), reverse=True)[: 2 + 2 * self.width]
        for _, route in routes:
            yield from self.after(state, line.moves, *route)
        for face in dict.fromkeys(state.players[self.seat].dice):
            yield from self.after(state, line.moves, m.SaveDie(face))

    def _routes(self, state: NocturionState) -> Iterator[tuple[float, Moves]]:
        """For each die, the cheapest way to each free location, with easy's opinion of it."""
        legal, score = state.moves(self.seat), easy.MoveScorer(state, self.seat).score
        arrows = sorted(
            (0.1 + beast_worth(state, beast, 1) / 2, beast)
            for beast in {move.beast for move in legal if isinstance(move, m.Nudge)}
        )
        turners = [move for move in legal if (e := effect_of(state, self.seat, move)) and e.does is Does.TURN_DIE]
        for face in dict.fromkeys(state.players[self.seat].dice):
            ways: list[tuple[float, int, Moves]] = [(0.0, face, ())]
            for step in (1, -1):
                cost, shown, moves = ways[0]
                for price, beast in arrows:
                    if dice.nudged(state, beast, shown) == shown + step and shown + step in dice.FACES:
                        cost, shown, moves = cost + price, shown + step, (*moves, m.Nudge(beast, shown))
                        ways.append((cost, shown, moves))
            ways += [(0.25, to, (use, m.TurnDie(face, to))) for use in turners[:1] for to in dice.FACES if to != face]
            reached = set()
            for cost, shown, moves in sorted(ways, key=lambda way: way[0]):
                for spot in state.box.spots_for[shown]:
                    if not state.placed[spot] and spot not in reached:
                        reached.add(spot)
                        yield score(move := m.ACTIVATE[shown][spot]) - cost, (*moves, move)

    def _finishes(self, line: Line) -> list[Line]:
        """With no die left: the best purchases and abilities, judged as if the turn ended after them."""
        layer, ends = [line], list[Line]()
        while layer:
            ends += map(self._ended, layer)
            following = [after for each in layer for after in self._free_actions(each, lambda move: move != m.END_TURN)]
            layer = self._best(following)[: 1 + self.width // 3 if line.moves else None]
        return [max(ends, key=WORTH)] if line.moves else ends

    def _ended(self, line: Line) -> Line:
        """Really ending it could begin the next round, whose draws and dice would blur the comparison."""
        turn = line.state.steps.pop()
        worth = self.judge(line.state, self.seat)
        line.state.steps.append(turn)
        return Line(worth, (*line.moves, m.END_TURN), line.state)
