"""The shape of the component file."""

from enum import StrEnum
from typing import Annotated

import msgspec

from engines.core import Name, Part, Source, Text

Face = Annotated[int, msgspec.Meta(ge=1, le=6)]
Level = Annotated[int, msgspec.Meta(ge=1, le=3)]
Points = Annotated[int, msgspec.Meta(ge=0, le=20)]
Year = Annotated[int, msgspec.Meta(ge=2, le=12)]


class Resource(StrEnum):
    """The rules count resources by their place in this order."""

    IRON = "iron"
    WOOD = "wood"
    ARCHERS = "archers"
    WIZARD = "wizard"
    KNIGHTS = "knights"
    GOLD = "gold"


Cost = Annotated[tuple[Resource, ...], msgspec.Meta(min_length=1, max_length=6)]


class Does(StrEnum):
    """What locations, quests, beasts and Houses can do."""

    GAIN = "gain"
    CHOOSE = "choose"
    ECHO = "echo"
    EXCHANGE = "exchange"
    SELL = "sell"
    STEAL = "steal"
    FORAGE = "forage"
    POINTS = "points"
    HOARD = "hoard"
    KIN = "kin"
    ROLL = "roll"
    TURN_DIE = "turn_die"
    HAMMER = "hammer"
    CHURCH = "church"
    CURSE = "curse"
    CLEANSE = "cleanse"
    CANCEL = "cancel"
    PORTAL = "portal"
    SUMMON = "summon"
    SEARCH = "search"
    CASH_IN = "cash_in"
    EXHAUST = "exhaust"
    REFRESH = "refresh"
    REFRESH_OR_EXHAUST = "refresh_or_exhaust"
    EQUIP = "equip"


class Effect(Part, frozen=True):
    does: Does
    amount: Annotated[int, msgspec.Meta(ge=1, le=5)] = 1
    resource: Resource | None = None


class Modifier(StrEnum):
    """What a House's lasting ability or a curse changes."""

    EXTRA_DIE = "extra_die"
    FREE_SUMMONS = "free_summons"
    WILD_GOLD = "wild_gold"
    QUEST_POINTS = "quest_points"
    SUMMON_POINTS = "summon_points"
    STASH_LIMIT = "stash_limit"
    HAND_LIMIT = "hand_limit"
    NO_DOUBLES = "no_doubles"
    NO_ARROWS = "no_arrows"
    NO_POWERS = "no_powers"
    BLOODTHURST = "bloodthurst"


class Lasting(Part, frozen=True):
    rule: Modifier
    by: Annotated[int, msgspec.Meta(ge=-3, le=3)] = 1


class Timing(StrEnum):
    INSTANT = "instant"
    DISCARD = "discard"
    ON_SUMMON = "on_summon"
    ON_GATHER = "on_gather"
    REACTION = "reaction"


class Trigger(StrEnum):
    SUMMONED = "summoned"
    GATHER = "gather"
    DOUBLE_GATHER = "double_gather"
    CURSED = "cursed"
    ATTACKED = "attacked"
    RIVAL_QUEST = "rival_quest"
    RIVAL_SUMMON = "rival_summon"
    RIVAL_HEIRLOOM = "rival_heirloom"


class Arrow(StrEnum):
    UP = "up"
    DOWN = "down"


class Block(Part, frozen=True):
    dice: tuple[Face, Face]
    source: Source


class Panel(Part, frozen=True):
    winter: tuple[Resource, ...]
    spring: tuple[Resource, ...]
    summer: tuple[Resource, ...]
    autumn: tuple[Resource, ...]
    source: Source


class LastYear(Part, frozen=True):
    players: Annotated[int, msgspec.Meta(ge=2, le=4)]
    year: Year
    source: Source


class Bloodthurst(Part, frozen=True):
    losses: tuple[Points, Points, Points]
    source: Source


class Location(Part, frozen=True):
    name: Name
    resource: Resource
    source: Source
    effect: Effect | None = None
    printed: Text = ""


class Heirloom(Part, frozen=True):
    name: Name
    cost: Cost
    points: Points


class Power(Part, frozen=True):
    """A House's ability: either an `effect` for its exhaust token, or a `lasting` rule."""

    name: Name
    heirlooms: Level
    effect: Effect | None = None
    bonus: Annotated[int, msgspec.Meta(ge=0, le=5)] = 0
    lasting: Lasting | None = None


class House(Part, frozen=True):
    name: Name
    style: Text
    helm: Heirloom
    torso: Heirloom
    legs: Heirloom
    powers: Annotated[tuple[Power, ...], msgspec.Meta(min_length=1, max_length=4)]
    source: Source

    @property
    def heirlooms(self) -> tuple[Heirloom, Heirloom, Heirloom]:
        return self.helm, self.torso, self.legs


class Quest(Part, frozen=True):
    name: Name
    level: Level
    cost: Cost
    points: Points
    source: Source
    effect: Effect | None = None


class Beast(Part, frozen=True):
    name: Name
    resource: Resource
    points: Points
    arrow: Arrow
    timing: Timing
    effect: Effect
    source: Source
    trigger: Trigger | None = None
    watches: Resource | None = None
    bonus: Annotated[int, msgspec.Meta(ge=0, le=5)] = 0
    printed: Text = ""


class Curse(Part, frozen=True):
    name: Name
    copies: Annotated[int, msgspec.Meta(ge=1, le=18)]
    lasting: Lasting
    source: Source
    printed: Text = ""


class Parts(Part, frozen=True):
    blocks: tuple[Block, Block, Block, Block]
    panel: Panel
    last_years: tuple[LastYear, LastYear, LastYear]
    bloodthurst: Bloodthurst
    locations: Annotated[tuple[Location, ...], msgspec.Meta(min_length=12, max_length=12)]
    houses: tuple[House, House, House, House]
    quests: Annotated[tuple[Quest, ...], msgspec.Meta(min_length=9, max_length=48)]
    beasts: Annotated[tuple[Beast, ...], msgspec.Meta(min_length=12, max_length=48)]
    curses: Annotated[tuple[Curse, ...], msgspec.Meta(min_length=1, max_length=18)]
