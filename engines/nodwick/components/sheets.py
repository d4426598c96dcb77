"""The words of Nodwick's workbook."""

from engines.core import Sheets

SHEETS = Sheets(
    names={"henchmen": "Henchmen", "items": "Piffany cards", "endings": "Endings"},
    notes={
        "henchmen": "For each body part, the Piffany cards that heal it, by their short names: 2 tape, staff",
        "items": "Their order decides their icons. The henchmen's costs use the short names.",
        "endings": "For each number of players: the finished henchmen that start the last sand, and the bonuses.",
    },
    headings={"Item.id": "short name", "Ending.bonuses": "bonuses by place"},
)
