"""What a whole activation would bring: the worker's card and those above it, paid from one purse."""

from functools import lru_cache

from engines.nehemiah.components.schema import AREA_OF, LAST_ROW, ROWS, Effect
from engines.nehemiah.computer.values import Appraisal
from engines.nehemiah.position import Position
from engines.nehemiah.rules.cards import FEE
from engines.nehemiah.rules.scoring import GOLD_PER_POINT, WOOD_PER_POINT

_GOLD, _WOOD, _GATE, _REFRESH = Effect.GOLD, Effect.WOOD, Effect.GATE, Effect.REFRESH
_USEFUL_WOOD, _USEFUL_GOLD, _NEXT_GOOD = 0.5, 0.45, 0.75
_RIVALS_GOLD = 0.6
_CUBE_SHARE = 0.7
"""Of what easy thinks cubes are worth, as rivals answer them. In the last turns they count in full."""
_REFRESHED = 0.35
_FIRST_TARGET, _SECOND_TARGET = 2.2, 0.8

Deal = tuple[float, float, int, int, int, int]
"""A card's place in the order of paying, its points, the wood and gold that it needs, and the change in each."""


@lru_cache(maxsize=1 << 12)
def _purse(wood: int, gold: int, turns: int) -> float:
    """Goods are worth more than they sell for while there is time to spend them, and the first ones most."""
    if not turns:
        return wood // WOOD_PER_POINT + gold // GOLD_PER_POINT
    useful: float = _USEFUL_WOOD * (1 - _NEXT_GOOD**wood) + _USEFUL_GOLD * (1 - _NEXT_GOOD**gold)
    return wood / WOOD_PER_POINT + gold / GOLD_PER_POINT + min(1.0, turns / 10) * useful / (1 - _NEXT_GOOD)


class Prospects(Appraisal):
    def __init__(self, state: Position, seat: int) -> None:
        super().__init__(state, seat)
        self.rival_fee = _RIVALS_GOLD / (len(state.players) - 1)
        self._deals: dict[int, Deal] = {}

    def goods(self, wood: int, gold: int) -> float:
        return _purse(wood, gold, self.own_turns)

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
            points = self.cubes(AREA_OF[effect], card.amount) * (_CUBE_SHARE if self.clears else 1)
            points *= 1 if player.supply >= card.amount else _CUBE_SHARE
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
