"""The hard player's look ahead: its own hand, played on through the draws that it can expect before the end."""

from engines.core import Rng
from engines.nodwick.components.box import Deck
from engines.nodwick.components.cards import ITEMS, KIND, KINDS, PARTS, Card, Cards, colour_bonus
from engines.nodwick.computer.values import least_cost
from engines.nodwick.position import Position
from engines.nodwick.rules.healing import HEAL_DRAWS, candidates
from engines.nodwick.rules.scoring import part_points

PASSES_PER_TRADE = 2


class Future:
    """One seat's cards, with the rest of the table reduced to a stream of draws and an occasional trade."""

    def __init__(self, box: Deck, hand: Cards, body: Cards, stream: list[Card]) -> None:
        self.box, self.stream = box, stream
        self.body = list(body)
        self.parts = candidates(hand, body)
        self.items = [card for card in hand if card in ITEMS]
        self.junk = len(hand) - len(self.parts) - len(self.items)

    def draw(self) -> None:
        if not self.stream:
            return
        card = self.stream.pop()
        if card not in PARTS:
            self.items.append(card)
        elif KIND[card] in [KIND[part] for part in self.body]:
            self.junk += 1
        else:
            self.parts.append(card)

    def missing(self, part: Card) -> list[Card]:
        cost = list(self.box.costs[part])
        for item in self.items:
            if item in cost:
                cost.remove(item)
        return cost

    def heal(self, part: Card) -> None:
        for item in self.box.costs[part]:
            self.items.remove(item)
        self.body.append(part)
        others = [other for other in self.parts if KIND[other] != KIND[part]]
        self.junk += len(self.parts) - len(others) - 1
        self.parts = others

    def step(self, passes_left: int, *, trade: bool) -> None:
        """Go for the nearest part that is dear enough, trade for one card that it lacks, and heal what is ready."""
        while self.parts:
            enough = least_cost(len(self.items), passes_left, len(KINDS) - len(self.body))
            worthy = [part for part in self.parts if len(self.box.costs[part]) >= enough] or self.parts
            missing, part = min(((self.missing(part), part) for part in worthy), key=self._distance)
            if missing and trade:
                trade = False
                if self._pay_for_a_card(part):
                    self.items.append(missing.pop())
            if missing or len(self.box.costs[part]) < enough:
                return
            self.heal(part)
            for _ in range(HEAL_DRAWS if passes_left else 0):
                self.draw()

    def _distance(self, option: tuple[list[Card], Card]) -> tuple[int, int]:
        return len(option[0]), -len(self.box.costs[option[1]])

    def _pay_for_a_card(self, part: Card) -> bool:
        if self.junk >= 2:
            self.junk -= 2
            return True
        spare = [item for item in self.items if item not in self.box.costs[part]]
        if spare:
            self.items.remove(max(spare, key=spare.count))
        return bool(spare)


def look_ahead(state: Position, seat: int, passes: int, rng: Rng) -> tuple[float, int]:
    """The points that the seat ends with, and the positions visited on the way."""
    player = state.players[seat]
    future = Future(state.box, player.hand, player.body, [*rng.shuffled(state.discards), *state.pile])
    for passes_left in range(passes, 0, -1):
        future.draw()
        future.step(passes_left, trade=passes_left % PASSES_PER_TRADE == 0)
    future.step(0, trade=False)
    body = tuple(future.body)
    return part_points(state.box, body) + colour_bonus(body), passes + 1
