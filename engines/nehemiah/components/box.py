"""The components, with the lookups that play needs."""

from engines.core import Box
from engines.nehemiah.components.schema import AREAS, PLAYER_COUNTS, ROUNDS, USUAL_GIFTS, Area, Parts, Power
from engines.nehemiah.components.sheets import SHEETS
from engines.nehemiah.components.terms import LEADERS, benefactor
from engines.nehemiah.components.validation import validate


class NehemiahBox(Box[Parts]):
    """A work card is known by its index in `cards`, and a leader by its power."""

    schema = Parts
    sheets = SHEETS

    def prepare(self) -> None:
        validate(self.parts)
        self.cards = self.parts.cards
        self.gates = self.parts.gates.points
        self.names = {power: power.title() for power in Power} | {x.power: x.name for x in self.parts.leaders}
        self.gifts = USUAL_GIFTS | {leader.power: leader.gives for leader in self.parts.leaders if leader.gives}
        self.leaders = LEADERS | {Power.BENEFACTOR: benefactor(self.gifts[Power.BENEFACTOR])}
        self.leader_deck = tuple(leader.power for leader in self.parts.leaders for _ in range(leader.copies))
        self.card_uses = tuple((f"card: {card.name}",) for card in self.cards)
        self.leader_uses = {power: (f"leader: {name}",) for power, name in self.names.items()}
        self.decks = {players: self.parts.decks(players) for players in PLAYER_COUNTS}
        self.tables = {
            (players, round_): tuple(self._table(area, players, round_) for area in AREAS)
            for players in PLAYER_COUNTS
            for round_ in range(1, ROUNDS + 1)
        }

    def workers(self, players: int) -> int:
        return self.parts.setup.workers_for_three if players == 3 else self.parts.setup.workers

    def starting_goods(self, with_leaders: bool) -> tuple[int, int]:
        setup = self.parts.setup
        return (setup.wood_with_leaders, setup.gold_with_leaders) if with_leaders else (setup.wood, setup.gold)

    def _table(self, area: Area, players: int, round_: int) -> tuple[int, ...]:
        """Points for every place, with 0 for those that the file leaves out."""
        (points,) = self.parts.tables(area, players, round_)
        return points + (0,) * (players - len(points))
