"""The words of Nehemiah's workbook."""

from engines.core import Sheets
from engines.nehemiah.components.schema import Area
from engines.nehemiah.components.terms import LEADERS

SHEETS = Sheets(
    names={"cards": "Work cards", "scoring": "Scoring", "leaders": "Leaders", "gates": "Gates", "setup": "Setup"},
    notes={
        "cards": "A row for each different card. Count its copies in each of the three decks.",
        "scoring": "Each area needs a row for 2, 3 and 4 players. If the rounds differ, give each its own row.",
        "leaders": "A row for each power. The sheet Phrases says what each does. If one card gives cubes and a gate, "
        "list them for the benefactor, and set the gatekeeper's copies to 0.",
        "gates": "The points on the gate cards, from the top of the pile down.",
        "setup": "What each player starts with.",
    },
    headings={
        "Card.wood": "price in wood",
        "Card.gold": "price in gold",
        "Card.copies": "copies in decks I, II, III",
        "Card.removed_for_three": "of those, not used by 3 players",
        "Card.copies_source": "source of the copies",
        "Leader.gives": "gives (benefactor only)",
        "Scoring.points": "points by place",
        "Setup.workers_for_three": "workers with 3 players",
    },
    meanings={
        "Effect.wood": "Take the amount of wood.",
        "Effect.gold": "Take the amount of gold.",
        **{f"Effect.{area}": "Put the amount of cubes there, up to 3." for area in Area},
        "Effect.gate": "Take the top gate. The amount is 1.",
        "Effect.refresh": "Stand up 1 or 2 of your exhausted workers.",
        "Effect.use": "Use 1 or 2 occupied cards.",
        "Card.copies": "Each deck must come to a multiple of 4.",
        "Scoring.rounds": "Empty means all three.",
        **{
            f"Power.{power}": f"{face.timing}: {face.brief[0].lower()}{face.brief[1:]}."
            for power, face in LEADERS.items()
        },
    },
    sources={"Card.removed_for_three": "copies_source"},
)
