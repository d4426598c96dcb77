"""The components, with the numbers that the rulebook fixes and the tables that the rules look things up in."""

from collections import Counter

from engines.core import Box
from engines.nocturion.components.schema import Beast, House, Modifier, Parts, Resource, Timing, Trigger
from engines.nocturion.components.sheets import SHEETS
from engines.nocturion.components.validation import validate

DICE = 8
DICE_LIMIT = 2
SUPPLY = 10
STASH_LIMIT = 6
HAND_LIMIT = 3
BEAST_LIMIT = 4
CURSE_LIMIT = 3
SEARCH_SIZE = 3
FACE_UP_QUESTS = 3
USES_PER_TURN = 2
IDLE_ROUNDS = 3
BLOCK_SIZE = 3
SPOTS = 12
SIDE = 6
SPACES = 24

NONE = -1
"""No card, seat, resource or space."""

RESOURCES = range(len(Resource))
INDEX = {None: NONE} | {resource: index for index, resource in enumerate(Resource)}
GOLD = INDEX[Resource.GOLD]

Price = tuple[tuple[int, int], ...]
"""Pairs of a resource and how many of it."""


def doubled_block(space: int) -> int:
    """The ×2 pointer faces the block on the marker's own side."""
    return NONE if space == NONE else space // SIDE


def restocked_block(space: int) -> int:
    """The block opposite the marker."""
    return NONE if space == NONE else (space + SPACES // 2) % SPACES // SIDE


class NocturionBox(Box[Parts]):
    schema = Parts
    sheets = SHEETS

    def prepare(self) -> None:
        parts = self.parts
        validate(parts)
        self.locations, self.houses, self.quests = parts.locations, parts.houses, parts.quests
        self.beasts, self.curses = parts.beasts, parts.curses
        self.last_years = {entry.players: entry.year for entry in parts.last_years}

        sides = (parts.panel.winter, parts.panel.spring, parts.panel.summer, parts.panel.autumn)
        self.panel = tuple(INDEX[resource] for side in sides for resource in side)
        # NONE is -1, so it indexes the last row: the one for a marker that is not on the panel yet.
        self.next_space = tuple(
            tuple((self.panel * 2).index(resource, space + 1) % SPACES for resource in RESOURCES)
            for space in (*range(SPACES), NONE)
        )
        self.spots_for = {
            face: tuple(spot for spot in range(SPOTS) if face in parts.blocks[spot // BLOCK_SIZE].dice)
            for face in range(1, 7)
        }
        self.produces = tuple(INDEX[location.resource] for location in self.locations)

        self.quest_prices = tuple(_price(quest.cost) for quest in self.quests)
        self.heirloom_prices = tuple(tuple(_price(piece.cost) for piece in house.heirlooms) for house in self.houses)
        self.quest_kinds = tuple(map(_kinds, self.quest_prices))
        self.heirloom_kinds = tuple(tuple(map(_kinds, prices)) for prices in self.heirloom_prices)
        self.house_modifiers = tuple(tuple(_modifiers(house, worn) for worn in range(4)) for house in self.houses)
        self.house_powers = tuple(tuple(_powers(house, worn) for worn in range(4)) for house in self.houses)

        self.affinity = tuple(INDEX[beast.resource] for beast in self.beasts)
        self.triggers = tuple(_trigger(beast) for beast in self.beasts)
        self.listeners = {
            heard: frozenset(card for card, trigger in enumerate(self.triggers) if trigger is heard)
            for heard in Trigger
        }
        self.listeners[Trigger.GATHER] |= self.listeners[Trigger.DOUBLE_GATHER]
        self.any_time = frozenset(card for card, trigger in enumerate(self.triggers) if trigger is None)
        self.curse_deck = tuple(kind for kind, curse in enumerate(self.curses) for _ in range(curse.copies))


def _price(cost: tuple[Resource, ...]) -> Price:
    return tuple(Counter(INDEX[resource] for resource in cost).items())


def _kinds(price: Price) -> int:
    """The resources in a price, one bit each: most prices can be ruled out by these alone."""
    return sum(1 << resource for resource, _ in price)


def _modifiers(house: House, worn: int) -> dict[Modifier, int]:
    rules: dict[Modifier, int] = {}
    for power in house.powers:
        if power.lasting and power.heirlooms <= worn:
            rules[power.lasting.rule] = rules.get(power.lasting.rule, 0) + power.lasting.by
    return rules


def _powers(house: House, worn: int) -> tuple[int, ...]:
    return tuple(index for index, power in enumerate(house.powers) if power.effect and power.heirlooms <= worn)


def _trigger(beast: Beast) -> Trigger | None:
    return beast.trigger or {Timing.ON_SUMMON: Trigger.SUMMONED, Timing.ON_GATHER: Trigger.GATHER}.get(beast.timing)
