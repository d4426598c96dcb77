"""The rules in our own words, for `/rules` and the docs."""

from collections.abc import Iterator

from engines.core import Topic, listed
from engines.nehemiah.components.box import NehemiahBox
from engines.nehemiah.text import reference
from engines.nehemiah.text.rulings import RULINGS

_RULES = "Rules"


def topics(box: NehemiahBox) -> list[Topic]:
    return [
        *_basics(box),
        *_turn(),
        *_points(box),
        *_variants(box),
        *RULINGS,
        *reference.topics(box),
    ]


def _basics(box: NehemiahBox) -> Iterator[Topic]:
    setup = box.parts.setup
    yield Topic(
        "overview",
        "Nehemiah in brief",
        _RULES,
        "You are rebuilding Jerusalem, and the most points win. Work cards lie in columns of four. On your turn you do "
        "one thing:\n"
        "- **Send** a worker to the first free card of a column, or\n"
        "- **Activate** one of your standing workers: it lies down, and you use its card. You may then pay 1 gold each "
        "for the cards above it whose workers lie exhausted.\n\n"
        "Cards give wood and gold, or turn them into gates and into cubes on the **wall**, in the **temple** and on "
        "**guard**. Activating the bottom card replaces its column. When a deck runs out, the three areas pay points "
        "to whoever has most cubes there. After three such rounds, gates and leftover goods are added.",
        "Send workers to cards, then activate them. Cubes on the wall, in the temple and on guard score three times.",
        ("how to play", "aim", "goal", "summary", "win", "how do I win", "how to win", "turn", "action", "move"),
    )
    yield Topic(
        "setup",
        "Setting up",
        _RULES,
        f"Each player has {setup.workers} workers ({setup.workers_for_three} in a game of three), {setup.cubes} cubes, "
        f"{setup.wood} wood and {setup.gold} gold. Deck I deals five columns of four cards, A to E, or four columns "
        "for three players. Row 1 is the top. The starting player is drawn by lot, and play goes round in seat order."
        + reference.owners_note(setup.source),
        keywords=("start", "first player"),
    )
    yield Topic(
        "screen",
        "Your screen",
        _RULES,
        "Your wood, gold, spare workers and points are hidden from the other players until the end. What you take and "
        "pay is done in the open, so a rival with a good memory can keep count. Cubes, gates and leaders are public. "
        "The bank never runs out of wood, gold or points.",
        "Only you see your wood, gold, spare workers and points.",
        ("secret", "hidden", "wood", "gold", "bank"),
    )


def _turn() -> Iterator[Topic]:
    yield Topic(
        "send",
        "Sending a worker",
        _RULES,
        "Choose a column that is not full, and stand a spare worker on its highest free card. You cannot skip a card. "
        "The worker gives nothing until you activate it on a later turn, and you need not be able to afford its card "
        "yet.",
        "Sending a worker reserves a card for a later turn. It always takes the highest free card of its column.",
        ("place", "placement"),
    )
    yield Topic(
        "activate",
        "Activating a worker",
        _RULES,
        "Lay one of your standing workers down: it is now **exhausted**, and stays on its card until the column is "
        "cleared. You may use its card, or decline. A price is paid in full or not at all: a card that gives 2 cubes "
        "for 2 gold never gives 1 for 1.",
        "Activating lays your worker down and uses its card. From then on, rivals below it may pay you to use it too.",
        ("exhaust", "exhausted", "decline", "price"),
    )
    yield Topic(
        "chain",
        "Paying for cards above",
        _RULES,
        "After activating a worker, whether or not you used its card, you may use other cards that are **all three** "
        "of these:\n- in the same column,\n- above the worker that you activated,\n- holding an exhausted worker.\n\n"
        "Cards below, cards in other columns and cards with a standing worker never qualify. Each costs a fee of 1 "
        "gold, paid first, and then its own price. The fee goes to the worker's owner, or to the bank if the worker is "
        "yours or a neutral. Take them in any order, once each, so one card can pay for the next.",
        "For 1 gold each you may also use the cards above yours that hold exhausted workers. Low places are rich.",
        ("chain", "fee", "above", "coin"),
    )
    yield Topic(
        "clear",
        "Clearing a column",
        _RULES,
        "When a worker in row 4 is activated, its owner finishes the action, paid cards included. Then all four cards "
        "are discarded, every worker on them goes home, even one that never worked, and four new cards are dealt.",
        "Activating row 4 clears the column. Workers still standing there go home with nothing, so do not wait too "
        "long.",
        ("replace", "column", "row 4", "bottom"),
    )
    yield Topic(
        "passing",
        "Passing",
        _RULES,
        "You must send or activate a worker if you can. If you can do neither, your turn is passed for you. If you "
        "hold a leader that you could play, you are asked first.",
        "You pass only when you can neither send nor activate a worker.",
        ("pass", "stuck", "skip"),
    )
    yield Topic(
        "refresh",
        "Refreshing workers",
        _RULES,
        "A Refresh card stands up your own exhausted workers, in any column, so that they can be activated again. It "
        "cannot reach a neutral, or a worker that was exhausted in the same turn. Refresh 2 may stand up just one.",
        "A refreshed worker stands again, and can use its card a second time.",
        ("stand", "ready"),
    )
    yield Topic(
        "use",
        "Using another card",
        _RULES,
        "A Use card lets you use one occupied card, or up to two different ones, **anywhere** on the table, whether "
        "the worker is standing or exhausted. Each costs the usual fee of 1 gold, to that worker's owner or the bank, "
        "and then its own price. The worker stays as it is, and its column is neither cleared nor opened to you.",
        "A Use card reaches any occupied card on the table, for a fee of 1 gold.",
        ("copy", "occupied", "target"),
    )


def _points(box: NehemiahBox) -> Iterator[Topic]:
    yield Topic(
        "rounds",
        "The three rounds",
        _RULES,
        "Each round has its own deck. Round I or II ends when a column must be replaced and the deck is already empty. "
        "The areas score, that column is dealt from the next deck, and play goes on with the next player. All other "
        "cards and workers stay where they are.",
        "The deck is empty, so the next clear ends this round.",
        ("round", "deck", "end of round"),
    )
    yield Topic(
        "scoring",
        "Cubes and scoring: wall, temple and guard",
        _RULES,
        "Each area pays by place: most cubes first, and so on down its table. A player with no cube there gets "
        "nothing. Tied players add up the points of the places that they fill and share them, rounding up. If **all** "
        "players are tied, the area pays nothing. Then whoever has most cubes there takes one back; the rest stay for "
        "the next round.\n\nIf your supply is short of cubes, you bring the missing ones over from your other areas.",
        "The wall, temple and guard each pay for most cubes, three times. Early cubes count in every round.",
        ("majority", "influence", "cube", "cubes", "score", "tie", "wall", "temple", "guard", "points"),
    )
    yield Topic(
        "gates",
        "Gates",
        _RULES,
        f"A Gate card takes the top gate of the pile. From the top they are worth {listed(map(str, box.gates))} "
        f"points, which count at the end of the game.{reference.owners_note(box.parts.gates.source)}",
        "A gate is sure points. The Scores tab shows the pile.",
        ("gate",),
    )
    yield Topic(
        "ending",
        "The end of the game",
        _RULES,
        "When a column cannot be replaced in round III, play goes on up to the starting player, and then everyone has "
        "one more turn, so all have had the same number. The areas score for the third time, and gates are added. "
        "Every 3 wood sell for 1 point, and so do every 2 gold.\n\nMost points win. A tie goes to the most wood left "
        "over, then the most gold; otherwise it stands.",
        "This is the last round. At the end, 3 wood or 2 gold are worth only 1 point, so spend them.",
        ("end", "game end", "last turns", "final", "tiebreak", "winner", "sell"),
    )


def _variants(box: NehemiahBox) -> Iterator[Topic]:
    setup = box.parts.setup
    yield Topic(
        "neutrals",
        "Neutral workers, with two players",
        _RULES,
        f"With two players, each also has {setup.workers} neutral workers. Whenever you send a worker as your normal "
        "action, you must lay a neutral, exhausted, on the first free card of a **different** column, though never in "
        "row 4. If there is no such card, or you have no neutral left, none is placed. The fee for a neutral's card "
        "goes to the bank.",
        "With two players, each worker that you send is followed by a neutral, which opens a card to whoever is below.",
        ("2 players", "neutral", "neutrals", "grey"),
    )
    yield Topic(
        "leaders",
        "Construction leaders",
        _RULES,
        f"In this variant everyone starts with {setup.wood_with_leaders} wood and {setup.gold_with_leaders} gold. Each "
        "round opens by revealing one leader more than there are players. Beginning with whoever is about to move, "
        "each player picks one to auction, and the last is put away.\n\nA leader is played once, unless it says that "
        "it works all round, and any that are left are discarded when the round ends. Before the auctions of rounds II "
        "and III, workers that were spent come back, and everyone receives 1 wood and 1 gold.",
        "Leaders are powers for this round only. Each is sold in a sealed auction.",
        ("variant", "leader"),
    )
    yield Topic(
        "auctions",
        "Auctions",
        _RULES,
        "Everyone bids at once, in secret, any mix of spare workers, wood and gold; nothing is a valid bid. The "
        "largest total wins. A tie goes to most workers, then most wood, then the first tied player clockwise, "
        "counting from whoever opened the auction. Only the winner pays: wood and gold go to the bank, and workers are "
        "set aside until the next round. Neutrals cannot be bid.",
        "Bid workers, wood and gold in secret. Only the winner pays, and paid workers are away for the whole round.",
        ("bid", "bidding", "sealed"),
    )
    yield Topic(
        "out-of-turn",
        "Leaders on a rival's turn",
        _RULES,
        "Some leaders can be played between any two actions, but never in the middle of one. Their buttons stay on "
        "your panel while a rival thinks; switch on **stop for me** if you want play to wait for you before each "
        "rival's turn.\n\nThe leader that swaps new cards and the one that directs a rival stop play by themselves, "
        "unless your standing answer is always or never. When several players could act, they are asked clockwise from "
        "the player whose turn it is.",
        "This leader works on other players' turns. Declining keeps it for later in the round.",
        ("stop for me", "any time", "interrupt", "window"),
    )
