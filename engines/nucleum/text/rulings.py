"""How we read the rules where they leave room, and the house rules that we add."""

from engines.core import Topic


def _ruling(key: str, title: str, *lines: str) -> Topic:
    return Topic(f"rulings-{key}", title, "Rulings", "\n".join(f"- {line}" for line in lines))


RULINGS = (
    _ruling(
        "setup",
        "Rulings on setup",
        "The first seat is the first player.",
        "A neutral building goes on a red site, or else a single-icon site, or else a two-icon site. If it fits none, "
        "another is drawn.",
        "**House rule:** neutral buildings are placed before rubble, and rubble covers red sites first. Rubble that "
        "finds no free site is left out.",
        "The action tiles form one draw pile, since the reserve piles would follow it in order anyway.",
    ),
    _ruling(
        "resources",
        "Rulings on resources",
        "Of your 18 workers, only the available ones pay or score. Those on railways never come back.",
        "You may convert whenever you are deciding, also on another player's turn and in the middle of a payment.",
        "A payment converts spare workers before uranium, and first takes uranium from mines that reach no nucleum. To "
        "do otherwise, convert by hand beforehand.",
        "Each new uranium can go to whichever mine of yours has room. You are asked only when those are not all "
        "connected, since connected mines serve alike. What does not fit becomes workers.",
        "Uranium and milestone markers are not limited by the number in the box.",
        "You must afford a red surcharge and the usual cost together, without what the placement will give.",
        "The Special Directive takes 1 Thaler off its action's total, never below 0 and never off workers. A rival "
        "still gets a discounted turbine fee in full.",
    ),
    _ruling(
        "railways",
        "Rulings on railways and networks",
        "A lone middle space cannot be used: a railway touches a city or anyone's railway.",
        "Mines and turbines put their city in your network, like buildings.",
        "Only completed lines with a railway of yours join your cities into one network.",
        "A line can be used as soon as it is full. Its inauguration comes after all the matched actions.",
        "A matched half of an older tile goes to that tile's owner, and every matched action is optional.",
        "**House rule:** when your action is matched on another player's turn, you have a deadline. After it the "
        "computer takes the action for you, so it is never lost to sleep, and never saved for later.",
    ),
    _ruling(
        "building",
        "Rulings on building",
        "While you have no network you may build anywhere, and a railway never needs one. The rules that we worked "
        "from leave the first build open; this follows published rules summaries.",
        "One action builds one piece, from any row, as a published rules summary has it. The rules that we worked from "
        "give only the first two rows' costs; the others were model-read from a photograph of the player board.",
        "Friendly placement never forces or bars a red site. It binds a level-IV building like any other: a free site "
        "with only its own icon, or only the Government icon, bars the city's two-icon sites.",
        "A mine and turbine pair is the two pieces of one row on your board. It pays once, when the second is built.",
        "A building with two icons counts for each of its types, but once in any total.",
    ),
    _ruling(
        "market",
        "Rulings on tiles and contracts",
        "The market neither slides nor refills between your first and second tile.",
        "The tile condition is met when the last tile is drawn. The market then shrinks, and an empty one allows no "
        "Develop.",
        "With both contract piles empty, the offer keeps its gaps. No contract means no slot reward.",
        "Contracts are fulfilled only on your own turn with a tile on your board, and never inside an action.",
        "Requirements are checked and not spent, achievements included. One piece can serve several contracts.",
    ),
    _ruling(
        "energize",
        "Rulings on Energize",
        "You may use any plant, but only your own mines. Riesa has no turbine spaces.",
        "The plant's free uranium is used first, then your turbines, then rivals' of your choice. They cannot refuse.",
        "One action energizes one building, and spare power is lost. Bonuses alone may be enough.",
        "A neutral building gives its achievements and benefit to whoever energizes it. It stays neutral and scores no "
        "VP.",
        "**House rule:** each coal takes its area's cheapest wagon. One at 1 Thaler flips to 2, one at 2 is removed, "
        "and an area without wagons sells any amount at 3.",
        "**House rule:** a coal discount applies to each coal, down to 0, and your turbines' abilities work at every "
        "plant.",
        "**House rule:** one action imports no more coal than the power that the building needs.",
    ),
    _ruling(
        "technologies",
        "Rulings on technologies",
        "The ultimate goal is a technology like the others: a reward of its level unlocks it, whatever else you have.",
        "What a technology gives is resolved completely before play goes on. An ongoing one fires once per event, and "
        "never from its own result.",
        "A tile gained as a reward is not a Develop action, so it allows no second tile.",
        "Income steps that name no track all go on one track of your choice.",
    ),
    _ruling(
        "recharge",
        "Rulings on Recharge",
        "You may always recharge. With no tile on your board there is no income.",
        "The VP on the Thaler and worker tracks are paid with the income.",
        "The tier limit is per player, and players may share a space. You may choose a lower space, or 0, on purpose.",
        "Placing a segment's nucleum is optional. Once it is placed, anyone may use it.",
        "Achievements gained during a Recharge are discarded with the rest.",
        "On King's Day everyone on the highest occupied space scores 6, and everyone on the next one down scores 2. "
        "Nobody wins the same prize twice.",
    ),
    _ruling(
        "end",
        "Rulings on the end",
        "Each condition pays its 3 VP once, to whoever causes it: also off turn, and after the end is triggered, but "
        "never in final scoring. Ties go to the active player, and then in seat order.",
        "If the last seat triggers the end, the extra round follows at once.",
        "The final marker is optional and never goes on 0. The top space still pays its 9 VP.",
        "A Government must be energized. It counts itself and neutral buildings, and doubles only if it stands in "
        "Praha.",
        "Leftovers are rounded down by kind, after the best conversions. A total may be negative.",
        "**House rule:** once everyone has recharged three times, three rounds in which nobody builds, lays a railway, "
        "buys a tile, takes or fulfils a contract, or energizes trigger the end.",
    ),
)
