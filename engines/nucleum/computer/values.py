"""What things are worth to one player in one position, roughly in VP. The computer's rules of thumb rest on it."""

from functools import cached_property

from engines.core import add_up
from engines.nucleum.components.box import MINES, PIECES
from engines.nucleum.components.schema import (
    Action,
    Colour,
    Contract,
    Gain,
    Ongoing,
    Spread,
    Tally,
    Technology,
    Thing,
    Trigger,
    Verb,
)
from engines.nucleum.position import Player, Position
from engines.nucleum.rules.fuel import coal_price, wagons_of
from engines.nucleum.rules.tallies import PIECES_OF, contract_progress, counted_places, scarcer, tally
from engines.nucleum.rules.technologies import technologies_of

USUAL_ROUNDS = {2: 27, 3: 24, 4: 24}
TURNS_PER_RECHARGE = 6
COAL, PLANT, NUCLEUM, MINE = 1, 2, 4, 8

_COUNTS = {thing: frozenset(PIECES[pieces]) for thing, pieces in PIECES_OF.items()}
_TURNS_PER_THING = {
    Thing.ACHIEVEMENTS: 0.35,
    Thing.URANIUM: 0.8,
    Thing.RAILWAYS: 1.6,
    Thing.PIECES: 2.1,
    Thing.BUILDINGS: 2.0,
}
_TIMES_PER_TURN: dict[Trigger | Verb, float] = {
    Trigger.URBANIZE: 0.3,
    Trigger.INDUSTRIALIZE: 0.2,
    Trigger.DEVELOP: 0.3,
    Trigger.CONTRACT: 0.22,
    Trigger.ENERGIZE: 0.3,
    Trigger.URANIUM: 0.18,
    Trigger.RAILWAY: 0.3,
    Trigger.LINE: 0.25,
    Trigger.FULFIL: 0.25,
    Trigger.RECHARGE: 0.16,
    Trigger.MINE: 0.1,
    Trigger.TURBINE: 0.1,
    Trigger.COAL: 0.24,
}
MAIN_ACTION = 5.0
"""A plain one, on some later turn."""


def turns_left(state: Position) -> int:
    """After this one. Until the end is triggered it is a guess."""
    if state.last_round is not None:
        return max(0, state.last_round - state.round)
    return max(3, USUAL_ROUNDS[len(state.players)] - state.round)


class Values:
    def __init__(self, state: Position, player: Player, turns: float | None = None) -> None:
        self.state, self.player, self.box, self.board = state, player, state.box, state.board
        self.turns = turns = turns_left(state) if turns is None else turns
        self.time = time = min(1.0, turns / 6)
        """From 1, while there is time to use things, down to 0 on the last turn."""
        self.thaler = 0.2 + time * (1.4 if player.thaler < 8 else 0.35 if player.thaler < 16 else 0.29)
        self.worker = max(
            self.thaler + 0.1, 0.4 + time * (0.9 if player.workers < 4 else 0.5 if player.workers < 8 else 0.2)
        )
        self.uranium = self.worker + 0.4 * time
        self.achievement = 0.87
        self.coal = self.thaler * min(map(coal_price, wagons_of(state), state.coal_sold))
        self.paydays = turns / TURNS_PER_RECHARGE

    # Rewards

    def step(self, track: int) -> float:
        """One step of income. Far spaces are seldom under a tile, but the last ones score."""
        space = self.player.income[track]
        paid = (0.8 * self.thaler + 0.21, 0.31 * self.worker + 0.4, 0.92)[track]
        return 0.3 + self.paydays * paid * (0.32 if space < 8 else 0.43) + (1.2 if space > 8 else 0)

    def gain(self, gain: Gain) -> float:
        worth = gain.vp + gain.thaler * self.thaler + gain.workers * self.worker + gain.uranium * self.uranium
        worth += gain.achievements * self.achievement
        if gain.technology:
            worth += gain.technology + (1.0 + 1.6 * gain.technology) * self.time * (len(self.player.technologies) < 8)
        if gain.thaler_steps or gain.worker_steps or gain.vp_steps or gain.any_steps:
            steps = self.steps
            worth += gain.thaler_steps * steps[0] + gain.worker_steps * steps[1] + gain.vp_steps * steps[2]
            worth += gain.any_steps * max(steps)
        if gain.market_tile is not None or gain.special_tile:
            worth += self.tile + 2 * self.time * bool(gain.special_tile)
        return worth

    @cached_property
    def steps(self) -> tuple[float, float, float]:
        return self.step(0), self.step(1), self.step(2)

    @cached_property
    def tile(self) -> float:
        """One more action tile."""
        held = len(self.player.pool) + len(self.player.played)
        return min(1.0, self.turns * 0.061) * max(0.51, 6.5 - 0.7 * max(0, held - 4))

    def extras(self, action: Action) -> float:
        """What an action's discounts and bonuses add to one use of it."""
        worth = (action.thaler_off + 5.2 * action.coal_off + 1.6 * action.power) * self.thaler
        return worth + action.workers_off * self.worker + 1.6 * action.double + action.anywhere

    def subsidy(self, action: Action) -> float:
        best = max(self.gain(action.gain), self.gain(action.instead) if action.instead else 0.0)
        return best - action.price * self.thaler

    def granted(self, action: Action) -> float:
        """Any action, on some later turn."""
        return self.subsidy(action) + (0.0 if action.do is Verb.SUBSIDIZE else MAIN_ACTION + self.extras(action))

    def ability(self, ability: Ongoing) -> float:
        action = ability.action
        each = self.extras(action) + self.gain(action.gain) if ability.when is None else self.granted(action)
        return each * self.turns * _TIMES_PER_TURN.get(ability.when or ability.action.do, 0.0)

    def goal(self, technology: Technology) -> float:
        assert technology.goal is not None
        goal = technology.goal
        hoped = tally(self.state, self.player, goal.tally) + self.turns * 0.25
        return max((vp for needed, vp in zip(goal.counts, goal.vp, strict=True) if hoped >= needed), default=0)

    # Contracts, milestones and the ultimate goal

    def chance(self, contract: Contract, lacking: int) -> float:
        """Of fulfilling it in time."""
        what = contract.tally
        effort = lacking * _TURNS_PER_THING.get(what.of, 2.5) * (1 + 0.4 * what.energized + 0.61 * bool(what.colour))
        return 1.0 if lacking <= 0 else max(0.0, 1 - effort / (self.turns + 1)) * 0.9**effort

    def prospect(self, index: int) -> float:
        contract = self.box.contracts[index]
        lacking = contract.needed - contract_progress(self.state, self.player, contract)
        return self.gain(contract.reward) * self.chance(contract, lacking)

    @cached_property
    def wishes(self) -> list[tuple[Tally, float]]:
        """What one more of something would add."""
        state, player, box = self.state, self.player, self.box
        wishes = []
        for indices, share in ((player.contracts, 1.3), (state.purple, 0.6)):
            for contract in (box.contracts[index] for index in indices if index is not None):
                lacking = contract.needed - contract_progress(state, player, contract)
                if lacking > 0 and (chance := self.chance(contract, lacking - 1)):
                    worth = share * chance * self.gain(contract.reward) / lacking
                    wishes += [(what, worth) for what in self.unmet(contract)]
        multipliers = [0.08 * self.turns] * len(state.milestones)
        for space in player.markers:
            if space:
                multipliers[box.segment_of[space]] += box.multiplier(space)
        for index, multiplier in zip(state.milestones, multipliers, strict=True):
            milestone = box.parts.milestones[index]
            wishes.append((milestone.tally, multiplier / milestone.per))
        technologies = technologies_of(state, player)
        if technologies and (goal := technologies[-1].goal) and tally(state, player, goal.tally) < goal.counts[-1]:
            unlocked = len(technologies) - 1 in player.technologies
            wishes.append((goal.tally, goal.vp[-1] / goal.counts[-1] * (1.1 if unlocked else 0.46 * self.time)))
        return [(scarcer(state, player, what) if what.paired_with else what, worth) for what, worth in wishes]

    def unmet(self, contract: Contract) -> list[Tally]:
        """Of a contract that cannot be fulfilled yet."""
        if not contract.also:
            return [contract.tally]
        return [each.tally for each in contract.requirements if tally(self.state, self.player, each.tally) < each.count]

    def wish(self, thing: Thing) -> float:
        return add_up([worth for what, worth in self.wishes if what.of is thing])

    def wish_for(self, piece: int, city: int, settled: bool, lit: bool) -> tuple[float, float]:
        """For building a piece and for energizing it, in a city where one may have done either before."""
        totals, colour = [0.0, 0.0], self.board.cities[city].colour
        for what, worth in self.wishes:
            counted = piece in _COUNTS.get(what.of, ()) and (what.colour is None or what.colour is colour)
            if counted and what.different:
                place = colour if what.different is Spread.COLOURS else city
                counted = place is not Colour.WILD and place not in counted_places(self.state, self.player, what)
            if counted and not (what.of is Thing.CITIES and (lit if what.energized else settled)):
                totals[what.energized] += worth
        return totals[0], totals[1]

    # The map

    @cached_property
    def assets(self) -> dict[int, int]:
        """By grid, which of `COAL`, `PLANT`, `NUCLEUM` and the player's own `MINE` it has."""
        state, board = self.state, self.board
        mines = [board.sites[site].city for site in self.player.sites[MINES.start : MINES.stop] if site is not None]
        coal = board.coal_cities[0] + board.coal_cities[1]
        assets = dict.fromkeys(state.grids, 0)
        for asset, cities in ((COAL, coal), (PLANT, board.plants), (NUCLEUM, state.nucleums), (MINE, mines)):
            for city in cities:
                assets[state.grids[city]] |= asset
        return assets

    def assets_at(self, city: int) -> int:
        return self.assets[self.state.grids[city]]


def _readiness(assets: int) -> float:
    burns_coal, burns_uranium = assets & COAL and assets & PLANT, assets & NUCLEUM and assets & MINE
    if burns_coal or burns_uranium:
        return 1.0 if burns_coal and burns_uranium else 0.65 + 0.05 * assets.bit_count()
    return 0.15 * assets.bit_count()


READINESS = tuple(_readiness(assets) for assets in range(16))
"""By a grid's assets, how near it is to powering buildings well, from 0 to 1."""
