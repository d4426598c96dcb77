"""What a Nucleum component file holds. `components.toml` explains each field."""

from enum import StrEnum
from typing import Annotated

import msgspec

from engines.core import Name, Part, Source

Few = Annotated[int, msgspec.Meta(ge=0, le=9)]
Amount = Annotated[int, msgspec.Meta(ge=0, le=30)]
Positive = Annotated[int, msgspec.Meta(ge=1, le=60)]
Need = Annotated[int, msgspec.Meta(ge=1, le=14)]
Level = Annotated[int, msgspec.Meta(ge=0, le=3)]


class Colour(StrEnum):
    WHITE = "white"
    ORANGE = "orange"
    GREEN = "green"
    PURPLE = "purple"
    WILD = "wild"
    """A multicoloured tile edge, and Praha."""


class Kind(StrEnum):
    """What stands on a site, and the icons that sites show."""

    RESIDENCE = "residence"
    FACTORY = "factory"
    LABORATORY = "laboratory"
    GOVERNMENT = "government"
    MINE = "mine"
    TURBINE = "turbine"


class CityId(StrEnum):
    """The places whose position the map knows."""

    AUSSIG = "aussig"
    BAUTZEN = "bautzen"
    BRUEX = "bruex"
    CHEMNITZ = "chemnitz"
    DRESDEN = "dresden"
    FREIBERG = "freiberg"
    GLASHUETTE = "glashuette"
    GOERLITZ = "goerlitz"
    GRIMMA = "grimma"
    JOACHIMSTHAL = "joachimsthal"
    KARLSBAD = "karlsbad"
    LEIPZIG = "leipzig"
    MARIENBERG = "marienberg"
    PLAUEN = "plauen"
    PRAHA = "praha"
    PRESSNITZ = "pressnitz"
    RIESA = "riesa"
    ZITTAU = "zittau"
    ZWICKAU = "zwickau"


# The vocabulary of effects


class Gain(Part, frozen=True):
    """A reward. A step moves the marker of an income track."""

    vp: Amount = 0
    thaler: Amount = 0
    workers: Few = 0
    uranium: Few = 0
    achievements: Amount = 0
    thaler_steps: Few = 0
    worker_steps: Few = 0
    vp_steps: Few = 0
    any_steps: Few = 0
    """All on one income track, of the player's choice."""
    technology: Level = 0
    """The level of a technology reward."""
    market_tile: Few | None = None
    """One tile from the market, this many Thaler cheaper."""
    special_tile: Annotated[int, msgspec.Meta(ge=0, le=2)] = 0
    """The experiment's first or second special tile."""


NOTHING = Gain()


class Verb(StrEnum):
    URBANIZE = "urbanize"
    INDUSTRIALIZE = "industrialize"
    DEVELOP = "develop"
    CONTRACT = "contract"
    ENERGIZE = "energize"
    SUBSIDIZE = "subsidize"


class Action(Part, frozen=True):
    """One of the five main actions with what sets it apart, or a subsidy."""

    do: Verb
    thaler_off: Few = 0
    workers_off: Few = 0
    coal_off: Few = 0
    """Thaler off each coal."""
    power: Few = 0
    """Extra electricity."""
    double: bool = False
    """The contract slot's reward is doubled."""
    anywhere: bool = False
    """It may build outside the player's networks."""
    price: Few = 0
    """The Thaler that a subsidy costs."""
    gain: Gain = NOTHING
    """What a subsidy gives, or what a main action gives besides."""
    instead: Gain | None = None
    """A subsidy's other option."""


class Trigger(StrEnum):
    """What sets off an ability. `uranium` and `coal` mean energizing with it, and `line` one that is completed."""

    URBANIZE = "urbanize"
    INDUSTRIALIZE = "industrialize"
    DEVELOP = "develop"
    CONTRACT = "contract"
    ENERGIZE = "energize"
    URANIUM = "uranium"
    RAILWAY = "railway"
    LINE = "line"
    FULFIL = "fulfil"
    RECHARGE = "recharge"
    MINE = "mine"
    TURBINE = "turbine"
    COAL = "coal"


class Ongoing(Part, frozen=True):
    """A lasting ability: an action `when` something happens or, without `when`, a boost to every such action."""

    action: Action
    when: Trigger | None = None


class Thing(StrEnum):
    RESIDENCES = "residences"
    FACTORIES = "factories"
    LABORATORIES = "laboratories"
    GOVERNMENTS = "governments"
    BUILDINGS = "buildings"
    MINES = "mines"
    TURBINES = "turbines"
    INDUSTRY = "industry"
    PIECES = "pieces"
    CITIES = "cities"
    RAILWAYS = "railways"
    LINES = "lines"
    NETWORK = "network"
    CONTRACTS = "contracts"
    TECHNOLOGIES = "technologies"
    ACHIEVEMENTS = "achievements"
    URANIUM = "uranium"


class Spread(StrEnum):
    CITIES = "cities"
    COLOURS = "colours"
    """Praha has none."""


class Tally(Part, frozen=True):
    """Something of a player's own that can be counted. The filters apply to pieces and to cities with pieces."""

    of: Thing
    energized: bool = False
    colour: Colour | None = None
    """Wild means Praha."""
    different: Spread | None = None
    """Only one piece counts in each city, or in each colour of city."""
    paired_with: Thing | None = None
    """It counts pairs of one of each kind. A building with both icons is both."""


class Goal(Part, frozen=True):
    """At the end it scores the VP of the highest count that is reached."""

    tally: Tally
    counts: tuple[Positive, ...]
    vp: tuple[Amount, ...]


# Tiles and cards


class End(Part, frozen=True):
    edge: Colour
    action: Action


class Tile(Part, frozen=True):
    ends: tuple[End, End]
    source: Source
    dotted: bool = False
    """A dotted tile is in every game."""


class Grade(StrEnum):
    INITIAL = "initial"
    SILVER = "silver"
    GOLD = "gold"
    PURPLE = "purple"


class Requirement(Part, frozen=True):
    """At least so many of something."""

    count: Positive
    tally: Tally


class Contract(Part, frozen=True):
    grade: Grade
    count: Positive
    tally: Tally
    reward: Gain
    source: Source
    category: Level = 0
    """Of a purple contract. One of each is in play."""
    also: tuple[Requirement, ...] = ()
    """What it requires besides."""

    @property
    def requirements(self) -> tuple[Requirement, ...]:
        return Requirement(self.count, self.tally), *self.also

    @property
    def needed(self) -> int:
        """The things that it requires in all."""
        return self.count + sum([each.count for each in self.also]) if self.also else self.count


class Milestone(Part, frozen=True):
    tally: Tally
    source: Source
    per: Annotated[int, msgspec.Meta(ge=1, le=9)] = 1
    """It scores once for so many."""


class Technology(Part, frozen=True):
    """It has exactly one of `once`, `ongoing` and `goal`."""

    name: Name
    level: Annotated[int, msgspec.Meta(ge=1, le=3)]
    source: Source
    once: Action | None = None
    ongoing: Ongoing | None = None
    goal: Goal | None = None


class TurbineTile(Part, frozen=True):
    ability: Ongoing
    source: Source


class Experiment(Part, frozen=True):
    name: Name
    turbine: TurbineTile
    tiles: tuple[Tile, Tile, Tile, Tile]
    """Beside these, each experiment starts with a Special Directive."""
    technologies: tuple[Technology, ...]
    special_tiles: tuple[Tile, ...] = ()


class Building(Part, frozen=True):
    icons: tuple[Kind, ...]
    need: Need
    benefit: Gain
    source: Source
    cost: Few = 0
    vp: Amount = 0
    """A Government scores this for each building of its other icon in its network."""


class IndustryRow(Part, frozen=True):
    workers: Few
    capacity: Annotated[int, msgspec.Meta(ge=1, le=4)]
    pair: Gain
    source: Source
    ability: Ongoing | None = None
    """Without one, the turbine has the ability of the experiment's turbine tile."""


class PlayerBoard(Part, frozen=True):
    buildings: tuple[Building, ...]
    industry: tuple[IndustryRow, IndustryRow, IndustryRow, IndustryRow]
    contract_slots: tuple[Gain, Gain, Gain, Gain]
    source: Source


class Income(Part, frozen=True):
    """Each list runs from the base value to the last space but one."""

    under_slot: tuple[Few, ...]
    thaler: tuple[Amount, ...]
    thaler_vp: tuple[Amount, ...]
    workers: tuple[Amount, ...]
    workers_vp: tuple[Amount, ...]
    vp: tuple[Amount, ...]
    source: Source


class Tier(Part, frozen=True):
    multiplier: Few
    spaces: tuple[Positive, ...]


class SideBoard(Part, frozen=True):
    market: tuple[Few, Few, Few, Few, Few]
    tiers: tuple[Tier, ...]
    segment_ends: tuple[Positive, Positive, Positive, Positive]
    source: Source


# Maps and setup


class UrbanSite(Part, frozen=True):
    source: Source
    icons: tuple[Kind, ...] = ()
    red: bool = False


class MiningSite(Part, frozen=True):
    source: Source
    red: bool = False
    bonus: Level = 0


class TurbineSpace(Part, frozen=True):
    source: Source
    red: bool = False
    four_players: bool = False


class PowerPlant(Part, frozen=True):
    source: Source
    turbines: tuple[TurbineSpace, ...] = ()
    nucleum: Gain | None = None
    """The bonus for placing a nucleum here. Without one the plant burns coal only."""


class MapCity(Part, frozen=True):
    id: CityId
    colour: Colour
    source: Source
    urban: tuple[UrbanSite, ...] = ()
    mining: tuple[MiningSite, ...] = ()
    plant: PowerPlant | None = None


class MapLink(Part, frozen=True):
    between: tuple[CityId, CityId]
    spaces: Annotated[int, msgspec.Meta(ge=1, le=3)]
    source: Source
    red: tuple[Level, ...] = ()
    """Which spaces are red, counted from 1 at the first city."""


class Inauguration(Part, frozen=True):
    spaces: Annotated[int, msgspec.Meta(ge=2, le=3)]
    steps: Few
    per_railway: bool
    source: Source


class Map(Part, frozen=True):
    ruhr: tuple[CityId, ...]
    silesia: tuple[CityId, ...]
    inaugurations: tuple[Inauguration, ...]
    links: tuple[MapLink, ...]
    cities: tuple[MapCity, ...]
    source: Source


class SetupCard(Part, frozen=True):
    nucleum: CityId
    urban_rubble: tuple[CityId, ...]
    mining_rubble: tuple[CityId, ...]
    source: Source
    neutral: CityId | None = None
    urban_rubble_for_three: tuple[CityId, ...] = ()
    mining_rubble_for_three: tuple[CityId, ...] = ()


class Setup(Part, frozen=True):
    players: Annotated[int, msgspec.Meta(ge=2, le=4)]
    undotted: Amount
    silver: Amount
    gold: Amount
    wagons: tuple[Few, Few]
    thaler: Few
    workers: Few
    source: Source


class Components(Part, frozen=True):
    setups: tuple[Setup, Setup, Setup]
    setup_cards: tuple[SetupCard, ...]
    tiles: tuple[Tile, ...]
    contracts: tuple[Contract, ...]
    neutrals: tuple[Building, ...]
    milestones: tuple[Milestone, ...]
    player_board: PlayerBoard
    income: Income
    side_board: SideBoard
    experiments: tuple[Experiment, Experiment, Experiment, Experiment]
    small_map: Map
    large_map: Map
