"""What anyone may see, which is everything but the order of the draw piles; and all that pictures need to show it.

`Event.marks` names what changed:

    site:LE3    a site, by its tag          market      the tile market
    space:12    a railway space             contracts   the offer, or the purple contracts
    plant:GR    a plant got a nucleum       milestones  the milestone track
    coal:0      a coal area, by index       endgame     the endgame conditions
    player:2    that seat's own board

`Choice.place` is a site, space or plant named like that, or "tile:7", "market:0", "contract:12", "slot:3", "track:0",
"technology:4", "milestone:16", "experiment:1", "way:0", "coal" or "recharge".
"""

from enum import StrEnum

import msgspec

from engines.core import View
from engines.nucleum.components import signs
from engines.nucleum.components.board import COAL_AREAS, RED_COST, URANIUM_POWER, Board, City, Site
from engines.nucleum.components.box import (
    BUILDINGS,
    LETTERS,
    MINES,
    TURBINES,
    ActionTile,
    NucleumBox,
    contract_tag,
    technology_tag,
)
from engines.nucleum.components.outlooks import marker_outlook, milestone_standing, step_outlook, track_pay
from engines.nucleum.components.schema import (
    Action,
    Building,
    Colour,
    Contract,
    End,
    Experiment,
    Gain,
    Grade,
    Kind,
    Ongoing,
    Verb,
)
from engines.nucleum.components.terms import (
    NUMERALS,
    PURPOSES,
    TRACKS,
    Condition,
    action_text,
    amounts_text,
    building_vp_text,
    contract_text,
    gain_text,
    goal_text,
    icons_text,
    milestone_text,
    modifiers,
    ongoing_text,
    requirement_text,
    setup_lines,
    technology_text,
    verb_text,
)

__all__ = [
    "BUILDINGS", "COAL_AREAS", "LETTERS", "MINES", "MOST_TARGETS", "NUMERALS", "PURPOSES", "RED_COST", "TRACKS",
    "TURBINES", "URANIUM_POWER", "Action", "ActionTile", "Board", "Building", "City", "Coal", "Colour", "Condition",
    "Contract", "End", "Experiment", "Focus", "Gain", "Grade", "Kind", "Match", "NucleumBox", "NucleumView", "Ongoing",
    "Piece", "PlayerView", "Powering", "Rail", "Site", "Source", "Verb", "action_text",
    "amounts_text", "building_vp_text", "contract_tag", "contract_text", "gain_text", "goal_text", "icons_text",
    "marker_outlook", "milestone_standing", "milestone_text", "modifiers", "ongoing_text", "requirement_text",
    "setup_lines", "signs", "step_outlook", "technology_tag", "technology_text", "track_pay", "verb_text",
]  # fmt: skip

MOST_TARGETS = 8
"""The buildings that the picture for Energize has room for."""


class Focus(StrEnum):
    """As `Decision.focus`, what a question is about. `WAY` is followed by a colon and the railway space's index."""

    EXPERIMENTS = "experiments"
    TURN = "turn"
    ACTIONS = "actions"
    MAP = "map"
    WAY = "way"
    BUILDINGS = "buildings"
    INDUSTRY = "industry"
    POWER = "power"
    MARKET = "market"
    CONTRACTS = "contracts"
    MILESTONES = "milestones"
    TECHNOLOGIES = "technologies"
    INCOME = "income"


class Match(msgspec.Struct, frozen=True):
    """An action that a new railway would give."""

    seat: int
    action: Action
    side: int
    """Of the space, where the edges meet."""


class Piece(msgspec.Struct, frozen=True):
    """A building, mine or turbine on the map."""

    owner: int | None
    """None for a neutral building."""
    name: str
    """Such as "Factory II", "Mine I" or "neutral Residence"."""
    icons: tuple[Kind, ...]
    level: int
    """Its row on the player board, from 1; 0 for a neutral building."""
    building: Building | None = None
    energized: bool = False
    uranium: int = 0
    capacity: int = 0


class Rail(msgspec.Struct, frozen=True):
    owner: int
    ends: tuple[End, End]
    """As it lies: the first faces its link's first city."""
    face_down: bool
    """Its line is completed and inaugurated."""


class Coal(msgspec.Struct, frozen=True):
    cheap: int
    """Wagons at 1 Thaler."""
    dear: int
    """Wagons at 2 Thaler."""
    price: int


class Source(msgspec.Struct, frozen=True):
    """A plant, as the viewer can use it."""

    plant: int
    coal: tuple[bool, bool]
    """By area, whether its coal arrives."""
    nucleum: bool
    uranium: int
    """The most that it can burn."""
    without_fee: int


class Powering(msgspec.Struct, frozen=True):
    """The building whose fuel the viewer is choosing."""

    site: int
    sources: tuple[Source, ...]
    uranium: int | None = None
    """Once that is chosen, and with it the only source."""


class PlayerView(msgspec.Struct, frozen=True):
    experiment: int | None
    """An index into `box.parts.experiments` and `LETTERS`; None until it is chosen."""
    vp: int
    """Those scored in play or, once the game is over, the final score."""
    thaler: int
    workers: int
    reserve: int
    uranium: int
    achievements: int
    income: tuple[int, ...]
    """The Thaler, worker and VP markers, on spaces 1 to 15. Index 0 of `box.parts.income`'s lists is the base."""
    next_income: tuple[int, int, int]
    """The Thaler, workers and VP that a Recharge would pay now."""
    pool: tuple[int, ...]
    """Indices into `box.tiles`."""
    played: tuple[int, ...]
    """The tiles in the `box.slots` slots on top of the board, from the left."""
    sites: tuple[int | None, ...]
    """By piece (`BUILDINGS`, `MINES`, `TURBINES`; `box.piece_names`), its site, or None while it is unbuilt."""
    railways: int
    networks: tuple[tuple[int, ...], ...]
    """Each network's cities, the largest first."""
    contracts: tuple[int | None, ...]
    """By slot from the top, an index into `box.contracts`."""
    fulfilled: tuple[int, ...]
    progress: dict[int, int]
    """For each contract on this board, in the offer or among the purple ones: how many of its things the seat has."""
    technologies: tuple[int, ...]
    """The unlocked ones, from 0."""
    recharges: int
    markers: tuple[int, ...]
    """The milestone spaces that hold its markers, 0 included."""
    marker_reach: int
    """The highest space that a marker could take now."""
    milestone_tallies: tuple[int, ...]
    """By segment, how many of that milestone's things it has."""
    milestone_counts: tuple[int, ...]
    """By segment, how many times it meets that milestone."""
    projection: tuple[int, ...]
    """By `NucleumView.sources`, its score if the game ended now."""


class NucleumView(View, frozen=True, kw_only=True):
    box: NucleumBox
    players: tuple[PlayerView, ...]
    round: int
    """From 1; 0 while experiments are chosen."""
    active: int
    """Whose turn it is. Seat 0 is the first player."""
    deciding: int | None
    """Who must act; None when the game is over."""
    last_round: int | None
    """Set once the end is triggered."""
    pieces: tuple[Piece | None, ...]
    """By site."""
    rubble: tuple[int, ...]
    """The blocked sites."""
    rails: tuple[Rail | None, ...]
    """By railway space."""
    nucleums: tuple[int, ...]
    """The cities whose plant holds one."""
    coal: tuple[Coal, ...]
    """By `COAL_AREAS`."""
    market: tuple[int | None, ...]
    """From the left, priced by `box.parts.side_board.market`. Buttons number them from 1."""
    tiles_left: int
    offer: tuple[int | None, ...]
    """The four silver and gold contracts. Buttons name them by `contract_tag`."""
    silver_left: int
    gold_left: int
    purple: tuple[int | None, ...]
    milestones: tuple[int, ...]
    """By segment, an index into `box.parts.milestones`."""
    segment_nucleums: tuple[bool, ...]
    """For the first three segments, whether the nucleum is still there."""
    kings_days: int
    conditions: tuple[int | None, ...]
    """In the order of `Condition`, the seat that met it."""
    conditions_needed: int
    sources: tuple[str, ...]
    held_tile: int | None = None
    """The tile that the viewer is about to lay as a railway."""
    matches: dict[tuple[int, bool], tuple[Match, ...]] = msgspec.field(default_factory=dict)
    """What that tile would give, by space and by whether it is turned."""
    actions: tuple[Action, ...] = ()
    """Those that the viewer is choosing among or carrying out, with what their technologies and turbines add."""
    barred: tuple[Action, ...] = ()
    """Of those, or of the actions in the pool at a turn's start, the ones that cannot be taken now."""
    income_steps: int = 0
    """How many the viewer is about to put on one track."""
    prices: tuple[int, ...] = ()
    """While the viewer is buying a tile, what each place of the market costs them."""
    obstacles: dict[int, str] = msgspec.field(default_factory=dict)
    """While the viewer chooses what to energize: by site, why that building is not on offer, in a few words."""
    powering: Powering | None = None

    @property
    def board(self) -> Board:
        return self.box.boards[len(self.players)]
