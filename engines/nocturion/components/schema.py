"""The shape of the component file."""

from enum import StrEnum
from typing import Annotated

import msgspec

from engines.core import Name, Part, Source, Text

Face = Annotated[int, msgspec.Meta(ge=1, le=6)]
Level = Annotated[int, msgspec.Meta(ge=1, le=3)]
Points = Annotated[int, msgspec.Meta(ge=0, le=30)]
Year = Annotated[int, msgspec.Meta(ge=2, le=12)]


class Resource(StrEnum):
    """The rules count resources by their place in this order."""

    IRON = "iron"
    WOOD = "wood"
    ARCHERS = "archers"
    WIZARD = "wizard"
    KNIGHTS = "knights"
    GOLD = "gold"


LONGEST_COST = 8
Cost = Annotated[tuple[Resource, ...], msgspec.Meta(min_length=1, max_length=LONGEST_COST)]


class Does(StrEnum):
    """What locations, quests, beasts and Houses can do."""

    GAIN = "gain"
    """Take an amount of one resource, which the card shows."""
    CHOOSE = "choose"
    """Take an amount of any resources."""
    ECHO = "echo"
    """Take an amount of what was just gathered. Only for an On Gather beast."""
    EXCHANGE = "exchange"
    """Exchange one of your resources with the reserve."""
    SELL = "sell"
    """Pay any one resource for an amount of VP."""
    STEAL = "steal"
    """Take a resource from a rival who has two or more."""
    FORAGE = "forage"
    """Take the resource that lies on any location."""
    POINTS = "points"
    """Gain an amount of VP."""
    HOARD = "hoard"
    """Gain 1 VP for every two resources in your stash."""
    KIN = "kin"
    """Gain an amount of VP for each of your summoned beasts of one resource, which the card shows."""
    ROLL = "roll"
    """Roll a die and save it."""
    TURN_DIE = "turn_die"
    """Turn one of your dice to any face."""
    HAMMER = "hammer"
    """Take the Hammer."""
    CHURCH = "church"
    """Remove one of your curses or, with none, take the Holy Cup."""
    CURSE = "curse"
    """Draw a curse and give it to a rival."""
    CLEANSE = "cleanse"
    """Remove one of your curses."""
    CANCEL = "cancel"
    """Stop the curse or attack. Only for a beast that reacts to one."""
    PORTAL = "portal"
    """Summon a beast, or search for one."""
    SUMMON = "summon"
    """Summon a beast for free."""
    SEARCH = "search"
    """Draw three beasts and keep one."""
    CASH_IN = "cash_in"
    """Discard one of your summoned beasts and gain its VP again."""
    EXHAUST = "exhaust"
    """Exhaust up to an amount of beasts."""
    REFRESH = "refresh"
    """Refresh a beast. A beast cannot refresh itself."""
    REFRESH_OR_EXHAUST = "refresh_or_exhaust"
    """Refresh a beast, or exhaust one."""
    EQUIP = "equip"
    """Equip an heirloom for free."""
    EXTRA_DIE = "extra_die"
    """Draft an extra die in the next round only."""


class Effect(Part, frozen=True):
    """An ability."""

    does: Does
    amount: Annotated[int, msgspec.Meta(ge=1, le=5)] = 1
    """How many, where the ability has a number."""
    resource: Resource | None = None
    """The resource shown, for gain and kin."""


class Modifier(StrEnum):
    """What a House's lasting ability or a curse changes."""

    EXTRA_DIE = "extra_die"
    """Draft an extra die each round."""
    FREE_SUMMONS = "free_summons"
    """Summoning costs nothing."""
    WILD_GOLD = "wild_gold"
    """Gold stands in for any resource in quests and heirlooms."""
    QUEST_POINTS = "quest_points"
    """Each quest gives more VP, or fewer."""
    SUMMON_POINTS = "summon_points"
    """Each summon gives more VP, or fewer."""
    STASH_LIMIT = "stash_limit"
    """Keep more resources at clean-up, or fewer."""
    HAND_LIMIT = "hand_limit"
    """Hold more beasts in hand, or fewer."""
    NO_DOUBLES = "no_doubles"
    """Never gather double."""
    NO_ARROWS = "no_arrows"
    """Beasts cannot change dice."""
    NO_POWERS = "no_powers"
    """The House's Exhaust abilities cannot be used."""
    BLOODTHURST = "bloodthurst"
    """Lose VP at the end, and more for each such curse."""


class Lasting(Part, frozen=True):
    """A rule that holds all the time."""

    rule: Modifier
    by: Annotated[int, msgspec.Meta(ge=-3, le=3)] = 1
    """The change, for points and limits: 2 is two more, and -1 is one fewer."""


class Timing(StrEnum):
    """The heading of a beast's ability."""

    INSTANT = "instant"
    """At any time."""
    DISCARD = "discard"
    """At any time, by discarding the beast."""
    ON_SUMMON = "on_summon"
    """When this beast is summoned."""
    ON_GATHER = "on_gather"
    """When anybody gathers."""
    REACTION = "reaction"
    """When its trigger happens."""


class Trigger(StrEnum):
    SUMMONED = "summoned"
    """This beast is summoned. On Summon needs no trigger."""
    GATHER = "gather"
    """Anybody gathers. On Gather needs no trigger."""
    DOUBLE_GATHER = "double_gather"
    """Anybody gathers double. For On Gather."""
    CURSED = "cursed"
    """You are about to be cursed."""
    ATTACKED = "attacked"
    """A rival is about to rob you, or to exhaust your beast."""
    RIVAL_QUEST = "rival_quest"
    """A rival completes a quest."""
    RIVAL_SUMMON = "rival_summon"
    """A rival summons a beast."""
    RIVAL_HEIRLOOM = "rival_heirloom"
    """A rival equips an heirloom."""


class Arrow(StrEnum):
    UP = "up"
    """Adds 1 to a die."""
    DOWN = "down"
    """Takes 1 from a die."""


class Block(Part, frozen=True):
    """A block of the city. They go clockwise from the one beside Winter."""

    dice: tuple[Face, Face]
    """The two die faces printed on it."""
    source: Source


class Panel(Part, frozen=True):
    """The season panel: the six resources of each side, clockwise."""

    winter: tuple[Resource, ...]
    spring: tuple[Resource, ...]
    summer: tuple[Resource, ...]
    autumn: tuple[Resource, ...]
    source: Source


class LastYear(Part, frozen=True):
    """The year that ends the game, for a number of players."""

    players: Annotated[int, msgspec.Meta(ge=2, le=4)]
    year: Year
    source: Source


class Bloodthurst(Part, frozen=True):
    """What Bloodthurst curses cost at the end."""

    losses: tuple[Points, Points, Points]
    """The VP lost in all for one, two and three of them."""
    source: Source


class Location(Part, frozen=True):
    """A location tile."""

    name: Name
    resource: Resource
    """What it produces."""
    source: Source
    effect: Effect | None = None
    """Its ability, if it has one."""
    printed: Text = ""
    """Of a house design, the facts that the rulebook gives."""


class Heirloom(Part, frozen=True):
    """An heirloom card."""

    name: Name
    cost: Cost
    """Each resource shown, as often as it is shown."""
    points: Points
    """Its VP."""


class Power(Part, frozen=True):
    """A House's ability: either an `effect` for its exhaust token, or a `lasting` rule."""

    name: Name
    heirlooms: Level
    """How many equipped heirlooms unlock it."""
    effect: Effect | None = None
    """What it does, if it has the Exhaust icon."""
    bonus: Annotated[int, msgspec.Meta(ge=0, le=5)] = 0
    """VP that each use also gives."""
    lasting: Lasting | None = None
    """What it changes, if it has no Exhaust icon."""
    own_turn: bool = False
    """Whether it can be used only in your own turn."""


class House(Part, frozen=True):
    """A player board, with its three heirlooms."""

    name: Name
    style: Text
    """A sentence for players who are choosing a House."""
    helm: Heirloom
    torso: Heirloom
    legs: Heirloom
    powers: Annotated[tuple[Power, ...], msgspec.Meta(min_length=1, max_length=4)]
    source: Source

    @property
    def heirlooms(self) -> tuple[Heirloom, Heirloom, Heirloom]:
        return self.helm, self.torso, self.legs


class Quest(Part, frozen=True):
    """A quest card."""

    name: Name
    level: Level
    """How many heirlooms it needs."""
    cost: Cost
    """Each resource shown, as often as it is shown."""
    points: Points
    """Its VP."""
    source: Source
    effect: Effect | None = None
    """Its ability, if it has one."""


class Beast(Part, frozen=True):
    """A beast card. Copies of one card need different names, such as Gazer and Gazer 2."""

    name: Name
    resource: Resource
    """Its affiliated resource, which is also its cost."""
    points: Points
    """The VP for summoning it."""
    arrow: Arrow
    timing: Timing
    effect: Effect
    source: Source
    trigger: Trigger | None = None
    """What a Reaction waits for."""
    watches: Resource | None = None
    """The only resource that an On Gather beast answers, if it names one."""
    bonus: Annotated[int, msgspec.Meta(ge=0, le=5)] = 0
    """VP that each use also gives."""
    printed: Text = ""
    """Of a house design, the facts that the rulebook gives."""
    discards: bool = False
    """Whether using an On Summon, On Gather or Reaction ability discards the beast."""

    @property
    def is_discarded(self) -> bool:
        return self.discards or self.timing is Timing.DISCARD


class Curse(Part, frozen=True):
    """A kind of curse card."""

    name: Name
    copies: Annotated[int, msgspec.Meta(ge=1, le=18)]
    """How many the deck holds."""
    lasting: Lasting
    """What it does to its bearer."""
    source: Source
    printed: Text = ""
    """Of a house design, the facts that the rulebook gives."""


class Parts(Part, frozen=True):
    blocks: tuple[Block, Block, Block, Block]
    panel: Panel
    last_years: tuple[LastYear, LastYear, LastYear]
    bloodthurst: Bloodthurst
    locations: Annotated[tuple[Location, ...], msgspec.Meta(min_length=12, max_length=12)]
    houses: tuple[House, House, House, House]
    quests: Annotated[tuple[Quest, ...], msgspec.Meta(min_length=9, max_length=48)]
    beasts: Annotated[tuple[Beast, ...], msgspec.Meta(min_length=12, max_length=48)]
    curses: Annotated[tuple[Curse, ...], msgspec.Meta(min_length=1, max_length=36)]
