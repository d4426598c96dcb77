"""What each kind of step asks, and what Explain says about it. An empty prompt is written in `prompts`."""

from typing import NamedTuple

from engines.nocturion.steps import Task


class Question(NamedTuple):
    prompt: str
    topics: tuple[str, ...]
    explain: str


_SUMMON = "A summoned beast scores its VP at once. Once a round it gives its ability, or changes a die by its +1 or −1."
_PORTAL = f"{_SUMMON} It costs its own resource, or nothing where that is produced."
_TOKENS = "An exhausted beast can do nothing until it is refreshed, which all are at the end of the round."
QUESTIONS = {
    Task.LEAD: Question(
        "**Choose your House.** Dice fetch resources, which buy heirlooms and quests. The most victory points win.",
        ("overview", "heirlooms"),
        "Each House has three heirlooms, which cost resources and give victory points (VP). Each one that you equip "
        "unlocks the next ability, and the next level of quests.",
    ),
    Task.PICK: Question(
        "**Pick a die.** It reaches the rows that show its number.",
        ("draft", "locations"),
        "On your turn the die goes on a free location in a row (a block) that shows its number. Those who play before "
        "you may take a location or move the season marker first.",
    ),
    Task.CHOOSE: Question("take any resource.", ("resources",), "Resources pay for heirlooms, quests and beasts."),
    Task.EXCHANGE: Question(
        "exchange a resource. Give which?", ("resources",), "One goes to the reserve, and one comes from it."
    ),
    Task.SELL: Question("pay a resource for VP.", ("resources",), "The resource returns to the reserve."),
    Task.STEAL: Question(
        "steal a resource.", ("resources",), "Only a rival who holds two or more resources can be robbed."
    ),
    Task.FORAGE: Question(
        "take the resource from a location.",
        ("resources",),
        "This is no activation and no gathering: the marker stays, nothing doubles, and the location is left empty.",
    ),
    Task.ROLL: Question(
        "roll a die and save it for the next round.",
        ("saving",),
        "A saved die joins your stash next round. If you have one saved, or no die is free, you take any resource.",
    ),
    Task.TURN_DIE: Question("turn a die to any face.", ("locations",), "The new face decides which row it fits."),
    Task.HAMMER: Question(
        "take the Hammer, to go first next round.",
        ("hammer",),
        "Whoever holds the Hammer at the end of the round starts the next one.",
    ),
    Task.CHURCH: Question(
        "lift one of your curses.",
        ("curses",),
        "The Church lifts one curse. A House that has none gets the Holy Cup instead, until the end of the round.",
    ),
    Task.CURSE: Question(
        "curse a rival.", ("curses",), "You read the curse first, and must then give it to a rival without the Cup."
    ),
    Task.AFFLICT: Question("", ("curses",), "The curse stays until it is removed. The Holy Cup's holder is safe."),
    Task.MAKE_ROOM: Question(
        "", ("curses",), "Nobody holds more than three curses. The new one stays, and one of the old three goes."
    ),
    Task.CLEANSE: Question("lift a curse.", ("curses",), "The curse goes to the discard pile."),
    Task.PORTAL: Question("summon a beast, or search for one.", ("beasts", "abilities"), _PORTAL),
    Task.SUMMON: Question("summon a beast for free.", ("beasts", "abilities"), _SUMMON),
    Task.SEARCH: Question("search for a beast.", ("beasts",), "Draw three beasts and keep one in your hand."),
    Task.KEEP: Question(
        "keep one of these beasts.",
        ("beasts", "abilities"),
        "It goes to your hand, and the others go under the deck. The hand limit applies only at the round's end.",
    ),
    Task.CASH_IN: Question(
        "discard one of your beasts to gain its VP again.",
        ("beasts",),
        "It may be active or exhausted. Its ability does not happen, and its slot is free again.",
    ),
    Task.EXHAUST: Question("exhaust a beast for this round.", ("abilities",), _TOKENS),
    Task.REFRESH: Question("refresh a beast, so that it can be used again.", ("abilities",), _TOKENS),
    Task.REFRESH_OR_EXHAUST: Question("refresh a used beast, or exhaust one for this round.", ("abilities",), _TOKENS),
    Task.EQUIP: Question("equip an heirloom for free.", ("heirlooms",), "You pay nothing and still gain its VP."),
    Task.TRIM_STASH: Question(
        "", ("clean-up",), "At the end of each round, resources above your limit go back to the reserve."
    ),
    Task.TRIM_HAND: Question(
        "", ("clean-up",), "At the end of each round, beasts above your hand limit go to the discard pile, face up."
    ),
    Task.REACT: Question(
        "",
        ("out-of-turn", "abilities"),
        "An exhausted beast rests until the round ends. Pass to keep it for later, or for changing a die. A standing "
        "answer under More › Powers spares you this question on rivals' turns.",
    ),
    Task.STOP: Question(
        "",
        ("out-of-turn",),
        'You are asked because "stop for me" is on. Use any abilities that you like, then pass to let play go on.',
    ),
    Task.TURN: Question(
        "",
        ("locations", "seasons", "heirlooms", "quests"),
        "A die gathers a resource, or two if the marker lands in the season of its row. A saved die is an extra one "
        "next round. Resources buy heirlooms, which open quests.",
    ),
}
OPTIONAL = Question(
    "Meanwhile, you may use an ability.",
    ("out-of-turn",),
    'Nobody is waiting for you, and it can wait for your own turn. To be sure of a moment, press "Stop for me".',
)
