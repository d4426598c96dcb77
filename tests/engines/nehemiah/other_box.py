"""Somebody else's box, which uses all that a component file can say."""

from msgspec.structs import replace

from engines.core import Source
from engines.nehemiah.components.schema import AREAS, PLAYER_COUNTS, Card, Effect, Gates, Gift, Power, Scoring
from engines.nehemiah.game import GAME

OWNER = Source.OWNER
_FACES = (
    ("Timber", Effect.WOOD, 2, 0, 0, (4, 2, 2)),
    ("Wood supply", Effect.WOOD, 4, 0, 1, (2, 2, 1)),
    ("Tithe", Effect.GOLD, 3, 0, 0, (4, 3, 3)),
    ("Timber market", Effect.GOLD, 4, 1, 0, (2, 1, 1)),
    ("Build a wall", Effect.WALL, 1, 1, 0, (3, 2, 2)),
    ("Build a tower", Effect.WALL, 3, 2, 1, (1, 1, 2)),
    ("Temple sacrifice 1", Effect.TEMPLE, 1, 0, 1, (2, 2, 2)),
    ("Temple sacrifice 2", Effect.TEMPLE, 2, 0, 2, (1, 2, 2)),
    ("Guard training", Effect.GUARD, 2, 2, 2, (2, 2, 2)),
    ("Volunteers", Effect.GUARD, 1, 0, 0, (1, 1, 1)),
    ("Build a gate", Effect.GATE, 1, 1, 2, (1, 2, 2)),
    ("Refresh workers", Effect.REFRESH, 2, 0, 1, (1, 1, 1)),
    ("Use occupied cards", Effect.USE, 2, 0, 0, (1, 1, 4)),
)
"""The decks hold 25, 22 and 25 cards, and one fewer each for three players."""
_TABLES = {(1,): (3, 1), (2, 3): (12, 5, 2, 1)}


def with_gifts(*gifts):
    """One leader gives these, and a second Herald takes the Gatekeeper's place."""
    cards = [
        Card(name, effect, amount, copies, OWNER, OWNER, wood, gold, (1, 1, 1) if name == "Tithe" else (0, 0, 0))
        for name, effect, amount, wood, gold, copies in _FACES
    ]
    changes = {
        Power.BENEFACTOR: {"name": "Artaxerxes", "gives": gifts},
        Power.GATEKEEPER: {"copies": 0},
        Power.HERALD: {"name": "Hanani", "copies": 2},
    }
    ours = GAME.components.parts
    parts = replace(
        ours,
        setup=replace(ours.setup, cubes=9, gold=3, source=OWNER),
        gates=Gates((1, 2, 3, 3, 4, 4, 5, 5, 6, 10), OWNER),
        scoring=tuple(
            Scoring(area, players, points[:players], OWNER, rounds)
            for area in AREAS
            for players in PLAYER_COUNTS
            for rounds, points in _TABLES.items()
        ),
        cards=tuple(cards),
        leaders=tuple(replace(x, source=OWNER, **changes[x.power]) if x.power in changes else x for x in ours.leaders),
    )
    return GAME.box_type(parts)


BOX = with_gifts(Gift.WALL, Gift.TEMPLE, Gift.GATE)
