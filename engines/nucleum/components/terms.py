"""The words for components and effects. They are plain text, without emoji or markup, so pictures can use them too."""

import re
from enum import StrEnum
from functools import lru_cache

from engines.core import count, listed
from engines.nucleum.components.board import CITY_NAMES
from engines.nucleum.components.schema import (
    NOTHING,
    Action,
    Building,
    CityId,
    Colour,
    Contract,
    Gain,
    Goal,
    Kind,
    Milestone,
    Ongoing,
    SetupCard,
    Spread,
    Tally,
    Technology,
    Thing,
    Trigger,
    Verb,
)

NUMERALS = ("I", "II", "III", "IV")
TRACKS = ("Thaler", "worker", "VP")
PURPOSES = {
    Verb.URBANIZE: "places a building",
    Verb.INDUSTRIALIZE: "places a mine or turbine",
    Verb.DEVELOP: "buys tiles",
    Verb.CONTRACT: "takes on a goal",
    Verb.ENERGIZE: "powers a building",
}

_THINGS = {
    Thing.RESIDENCES: ("Residence", "Residences"),
    Thing.FACTORIES: ("Factory", "Factories"),
    Thing.LABORATORIES: ("Laboratory", "Laboratories"),
    Thing.GOVERNMENTS: ("Government", "Governments"),
    Thing.BUILDINGS: ("building", "buildings"),
    Thing.MINES: ("mine", "mines"),
    Thing.TURBINES: ("turbine", "turbines"),
    Thing.INDUSTRY: ("mine or turbine", "mines and turbines"),
    Thing.PIECES: ("piece", "pieces"),
    Thing.RAILWAYS: ("railway", "railways"),
    Thing.LINES: ("completed line", "completed lines"),
    Thing.NETWORK: ("city in one network", "cities in one network"),
    Thing.CONTRACTS: ("fulfilled contract", "fulfilled contracts"),
    Thing.TECHNOLOGIES: ("technology", "technologies"),
    Thing.ACHIEVEMENTS: ("achievement", "achievements"),
    Thing.URANIUM: ("stored uranium", "stored uranium"),
}

_TRIGGERS = {
    Trigger.URBANIZE: "you Urbanize",
    Trigger.INDUSTRIALIZE: "you build a mine or turbine",
    Trigger.DEVELOP: "you buy a tile by Develop",
    Trigger.CONTRACT: "you take a contract",
    Trigger.ENERGIZE: "you Energize",
    Trigger.URANIUM: "you Energize with uranium",
    Trigger.RAILWAY: "you lay a railway",
    Trigger.LINE: "a line with your railway is completed",
    Trigger.FULFIL: "you fulfil a contract",
    Trigger.RECHARGE: "you Recharge",
    Trigger.MINE: "you build a mine",
    Trigger.TURBINE: "you build a turbine",
    Trigger.COAL: "you Energize with coal",
}


class Condition(StrEnum):
    """The five endgame conditions."""

    TILES = "Tile pile empty"
    CONTRACTS = "Contract piles empty"
    RECHARGES = "All recharged 3 times"
    TECHNOLOGIES = "All 8 technologies"
    POINTS = "70 VP reached"


@lru_cache(maxsize=1024)
def gain_text(gain: Gain) -> str:
    """Gives "2 VP + level-1 tech"."""
    tile = f"a market tile ({gain.market_tile} Thaler off)" if gain.market_tile else "a market tile at its price"
    parts = (
        (gain.vp, f"{gain.vp} VP"),
        (gain.thaler, f"{gain.thaler} Thaler"),
        (gain.workers, count(gain.workers, "worker")),
        (gain.uranium, f"{gain.uranium} uranium"),
        (gain.achievements, count(gain.achievements, "achievement")),
        (gain.thaler_steps, count(gain.thaler_steps, "Thaler step")),
        (gain.worker_steps, count(gain.worker_steps, "worker step")),
        (gain.vp_steps, count(gain.vp_steps, "VP step")),
        (gain.any_steps, count(gain.any_steps, "income step")),
        (gain.technology, f"level-{gain.technology} tech"),
        (gain.market_tile is not None, tile),
        (gain.special_tile, f"special tile {gain.special_tile}"),
    )
    return " + ".join(text for present, text in parts if present) or "nothing"


def as_income(text: str) -> str:
    """Gives "Thaler income +2" for "2 Thaler steps", as the pictures say it."""
    text = re.sub(r"(\d+) income steps?", r"any income +\1", text)
    return re.sub(r"(\d+) (Thaler|worker|VP) steps?", r"\2 income +\1", text)


def modifiers(action: Action) -> list[str]:
    """What sets a main action apart from the plain one."""
    parts = (
        (action.thaler_off, f"−{action.thaler_off} Thaler"),
        (action.workers_off, f"−{count(action.workers_off, 'worker')}"),
        (action.coal_off, f"coal −{action.coal_off} Thaler each"),
        (action.power, f"+{action.power} power"),
        (action.double, "double reward"),
        (action.anywhere, "anywhere"),
        (action.gain != NOTHING, f"+{gain_text(action.gain)}"),
    )
    return [text for present, text in parts if present]


def verb_text(action: Action) -> str:
    """One word for an action."""
    return "Subsidy" if action.do is Verb.SUBSIDIZE else action.do.title()


@lru_cache(maxsize=1024)
def action_text(action: Action) -> str:
    """Gives "Urbanize (−1 Thaler)" or "1 worker or 2 Thaler"."""
    if action.do is Verb.SUBSIDIZE:
        gains = " or ".join(gain_text(gain) for gain in (action.gain, action.instead) if gain is not None)
        return f"Pay {action.price} Thaler for {gains}" if action.price else gains
    extras = ", ".join(modifiers(action))
    return f"{action.do.title()} ({extras})" if extras else action.do.title()


def ongoing_text(ability: Ongoing) -> str:
    if ability.when is None:
        return f"Every {ability.action.do.title()}: {', '.join(modifiers(ability.action))}"
    return f"When {_TRIGGERS[ability.when]}: {action_text(ability.action)}"


def tally_noun(tally: Tally, number: int = 2) -> str:
    """Gives "energized buildings in Praha", to follow this number."""
    energized, plural = "energized " * tally.energized, number != 1
    if tally.of is Thing.CITIES or tally.different:
        piece = ("building" if energized else "piece") if tally.of is Thing.CITIES else _THINGS[tally.of][0]
        colour = f"{'multicoloured' if tally.colour is Colour.WILD else tally.colour} " if tally.colour else ""
        places = ("city colour", "city colours") if tally.different is Spread.COLOURS else ("city", "cities")
        return f"{colour}{places[plural]} with {'an' if energized else 'a'} {energized}{piece}"
    noun = energized + _THINGS[tally.of][plural]
    if tally.paired_with:
        noun = f"{energized}{_THINGS[tally.of][0]} & {_THINGS[tally.paired_with][0]} pair{'s' * plural}"
    if tally.colour is None:
        return noun
    return f"{noun} in {'Praha' if tally.colour is Colour.WILD else f'{tally.colour} cities'}"


def requirement_text(contract: Contract) -> str:
    """Gives "5 railways"."""
    return listed(f"{each.count} {tally_noun(each.tally, each.count)}" for each in contract.requirements)


def progress_text(contract: Contract, reached: int) -> str:
    """Gives "3 of 5 railways", or "2 of 3 toward 2 Factories and 1 mine"."""
    if contract.also:
        return f"{reached} of {contract.needed} toward {requirement_text(contract)}"
    return f"{min(reached, contract.count)} of {requirement_text(contract)}"


def contract_text(contract: Contract) -> str:
    return f"{requirement_text(contract)} → {gain_text(contract.reward)}"


def milestone_text(milestone: Milestone) -> str:
    """Gives "per 2 railways"."""
    noun = tally_noun(milestone.tally, milestone.per)
    return f"per {noun}" if milestone.per == 1 else f"per {milestone.per} {noun}"


def goal_text(goal: Goal) -> str:
    counts, points, most = "/".join(map(str, goal.counts)), "/".join(map(str, goal.vp)), goal.counts[-1]
    return f"{counts} {tally_noun(goal.tally, most)} score{'s' * (most == 1)} {points} VP"


def technology_text(technology: Technology) -> str:
    if technology.once is not None:
        return f"Once: {action_text(technology.once)}"
    if technology.ongoing is not None:
        return ongoing_text(technology.ongoing)
    assert technology.goal is not None
    return f"At the end: {goal_text(technology.goal)}"


def icons_text(icons: tuple[Kind, ...]) -> str:
    return "/".join(icon.title() for icon in icons)


def building_vp_text(building: Building) -> str:
    """What an energized building of a player's scores at the end."""
    if Kind.GOVERNMENT in building.icons:
        return f"{building.vp} VP per {building.icons[0].title()} in its network"
    return f"{building.vp} VP"


def setup_lines(card: SetupCard) -> list[str]:
    def names(cities: tuple[CityId, ...], for_three: tuple[CityId, ...] = ()) -> str:
        text = ", ".join(CITY_NAMES[city][0] for city in cities) or "none"
        return f"{text} (with three also {names(for_three)})" if for_three else text

    return [
        f"neutral {names((card.neutral,) if card.neutral else ())}",
        f"nucleum {names((card.nucleum,))}",
        f"urban rubble {names(card.urban_rubble, card.urban_rubble_for_three)}",
        f"mining rubble {names(card.mining_rubble, card.mining_rubble_for_three)}",
    ]


def amounts_text(thaler: int = 0, workers: int = 0, uranium: int = 0, vp: int = 0, none: str = "nothing") -> str:
    """Gives "3 Thaler and 1 worker"."""
    parts = []
    if thaler:
        parts.append(f"{thaler} Thaler")
    if workers:
        parts.append(count(workers, "worker"))
    if uranium:
        parts.append(f"{uranium} uranium")
    if vp:
        parts.append(f"{vp} VP")
    return listed(parts) if len(parts) > 1 else parts[0] if parts else none
