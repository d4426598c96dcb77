"""What a whole activation would bring: the worker's card and those above it, paid from one purse."""

from engines.nehemiah.components.schema import AREA_OF, LAST_ROW, ROWS, Effect
from engines.nehemiah.computer.values import Appraisal
from engines.nehemiah.position import Position
from engines.nehemiah.rules.cards import FEE

_GOLD, _WOOD, _GATE, _REFRESH = Effect.GOLD, Effect.WOOD, Effect.GATE, Effect.REFRESH
_REFRESHED = 0.5
_FIRST_TARGET, _SECOND_TARGET = 2.5, 0.9

Deal = tuple[float, float, int, int, int, int]
"""A card's place in the order of paying, its points, the wood and gold that it needs, and the change in each."""


class Prospects(Appraisal):
    def __init__(self, state: Position, seat: int) -> None:
        super().__init__(state, seat)
        self.rival_fee = 0.6 / (len(state.players) - 1)
        self._deals: dict[int, Deal] = {}

    def deal(self, slot: int) -> Deal:
        face = self.state.cards[slot]
        if (deal := self._deals.get(face)) is None:
            deal = self._deals[face] = self._deal(face)
        return deal

    def _deal(self, face: int) -> Deal:
        """Cards that give gold are paid for first, then those that give wood, then the best of the rest."""
        state, player, card = self.state, self.player, self.state.box.cards[face]
        effect, wood, gold = card.effect, card.wood, card.gold
        if effect is _GOLD:
            return -200.0, 0.0, wood, gold, -wood, card.goods_given(player.leaders) - gold
        if effect is _WOOD:
            return -100.0, 0.0, wood, gold, card.goods_given(player.leaders) - wood, -gold
        if effect in AREA_OF:
            points = self.cubes(AREA_OF[effect], card.amount) * (1 if player.supply >= card.amount else 0.7)
        elif effect is _GATE:
            points = state.box.gates[state.gates_built] if state.gates_built < len(state.box.gates) else 0
        elif effect is _REFRESH:
            points = _REFRESHED * card.amount if self.own_turns > 1 else 0.0
        else:
            points, gold = _FIRST_TARGET + _SECOND_TARGET * (card.amount - 1), gold + FEE
        return -points, points, wood, gold, -wood, -gold

    def activation(self, slot: int) -> tuple[float, float, float]:
        """The card alone, what the cards above add now, and what they add more once their workers all lie down."""
        wood, gold = self.player.wood, self.player.gold
        _, points, needs_wood, needs_gold, more_wood, more_gold = self.deal(slot)
        own = 0.0
        if wood >= needs_wood and gold >= needs_gold:
            own = max(0.0, points + self.goods(wood + more_wood, gold + more_gold) - self.purse)
            if own:
                wood, gold = wood + more_wood, gold + more_gold
        if not gold or not slot % ROWS:
            return own, 0.0, 0.0
        workers = self.state.workers
        taken = [above for above in range(slot - slot % ROWS, slot) if workers[above]]
        tired = [above for above in taken if workers[above].exhausted]  # type: ignore[union-attr]
        ready = self.paid_for(tired, wood, gold) if tired else 0.0
        return own, ready, self.paid_for(taken, wood, gold) - ready if len(taken) > len(tired) else 0.0

    def paid_for(self, slots: list[int], wood: int, gold: int) -> float:
        """The gain from paying for each of these occupied cards that is worth its fee, with this purse."""
        total, purse = 0.0, self.goods(wood, gold)
        for slot in sorted(slots, key=self.deal) if len(slots) > 1 else slots:
            _, points, needs_wood, needs_gold, more_wood, more_gold = self.deal(slot)
            if wood < needs_wood or gold < needs_gold + FEE:
                continue
            after, worker = self.goods(wood + more_wood, gold + more_gold - FEE), self.state.workers[slot]
            gain = points + after - purse
            if worker and worker.owner != self.seat and not worker.neutral:
                gain -= self.rival_fee
            if gain > 0:
                total, purse, wood, gold = total + gain, after, wood + more_wood, gold + more_gold - FEE
        return total

    def out_of_reach(self, slot: int) -> float:
        """What a card would be worth that the seat cannot pay for yet."""
        _, points, needs_wood, needs_gold, more_wood, more_gold = self.deal(slot)
        if self.player.wood >= needs_wood and self.player.gold >= needs_gold:
            return 0.0
        return max(0.0, points + 0.7 * (more_wood + more_gold))

    def is_threatened(self, slot: int) -> bool:
        """Whether a rival can clear the column."""
        last = self.state.workers[slot - slot % ROWS + LAST_ROW]
        return last is not None and last.owner != self.seat
