"""How we read the rulebook where it is silent, unclear, or would let a game run for ever."""

from engines.core import Topic
from engines.nehemiah.rules.rounds import IDLE_CIRCUITS


def _ruling(key: str, title: str, keywords: str, *points: str) -> Topic:
    text = "\n".join(f"- {point}" for point in points)
    return Topic(f"ruling-{key}", title, "Rulings", text, keywords=tuple(keywords.split()))


RULINGS = (
    _ruling(
        "cards",
        "Rulings on cards and fees",
        "chain partial decline",
        "Cards for 1 cube and for 2 are different cards, each with one price. With Refresh 2 or Use 2, one is enough.",
        "Your own card comes first, or not at all. The cards above follow, each once.",
        "The fee is paid before the card gives anything, and you cannot pay it without using the card.",
        "What qualifies is checked afresh each time: a worker that you have just refreshed is no longer exhausted.",
        "You are asked about the cards above even when you cannot pay, so that an empty purse stays secret.",
        "With no gate left, a Gate card cannot be used, and the leader that takes one gives nothing.",
        "Cubes come from your supply first. A card cannot be used unless all its cubes can be placed.",
    ),
    _ruling(
        "use",
        "Rulings on Use cards",
        "use target loop house",
        "**House rule:** a Use card cannot reach a Use card, and the two targets of Use 2 must differ. Otherwise one "
        "turn could make gold for ever.",
        "A target may be a card that you also pay for in the usual way, before or after.",
        "The targets are taken together: going on to a card above gives up an unused second target.",
    ),
    _ruling(
        "stalls",
        "Rulings on a stalled game",
        "stall lock stuck deadlock house",
        "If everyone has to pass, columns A and B are cleared. The rulebook says so for the leaders variant; we apply "
        "it to every game, since two players can lock the table too.",
        f"**House rule:** the same happens after {IDLE_CIRCUITS} turns each without a clear, since two Refresh cards "
        "could keep a game going for ever.",
        "These clears go from left to right, return the workers and can end a round as usual. They repeat if play is "
        "still locked, and do not happen during the last turns.",
    ),
    _ruling(
        "scoring",
        "Rulings on scoring",
        "tie tiebreak",
        "A tie of all players means everyone at the table, so with two players any tie pays nothing. Each still takes "
        "a cube back.",
        "Players without a cube take no place and share in no tie. A cube that is taken back can be used again.",
        "Round III is scored once, after the last turns.",
        "Selling wood and gold at the end is compulsory, and only what is left after it breaks a tie.",
    ),
    _ruling(
        "ending",
        "Rulings on the last turns",
        "gap first",
        "A column that cannot be replaced is still cleared: its workers go home and it stays empty. Further clears do "
        "not lengthen the game.",
        "A pass counts as a turn. The starting player, who is drawn by lot, stays the same all game.",
    ),
    _ruling(
        "neutrals",
        "Rulings on neutrals",
        "two",
        "A cleared neutral returns to whoever placed it, but never counts as that player's worker.",
        "A worker that is sent by a leader brings no neutral. One that a rival orders you to send does, and you place "
        "it.",
    ),
    _ruling(
        "auctions",
        "Rulings on auctions and rounds",
        "bid timeout income",
        "The variant's starting goods replace the usual ones.",
        "A round ends in this order: the leader that moves a cube, scoring, discarding leaders, dealing the column, "
        "returning spent workers, income, auctions.",
        "You can bid only what is behind your screen, and may win any number of auctions. A player who runs out of "
        "time bids nothing. The right to open passes clockwise, whoever won.",
        "The leaders of round III last through the last turns.",
    ),
    _ruling(
        "leaders",
        "Rulings on leaders",
        "leader swap gap house",
        "You may play several leaders in a turn, but only one that replaces your action, and none of those in a turn "
        "that a rival directs.",
        "Extra wood or gold comes with every use of a card that gives it, paid or not, but never with fees or income.",
        "**House rule:** an exhausted worker that is swapped into row 4 clears the column at once, without using the "
        "card. A neutral cannot be swapped there. If this ends round I or II, the turn ends too.",
        "The leader that activates two workers finishes the first, with any clear, before the second. **House rule:** "
        "if the first ends round I or II, the second is lost, and you are warned beforehand. The rulebook says only "
        "that the end of a round interrupts play, and that the next player begins the new one.",
        "Whoever could still score with the leader that counts exhausted workers is asked before the final scoring, "
        "and scores if time runs out.",
        "A worker that is sent fills the highest gap. Row 4 clears its column even with gaps above it.",
        "Two like cards or workers cannot be swapped. Sending two workers needs two spare workers and two free cards.",
    ),
)
