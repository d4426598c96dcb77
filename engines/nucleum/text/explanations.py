"""What Explain says about each step, and the rules topics that are in play there."""

from typing import NamedTuple

from engines.nucleum import steps as s
from engines.nucleum.components.schema import Verb


class Note(NamedTuple):
    topics: tuple[str, ...]
    text: str


ACTION_NOTES = {
    Verb.URBANIZE: Note(
        ("urbanize", "networks", "conversions"),
        "A building gives and scores nothing until you energize it, so choose a level whose power you can afford. "
        "Its site comes next, and the price shown is for the cheapest.",
    ),
    Verb.INDUSTRIALIZE: Note(
        ("industrialize", "networks", "conversions"),
        "A mine gives uranium at once, more with each mine that you have. A turbine improves each Energize of yours, "
        "and lets its plant burn one more uranium. Both pieces of a row earn its reward.",
    ),
    Verb.DEVELOP: Note(
        ("develop", "conversions"),
        "Buy a tile for your pool; you can use it from your next turn. Afterwards you may buy a second one for 2 "
        "Thaler extra. Each railway uses up a tile, so you will need new ones.",
    ),
    Verb.CONTRACT: Note(
        ("contracts", "fulfil"),
        "Take a contract into a free slot, which pays its own reward at once. The picture shows how far you are with "
        "that contract. An unfulfilled one costs nothing but its slot. A piece is any building, mine or turbine.",
    ),
    Verb.ENERGIZE: Note(
        ("energize", "coal", "uranium", "conversions"),
        "You gain the building's benefit, and achievements equal to the power that it needs. Your own also score at "
        "the end. A button uses the cheapest fuel, counting a uranium as 1 Thaler.",
    ),
    Verb.SUBSIDIZE: Note(
        ("subsidies", "income"),
        "A subsidy is a small action that needs no place on the map. An income step moves a marker along its track, "
        "so that later Recharges pay more.",
    ),
}

OTHER_FUEL = "The cheapest fuel is not always the best: you may keep your uranium, burn more, or pay a rival no fee."
CONVERTING = "A uranium becomes a worker, and a worker 1 Thaler, but never the other way round."

_MARKER = (
    "Choose any space up to your achievements, in a tier where you have no marker yet. At the end the marker scores "
    "its segment's milestone, times its tier's multiplier."
)

STEP_NOTES: dict[type[s.Step], Note] = {
    s.ChoosingExperiment: Note(
        ("overview", "experiments"),
        "Your experiment is your own set of starting tiles and technologies. You start with the tiles only: the "
        "turbine's ability comes when you build that turbine, and the ultimate goal scores only if you unlock it. "
        "The last player chooses first.",
    ),
    s.StartingTurn: Note(
        ("turn", "railways", "recharge"),
        "**A tile** gives both its actions, and you may fulfil a contract. Highlighted ones can be used in full.\n"
        "**A railway** uses up a tile and a worker, links cities, and gives each action whose edge matches.\n"
        "**A Recharge** pays income, returns your tiles, and turns achievements into a milestone marker.",
    ),
    s.Acting: Note(
        ("actions", "fulfil"),
        "Take your actions in any order, or skip them. On a turn when you play a tile to your board, you may fulfil "
        "one contract before, between or after them. The turn ends by itself when nothing is left that you could do.",
    ),
    s.Laying: Note(
        ("railways", "matches", "lines", "networks"),
        "You get the action of each edge that meets its own colour, on a city or a tile; that tile's owner gets its "
        "action too. A line with all its spaces filled carries everyone's fuel and power.",
    ),
    s.Placing: Note(
        ("networks", "sites"),
        "You build in the cities of your networks or, while you have none, anywhere. A red site costs 2 Thaler extra. "
        "A building pays only once completed lines bring it power, so sites that fuel reaches come first.",
    ),
    s.Signing: Note(("contracts",), "The slot pays its reward now, and is free again once you fulfil the contract."),
    s.Routing: Note(
        ("energize", "uranium"),
        "A uranium gives 2 power, and coal makes up the rest. A plant with a nucleum burns one uranium from your "
        "connected mines, and one more for each turbine there. A rival's turbine costs a fee of 1 Thaler.",
    ),
    s.Fuelling: Note(
        ("coal", "energize"),
        "Choose how much coal comes from each area. Each gives 1 power, and only so much is sold at each price, so "
        "prices rise for everyone. Spare power is lost.",
    ),
    s.Buying: Note(("develop",), "You may take one more tile at the price shown. Only then is the market refilled."),
    s.PayingFees: Note(
        ("uranium",),
        "You burn more uranium than the plant and your own turbines allow, so you use rivals' turbines. Each earns its "
        "owner 1 Thaler, and you choose whose.",
    ),
    s.Storing: Note(
        ("uranium",),
        "Uranium can be burnt only at a nucleum that completed lines connect to its mine, so choose a mine that is or "
        "will be connected to one.",
    ),
    s.Advancing: Note(
        ("income",),
        "A Recharge pays, on each track, the highest value that your marker has passed, as far as your played tiles "
        "cover it. The last three spaces also score at the end.",
    ),
    s.Researching: Note(
        ("technologies",),
        "Unlock one technology of at most the reward's level, or take that many VP. An immediate one happens now, an "
        "ongoing one lasts, and the ultimate goal scores at the end.",
    ),
    s.Marking: Note(
        ("milestones", "kings-day"),
        f"{_MARKER} The highest markers also win King's Days, and the first in a segment may place its nucleum.",
    ),
    s.Installing: Note(
        ("nucleums",),
        "Place the nucleum in a plant that has none, and take that plant's bonus. Choose one that your mines can "
        "reach. If you leave it, the next marker in this segment may take it.",
    ),
    s.MarkingLast: Note(("scoring", "milestones"), f"{_MARKER} This last one brings no nucleum and no technology."),
}
