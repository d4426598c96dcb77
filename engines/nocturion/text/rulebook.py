"""The rules and rulings in our own words. They name no number that a component file can change."""

from engines.core import Topic


def _rule(key: str, title: str, tip: str, keywords: str, *lines: str) -> Topic:
    return Topic(key, title, "Rules", "\n".join(lines), tip, tuple(keywords.split(", ")))


def _rulings(key: str, title: str, *lines: str) -> Topic:
    return Topic(f"rulings-{key}", f"Rulings: {title}", "Rulings", "\n".join(f"- {line}" for line in lines))


RULES = (
    _rule(
        "overview",
        "Nocturion in a minute",
        "Dice fetch resources from the city. Resources buy heirlooms, heirlooms open quests, and the most VP wins.",
        "start, goal, summary, setup, how to play, round",
        "You lead a noble House, and win with the most victory points (VP). From a random First Player on, everyone "
        "chooses a House, and then gets three secret beasts. Each round has three phases:",
        "1. **Draft.** Dice are rolled, and each player picks one.",
        "2. **Actions.** In turn, put your die on a location to gather its resource and use its ability. Spend "
        "resources on heirlooms, quests and beasts, which all give VP.",
        "3. **Clean-up.** The dice come back, beasts wake up, and hands refill.",
        "",
        "Gathering pushes the season marker round its panel. Each lap is a year, and the round that reaches the last "
        "year is the final one.",
    ),
    _rule(
        "draft",
        "The dice draft",
        "A die's number says which block of the city you can use this round, so look at the blocks before you pick.",
        "pool, pick, phase1, extra, dice",
        "The First Player rolls one die per player, and one more for each extra-die ability. Clockwise from the First "
        "Player, everyone picks a die; then those with an extra die pick again, in the same order.",
        "You hold at most two dice, counting one saved from the last round. If you should pick and cannot, because "
        "you hold two or the pool is empty, take any resource instead.",
    ),
    _rule(
        "locations",
        "Your turn, and activating a location",
        "The picture shows what each location gives now. You may also use its ability, even when it is empty.",
        "turn, my turn, actions, activate, phase2, gather, block, die, city, place",
        "On your turn do any of these, in any order and as often as you can: activate a location, save a die, equip "
        "an heirloom, complete a quest, use a beast or a House ability.",
        "The city has twelve locations, dealt at random into four blocks, and each block shows two die faces. Put a "
        "die on a location of a matching block that has none yet. Then, in this order:",
        "1. If the location has its resource, the season marker moves clockwise to the next space that shows it.",
        "2. The block opposite the marker is restocked.",
        "3. Gather the location's resource, if it is there: two of it if the marker is now on this block's side.",
        "4. You may use the location's ability.",
    ),
    _rule(
        "seasons",
        "Seasons and years",
        "The marker moves before you gather. If it lands beside your block, you gather two instead of one.",
        "marker, double, x2, restock, refill, year, winter, spring, summer, autumn",
        "The panel in the middle of the city has four sides, Winter, Spring, Summer and Autumn, and each shows all six "
        "resources. The marker doubles the block on its own side and restocks the opposite one.",
        "It moves first, so what counts is where it lands. Whenever it passes from Autumn into Winter, a new year "
        "begins. In the first round it stays in Winter, and goes to the resource's space there.",
    ),
    _rule(
        "resources",
        "Resources",
        "Take what your next heirloom or quest lacks. You can carry only six resources into the next round.",
        "iron, wood, archers, wizard, knights, gold, stash, reserve, exchange",
        "There are ten each of Iron, Wood, Arcane Archers, Wizard, Knights and Gold. You hold yours in a stash, which "
        "everyone can see; what you spend returns to the reserve. An exchange swaps one of yours for any other one "
        "from the reserve.",
    ),
    _rule(
        "saving",
        "Saving a die",
        "A saved die keeps its number and gives you a second die next round.",
        "save, reserve, roll",
        "Instead of placing a die you may save it, with its number, for the next round. Some abilities roll a new die "
        "and save it. You can have one saved die; whenever you would save a second, take any resource instead.",
    ),
    _rule(
        "heirlooms",
        "Houses and heirlooms",
        "Each heirloom gives VP, unlocks a House ability and opens the next level of quests. Get the first one early.",
        "equip, helm, torso, legs, power, house",
        "Your House has three heirlooms: Helm, Torso and Legs. On your turn, pay one's cost to equip it and gain its "
        "VP. The number that you have equipped decides which House abilities you have, and which quests you may go on.",
        "Some House abilities always apply. Those marked Exhaust can be used at any time unless they say otherwise, "
        "but only one of them in each round. Where Gold is wild, each spare Gold pays for one resource that you lack.",
    ),
    _rule(
        "quests",
        "Quests",
        "Quests give the most VP, and a rival may get there first. A level 2 quest needs two heirlooms.",
        "level, fulfil, complete",
        "Three quests of each of the three levels lie face up. To complete one you need its level in heirlooms. "
        "Pay its resources, gain its VP, and use its ability if you wish. The next quest of that level then replaces "
        "it, while the deck lasts.",
    ),
    _rule(
        "beasts",
        "Summoning and searching for beasts",
        "A beast gives VP when you summon it. It is free at a portal whose location produces the beast's resource.",
        "portal, summon, search, hand, replace",
        "A portal offers one of two things:",
        "- **Summon** a beast from your hand: pay its resource, or nothing if the location produces that resource, and "
        "gain its VP. You have room for four. A fifth must replace an active one, so with four exhausted beasts you "
        "cannot summon.",
        "- **Search**: draw three beasts, keep one, and put the others under the deck.",
        "",
        "When the deck runs out, the discards are shuffled into a new one.",
    ),
    _rule(
        "abilities",
        "Using beasts",
        "Each summoned beast works once a round: for its ability, or for its arrow, which changes a die by one.",
        "exhaust, refresh, arrow, manipulate, instant, reaction, discard, timing",
        "Exhaust an active beast for its ability or its arrow. The arrow moves a die in your stash up or down by "
        "one, never above 6 or below 1, and several beasts can work on one die. Refreshing makes a beast active again. "
        "An ability has one of five timings:",
        "- **Instant**: at any time.",
        "- **Discard**: at any time, and the beast is discarded.",
        "- **On Summon**: at the moment when you summon it.",
        "- **On Gather**: when you or anyone else gathers.",
        "- **Reaction**: when what its text describes happens.",
    ),
    _rule(
        "out-of-turn",
        "Playing out of turn",
        "You are asked only when a beast of yours is triggered. Answer once for all with a standing answer.",
        "window, stop, standing, always, never, deadline",
        "When the trigger of your On Gather or Reaction beast occurs, the table asks you. Give it a standing answer "
        "under Powers (ask, always or never) to spare everyone the wait. It holds on other players' turns; on your own "
        "you are still asked. If time runs out, you pass.",
        "Instant and Discard beasts and House abilities ask nobody: your panel offers them between other players' "
        'actions. With "stop for me" on, the table waits for you after each of those actions, and once more before '
        "clean-up, as long as you have one to use.",
    ),
    _rule(
        "curses",
        "Curses and the Holy Cup",
        "A curse hampers its bearer until it is removed. The Church removes one, or shields you if you have none.",
        "bloodthurst, church, graveyard, cup",
        "To curse, draw a curse, read it, and give it face up to a rival. Nobody holds more than three: for a fourth, "
        "the victim first discards one of the old ones. Bloodthurst costs VP at the end, and more for each copy.",
        "The Church removes one of your curses. If you have none it gives you the Holy Cup, and nobody can curse you "
        "until the end of the round. When the curse deck runs out, its discards are shuffled into a new one.",
    ),
    _rule(
        "hammer",
        "The Hammer and the First Player",
        "The Hammer makes you First Player next round: first pick of the dice, and first into the city.",
        "order, crown, lumber",
        "Whoever holds the Hammer at the end of a round returns it and becomes First Player. If nobody does, the next "
        "player clockwise becomes First Player.",
    ),
    _rule(
        "clean-up",
        "Clean-up",
        "At the end of each round you keep at most six resources, and your hand goes back to three beasts.",
        "phase3, limit, hand limit, end of round",
        "After the last turn of a round:",
        "- The dice leave the locations, and saved dice join their owners' stashes.",
        "- Everyone discards down to six resources, and draws or discards to three beasts in hand.",
        "- All beasts and House abilities are refreshed, and the Holy Cup returns to the Church.",
        "- The First Player changes.",
    ),
    _rule(
        "ending",
        "The end and the score",
        "The round in which the last year begins is played to its end, and then the most VP wins.",
        "win, how do I win, winner, end, game end, last round, score, scoring, tie, tiebreak, points, vp",
        "The round in which the year marker reaches the last year is played out, clean-up included. Your score is your "
        "VP less what Bloodthurst costs you. A tie goes to the most VP printed on summoned beasts, then to the fewest "
        "resources; if it still stands, the win is shared.",
    ),
)

RULINGS = (
    _rulings(
        "city",
        "the city and the seasons",
        "Every location starts with one token, or the marker might never move.",
        "A location without a token leaves the marker where it is. The restocking still happens, so you gather from an "
        "empty location if its own block is the one restocked.",
        "All through the first round the marker goes to the resource's space in Winter, backwards too, and no year "
        "is added.",
        "**House rule:** if nobody moved the marker in the first round, its first move still puts it in Winter.",
        "The marker goes to the next matching space strictly ahead of it.",
        "The restocked block is the one opposite the ×2 pointer, as a published review describes it.",
        "Restocking gives each empty location of the block one token, with or without a die on it.",
        "A double gathering is the token and one more from the reserve. Nothing doubled is nothing.",
        "The ten tokens of each resource are a limit: take what there is. A short restocking goes clockwise. VP are "
        "unlimited.",
        "The year marker stops on the last year.",
        "**House rule:** after three rounds in which the marker has not moved, a year passes.",
    ),
    _rulings(
        "dice",
        "dice",
        "A face may appear on two blocks; choose either.",
        "There are only eight dice, so saved dice can shrink the pool. Dice that nobody picks go back.",
        "The limit of two dice applies at the draft, and a die saved last round counts.",
        "A lasting extra die is drafted from the round after it is unlocked. One from a card's ability is drafted in "
        "the next round only.",
        "A second die that you save goes back to the reserve when you take the resource for it.",
        "Rolling and saving gives a resource instead if you have a saved die or no die is free.",
        "A saved die can be neither used nor changed until the next round.",
        "Arrows are used on your own turn, before the die is placed.",
        "**House rule:** a die that you neither place nor save is lost when you end your turn.",
    ),
    _rulings(
        "beasts",
        "beasts",
        "A summon is free by the resource printed on the location, even if it was empty. You keep what you gathered.",
        "A replaced beast is discarded without effect, and its VP stay yours. Free summons obey the limit of four too.",
        "Every ability needs a summoned, active beast, and exhausts or discards it. None works from the hand.",
        "Refreshing and exhausting may target anyone's beast. A beast exhausted that way has no effect.",
        "Only step 3 of an activation is gathering. It counts once even when doubled, and not at all for nothing.",
        "With the deck and the discards empty, draw what there is; with no card at all you cannot search.",
        "A search's other cards go under the deck in the order drawn. Your hand may exceed its limit until clean-up.",
        "At clean-up nobody draws until all have discarded, face up. Drawing goes in turn order.",
        "**House rule:** a beast works at most twice in one turn, and never refreshes itself.",
    ),
    _rulings(
        "timing",
        "timing",
        '**House rule:** "at any time" means between actions, during the draft and the turns, with a last call before '
        'clean-up for those who have "stop for me" on.',
        "Inside an activation only triggered abilities can be used.",
        "When a trigger concerns several players, the active one answers first, then the others clockwise. Each "
        "ability is resolved at once, and a reaction comes before what it cancels.",
        "An ability that has no target cannot be used, even for the VP that come with it. One that exhausts up to a "
        "number of beasts gives its VP even for none.",
        "One exhaust token covers all of a House's abilities in a round.",
        "A choice with only one answer is made for you, unless a hidden card is the reason.",
    ),
    _rulings(
        "curses",
        "curses",
        "With no rival to curse, you cannot draw a curse. Once you have drawn it, you must give it.",
        "A fourth curse replaces one of the old three, and the oldest if time runs out.",
        "Copies of a curse add up, and curses last until they are removed. They are not resources.",
        "The Church removes a curse or gives the Cup, never both.",
    ),
    _rulings(
        "quests",
        "heirlooms, quests and the end",
        "Heirlooms can be equipped in any order. Abilities and quest levels go by their number, and add up.",
        "A free heirloom or summon still gives its VP. An ability without a target does nothing.",
        "VP per two resources counts what is left after paying for the quest.",
        "Cashing in takes one of your own beasts, active or not, and gives its VP again without using its ability.",
        "Exhausting two beasts means up to two.",
        "When a level's quests run out, play goes on without them.",
        "The Hammer is taken from whoever holds it, and that is no theft. A First Player who holds it starts again. In "
        "the last round it is not offered.",
        "Ties count resources after the last clean-up, which discards the excess without asking.",
        "Scores may be negative.",
    ),
)
