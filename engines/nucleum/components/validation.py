"""Refuses a component file that could not be played or drawn."""

from collections import Counter
from collections.abc import Iterable, Sequence, Sized
from itertools import pairwise

import msgspec

from engines.core import ComponentError
from engines.nucleum.components.board import URBAN_KINDS
from engines.nucleum.components.schema import (
    NOTHING,
    Action,
    Building,
    Components,
    Experiment,
    Gain,
    Grade,
    Kind,
    Map,
    MapCity,
    Ongoing,
    Spread,
    Tally,
    Thing,
    Tile,
    Trigger,
    Verb,
)

MOST_SITES = 7
MOST_REQUIREMENTS = 4
MOST_THRESHOLDS = 4
MOST_LINKS = 30
MOST_SPACES = 54

_FIELDS = {
    Verb.URBANIZE: {"thaler_off", "anywhere", "gain"},
    Verb.INDUSTRIALIZE: {"thaler_off", "workers_off", "anywhere", "gain"},
    Verb.DEVELOP: {"thaler_off", "gain"},
    Verb.CONTRACT: {"double", "gain"},
    Verb.ENERGIZE: {"thaler_off", "coal_off", "power", "gain"},
    Verb.SUBSIDIZE: {"price", "gain", "instead"},
}
_ON_THE_MAP = tuple(Thing)[: tuple(Thing).index(Thing.CITIES) + 1]
_DEFAULTS = {
    kind: [field.default for field in msgspec.structs.fields(kind) if not field.required] for kind in (Gain, Action)
}
_NEVER_ENERGIZED = (Thing.MINES, Thing.TURBINES, Thing.INDUSTRY)
_SET_OFF = {
    Verb.URBANIZE: {Trigger.URBANIZE},
    Verb.INDUSTRIALIZE: {Trigger.INDUSTRIALIZE, Trigger.MINE, Trigger.TURBINE},
    Verb.DEVELOP: {Trigger.DEVELOP},
    Verb.CONTRACT: {Trigger.CONTRACT},
    Verb.ENERGIZE: {Trigger.ENERGIZE, Trigger.URANIUM, Trigger.COAL},
    Verb.SUBSIDIZE: set(),
}


def validate(parts: Components) -> None:
    _size("tiles", parts.tiles, 10, 80)
    for number, tile in enumerate(parts.tiles, 1):
        _tile(f"tiles, entry {number} (M{number:02})", tile)
    _size("neutrals", parts.neutrals, 0, 20)
    for number, neutral in enumerate(parts.neutrals, 1):
        _building(f"neutrals, entry {number}", neutral)
    _size("milestones", parts.milestones, 4, 12)
    for number, milestone in enumerate(parts.milestones, 1):
        _tally(f"milestones, entry {number}", milestone.tally)
    for letter, experiment in zip("ABCD", parts.experiments, strict=True):
        turbines = [row.ability or experiment.turbine.ability for row in parts.player_board.industry]
        _experiment(f"experiment {letter}", experiment, turbines)
    _contracts(parts)
    _player_board(parts)
    _tracks(parts)
    _map("small_map", parts.small_map)
    _map("large_map", parts.large_map)
    _setups(parts)


def _require(condition: object, entry: str, cause: str, suggestion: str) -> None:
    if not condition:
        raise ComponentError(entry, cause, suggestion)


def _size(entry: str, items: Sized, least: int, most: int) -> None:
    wanted = str(least) if least == most else f"{least} to {most}"
    _require(least <= len(items) <= most, entry, f"it has {len(items)} entries", f"Give it {wanted}.")


def _unique(entry: str, items: Iterable[object]) -> None:
    for item, times in Counter(items).items():
        _require(times == 1, entry, f"it lists {item} {times} times", "List each only once.")


def _rising(entry: str, numbers: Sequence[int]) -> None:
    _require(all(a < b for a, b in pairwise(numbers)), entry, "the numbers do not rise", "Put them in rising order.")


def _given(part: Gain | Action) -> list[str]:
    """The optional fields that differ from their defaults."""
    optional = zip(reversed(part.__struct_fields__), reversed(_DEFAULTS[type(part)]), strict=False)
    return [name for name, default in optional if getattr(part, name) != default]


def _gain(entry: str, gain: Gain, special_tiles: int = 0, most: int = 4) -> None:
    _require(len(_given(gain)) <= most, entry, "the reward has too many parts to show", f"Keep {most} at most.")
    _require(
        gain.special_tile <= special_tiles,
        entry,
        f"it gives special tile {gain.special_tile}, which is not to be had here",
        "Give special tiles only by immediate technologies, and list them in that experiment's special_tiles.",
    )


def _action(entry: str, action: Action, special_tiles: int = 0) -> None:
    allowed = _FIELDS[action.do]
    for name in _given(action):
        _require(name in allowed, entry, f"{name} means nothing for {action.do}", f"Use {', '.join(sorted(allowed))}.")
    _require(len(_given(action)) <= 3, entry, "the action has too many parts to show", "Keep 3 beside `do` at most.")
    _require(action.do is not Verb.SUBSIDIZE or action.gain != NOTHING, entry, "it gives nothing", "Add a gain.")
    plain = action.do is Verb.SUBSIDIZE and action.instead is None
    for gain in (action.gain, action.instead or NOTHING):
        _gain(entry, gain, special_tiles, 4 if plain else 2)


def _tile(entry: str, tile: Tile) -> None:
    for end in tile.ends:
        _action(entry, end.action)
        _gain(entry, end.action.gain, most=2)


def _ongoing(entry: str, ability: Ongoing) -> None:
    action = ability.action
    _action(entry, action)
    if ability.when is None:
        boosts = action.do is not Verb.SUBSIDIZE and _given(action)
        _require(boosts, entry, "without `when` it must improve a main action", "Add a discount, or a `when`.")
        amounts = not action.gain.technology and action.gain.market_tile is None
        _require(amounts, entry, "it adds a technology or a tile to every action", "Give that by a `when`.")


def _no_loop(entry: str, ability: Ongoing, others: Sequence[Ongoing]) -> None:
    """An ability never fires from its own result, even by way of the others that a player can hold with it."""
    reached = set(_SET_OFF[ability.action.do])
    for _ in others:
        reached.update(*(_SET_OFF[each.action.do] for each in others if each.when in reached))
    _require(ability.when not in reached, entry, "it could set itself off", "Give it another action or `when`.")


def _tally(entry: str, tally: Tally) -> None:
    filtered = tally.energized or tally.colour or tally.different or tally.paired_with
    for thing in filter(None, (tally.of, tally.paired_with)):
        _require(not filtered or thing in _ON_THE_MAP, entry, f"{thing} take no filter or pair", "Count them alone.")
        impossible = tally.energized and thing in _NEVER_ENERGIZED
        _require(not impossible, entry, f"{thing} are never energized", "Remove `energized`.")
    if tally.paired_with:
        of_pieces = not tally.different and Thing.CITIES not in (tally.of, tally.paired_with)
        _require(of_pieces, entry, "cities and colours make no pairs", "Pair two kinds of piece.")
        _require(tally.paired_with is not tally.of, entry, f"it pairs {tally.of} with themselves", "Name two kinds.")
    one_colour = tally.colour and tally.different is Spread.COLOURS
    _require(not one_colour, entry, "it asks for one colour and for different ones", "Remove one of the two.")


def _icons(entry: str, icons: tuple[Kind, ...]) -> None:
    _size(f"{entry}, icons", icons, 1, 2)
    _unique(entry, icons)
    _require(set(icons) <= set(URBAN_KINDS), entry, "an icon is no building", f"Use {', '.join(URBAN_KINDS)}.")


def _building(entry: str, building: Building) -> None:
    _icons(entry, building.icons)
    _gain(entry, building.benefit, most=3)


def _experiment(entry: str, experiment: Experiment, turbines: list[Ongoing]) -> None:
    abilities = turbines + [each.ongoing for each in experiment.technologies if each.ongoing]
    _ongoing(f"{entry}, turbine", experiment.turbine.ability)
    _size(f"{entry}, special_tiles", experiment.special_tiles, 0, 2)
    for number, tile in enumerate((*experiment.tiles, *experiment.special_tiles), 1):
        _tile(f"{entry}, tile {number}", tile)
    _size(f"{entry}, technologies", experiment.technologies, 8, 8)
    specials = []
    for number, technology in enumerate(experiment.technologies, 1):
        where = f"{entry}, technology {number} ({technology.name})"
        effects = sum(each is not None for each in (technology.once, technology.ongoing, technology.goal))
        _require(effects == 1, where, f"it has {effects} effects", "Give it one of once, ongoing and goal.")
        last = number == len(experiment.technologies)
        _require((technology.goal is not None) == last, where, "the goal is out of place", "Make the 8th the goal.")
        if technology.once is not None:
            _action(where, technology.once, len(experiment.special_tiles))
            specials += [technology.once.gain.special_tile, (technology.once.instead or NOTHING).special_tile]
        if technology.ongoing is not None:
            _ongoing(where, technology.ongoing)
            _no_loop(where, technology.ongoing, abilities)
        if technology.goal is not None:
            _tally(where, technology.goal.tally)
            _size(f"{where}, counts", technology.goal.counts, 1, MOST_THRESHOLDS)
            _size(f"{where}, vp", technology.goal.vp, len(technology.goal.counts), len(technology.goal.counts))
            _rising(where, technology.goal.counts)
            _rising(where, technology.goal.vp)
    _unique(f"{entry}, technologies", (f"special tile {number}" for number in specials if number))
    for number, ability in enumerate(turbines, 1):
        _no_loop(f"{entry}, turbine of row {number}", ability, abilities)


def _contracts(parts: Components) -> None:
    _size("contracts", parts.contracts, 15, 80)
    for number, contract in enumerate(parts.contracts, 1):
        entry = f"contracts, entry {number} (C{number:02})"
        _size(f"{entry}, requirements", contract.requirements, 1, MOST_REQUIREMENTS)
        for requirement in contract.requirements:
            _tally(entry, requirement.tally)
        _gain(entry, contract.reward)
        sorted_well = bool(contract.category) == (contract.grade is Grade.PURPLE)
        _require(sorted_well, entry, "its category is wrong", "Give 1, 2 or 3 to purple contracts, and none to others.")
    initial = [contract for contract in parts.contracts if contract.grade is Grade.INITIAL]
    _size("contracts, the initial ones", initial, 4, 8)
    for category in (1, 2, 3):
        found = any(contract.category == category for contract in parts.contracts)
        _require(found, "contracts", f"no purple one has category {category}", "Add one.")


def _player_board(parts: Components) -> None:
    board = parts.player_board
    _size("player_board, buildings", board.buildings, 12, 12)
    for index, building in enumerate(board.buildings):
        entry = f"player_board, building {index + 1}"
        _building(entry, building)
        icons = (URBAN_KINDS[index // 4], Kind.GOVERNMENT) if index % 4 == 3 else (URBAN_KINDS[index // 4],)
        _require(building.icons == icons, entry, "its icons are out of order", f"Use {', '.join(icons)}.")
    for number, row in enumerate(board.industry, 1):
        _gain(f"player_board, industry row {number}", row.pair, most=2)
        if row.ability is not None:
            _ongoing(f"player_board, industry row {number}", row.ability)
    for number, reward in enumerate(board.contract_slots, 1):
        _gain(f"player_board, contract slot {number}", reward, most=2)


def _tracks(parts: Components) -> None:
    income, side = parts.income, parts.side_board
    for name in ("under_slot", "thaler", "thaler_vp", "workers", "workers_vp", "vp"):
        values = getattr(income, name)
        _size(f"income, {name}", values, 15, 15)
        _require(list(values) == sorted(values), f"income, {name}", "a value falls", "Let each be at least the last.")
    in_range = income.under_slot[0] == 1 and 4 <= income.under_slot[-1] <= 8
    _require(in_range, "income, under_slot", "the slots are out of range", "Start at 1, and end at 4 to 8.")
    _size("side_board, tiers", side.tiers, 1, 6)
    for number, tier in enumerate(side.tiers, 1):
        _size(f"side_board, tier {number}", tier.spaces, 1, 6)
    spaces = [space for tier in side.tiers for space in tier.spaces]
    _size("side_board, the spaces of all tiers", spaces, 4, 30)
    _rising("side_board, tiers", spaces)
    _rising("side_board, segment_ends", side.segment_ends)
    fits = set(side.segment_ends) <= set(spaces) and side.segment_ends[-1] == spaces[-1]
    _require(fits, "side_board, segment_ends", "they miss the track", "Name four of its spaces, ending with the last.")


def _map(entry: str, side: Map) -> None:
    ids = [city.id for city in side.cities]
    _size(f"{entry}, cities", ids, 10, 19)
    _unique(f"{entry}, cities", ids)
    for city in side.cities:
        _city(f"{entry}, {city.id}", city)
    _size(f"{entry}, the cities with a plant", [city for city in side.cities if city.plant], 1, 5)
    _size(f"{entry}, links", side.links, 10, MOST_LINKS)
    _size(f"{entry}, the spaces of all links", range(sum(link.spaces for link in side.links)), 10, MOST_SPACES)
    _unique(f"{entry}, links", ("–".join(sorted(link.between)) for link in side.links))
    _unique(f"{entry}, inaugurations", (f"length {each.spaces}" for each in side.inaugurations))
    for number, link in enumerate(side.links, 1):
        where = f"{entry}, link {number}"
        _unique(where, link.between)
        _require(all(1 <= n <= link.spaces for n in link.red), where, "a red space is not on it", "Count from 1.")
    for area in (side.ruhr, side.silesia):
        _size(f"{entry}, a coal area's cities", area, 1, 3)
    for named in (*side.ruhr, *side.silesia, *(city for link in side.links for city in link.between)):
        _require(named in ids, entry, f"{named} is not among its cities", "Add the city, or remove what leads there.")


def _city(entry: str, city: MapCity) -> None:
    turbines = city.plant.turbines if city.plant else ()
    _size(f"{entry}, its sites of all kinds", (*city.urban, *city.mining, *turbines), 0, MOST_SITES)
    _size(f"{entry}, turbines", turbines, 0, 5)
    for site in city.urban:
        if site.red:
            _require(not site.icons, entry, "a red site has icons", "Remove them: it takes any building.")
        else:
            _icons(entry, site.icons)
    if city.plant is not None:
        _gain(entry, city.plant.nucleum or NOTHING, most=2)
        usable = city.plant.nucleum is not None or not turbines
        _require(usable, entry, "a coal plant has turbines", "Remove them, or give the plant a nucleum bonus.")


def _setups(parts: Components) -> None:
    _unique("setups", (f"{setup.players} players" for setup in parts.setups))
    grades = Counter(contract.grade for contract in parts.contracts)
    undotted = sum(not tile.dotted for tile in parts.tiles)
    for setup in parts.setups:
        entry = f"setups, {setup.players} players"
        stocks = (("undotted", setup.undotted, 0, undotted), ("silver", setup.silver, 3, grades[Grade.SILVER]))
        for name, wanted, least, stock in (*stocks, ("gold", setup.gold, 3, grades[Grade.GOLD])):
            _require(least <= wanted <= stock, entry, f"{name} is {wanted}", f"Use {least} up to the {stock} listed.")
        enough = len(parts.tiles) - undotted + setup.undotted > len(parts.side_board.market)
        _require(enough, entry, "no tile would be left to draw", "Use more tiles.")
    _size("setup_cards", parts.setup_cards, 4, 20)
    for number, card in enumerate(parts.setup_cards, 1):
        entry = f"setup_cards, entry {number}"
        _size(f"{entry}, urban rubble", card.urban_rubble + card.urban_rubble_for_three, 0, 6)
        _size(f"{entry}, mining rubble", card.mining_rubble + card.mining_rubble_for_three, 0, 4)
        for side in (parts.small_map, parts.large_map):
            fits = any(c.id == card.nucleum and c.plant and c.plant.nucleum is not None for c in side.cities)
            _require(fits, entry, f"no nucleum fits in {card.nucleum}", "Name a plant that takes one on both maps.")
