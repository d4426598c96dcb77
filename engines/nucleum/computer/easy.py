"""The easy player: a score for each legal move, without looking ahead."""

from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter

from engines.core import Move, Rng, add_up
from engines.nucleum import moves as m
from engines.nucleum import steps as s
from engines.nucleum.components.board import RED_COST, Space
from engines.nucleum.components.schema import Action, Thing, Verb
from engines.nucleum.computer.payoffs import NEVER, Payoffs
from engines.nucleum.computer.values import NUCLEUM, READINESS
from engines.nucleum.position import Player, Position
from engines.nucleum.rules import building, contracts, develop, flow, fuel, railways, recharge, scoring
from engines.nucleum.rules.endgame import KINGS_DAYS
from engines.nucleum.rules.resources import mine_grid
from engines.nucleum.rules.technologies import technologies_of

SPACES_WEIGHED = 8
SLIGHT = 0.01
"""Passing beats an action that brings nothing."""
AT_ONCE = 50.0
"""Added to what is free, so that it is taken first and may pay for the rest."""


def choose(state: Position, seat: int, rng: Rng) -> Move:
    if isinstance(state.steps[-1], s.ChoosingExperiment):
        return rng.choice(state.moves(seat))  # at random, so that no seat is tied to an experiment
    return best_move(state, seat)


def best_move(state: Position, seat: int) -> m.NucleumMove:
    return max(scored_moves(state, seat), key=itemgetter(0))[1]


def within_turn(state: Position) -> bool:
    return bool(state.steps) and not isinstance(state.steps[-1], s.StartingTurn)


def scored_moves(state: Position, seat: int) -> list[tuple[float, m.NucleumMove]]:
    """By rules of thumb. Conversions are left out, since a payment converts what it needs."""
    step = state.steps[-1]
    moves = flow.answers(state, step)
    if len(moves) == 1:
        return [(0.0, moves[0])]
    scorer = MoveScorer(state, state.players[seat])
    return [(scorer.score(step, move), move) for move in moves]


class MoveScorer(Payoffs):
    def __init__(self, state: Position, player: Player) -> None:
        super().__init__(state, player)
        self._lines: dict[int, float] = {}

    def score(self, step: s.Step, move: m.NucleumMove) -> float:
        state, player = self.state, self.player
        match move:
            case m.LayRailway() if isinstance(step, s.Laying):
                space = self.board.spaces[move.space]
                if (worth := self.spaces.get(move.space)) is None:
                    return NEVER
                return worth + self.matched(step.tile, space, move.turned)
            case m.PlayTile():
                return self.played(move.tile)
            case m.PickRailway():
                return self.laid(move.tile)
            case m.PickPiece():
                return self.piece(self.action_in(step), move.piece)
            case m.Pass():
                return step.level if isinstance(step, s.Researching) else SLIGHT
            case m.Build() if isinstance(step, s.Placing):
                thaler, workers = building.cost_at(state, self.action_in(step), step.piece, move.site)
                return self.built(step.piece, move.site) - self.cost(thaler, workers)
            case m.Buy() if isinstance(step, s.Acting | s.Doing | s.Buying):
                return self.market[move.slot] - self.cost(develop.price_in(state, step, move.slot))
            case m.PickAction():
                return self.action(move.action) + self.head_start(move.action)
            case m.Recharge():
                return self.recharge()
            case m.Subsidize():
                action = self.box.actions[move.action]
                worth = self.gain(action.instead if move.instead and action.instead else action.gain)
                return worth - self.cost(action.price) if action.price else worth + AT_ONCE
            case m.PickContract():
                return self.signed(move.contract) + self.best_slot(self.action_in(step))
            case m.Sign():
                reward = contracts.slot_reward(state, self.action_in(step), move.slot)
                return self.signed(move.contract) + self.gain(reward)
            case m.Fulfil():
                contested = 3 * (move.contract in state.purple)
                return AT_ONCE + self.gain(self.box.contracts[move.contract].reward) + contested
            case m.Energize():
                supply = fuel.supply_at(state, player, move.plant)
                thaler = fuel.bill(state, self.action_in(step), supply, move.uranium, move.ruhr, move.silesia)
                return self.energized(move, thaler)
            case m.PickPlant() if isinstance(step, s.Routing):
                supply = fuel.supply_at(state, player, move.plant)
                mixes = fuel.mixes(state, self.action_in(step), step.site, [supply])
                return -min(worth for worth, mix in mixes if mix.uranium == move.uranium)
            case m.PayFee():
                return -state.players[move.owner].vp
            case m.Store():
                return READINESS[self.assets[mine_grid(state, player, move.row) or 0]]
            case m.Advance():
                return self.steps[move.track]
            case m.Unlock():
                return self.technology(move.technology)
            case m.PlaceMarker():
                return self.marker(move.space, last=isinstance(step, s.MarkingLast))
            case m.PlaceNucleum():
                return self.nucleum(move.plant)
        return NEVER

    def action_in(self, step: s.Step) -> Action:
        assert isinstance(step, s.Acting | s.Doing | s.Placing | s.Signing | s.Routing | s.Fuelling)
        assert step.action is not None
        return self.state.action(self.player, step.action)

    def head_start(self, index: int) -> float:
        """A contract's slot pays at once, so it goes before the actions that cost."""
        return AT_ONCE / 2 * (self.box.actions[index].do is Verb.CONTRACT and self.action(index) > 0)

    # Turns

    def played(self, index: int) -> float:
        tile = self.box.tiles[index]
        worth = max(map(self.action, tile.actions)) - 1.5 * self.time if tile.directive else self.together(tile.actions)
        return worth + self.ready + 1.0 * self.time

    @cached_property
    def ready(self) -> float:
        """A contract that can be fulfilled. While there is time, it would still be there next turn."""
        rewards = [self.box.contracts[index].reward for index in contracts.fulfillable(self.state, self.player)]
        return max(map(self.gain, rewards), default=0.0) * (1 - 0.51 * self.time)

    def together(self, actions: Sequence[int]) -> float:
        """Later actions count for less, since they share one purse and often one target."""
        if len(actions) < 2:
            return self.action(actions[0]) if actions else 0.0
        worths = [*map(self.action, actions)]
        alike, best = self.box.actions[actions[0]].do is self.box.actions[actions[1]].do, max(worths)
        return best + (add_up(worths) - best) * (0.4 if alike else 0.78 if self.player.funds < 7 else 0.9)

    def recharge(self) -> float:
        state, player = self.state, self.player
        thaler, workers, vp = recharge.income(state, player.income, len(player.played))
        worth, spaces = thaler * self.thaler + workers * self.worker + vp, recharge.marker_spaces(state, player)
        if not self.turns:
            return worth if spaces else worth + scoring.ZERO_MARKER_VP
        if not player.played:
            return NEVER / 2 if player.pool else 0.0
        # Income is not lost by waiting, so only a long run of tiles or a rich marker makes this the moment.
        if not spaces:
            return 0.16 * len(player.played) * worth - 1.5
        return 0.26 * len(player.played) * worth + 0.3 * min(spaces[0], 14) - 1.5

    # Rewards

    def technology(self, index: int) -> float:
        technology = technologies_of(self.state, self.player)[index]
        effect = self.box.kits[self.player.experiment or 0].effects[index]
        worth = self.wish(Thing.TECHNOLOGIES) + 0.8 * (technology.level - 1) * self.time
        if technology.ongoing is not None:
            return worth + self.ability(technology.ongoing)
        return worth + (self.goal(technology) if effect is None else self.action(effect))

    def marker(self, space: int, last: bool) -> float:
        state, box = self.state, self.box
        worth = float(scoring.marker_vp(state, self.player, space))
        if not space:
            return worth + self.gain(recharge.BAILOUT)
        worth += box.multiplier(space) * self.turns * 0.1 + recharge.TOP_SPACE_VP * (space == box.top_space)
        if last:
            return worth
        if (segment := box.segment_of[space]) == recharge.TOP_SEGMENT:
            worth += 6
        elif state.segment_nucleums[segment]:
            worth += 2 * self.time
        highest = max((space for each in state.players for space in each.markers), default=0)
        return worth + 0.023 * space + 3.0 * (space >= highest and state.kings_days < KINGS_DAYS)

    def nucleum(self, plant: int) -> float:
        assets, bonus = self.assets_at(plant), self.board.cities[plant].nucleum_bonus
        better = READINESS[assets | NUCLEUM] - READINESS[assets]
        return (self.gain(bonus) if bonus else 0) + better * self.demand.get(self.state.grids[plant], 0)

    # Railways

    def line(self, index: int) -> float:
        """Having a link completed, with a railway of one's own in it."""
        if (worth := self._lines.get(index)) is None:
            link, grids, cities = self.board.links[index], self.state.grids, self.player.cities
            first, second = link.cities
            worth = self.line_wishes[0] + self.line_wishes[1] * (first in cities or second in cities)
            if grids[first] != grids[second]:
                one, other = self.assets[grids[first]], self.assets[grids[second]]
                joined = READINESS[one | other]
                worth += (joined - READINESS[one]) * self.demand.get(grids[first], 2.5 * self.time)
                worth += (joined - READINESS[other]) * self.demand.get(grids[second], 2.3 * self.time)
            worth = self._lines[index] = worth + link.steps * self.steps[2]
        return worth

    @cached_property
    def line_wishes(self) -> tuple[float, float]:
        return self.wish(Thing.LINES), 0.6 * self.wish(Thing.NETWORK)

    def space(self, space: Space) -> float:
        link, rails = self.board.links[space.link], self.state.rails
        lacking = [rails[each] for each in link.spaces].count(None)
        opened = add_up(
            [self.opening(city) for city in (link.cities if lacking == 1 else space.cities) if city is not None]
        )
        return self.line(link.index) * (1.0, 0.62, 0.23)[lacking - 1] + opened - RED_COST * space.red * self.thaler

    @cached_property
    def spaces(self) -> dict[int, float]:
        """The worth of a railway, on the best spaces and on those with something to match on both sides."""
        rails, ranked = self.state.rails, []
        for space in railways.open_spaces(self.state, self.player):
            blind = [rails[each] for each in space.neighbours if each is not None].count(None)
            worth = self.space(space)
            ranked.append((2 * blind - worth, space.index, worth))
        return {index: worth for _, index, worth in sorted(ranked)[:SPACES_WEIGHED]}

    def matched(self, tile: int, space: Space, turned: bool) -> float:
        seat = self.player.seat
        if not (matched := railways.matches(self.state, seat, tile, space, turned)):
            return 0.0
        own = [action for owner, action in matched if owner == seat]
        return self.together(own) - (len(matched) - len(own)) * 3.7 / len(self.state.players)

    def laid(self, tile: int) -> float:
        """On its best space, less the tile and the worker."""
        spaces, verbs = self.board.spaces, self.verbs
        best = max(
            [
                worth + self.matched(tile, spaces[index], turned)
                for index, worth in self.spaces.items()
                for turned in (False, True)
            ]
        )
        main = [end.action.do for end in self.box.tiles[tile].ends if end.action.do is not Verb.SUBSIDIZE]
        only = [verb for verb in main if verbs.count(verb) == 1]
        missed = self.time * (3.9 * len(only) + 1.6 * (Verb.DEVELOP in only) + 1.1 * (Verb.ENERGIZE in only))
        return best + self.wish(Thing.RAILWAYS) - self.worker - 0.52 * self.tile - missed
