"""The easy computer: it scores each move by what it brings at once."""

from engines.core import Move, Rng
from engines.nocturion import moves as m
from engines.nocturion.components.box import NONE
from engines.nocturion.components.schema import Does, Effect, Timing
from engines.nocturion.computer.values import (
    arrival_worth,
    beast_worth,
    curse_cost,
    effect_worth,
    quest_worth,
    resource_worths,
    rounds_left,
)
from engines.nocturion.rules import beasts, city, dice
from engines.nocturion.state import NocturionState
from engines.nocturion.steps import Step, Task

_AT_ONCE = 20.0
"""Added to what costs no die and should come before placing one."""
_LATER = 0.005
"""Less than any use of a die, and more than ending the turn."""
_NEVER = -1.0
_RELUCTANCE = 1.5
"""Keeps it from exchanging one part of a price for another."""
_INCOME = frozenset({Does.GAIN, Does.CHOOSE, Does.FORAGE, Does.STEAL, Does.POINTS, Does.SUMMON, Does.EQUIP})


def choose(state: NocturionState, seat: int, rng: Rng) -> Move | None:
    if seat not in state.waiting_for():
        return None
    moves = state.moves(seat)
    # The House is chosen by lot, so that no House goes with a place in the turn order.
    return rng.choice(moves) if isinstance(moves[0], m.Lead) else best_at_once(state, seat)


def best_at_once(state: NocturionState, seat: int) -> Move:
    moves = state.moves(seat)
    return moves[0] if len(moves) == 1 else max(moves, key=MoveScorer(state, seat).score)


class MoveScorer:
    """One seat's opinion of its moves in one position. Passing and ending the turn score 0."""

    def __init__(self, state: NocturionState, seat: int) -> None:
        self.state, self.seat, self.box, self.player = state, seat, state.box, state.players[seat]
        self.step = state.steps[-1]
        self.rounds = rounds_left(state)
        self.more, self.less = resource_worths(state, self.player, self.rounds)
        self._spots: dict[int, float] = {}

    def score(self, move: Move) -> float:
        state, player, rounds = self.state, self.player, self.rounds
        match move:
            case m.Activate(spot, _):
                return self._spot(spot)
            case m.EndTurn() | m.Decline():
                return 0.0
            case m.SaveDie():
                return max(self.more) if player.saved else 2.0 if rounds >= 1 else 0.05
            case m.Pick(face):
                return self._face(face)
            case m.Nudge(beast, face):
                return self._nudge(beast, face)
            case m.Equip(piece):
                return self._heirloom(piece)
            case m.Fulfil(quest):
                return self._quest(quest)
            case m.UseBeast(beast):
                return self._use_beast(beast)
            case m.UsePower(index):
                power = self.box.houses[player.house].powers[index]
                return self._use(power.effect, power.bonus) if power.effect else _NEVER
            case m.Summon(beast, replacing):
                return self._summon(self.step, beast, replacing)
            case m.Take(resource):
                return self.more[resource]
            case m.Give(resource):
                return self.step.amount - self.less[resource]
            case m.Swap(give, take):
                return self.more[take] - _RELUCTANCE * self.less[give] - 0.1
            case m.Forage(spot):
                return self.more[self.box.produces[state.city[spot]]] - 0.01 * self._reachable(spot)
            case m.Steal(rival, resource):
                return self.more[resource] + 0.01 * state.players[rival].score(self.box)
            case m.TurnDie(face, to):
                return self._face(to) - self._face(face)
            case m.Afflict(rival):
                return state.players[rival].score(self.box) + state.players[rival].curses.count(self.step.subject)
            case m.Lift(curse):
                return 0.1 + curse_cost(state, player, curse, rounds)
        return self._card_choice(move)

    def _card_choice(self, move: Move) -> float:
        state, rounds = self.state, self.rounds
        match move:
            case m.Keep(beast):
                return arrival_worth(state, beast, rounds)
            case m.Discard(beast) if self.step.task is Task.CASH_IN:
                return self.box.beasts[beast].points - beast_worth(state, beast, rounds)
            case m.Discard(beast):
                return -arrival_worth(state, beast, rounds)
            case m.Refresh(beast):
                return 0.1 + beast_worth(state, beast, 1) if beast in self.player.beasts else _NEVER
            case m.Exhaust(beast):
                return _NEVER if beast in self.player.beasts else 0.5 * beast_worth(state, beast, 1)
            case m.Search():
                return 0.3
        return 1.0

    def _reachable(self, spot: int) -> bool:
        return any(spot in self.box.spots_for[face] for face in self.player.dice)

    def _face(self, face: int) -> float:
        return max([self._spot(spot) for spot in self.box.spots_for[face] if not self.state.placed[spot]], default=0.0)

    def _spot(self, spot: int) -> float:
        if spot not in self._spots:
            state, location = self.state, self.state.city[spot]
            resource, gathered = self.box.produces[location], city.forecast(state, self.seat, spot).gathered
            worth = 0.01 + (self.more[resource] + (gathered - 1) * min(1.3, self.more[resource]) if gathered else 0)
            if effect := self.box.locations[location].effect:
                worth += self._ability(effect, resource)
            self._spots[spot] = worth
        return self._spots[spot]

    def _ability(self, effect: Effect, resource: int) -> float:
        state, player = self.state, self.player
        if effect.does is Does.PORTAL:
            step = Step(Task.PORTAL, self.seat, subject=resource)
            return max(
                [0.3, *(self._summon(step, move.beast, move.replacing) for move in beasts.summonings(state, step))]
            )
        if effect.does is Does.CHURCH and player.curses:
            return max(curse_cost(state, player, curse, self.rounds) for curse in player.curses)
        if effect.does in (Does.ROLL, Does.HAMMER, Does.EXTRA_DIE) and not self.rounds:
            return 0.0
        return effect_worth(effect)

    def _summon(self, step: Step, beast: int, replacing: int) -> float:
        cost = beasts.summoning_cost(self.state, step, beast)
        worth = arrival_worth(self.state, beast, self.rounds) - (0 if cost == NONE else self.less[cost])
        return worth if replacing == NONE else worth - beast_worth(self.state, replacing, self.rounds)

    def _nudge(self, beast: int, face: int) -> float:
        better = self._face(dice.nudged(self.state, beast, face)) - 0.3 - beast_worth(self.state, beast, 1) / 2
        return better if better > self._face(face) else _NEVER

    def _heirloom(self, piece: int) -> float:
        price = self.box.heirloom_prices[self.player.house][piece]
        points = self.box.houses[self.player.house].heirlooms[piece].points
        if self.step.task is Task.EQUIP:
            return points + sum(amount for _, amount in price)
        return _AT_ONCE + points + min(6.0, 1.1 * self.rounds)

    def _quest(self, quest: int) -> float:
        """Quests wait until the dice are placed, which may bring a better one within reach."""
        return _LATER if self.player.dice else _AT_ONCE + quest_worth(self.state, self.player, quest)

    def _use_beast(self, card: int) -> float:
        beast = self.box.beasts[card]
        if beast.effect.does is Does.REFRESH and not self.player.exhausted:
            return _NEVER
        if self.step.task is Task.REACT:
            return 1.0 + beast.bonus
        if beast.timing is Timing.DISCARD and beast.effect.does not in (
            Does.GAIN,
            Does.CHOOSE,
            Does.ROLL,
            Does.EXTRA_DIE,
        ):
            crowded = len(self.player.beasts) == 4 or not self.rounds
            return self._use(beast.effect, beast.bonus) if crowded else _NEVER
        return self._use(beast.effect, beast.bonus)

    def _use(self, effect: Effect, bonus: int) -> float:
        """Income comes before the dice, and most other abilities after them, when the arrows are no longer needed."""
        does, player = effect.does, self.player
        if self.step.task is not Task.TURN:
            return _NEVER
        if does in _INCOME:
            return _AT_ONCE + bonus + (max(self.more) if does is Does.FORAGE else effect_worth(effect))
        if does is Does.CURSE:
            return _AT_ONCE + bonus + effect_worth(effect)
        if does is Does.TURN_DIE:
            best, worst = max(map(self._face, dice.FACES)), min(map(self._face, player.dice))
            return _AT_ONCE if best > worst + 0.3 else _NEVER
        if player.dice:
            return _NEVER
        spare = min((self.less[resource] for resource, held in enumerate(player.stash) if held), default=0.0)
        if does is Does.SELL:
            return effect.amount - spare
        if does is Does.EXCHANGE:
            return max(self.more) - _RELUCTANCE * spare - 0.1
        if does is Does.REFRESH and not player.exhausted:
            return _NEVER
        if does is Does.EXHAUST and not any(p.active_beasts() for p in self.state.players if p is not player):
            return bonus if bonus and not self.rounds else _NEVER
        return bonus + effect_worth(effect)
