"""The hard player's estimate of a final score. Its weights were fitted to simulated games of the easy player."""

from engines.core import add_up
from engines.nucleum.components.box import BUILDINGS
from engines.nucleum.components.schema import Verb
from engines.nucleum.computer.payoffs import Payoffs
from engines.nucleum.computer.values import READINESS
from engines.nucleum.position import Player, Position
from engines.nucleum.rules import recharge, scoring
from engines.nucleum.rules.endgame import KINGS_DAYS
from engines.nucleum.rules.technologies import technologies_of

USUAL_RUN = 5
"""The tiles played between two Recharges."""


def estimated_score(state: Position, player: Player) -> float:
    """From the start of a turn: the score as it stands, and what the position is likely to add."""
    points = sum(scoring.points(state, player))
    return points if state.scoring else points + Prospects(state, player).total()


class Prospects(Payoffs):
    def __init__(self, state: Position, player: Player, turns: float | None = None) -> None:
        super().__init__(state, player, turns)
        self.left = self.turns + 1
        self.soon = min(1.0, self.left / 6)
        """Weighs what pays within a few turns."""
        self.lasting = self.left / 24
        """Weighs what pays for the rest of the game."""

    def total(self) -> float:
        turns = (1.9 + 1.5 * self.lasting) * self.left - 12.6 * self.soon
        return turns + self.purse() + self.tiles() + self.earnings() + self.markers() + self.plans() + self.reach()

    def purse(self) -> float:
        player = self.player
        usable = 1.05 * min(player.thaler, 12) + 0.4 * min(player.workers, 8) + 0.5 * sum(player.stock)
        return usable * (0.3 + 0.7 * self.soon) + 0.35 * max(0, player.thaler - 12) * self.soon

    def tiles(self) -> float:
        pool, actions = len(self.player.pool), set(self.verbs) - {Verb.SUBSIDIZE}
        owned = 4.5 * min(pool + len(self.player.played), 9) + 3 * len(actions)
        return owned * self.lasting + 0.6 * min(pool, 4, self.left)

    def earnings(self) -> float:
        def paid(tiles: int) -> float:
            thaler, workers, vp = recharge.income(self.state, self.player.income, tiles)
            return 0.5 * thaler + 0.7 * workers + vp

        toward_bonuses = 0.011 * sum(min(space, 13) ** 2 for space in self.player.income)
        return (0.3 * paid(len(self.player.played)) + toward_bonuses) * self.soon + 1.7 * paid(USUAL_RUN) * self.lasting

    def markers(self) -> float:
        state, player, multiplier = self.state, self.player, self.box.multiplier
        spaces = recharge.marker_spaces(state, player)
        growth = 1.4 * sum(multiplier(space) for space in player.markers if space)
        growth += 2.2 * multiplier(spaces[0]) if spaces else 0
        prizes = 0.65 * recharge.kings_prizes(state)[player.seat] * (KINGS_DAYS - state.kings_days)
        # The score as it stands takes unspent achievements for a final marker, which overrates them until the end.
        unspent = 0.35 * player.achievements - 0.6 * scoring.best_final_marker(state, player)
        return growth * self.lasting + (prizes + unspent) * self.soon

    def plans(self) -> float:
        state, player = self.state, self.player
        contracts = add_up(self.prospect(index) for index in player.contracts + state.purple if index is not None)
        abilities = add_up(self.ability(self.box.powers[power].ability) for power in player.powers)
        *others, last = technologies_of(state, player)
        goal = self.goal(last) - scoring.ultimate_goal_vp(state, player)
        goal *= 1 if len(others) in player.technologies else 0.3 * self.soon
        return 0.7 * self.unlit() + 0.65 * contracts + 0.35 * abilities + 0.5 * goal

    def unlit(self) -> float:
        """The buildings that wait for power, the best first."""
        state, player, waiting = self.state, self.player, []
        for piece, site in zip(BUILDINGS, player.sites, strict=False):
            if site is not None and not state.energized[site]:
                worth = self.powering[piece] + scoring.building_vp(state, player, piece, site)
                waiting.append((max(0.0, worth), self.board.sites[site].city))
        waiting.sort(reverse=True)
        return add_up(worth * self.chance_of_power(city, queue) for queue, (worth, city) in enumerate(waiting))

    def reach(self) -> float:
        player = self.player
        ready = max((READINESS[self.assets_at(city)] for city in player.cities), default=0)
        standing = 0.4 * (len(player.sites) - player.sites.count(None)) + 1.4 * player.railways
        return 10 * ready * self.lasting + standing * self.soon - 2.7 * add_up(self.crowding) * bool(player.cities)
