"""What each action would bring a player in one position, by rules of thumb."""

from functools import cached_property

from engines.nucleum.components.board import RED_COST
from engines.nucleum.components.box import BUILDINGS, MINES, TURBINES
from engines.nucleum.components.schema import Action, Colour, Kind, Thing, Verb
from engines.nucleum.computer.values import MINE, NUCLEUM, READINESS, Values
from engines.nucleum.moves import Energize
from engines.nucleum.position import Player, Position
from engines.nucleum.rules import building, contracts, develop, fuel, scoring
from engines.nucleum.rules.resources import can_pay

NEVER = -100.0


class Payoffs(Values):
    def __init__(self, state: Position, player: Player, turns: float | None = None) -> None:
        super().__init__(state, player, turns)
        self._actions: dict[int, float] = {}
        self._plots: dict[tuple[tuple[Kind, ...], bool], list[tuple[int, float, float, float]]] = {}
        self._wishes: dict[tuple[tuple[Kind, ...], int], tuple[float, float]] = {}
        self._openings: dict[int, float] = {}

    def cost(self, thaler: int, workers: int = 0) -> float:
        worth = thaler * self.thaler + workers * self.worker
        lacking = thaler - self.player.thaler
        return worth + lacking * (self.worker - self.thaler) if lacking > 0 else worth

    def action(self, index: int) -> float:
        """Its best use, or 0."""
        if (worth := self._actions.get(index)) is None:
            worth = self._actions[index] = max(0.0, self._action(self.state.action(self.player, index)))
        return worth

    def _action(self, action: Action) -> float:
        state, player = self.state, self.player
        if action.do is Verb.SUBSIDIZE:
            return self.subsidy(action) if action.price <= player.funds else 0.0
        if action.do is Verb.ENERGIZE:
            found = fuel.proposals(state, player, action)
            worths = [self.energized(move, worth - move.uranium) for worth, move in found]
        elif action.do is Verb.DEVELOP:
            prices = [(develop.price(state, slot, action.thaler_off), worth) for slot, worth in self.market.items()]
            worths = [worth - self.cost(price) for price, worth in prices if price <= player.funds]
        elif action.do is Verb.CONTRACT:
            worths = [self.best_contract + self.best_slot(action)] if None in player.contracts else []
        else:
            unbuilt = [piece for piece in building.PIECES_FOR[action.do] if player.sites[piece] is None]
            worths = [self.piece(action, piece) for piece in unbuilt]
        return max(worths) + self.gain(action.gain) if worths else 0.0

    # Building

    def piece(self, action: Action, piece: int) -> float:
        """On its best site, less its cost."""
        state, player, best = self.state, self.player, NEVER
        base = building.cost(state, action, piece)
        if not can_pay(player, *base):
            return best
        key = self.box.piece_icons[piece], action.anywhere
        if (plots := self._plots.get(key)) is None:
            found = building.open_plots(state, player, action, piece)
            plots = self._plots[key] = [(each.surcharge, *self.site(piece, each.site)) for each in found]
        if not plots:
            return best
        certain, powered, vp = self.face(piece)
        red = building.cost(state, action, piece, RED_COST)
        costs = self.cost(*base), self.cost(*red) if can_pay(player, *red) else -2 * NEVER
        for surcharge, place, chance, multiplier in plots:
            if (worth := certain + place + chance * (powered + vp * multiplier) - costs[surcharge > 0]) > best:
                best = worth
        return best

    def built(self, piece: int, site: int) -> float:
        (certain, powered, vp), (place, chance, multiplier) = self.face(piece), self.site(piece, site)
        return certain + place + chance * (powered + vp * multiplier)

    def face(self, piece: int) -> tuple[float, float, float]:
        """Wherever it stands: what a piece brings at once, what energizing it would bring, and its VP then."""
        box, player, row = self.box, self.player, building.row_of(piece)
        if piece in BUILDINGS:
            return 1.5 * self.time, self.powering[piece], box.buildings[piece].vp * (2.5 if row == 3 else 1)
        alone = player.sites[building.partner(piece)] is None
        worth = self.gain(box.rows[row].pair) * (0.21 * self.time if alone else 1)
        if piece in TURBINES:
            worth += 0.6 * self.ability(box.powers[box.kits[player.experiment or 0].turbine_powers[row]].ability)
        return worth, 0.0, 0.0

    def site(self, piece: int, site: int) -> tuple[float, float, float]:
        """For any piece of this kind: what the site adds, the chance of energizing there, and its VP multiplier."""
        state, city = self.state, self.board.sites[site].city
        assets, (worth, when_lit) = self.assets_at(city), self.wished(piece, city)
        worth += self.opening(city)
        if piece in BUILDINGS:
            chance = self.chance_of_power(city, self.backlog)
            return worth + chance * when_lit, chance, 2 if self.board.cities[city].colour is Colour.WILD else 1
        if piece in MINES:
            worth += (READINESS[assets | MINE] - READINESS[assets]) * self.demand.get(
                state.grids[city], 0
            ) + 1.5 * self.time
            each = self.uranium if assets & NUCLEUM else self.worker
            return worth + building.mine_yield(state, self.player, site) * each, 0.0, 0.0
        return worth + 1.5 * self.time * (city in state.nucleums), 0.0, 0.0

    def chance_of_power(self, city: int, queue: int) -> float:
        """That a building gets energized, when so many others wait before it."""
        ready = READINESS[self.assets_at(city)]
        return min(1.0, self.turns / (2.5 * queue + 2.0)) * 0.8**queue * (ready + (1 - ready) * 0.45 * self.time)

    @cached_property
    def backlog(self) -> int:
        return sum(
            [site is not None and not self.state.energized[site] for site in self.player.sites[: len(BUILDINGS)]]
        )

    @cached_property
    def settled(self) -> tuple[set[int], set[int]]:
        """The cities with a piece of the player's, and those with an energized one."""
        sites = [self.board.sites[site] for site in self.player.sites if site is not None]
        return {site.city for site in sites}, {site.city for site in sites if self.state.energized[site.index]}

    def wished(self, piece: int, city: int) -> tuple[float, float]:
        """For building the piece there, and for energizing it."""
        key = self.box.piece_icons[piece], city
        if (found := self._wishes.get(key)) is None:
            built, lit = self.settled
            found = self._wishes[key] = self.wish_for(piece, city, city in built, city in lit)
        return found

    @cached_property
    def powering(self) -> list[float]:
        """By building: what energizing it would give beside its VP, less the likely fuel."""
        abilities = [self.box.powers[power].ability for power in self.player.powers]
        free = sum([each.action.power + each.action.coal_off for each in abilities if each.when is None])
        within_means = free + 2 * min(2, sum(self.player.stock)) + 2.0 + self.player.income[0] / 3
        return [
            each.need * self.achievement + self.gain(each.benefit)
            - max(0, each.need - free) * 0.61 * self.coal - 1.6 * max(0, each.need - within_means)
            for each in self.box.buildings
        ]  # fmt: skip

    def _free_sites(self, cities: tuple[int, ...]) -> list[float]:
        """Urban sites, mining sites and turbine spaces, with a red one as a half."""
        free, occupants, sites = [0.0, 0.0, 0.0], self.state.occupants, self.board.sites
        for city in cities:
            place = self.board.cities[city]
            for kind, indices in enumerate((place.urban, place.mining, place.turbines)):
                for site in indices:
                    if occupants[site] is None:
                        free[kind] += 0.5 if sites[site].red else 1
        return free

    @cached_property
    def crowding(self) -> list[float]:
        """By kind of site, how much the player needs another within reach."""
        free = self._free_sites(self.player.cities)
        return [self.time * need / (1 + sites) for need, sites in zip((2.9, 2.2, 1.6), free, strict=True)]

    def opening(self, city: int) -> float:
        """Being able to build in a city."""
        if city in self.player.cities:
            return 0.0
        if (worth := self._openings.get(city)) is None:
            urban, mining, turbines = self._free_sites((city,))
            crowding, ready = self.crowding, READINESS[self.assets_at(city)]
            worth = min(urban, 2.1) * crowding[0] * (0.4 + 0.5 * ready) + min(mining, 1.5) * crowding[1]
            worth = self._openings[city] = worth + min(turbines, 1.9) * crowding[2]
        return worth

    # Energizing

    @cached_property
    def demand(self) -> dict[int, float]:
        """By grid, what it would be worth to have it fully ready to power buildings."""
        state, urgency = self.state, min(1.0, self.turns / 3)
        demand = {state.grids[city]: 5.0 * self.time for city in self.player.cities}
        for site in fuel.targets(state, self.player):
            grid = state.grids[self.board.sites[site].city]
            demand[grid] = demand.get(grid, 0.0) + (2.5 if site in state.neutrals else 8.0) * urgency
        return demand

    def energized(self, move: Energize, thaler: int) -> float:
        state, face, occupant = self.state, self.state.building_at(move.site), self.state.occupants[move.site]
        worth = face.need * self.achievement + self.gain(face.benefit) + 1.8 * self.time
        if occupant is not None and occupant.owner is not None and occupant.piece is not None:
            worth += scoring.building_vp(state, self.player, occupant.piece, move.site)
            worth += self.wished(occupant.piece, self.board.sites[move.site].city)[1]
        return worth - self.cost(thaler) - move.uranium * self.worker

    # Tiles and contracts

    @cached_property
    def verbs(self) -> list[Verb]:
        return [end.action.do for tile in self.player.pool + self.player.played for end in self.box.tiles[tile].ends]

    @cached_property
    def market(self) -> dict[int, float]:
        """By slot, the worth of owning its tile."""
        return {slot: self._owned(tile) for slot, tile in enumerate(self.state.market) if tile is not None}

    def _owned(self, tile: int) -> float:
        worth = 0.0
        for end in self.box.tiles[tile].ends:
            worth += 0.34 * (end.edge is Colour.WILD) + 0.4 * self.extras(end.action)
            worth += (
                0.24 if end.action.do is Verb.SUBSIDIZE else (5.3, 2.3, 0.5)[min(2, self.verbs.count(end.action.do))]
            )
        return self.tile + (worth - 1.5) * self.time

    def signed(self, contract: int) -> float:
        hope = (self.prospect(contract) + self.wish(Thing.CONTRACTS) / 2) * 0.75 * bool(self.turns)
        return hope - 0.4 * self.time * (len(self.player.contracts) - self.player.contracts.count(None))

    @cached_property
    def best_contract(self) -> float:
        return max((self.signed(index) for index in self.state.offer if index is not None), default=NEVER)

    def best_slot(self, action: Action) -> float:
        slots = contracts.free_slots(self.player)
        return max(self.gain(contracts.slot_reward(self.state, action, slot)) for slot in slots)
