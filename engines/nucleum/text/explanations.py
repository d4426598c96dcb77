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
        "Choose a building, and then its site. The price shown is for the cheapest site that you can reach. A building "
        "gives and scores nothing until you energize it, so build where completed lines will lead to a plant, and "
        "choose a level whose power you can afford.",
    ),
    Verb.INDUSTRIALIZE: Note(
        ("industrialize", "networks", "conversions"),
        "Choose a mine or a turbine, and then its site. A mine gives uranium at once, the more the more mines you "
        "have. A turbine improves each Energize of yours, and lets its plant burn one more uranium. Having both pieces "
        "of a row earns that row's reward.",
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
        "Each button energizes one building with the cheapest fuel, counting a uranium as 1 Thaler. To use another "
        "plant or mix, press Other fuel. You gain achievements equal to the power that it needs, and its "
        "benefit; your own buildings also score at the end.",
    ),
    Verb.SUBSIDIZE: Note(
        ("subsidies", "income"),
        "A subsidy is a small action that needs no place on the map. An income step moves a marker along its track, "
        "so that later Recharges pay more.",
    ),
}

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
        "A tile on your board gives both its actions and lets you fulfil a contract; it comes back when you recharge. "
        "Highlighted tiles can be used in full right now. A tile laid as a railway is gone for good, with a worker, "
        "but it connects cities and gives each action whose edge matches. A Recharge pays income, the more the more "
        "tiles you have played, and turns your achievements into a milestone marker.",
    ),
    s.Acting: Note(
        ("actions", "fulfil"),
        "Take your actions in any order, or skip them. On a turn when you play a tile to your board, you may fulfil "
        "one contract before, between or after them. The turn ends by itself when nothing is left that you could do.",
    ),
    s.Laying: Note(
        ("railways", "matches", "lines", "networks"),
        "Choose a space, and then which way round. The most useful spaces are in front, and the menu leads to all. "
        "An edge "
        "matches a city or a neighbouring tile of its colour; then the neighbour's owner gets that tile's action too. "
        "Filling a link's last space completes a line, which carries everyone's fuel and power.",
    ),
    s.Placing: Note(
        ("networks", "sites"),
        "You build in the cities of your networks or, while you have none, anywhere. A red site costs 2 Thaler extra. "
        "A building pays only once completed lines bring it power, so sites that fuel reaches come first.",
    ),
    s.Signing: Note(("contracts",), "The slot pays its reward now, and is free again once you fulfil the contract."),
    s.Routing: Note(
        ("energize", "uranium"),
        "Choose a plant that completed lines connect to the building, and how much uranium it burns, at 2 power each. "
        "That takes a nucleum there and your own connected mines. Coal makes up the rest in the next step.",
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
