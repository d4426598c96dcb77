"""Other components than ours, with all that a file can say and ours does not."""

from msgspec.structs import replace

from engines.core import Source
from engines.nucleum.components.box import NucleumBox
from engines.nucleum.components.schema import (
    Action,
    Colour,
    End,
    Gain,
    Goal,
    Milestone,
    Ongoing,
    Requirement,
    Spread,
    Tally,
    Technology,
    Thing,
    Trigger,
    Verb,
)
from tests.engines.nucleum.positions import BOX

PAIRS = Tally(Thing.MINES, paired_with=Thing.TURBINES)
COLOURS = Tally(Thing.BUILDINGS, different=Spread.COLOURS)
LIT_CITIES = Tally(Thing.FACTORIES, energized=True, different=Spread.CITIES)

CONTRACTS = {
    "C05": {"count": 2, "tally": Tally(Thing.FACTORIES), "also": (Requirement(1, Tally(Thing.MINES)),)},
    "C06": {"count": 3, "tally": COLOURS},
    "C07": {"count": 2, "tally": PAIRS},
    "C18": {"count": 2, "tally": LIT_CITIES, "reward": Gain(vp=4, thaler=10, workers=1, technology=2)},
    "C19": {
        "count": 1,
        "tally": Tally(Thing.RESIDENCES),
        "also": tuple(Requirement(1, Tally(each)) for each in (Thing.FACTORIES, Thing.LABORATORIES, Thing.GOVERNMENTS)),
    },
    "C20": {
        "count": 2,
        "tally": Tally(Thing.BUILDINGS, colour=Colour.WHITE),
        "also": (Requirement(3, Tally(Thing.RAILWAYS)),),
    },
}
ENDS = (
    Action(Verb.SUBSIDIZE, price=1, gain=Gain(uranium=1), instead=Gain(vp_steps=2)),
    Action(Verb.ENERGIZE, power=1, coal_off=1, gain=Gain(vp=1)),
    Action(Verb.SUBSIDIZE, gain=Gain(thaler=2, workers=1), instead=Gain(achievements=2, vp=1)),
    Action(Verb.SUBSIDIZE, gain=Gain(market_tile=2)),
)
ABILITIES = (
    Ongoing(Action(Verb.SUBSIDIZE, gain=Gain(uranium=2)), Trigger.MINE),
    Ongoing(Action(Verb.SUBSIDIZE, gain=Gain(technology=1)), Trigger.TURBINE),
    Ongoing(Action(Verb.SUBSIDIZE, gain=Gain(vp=2)), Trigger.COAL),
    Ongoing(Action(Verb.URBANIZE, thaler_off=2), Trigger.RECHARGE),
    Ongoing(Action(Verb.ENERGIZE, power=1, gain=Gain(thaler=2))),
    Ongoing(Action(Verb.CONTRACT), Trigger.DEVELOP),
    Ongoing(Action(Verb.ENERGIZE), Trigger.LINE),
)
GOAL = Goal(COLOURS, (4,), (15,))


def experiment_with(abilities, turbine=None):
    """A's, with these as its first technologies."""
    first = BOX.parts.experiments[0]
    technologies = [Technology(f"Idea {n}", 1, Source.PUBLISHED, ongoing=each) for n, each in enumerate(abilities, 1)]
    technologies += [*first.technologies[len(abilities) : 7], replace(first.technologies[7], goal=GOAL)]
    turbine = replace(first.turbine, ability=turbine or first.turbine.ability)
    return replace(first, technologies=tuple(technologies), turbine=turbine)


def _parts():
    parts, board = BOX.parts, BOX.parts.player_board
    ends = [End(Colour.WILD, action) for action in ENDS]
    tiles = replace(parts.tiles[0], ends=tuple(ends[:2])), replace(parts.tiles[1], ends=tuple(ends[2:]))
    contracts = [replace(each, **CONTRACTS.get(f"C{n:02}", {})) for n, each in enumerate(parts.contracts, 1)]
    turbine = Ongoing(Action(Verb.SUBSIDIZE, gain=Gain(achievements=2)), Trigger.URBANIZE)
    return replace(
        parts,
        tiles=(*tiles, *parts.tiles[2:46]),
        contracts=(*contracts, contracts[5]),
        milestones=(*(Milestone(each, Source.PUBLISHED) for each in (PAIRS, COLOURS, LIT_CITIES)), parts.milestones[0]),
        neutrals=(replace(parts.neutrals[0], benefit=Gain(vp=1, workers=1, worker_steps=1)), *parts.neutrals[1:7]),
        player_board=replace(board, contract_slots=(Gain(thaler=1, vp=1), *board.contract_slots[1:])),
        experiments=(experiment_with(ABILITIES, turbine), *parts.experiments[1:]),
    )


WIDE = NucleumBox(_parts())
