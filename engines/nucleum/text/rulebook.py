"""The rules, in our own words. Figures that a component file can change are in `reference.py`."""

from engines.core import Topic


def _rule(key: str, title: str, text: str, tip: str = "", keywords: str = "", *phrases: str) -> Topic:
    return Topic(key, title, "Rules", text, tip, (*keywords.split(), *phrases))


RULEBOOK = (
    _rule(
        "overview",
        "Nucleum in a minute",
        "You are an industrialist in a Saxony that has discovered nuclear power. The most victory points (VP) win.\n"
        "- **Build** Residences, Factories and Laboratories, and **energize** them with coal or uranium.\n"
        "- **Lay railways**, since fuel and power travel only over completed lines.\n"
        "- **Fulfil contracts** for VP and technologies.\n"
        "- Energizing earns **achievements**. When you recharge they become a milestone marker, which scores at the "
        "end.\n\n"
        "Everything runs on action tiles with two actions each. Play a tile to your board and you get it back later; "
        "lay it as a railway and it is gone for good. A piece is any of your buildings, mines and turbines.",
        "Build buildings, link them to a power plant by rail, and energize them. Contracts and milestones tell you "
        "what to build.",
        "goal start introduction summary",
    ),
    _rule(
        "setup",
        "Setup",
        "Two players use the map with 17 cities; three and four use the one with 19. Four setup cards are drawn, and "
        "each puts a neutral building in its city. The first also puts a nucleum in a plant and, with fewer than four "
        "players, blocks some sites with rubble. With three, rubble also blocks the turbine spaces meant for four.\n\n"
        "The side board gets five market tiles, two silver and two gold contracts, one purple contract of each "
        "category, four milestone tiles and three nucleums. Everyone gets Thaler, workers and an initial contract, "
        "which lies in the bottom slot and earns no slot reward. Then experiments are chosen, from the last player to "
        "the first. The lobby's gentle start gives everyone one more worker.",
        keywords="rubble beginner",
    ),
    _rule(
        "experiments",
        "Experiments",
        "An experiment is one player's own set: four starting tiles, a Special Directive, the ability of one turbine, "
        "and eight technologies. No two players have the same one.",
        "Any experiment is fine for a first game. Its technologies come later, from contracts and Laboratories.",
        "faction asymmetric",
    ),
    _rule(
        "turn",
        "Your turn",
        "Players take turns in seat order until the game ends. On yours, do one of these:\n"
        "- **Play a tile** from your pool to the next free slot on top of your board, and take its actions.\n"
        "- **Lay a tile as a railway**, and take the actions whose edges match.\n"
        "- **Recharge**, for income, a milestone marker and the return of your played tiles.",
        "Each turn, play a tile for both its actions, lay one as a railway, or recharge. Start with a building near a "
        "plant, or a railway that matches two colours.",
        "turn round order move",
    ),
    _rule(
        "actions",
        "Playing a tile",
        "Take the tile's two actions in either order, and skip any that you like. Before, between or after them you "
        "may fulfil one contract. The tile stays on your board until you recharge; with every slot full you cannot "
        "play another. A discount or bonus on a tile applies to that action only.",
        "You get both actions, in the order that you like. A subsidy first can pay for the other action.",
        "board slot skip",
    ),
    _rule(
        "directive",
        "The Special Directive",
        "This starting tile gives one main action of your choice: Urbanize, Industrialize, Develop, Contract or "
        "Energize. That action costs 1 Thaler less. It gives no subsidy, and can never be a railway.",
        "The Special Directive is any one main action, 1 Thaler cheaper. Keep it for the action that your other tiles "
        "lack.",
        "wild black",
    ),
    _rule(
        "railways",
        "Railways",
        "Lay a tile from your pool, either way round, on an empty railway space that touches a city or anyone's "
        "railway. It need not touch your network, or match anything. Put one of your workers on it; both stay there "
        "for the rest of the game. A red space costs 2 Thaler, paid first. Then the matched actions are taken, and a "
        "completed line is inaugurated. You cannot fulfil a contract on such a turn.",
        "A railway costs a tile and a worker for good, so buy new tiles with Develop. In return it grows your network "
        "and can give actions.",
        "rail track link red",
    ),
    _rule(
        "matches",
        "Colour matches",
        "Each half of a tile has a coloured edge, like a domino. On a new railway, a half matches when its edge "
        "touches a city or another tile's edge of the same colour. A wild edge matches every colour, and so does "
        "Praha. Nothing matches an empty space.\n\n"
        "You get the action of each half that matches. When two tiles match, the older tile's owner gets its touching "
        "action too, so one railway can give up to four actions. You take all of yours first, in any order, and then "
        "the others take theirs in seat order. An action that is not taken then is lost.",
        "An edge that touches its own colour gives its action. Matching a neighbouring tile gives that tile's owner an "
        "action too.",
        "color domino edge wild opponent",
    ),
    _rule(
        "lines",
        "Completed lines",
        "A link with no empty space is a completed line. It belongs equally to everyone with a railway in it, but "
        "carries everyone's coal, uranium and power for free. A line of two or three spaces is inaugurated: its owners "
        "advance on the VP income track, once or for each railway, as the map says. Its tiles are then turned face "
        "down.",
        "Only a completed line carries fuel and power, and anyone may use it. Longer lines also raise their owners' VP "
        "income.",
        "inauguration transport",
    ),
    _rule(
        "networks",
        "Networks",
        "A city is in one of your networks if it holds a piece of yours, touches a railway of yours, or lies on a "
        "completed line with a railway of yours. Such lines join cities into one network, and its size is its number "
        "of cities. You may have several networks, and you build only in them. While you have none, you may build "
        "anywhere: that sentence is a ruling, taken from published rules summaries.",
        "You build only in cities that your railways touch or that hold your pieces. Your very first piece may go "
        "anywhere, if you have no railway yet.",
        "connected reach",
    ),
    _rule(
        "urbanize",
        "Urbanize",
        "Pay for any building from your board, in any order of levels, and put it on a free urban site in one of your "
        "networks. It does nothing until it is energized. Level IV of each type is also a Government: it may stand on "
        "a site with its own icon or the Government icon.",
        "A building pays off only when energized. Low levels need little power, so begin with those.",
        "building residence factory laboratory government",
    ),
    _rule(
        "sites",
        "Sites and friendly placement",
        "A regular urban site takes a building that shares one of its icons. A red urban site takes any building. "
        "Every red site and red turbine space costs 2 Thaler extra, and rubble blocks a site for the whole game.\n\n"
        "Friendly placement: while the chosen city has a free single-icon site that takes your building, you may not "
        "use one with two icons. Red sites are exempt. For a level-IV building, the Government icon counts as well as "
        "its own.",
        "Red sites take any building for 2 Thaler extra. Energized buildings in Praha score double.",
        "red icon rubble",
    ),
    _rule(
        "industrialize",
        "Industrialize",
        "Pay workers for any mine or turbine from your board, and put it on a free site of its kind in one of your "
        "networks.\n"
        "- A **mine** gives 1 uranium for each mine that you now have, and more if its site shows a bonus.\n"
        "- A **turbine** goes in a power plant, with or without a nucleum. Its ability is yours from then on.\n\n"
        "When you have built both the mine and the turbine of one row, you gain that row's reward.",
        "Mines give uranium, which is strong fuel and converts to workers. Turbines make every Energize cheaper.",
        "mine turbine pair",
    ),
    _rule(
        "develop",
        "Develop",
        "Buy one tile from the market at the price of its place, and put it in your pool. You may buy a second for its "
        "price plus 2 Thaler. Then the remaining tiles slide right, to the cheaper places, and new ones enter on the "
        "left.",
        "More tiles mean more railways and longer runs between Recharges. The rightmost tile is the cheapest.",
        "market buy tile",
    ),
    _rule(
        "contracts",
        "The Contract action",
        "Move one of the four offered contracts, silver or gold, into a free slot on your board, and gain that slot's "
        "reward, twice if the tile says so. Without a free slot you cannot take one. The offer is refilled from the "
        "pile of the same colour, or else from the other. Purple contracts are never taken. Where a contract asks for "
        "pieces, buildings, mines and turbines all count.",
        "Taking a contract pays its slot's reward at once. Choose one that asks for what you mean to build anyway.",
        "silver gold offer slot",
    ),
    _rule(
        "fulfil",
        "Fulfilling a contract",
        "Once on each turn when you play a tile to your board, you may fulfil one contract: one of your own, or a "
        "purple one from the side board. You need at least what it asks for, and you spend nothing. Gain its reward; "
        "its slot is free again. A purple contract is not replaced. Praha counts as no colour for contracts.",
        "You may fulfil one contract on each turn when you play a tile to your board. It costs nothing, so do it.",
        "fulfill complete purple initial",
    ),
    _rule(
        "energize",
        "Energize",
        "Choose a plant, and one building of yours or a neutral one that is not energized yet. They must be in the "
        "same city or connected by anyone's completed lines, and so must the fuel and the plant.\n\n"
        "Each coal gives 1 power and each uranium 2. Add the power from the tile, your turbines and your technologies. "
        "If that reaches the building's need, gain that many achievements and the building's benefit. It is energized "
        "for the rest of the game.",
        "Energizing is the heart of the game: it earns achievements, the building's benefit, and its VP at the end.",
        "power electricity plant fuel",
    ),
    _rule(
        "coal",
        "Coal",
        "Coal is imported from the Ruhr or from Silesia, each of which reaches certain cities over rails that belong "
        "to nobody and carry nothing else. From there it needs completed lines to the plant. Every plant burns coal. "
        "An area sells one coal per wagon at 1 Thaler, then one per wagon at 2, and then any amount at 3.",
        "Coal is cheap at first, and gets dearer for everyone as it is bought.",
        "wagon ruhr silesia import",
    ),
    _rule(
        "uranium",
        "Uranium and turbines",
        "Uranium is stored in your mines. To burn it, the plant needs a nucleum and a connection to those mines. A "
        "plant burns 1 uranium, and 1 more for each turbine in it. Your own turbines are free; each rival's turbine "
        "that you use earns its owner 1 Thaler from you. Burnt uranium is gone.",
        "Uranium gives 2 power, but only at a plant with a nucleum that is connected to your mine.",
        "fee reactor store cubes",
    ),
    _rule(
        "subsidies",
        "Subsidies",
        "A subsidy is the small action on many tiles. It gives Thaler or a worker, achievements, uranium, or steps on "
        "an income track. A few have a price.",
        "A subsidy simply gives what it shows. A “step” moves a marker up that income track.",
        "subsidize",
    ),
    _rule(
        "conversions",
        "Resources and conversions",
        "You may turn 1 uranium into 1 worker, and 1 worker into 1 Thaler, but never the other way. A choice that you "
        "can afford only by converting says so, and converts for you.\n\n"
        "Workers that you gain come from your reserve, and spent ones return to it; if it is empty you gain Thaler "
        "instead. Thaler, uranium and achievements never run out.",
        "Short of money? Uranium converts to workers and workers to Thaler, and a choice that needs it does it for "
        "you.",
        "convert thaler worker reserve money",
    ),
    _rule(
        "technologies",
        "Technologies",
        "A technology reward has a level. Unlock one technology of your experiment of that level or lower, or score "
        "that many VP.\n"
        "- An **immediate** one happens now, in full or not at all.\n"
        "- An **ongoing** one applies whenever its moment comes.\n"
        "- The **ultimate goal**, number 8, scores at the end if you meet it.",
        "An ongoing technology is worth the most early. Later, immediate ones and the ultimate goal are.",
        "tech research unlock goal",
    ),
    _rule(
        "recharge",
        "Recharge",
        "In this order:\n"
        "1. Gain income from your three tracks.\n"
        "2. Place a milestone marker, with its rewards. A King's Day may follow.\n"
        "3. Discard all your achievements.\n"
        "4. Return the tiles on top of your board to your pool.",
        "Recharge after several tiles and an Energize or two: more tiles uncover more income, and achievements place "
        "your marker.",
        "rest retrieve",
    ),
    _rule(
        "income",
        "Income",
        "You have a track each for Thaler, workers and VP. Each pays the highest value that its marker has passed, but "
        "only as far as your played tiles cover the track. Higher up, the first two tracks pay VP as well. A step "
        "beyond a track's last space scores 1 VP instead.",
        "A high marker pays only if you have played enough tiles to cover it before you recharge.",
        "track step advance",
    ),
    _rule(
        "milestones",
        "Milestones",
        "Put the marker on a space no higher than your achievements. You may have only one marker in each tier. At the "
        "end each marker scores its segment's milestone, times its tier's multiplier.\n"
        "- The first three segments each hold a nucleum to place.\n"
        "- A marker in the last segment earns a level-3 technology, and the top space 9 VP as well.\n"
        "- Space 0 gives a bailout of 2 Thaler and 1 worker, but costs 3 VP at the end. It is always open, and may be "
        "your only choice.",
        "Milestones are a large part of the final score. Pick a segment whose goal you will keep building toward.",
        "achievement marker tier segment bailout",
    ),
    _rule(
        "nucleums",
        "Nucleums",
        "A plant burns uranium only once it has a nucleum. One starts on the map. If you put a marker in a segment "
        "that still has its nucleum, you may place that in a plant without one, and gain the plant's bonus. Riesa "
        "burns only coal and takes none.",
        "Put the nucleum where your mines and buildings can reach it. Your rivals may use it too.",
        "reactor riesa",
    ),
    _rule(
        "kings-day",
        "King's Day",
        "It is held when everyone has recharged once, twice and three times. The king gives 6 VP for the top marker on "
        "the milestone track, and 2 VP for the runner-up. One player can win both. Markers on 0 do not count.",
        "Once everyone has recharged, the highest marker scores 6 VP and the next 2. That happens three times.",
        "king prize",
    ),
    _rule(
        "endgame",
        "The end of the game",
        "There are five conditions. Whoever meets one first scores 3 VP.\n"
        "- The pile of action tiles is empty.\n"
        "- The silver and gold contract piles are both empty.\n"
        "- Everyone has recharged three times.\n"
        "- A player has unlocked all 8 technologies.\n"
        "- A player has 70 VP.\n\n"
        "Two of them trigger the end, or three with two players. The round is finished, and then everyone takes one "
        "more turn.",
        "An endgame condition is met, so the end is in sight. Energize what you have built, and look at the projected "
        "score.",
        "end over finish conditions last trigger",
    ),
    _rule(
        "scoring",
        "Final scoring",
        "Leftover achievements may place one last marker, without a nucleum, a technology or a King's Day. Then add to "
        "your VP:\n"
        "- **Milestones:** each marker's milestone times its multiplier, and −3 for each marker on 0.\n"
        "- Your **ultimate goal**, if it is unlocked.\n"
        "- Your **energized buildings**, doubled in Praha. A Government scores for each building of its type in its "
        "network, whoever owns it, energized or not.\n"
        "- **Income tracks:** a track's three top spaces are worth 3, 6 and 10.\n"
        "- **Leftovers:** 1 for every 2 uranium, every 2 workers and every 5 Thaler.\n\n"
        "The most VP win, and tied players share the victory.",
        "Unspent achievements place one last marker. Take the space that scores the most.",
        "win winner points vp score tie praha government",
        "how do I win",
    ),
)
