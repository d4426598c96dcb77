"""A position as numbers, for the expert's model. They say what a player holds and could do, never which cards."""

from math import fsum

from engines.computer.search import play_on
from engines.core import Sketch, add_up
from engines.nucleum.components.board import URANIUM_POWER
from engines.nucleum.components.box import BUILDINGS, MAIN_ACTIONS, MINES, TURBINES
from engines.nucleum.components.schema import Action, Colour, Kind, Thing, Verb
from engines.nucleum.computer import easy, pace
from engines.nucleum.computer.estimate import USUAL_RUN, Prospects
from engines.nucleum.computer.values import COAL, MINE, NUCLEUM, PLANT, READINESS
from engines.nucleum.position import Player, Position
from engines.nucleum.rules import fuel, recharge, scoring
from engines.nucleum.rules.endgame import KINGS_DAYS
from engines.nucleum.rules.resources import ROWS, mine_grid, room
from engines.nucleum.rules.tallies import PIECES_OF, contract_progress, tally
from engines.nucleum.rules.technologies import technologies_of
from engines.nucleum.steps import ChoosingExperiment

_SCORE = ("points", "early points", "turns", "first turns", "last turn", "final marker", "leftovers")
_NEXT_TURN = (
    "2 Thaler", "5 Thaler", "10 Thaler", "1 worker", "3 workers", "3 funds", "8 funds", "1 in pool", "3 in pool",
    "ready contract", "more ready contracts", "Thaler due", "workers due", "VP due", "marker due", "zero marker due",
    "best tile", "second tile", "best energize", "energize in hand",
)  # fmt: skip
_LATER = (
    "18 Thaler", "Thaler", "7 workers", "workers", "uranium", "burnable uranium", "room for uranium",
    "5 tiles", "7 tiles", "10 tiles", "pool", "played", "directive in pool", "extras", "subsidies", "wild edges",
    "main actions in pool", *(f"{verb} {how}" for verb in MAIN_ACTIONS for how in ("once", "twice", "in pool")),
    "usual Thaler", "usual workers", "usual VP", "Thaler track", "worker track", "VP track", "toward track bonuses",
    "marker growth", "achievements", "9 achievements", "20 achievements", "next marker", "marker in sight",
    "free tiers", "milestone 1", "milestone 2", "milestone 3", "milestone 4", "King's prizes", "King's prize in reach",
    "own contracts", "near contracts", "purple contracts", "contracts held", "free slot", "fulfilled",
    "abilities", "coal discount", "deep coal discount", "free power", "technologies", "goal in sight", "locked goal",
    "locked abilities", "locked effects", "turbine rewards",
    "unlit worth", "unlit", "unlit need", "1 fuelled", "2 fuelled", "fuelled neutrals", "buildings", "cheap buildings",
    "best fuelled", "other fuelled", "unfuelled", "fuel to buy", "governments to grow",
    "mines", "1 mine", "turbines", "turbines at nucleums", "open pairs", "best urbanize", "best industrialize",
    "readiness", "burns coal", "burns uranium", "ready sites", "few urban sites", "few mining sites",
    "few turbine spaces", "cities", "largest network", "railways", "lines", "nearly lines", "open ends",
    "fuel one railway away", "fuel two railways away",
)  # fmt: skip
FEATURES = (*_SCORE, *_NEXT_TURN, *_LATER)

FUELLED = 0.6
"""The readiness above which a grid can burn something."""
_GAINED_A_TURN = {Thing.RAILWAYS: 0.26, Thing.CONTRACTS: 0.3, Thing.CITIES: 0.18}
"""Of the things that milestones count. Of any other kind, about one in nine turns."""


def sketch(state: Position) -> Sketch:
    """A turn that is under way is first finished by rules of thumb."""
    if state.steps and isinstance(state.steps[-1], ChoosingExperiment):
        return _before_experiments(state)
    if easy.within_turn(state):
        state = state.copy()
        play_on(state, easy.best_move, easy.within_turn)
    last_round = pace.last_round(state)
    return Sketch(progress(state, last_round), [describe(state, player, last_round) for player in state.players])


def _before_experiments(state: Position) -> Sketch:
    """A seat that is still to choose counts as the mean of the experiments that are left."""
    sketches = []
    for first in range(len(state.moves(state.steps[-1].seat))):
        dealt = state.copy()
        while isinstance(step := dealt.steps[-1], ChoosingExperiment):
            moves = dealt.moves(step.seat)
            dealt.play(step.seat, moves[first if first < len(moves) else 0])
        sketches.append(sketch(dealt).seats)
    by_seat = zip(*sketches, strict=True)
    return Sketch(0.0, [[fsum(each) / len(each) for each in zip(*rows, strict=True)] for rows in by_seat])


def progress(state: Position, last_round: float) -> float:
    return min(1.0, (state.round - 1 + state.active / len(state.players)) / last_round)


def describe(state: Position, player: Player, last_round: float) -> list[float]:
    """By `FEATURES`, between two turns."""
    turns = 0 if state.scoring else max(0, last_round - state.round + (player.seat >= state.active))
    points = scoring.points(state, player)
    soon, final_marker = min(1.0, turns / 5), scoring.best_final_marker(state, player)
    late = 1 - soon
    banked = sum(points) - soon * (final_marker + points[-1])
    # The few points of the first rounds would be lost beside the many of the last.
    row = [banked, banked * (1 - progress(state, last_round)) ** 2, turns, soon, min(1, turns)]
    row += late * soon * final_marker, late * soon * points[-1]
    if not turns:
        return row + [0.0] * (len(_NEXT_TURN) + len(_LATER))
    outlook = Outlook(state, player, max(0, turns - 1))
    near = min(1.0, turns / 2)
    row += [near * each for each in outlook.next_turn()]
    return row + [soon * each for each in outlook.later()]


class Outlook(Prospects):
    def __init__(self, state: Position, player: Player, turns: float) -> None:
        super().__init__(state, player, turns)
        # Prices that rise as the purse empties would make a poor player's rewards and abilities look better.
        self.thaler, self.worker, self.uranium = (0.2 + 0.8 * self.time, 0.4 + 0.8 * self.time, 0.5 + self.time)
        self.coal = self.thaler * min(map(fuel.coal_price, fuel.wagons_of(state), state.coal_sold))
        self.reachable = recharge.marker_spaces(state, player)
        self.lacking = {
            index: self.box.contracts[index].needed - contract_progress(state, player, self.box.contracts[index])
            for index in player.contracts + state.purple
            if index is not None
        }
        """By contract that the player may fulfil."""
        self.counts, self.growth = zip(*map(self.milestone, state.milestones), strict=True)
        self.best = {verb: max(0.0, self._action(self.plain(verb))) for verb in MAIN_ACTIONS}

    def plain(self, verb: Verb) -> Action:
        return self.state.action(self.player, self.box.plain[verb])

    def milestone(self, index: int) -> tuple[float, float]:
        """How often it scores now, and how much more often it is likely to at the end."""
        milestone = self.box.parts.milestones[index]
        what, per = milestone.tally, milestone.per
        reached, more = tally(self.state, self.player, what), self.left * _GAINED_A_TURN.get(what.of, 0.11)
        if (pieces := PIECES_OF.get(what.of)) is not None:
            left = max(0, len(self.player.sites[pieces]) - reached)
            more = more * left / (more * more + left * left) ** 0.5
        return reached // per, (more + reached % per * self.soon) / per

    def hoped(self, space: int) -> float:
        """What a marker there is likely to score."""
        segment: int = self.box.segment_of[space]
        count: float = self.counts[segment] + self.growth[segment]
        return self.box.multiplier(space) * count

    def next_turn(self) -> list[float]:
        player, box = self.player, self.box
        thaler, workers, funds, pool = player.thaler, player.workers, player.funds, min(len(player.pool), self.left)
        ready = [self.gain(box.contracts[index].reward) for index, lacking in self.lacking.items() if lacking <= 0]
        best_ready = max(ready, default=0.0)
        playable = player.pool if len(player.played) < box.slots else ()
        first, second, *_ = *sorted(map(self.tile_now, playable), reverse=True), 0.0, 0.0
        energizes = any(
            box.actions[action].do is Verb.ENERGIZE for tile in playable for action in box.tiles[tile].actions
        )
        return [
            min(thaler, 2), min(thaler, 5), min(thaler, 10), min(workers, 1), min(workers, 3), min(funds, 3),
            min(funds, 8), min(pool, 1), min(pool, 3), best_ready, add_up(ready) - best_ready,
            *recharge.income(self.state, player.income, len(player.played)),
            max(map(self.hoped, self.reachable), default=0.0), 0 if self.reachable else len(player.played),
            first, second * min(1.0, self.turns), self.best[Verb.ENERGIZE], self.best[Verb.ENERGIZE] * energizes,
        ]  # fmt: skip

    def tile_now(self, index: int) -> float:
        """Roughly what playing it would bring."""
        tile, worths = self.box.tiles[index], []
        if tile.directive:
            return max(self.best.values())
        for end in tile.ends:
            if end.action.do is Verb.SUBSIDIZE:
                worths.append(self.subsidy(end.action))
            else:
                best = self.best[end.action.do]
                worths.append(best and best + 0.5 * self.extras(end.action))
        return max(worths) + min(worths) * (0.4 if tile.ends[0].action.do is tile.ends[1].action.do else 0.8)

    def later(self) -> list[float]:
        return [
            *self.supplies(), *self.actions(), *self.incomes(), *self.milestones(), *self.contracts(),
            *self.research(), *self.buildings(), *self.industry(), *self.network(),
        ]  # fmt: skip

    def supplies(self) -> list[float]:
        state, player = self.state, self.player
        stocked = [row for row in ROWS if player.stock[row]]
        burnable = sum(
            [player.stock[row] for row in stocked if self.assets[mine_grid(state, player, row) or 0] & NUCLEUM]
        )
        free = sum([room(state, player, row) for row in ROWS])
        thaler, workers = player.thaler, player.workers
        return [min(thaler, 18), thaler, min(workers, 7), workers, sum(player.stock), burnable, free]

    def actions(self) -> list[float]:
        player, tiles = self.player, self.box.tiles
        owned = player.pool + player.played
        ends = [end for tile in owned for end in tiles[tile].ends]
        in_pool = [end.action.do for tile in player.pool for end in tiles[tile].ends]
        row: list[float] = [
            min(len(owned), 5), min(len(owned), 7), min(len(owned), 10), min(len(player.pool), self.left),
            len(player.played), 2 * len(player.pool) - len(in_pool),
            add_up([self.extras(end.action) for end in ends if end.action.do is not Verb.SUBSIDIZE]),
            add_up([self.subsidy(end.action) for end in ends if end.action.do is Verb.SUBSIDIZE]),
            [end.edge for end in ends].count(Colour.WILD), len(in_pool) - in_pool.count(Verb.SUBSIDIZE),
        ]  # fmt: skip
        for verb in MAIN_ACTIONS:
            held = self.verbs.count(verb)
            row += held > 0, held > 1, verb in in_pool
        return row

    def incomes(self) -> list[float]:
        income = self.player.income
        top = self.box.last_income_space
        toward_bonuses = sum([max(0, min(space, top - 2) - top // 2) for space in income])
        return [*recharge.income(self.state, income, USUAL_RUN), *income, toward_bonuses]

    def milestones(self) -> list[float]:
        state, player, box = self.state, self.player, self.box
        placed, achievements = [space for space in player.markers if space], player.achievements
        used = [box.tier_of[space] for space in placed]
        in_sight = achievements + min(self.left - 1, len(player.pool), 3) * 2.5
        free = [space for space, tier in box.tier_of.items() if tier not in used]
        days = KINGS_DAYS - state.kings_days
        highest = max([space for each in state.players for space in each.markers], default=0)
        return [
            add_up([box.multiplier(space) * self.growth[box.segment_of[space]] for space in placed]),
            achievements, min(achievements, 9), min(achievements, 20),
            box.multiplier(self.reachable[0]) if self.reachable else 0,
            max([self.hoped(space) for space in free if space <= in_sight], default=0.0),
            sum([tier.multiplier for index, tier in enumerate(box.parts.side_board.tiers) if index not in used]),
            *(count + growth for count, growth in zip(self.counts, self.growth, strict=True)),
            recharge.kings_prizes(state)[player.seat] * days,
            days * bool(self.reachable and self.reachable[0] >= highest),
        ]  # fmt: skip

    def contracts(self) -> list[float]:
        own = near = purple = 0.0
        player = self.player
        for index, lacking in self.lacking.items():
            if lacking > 0:
                contract = self.box.contracts[index]
                reward = self.gain(contract.reward)
                if index in player.contracts:
                    own += reward * self.chance(contract, lacking)
                    near += reward * (lacking == 1)
                else:
                    purple += reward * self.chance(contract, lacking) ** 2
        free = player.contracts.count(None)
        return [own, near, purple, len(player.contracts) - free, free > 0, len(player.fulfilled)]

    def research(self) -> list[float]:
        state, player, box = self.state, self.player, self.box
        unlocked_goal = locked_goal = abilities = effects = 0.0
        for index, technology in enumerate(technologies_of(state, player)):
            unlocked = index in player.technologies
            if (goal := technology.goal) is not None:
                reached = tally(state, player, goal.tally)
                hope = goal.vp[-1] * min(1.0, (reached + 0.15 * self.left) / goal.counts[-1]) ** 2
                unlocked_goal += (hope - scoring.goal_vp(goal, reached)) * unlocked
                locked_goal += hope * (not unlocked)
            elif not unlocked and technology.ongoing is not None:
                abilities += self.ability(technology.ongoing)
            elif not unlocked and (once := technology.once) is not None:
                effects += self.granted(once)
        held = [box.powers[power].ability for power in player.powers]
        turbines = box.kits[player.experiment or 0].turbine_powers
        unbuilt = [box.powers[power].ability for power in turbines if power not in player.powers]
        energize = self.plain(Verb.ENERGIZE)
        return [
            add_up([self.ability(each) for each in held if each.when or each.action.do is not Verb.ENERGIZE]),
            min(energize.coal_off, 1), min(energize.coal_off, 3), energize.power, len(player.technologies),
            unlocked_goal, locked_goal, abilities, effects,
            add_up([self.ability(each) for each in unbuilt if each.when or each.action.do is not Verb.ENERGIZE]),
        ]  # fmt: skip

    def buildings(self) -> list[float]:
        state, player = self.state, self.player
        fuelled, unfuelled, neutral, needs = [0.0], 0.0, 0, []
        for site in fuel.targets(state, player):
            ready = READINESS[self.assets_at(self.board.sites[site].city)] > FUELLED
            if site in state.neutrals:
                neutral += ready
                continue
            face = state.building_at(site)
            worth = self.gain(face.benefit) + face.need * self.achievement
            worth += scoring.building_vp(state, player, player.sites.index(site), site)
            needs.append(face.need)
            if ready:
                fuelled.append(worth)
            else:
                unfuelled += worth
        own, energize = len(fuelled) - 1, self.plain(Verb.ENERGIZE)
        coal = sum([max(0, need - energize.power) for need in needs]) - URANIUM_POWER * sum(player.stock)
        price = max(0.0, self.coal / self.thaler - energize.coal_off)
        governments = [
            each.vp * (1 + state.energized[site]) for each, site in zip(self.box.buildings, player.sites, strict=False)
            if site is not None and Kind.GOVERNMENT in each.icons
        ]  # fmt: skip
        unbuilt = [each for each, site in zip(self.box.buildings, player.sites, strict=False) if site is None]
        return [
            self.unlit(), self.backlog, sum(needs), min(own, 1), min(own, 2), min(neutral, 2),
            len(BUILDINGS) - len(unbuilt), sum([each.need <= 4 for each in unbuilt]),
            max(fuelled), (add_up(fuelled) - max(fuelled)) * min(1.0, self.turns / 8), unfuelled * self.time,
            max(0, coal) * price, sum(governments),
        ]  # fmt: skip

    def industry(self) -> list[float]:
        sites, board = self.player.sites, self.board
        mines, turbines = sites[MINES.start : MINES.stop], sites[TURBINES.start : TURBINES.stop]
        mined = len(mines) - mines.count(None)
        return [
            mined, min(mined, 1), len(turbines) - turbines.count(None),
            sum([site is not None and board.sites[site].city in self.state.nucleums for site in turbines]),
            add_up([
                self.gain(row.pair) for row, mine, turbine in zip(self.box.rows, mines, turbines, strict=True)
                if (mine is None) != (turbine is None)
            ]),
            self.best[Verb.URBANIZE], self.best[Verb.INDUSTRIALIZE],
        ]  # fmt: skip

    def network(self) -> list[float]:
        state, player, board = self.state, self.player, self.board
        assets = [self.assets_at(city) for city in player.cities]
        ready = tuple([city for city, each in zip(player.cities, assets, strict=True) if READINESS[each] > FUELLED])
        nearly = open_ends = 0
        for space, rail in zip(board.spaces, state.rails, strict=True):
            if rail is not None and rail.owner == player.seat:
                nearly += [state.rails[each] for each in board.links[space.link].spaces].count(None) == 1
                for side, neighbour in enumerate(space.neighbours):
                    if neighbour is not None and state.rails[neighbour] is None:
                        end = self.box.tiles[rail.tile].ends[side ^ rail.turned]
                        open_ends += (1 + (end.action.do is not Verb.SUBSIDIZE)) * (1 + (end.edge is Colour.WILD))
        return [
            max([READINESS[each] for each in assets], default=0.5),
            any(each & COAL and each & PLANT for each in assets),
            any(each & NUCLEUM and each & MINE for each in assets),
            min(4.0, self._free_sites(ready)[0]), *(each * bool(assets) for each in self.crowding), len(assets),
            max(map(len, player.networks), default=0), player.railways, player.lines, nearly, open_ends,
            *self.fuel_in_reach(),
        ]  # fmt: skip

    def fuel_in_reach(self) -> list[float]:
        """The most that completing a line would do for the player's grids, with one railway and with up to two."""
        grids, rails, demand, best = self.state.grids, self.state.rails, self.demand, [0.0, 0.0]
        for link in self.board.links:
            first, second = grids[link.cities[0]], grids[link.cities[1]]
            if first != second and (first in demand or second in demand):
                one, other = self.assets[first], self.assets[second]
                worth = (READINESS[one | other] - READINESS[one]) * demand.get(first, 0)
                worth += (READINESS[one | other] - READINESS[other]) * demand.get(second, 0)
                for railways in range([rails[each] for each in link.spaces].count(None) - 1, len(best)):
                    best[railways] = max(best[railways], worth)
        return best
