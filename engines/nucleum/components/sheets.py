"""The words of Nucleum's workbook."""

from engines.core import Sheets
from engines.nucleum.components.schema import CityId

_UMLAUTS = {CityId.BRUEX: "Brüx", CityId.GLASHUETTE: "Glashütte", CityId.GOERLITZ: "Görlitz"}
_MAP_SHEETS = {
    "cities": ("cities", "A plant with no nucleum bonus burns coal only. “wild” is the colour of Praha."),
    "cities.urban": ("urban sites", "A row for each site. A red one has no icons."),
    "cities.mining": ("mining sites", "A row for each site."),
    "cities.plant.turbines": ("turbine spaces", "A row for each space at a power plant."),
    "links": ("links", "A row for each railway link. Its spaces are counted from its first city."),
    "inaugurations": ("inaugurations", "The steps of VP income for completing a line."),
    "": ("coal", "The cities where the coal of each area arrives."),
}
_MAPS = {
    f"{side}_map.{place}".rstrip("."): (f"{side.title()} map {name}", note)
    for side in ("small", "large")
    for place, (name, note) in _MAP_SHEETS.items()
}
_SHEETS = {
    "contracts": ("Contracts", "So many of something earn the reward. No. 1 is C01 in the game."),
    "tiles": ("Market tiles", "Each action tile has two ends. No. 1 is M01 in the game."),
    "experiments.technologies": ("Technologies", "Fill in one of Once, Ongoing and Goal. Each 8th is the goal."),
    "experiments": ("Experiments", "Each with the ability of its turbine tile."),
    "experiments.tiles": ("Starting tiles", "Four for each experiment, beside its Special Directive."),
    "experiments.special_tiles": ("Special tiles", "The tiles that an experiment's technologies give."),
    "neutrals": ("Neutral buildings", "The electricity that each needs, and what it gives whoever energizes it."),
    "milestones": ("Milestones", "Each scores once for so many of something."),
    "player_board.buildings": ("Player buildings", "Levels I to IV of Residences, Factories and Laboratories."),
    "player_board.industry": ("Mines and turbines", "A turbine with no ability has that of the experiment's tile."),
    "player_board": ("Contract slots", "The reward of each slot on the player board, with semicolons between them."),
    "income": ("Income", "Each track, from its base value to its last space but one."),
    "side_board": ("Side board", "The market's prices from the left, and the last space of each milestone segment."),
    "side_board.tiers": ("Milestone track", "A row for each multiplier, with its spaces."),
    "setups": ("Setup", "What is in play, and what each player starts with."),
    "setup_cards": ("Setup cards", "The cities that each card names."),
    **_MAPS,
}

SHEETS = Sheets(
    names={place: name for place, (name, _) in _SHEETS.items()},
    notes={place: note for place, (_, note) in _SHEETS.items()},
    headings={
        "tally": "",
        "Tally.of": "what counts",
        "Contract.count": "how many",
        "End.action": "",
        "Ongoing.action": "",
        "Action.do": "action",
        "Action.instead": "or instead",
        "TurbineTile.ability": "",
        "Building.need": "electricity",
        "IndustryRow.pair": "reward for both",
        "Setup.undotted": "undotted tiles",
        "Setup.silver": "silver contracts",
        "Setup.gold": "gold contracts",
        "Setup.wagons": "wagons in Ruhr, Silesia",
        "MapCity.id": "city",
        "MapLink.red": "red spaces",
        "PowerPlant.nucleum": "nucleum bonus",
        "Gain": "rewards",
        "Action": "extras of an action",
        "Verb": "actions",
        "Thing": "what counts",
        "Trigger": "when",
        "Kind": "icons",
        "CityId": "cities",
    },
    spellings={
        "Gain.technology": "level # technology",
        "Gain.market_tile": "market tile # cheaper",
        "Gain.special_tile": "special tile #",
        "Gain.any_steps": "# steps of choice",
        "Action.thaler_off": "# thaler off",
        "Action.workers_off": "# workers off",
        "Action.coal_off": "# off each coal",
        "Action.power": "# electricity",
        "Action.price": "costs # thaler",
        **{f"CityId.{city}": _UMLAUTS.get(city, city.title()) for city in CityId},
    },
    spread=frozenset({"Tally"}),
)
