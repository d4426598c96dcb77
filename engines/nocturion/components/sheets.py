"""The words of Nocturion's workbook."""

from engines.core import Sheets

SHEETS = Sheets(
    names={
        "beasts": "Beasts",
        "quests": "Quests",
        "locations": "Locations",
        "curses": "Curses",
        "houses": "Houses",
        "houses.powers": "House abilities",
        "blocks": "City blocks",
        "panel": "Season panel",
        "last_years": "Last year",
    },
    notes={
        "quests": "A row for each quest card. Write a cost like this: 2 iron, wizard",
        "locations": "A row for each location tile.",
        "curses": "A row for each different curse, with its copies.",
        "houses.powers": "Give each either an ability for the Exhaust token, or a lasting rule.",
    },
    headings={
        "effect": "ability",
        "lasting": "lasting rule",
        "Lasting.by": "change",
        "points": "VP",
        "bonus": "bonus VP",
        "printed": "what the rulebook gives",
        "Power.heirlooms": "heirlooms needed",
        "Beast.watches": "only for resource",
        "Bloodthurst.losses": "VP lost for 1, 2, 3 curses",
        "Beast.discards": "discarded after use",
        "Power.own_turn": "only in own turn",
        "Does": "ability",
        "Modifier": "lasting rule",
    },
)
