"""The cards of one component file, ready to look up."""

from engines.core import Box
from engines.nodwick.components.cards import ITEMS, PARTS, Card, Cards, Face, colour_bonus
from engines.nodwick.components.schema import Components, Ending, Item
from engines.nodwick.components.sheets import SHEETS
from engines.nodwick.components.terms import face_names, icons
from engines.nodwick.components.validation import validate


class Deck(Box[Components]):
    schema = Components
    sheets = SHEETS

    cards: Cards
    """Every copy of every card, sorted."""
    costs: tuple[Cards, ...]
    """By part, the Piffany cards that heal it. It scores one point for each."""
    endings: dict[int, Ending]
    names: tuple[str, ...]
    """By face: "blue head", "Tape", "a head"."""
    priced: tuple[str, ...]
    """The same, with each part's cost after its name."""

    def prepare(self) -> None:
        validate(self.parts)
        items, henchmen, endings = self.parts.items, self.parts.henchmen, self.parts.endings
        by_id = {item.id: card for card, item in zip(ITEMS, items, strict=True)}
        self.cards = (*PARTS, *(by_id[item.id] for item in items for _ in range(item.copies)))
        self.costs = tuple(tuple(sorted(by_id[each] for each in cost)) for man in henchmen for cost in man.costs)
        self.endings = {ending.players: ending for ending in endings}
        self.names = face_names([man.colour.value for man in henchmen], [item.id.capitalize() for item in items])
        self.priced = (
            *(f"{self.names[part]} ({icons(self.costs[part])})" for part in PARTS),
            *self.names[PARTS.stop :],
        )

    def gain(self, body: Cards, part: Card) -> int:
        """The points that healing this part adds."""
        return len(self.costs[part]) + colour_bonus((*body, part)) - colour_bonus(body)

    def item(self, card: Card) -> Item:
        return self.parts.items[card - ITEMS.start]

    def use_of(self, card: Face) -> str:
        """The card's entry in the game's catalogue."""
        return f"{'part' if card in PARTS else 'item'}: {self.names[card]}"
