"""The names of slots and goods, and what each card says."""

import msgspec

from engines.core import count, listed
from engines.nehemiah.components.schema import AREA_OF, ROWS, USUAL_GIFTS, Card, Effect, Gift, Power

COLUMNS = "ABCDE"
TAGS = tuple(f"{column}{row + 1}" for column in COLUMNS for row in range(ROWS))
ON_AREA = ("on the wall", "in the temple", "on guard")
EMOJI = {
    Effect.WOOD: "🪵",
    Effect.GOLD: "🪙",
    Effect.WALL: "🧱",
    Effect.TEMPLE: "🕍",
    Effect.GUARD: "🛡️",
    Effect.GATE: "🚪",
    Effect.REFRESH: "🔄",
    Effect.USE: "🎯",
}
WORKER, NEUTRAL, LEADER, POINTS, REST = "👷", "👤", "📜", "🏆", "💤"


class LeaderFace(msgspec.Struct, frozen=True):
    timing: str
    brief: str
    rule: str

    @property
    def summary(self) -> str:
        return f"{self.brief.lower()} ({self.timing.lower()})"


_AT_ONCE, _ALL_ROUND, _ANY_TIME = "At once", "All round", "Any time"
_AROUND, _INSTEAD = "Before or after your action", "As your action"

LEADERS = {
    Power.BENEFACTOR: LeaderFace(
        _AT_ONCE,
        "1 wall cube and 1 temple cube",
        "Put one cube on the wall and one in the temple. With an empty supply you may bring each from another area.",
    ),
    Power.GATEKEEPER: LeaderFace(_AT_ONCE, "Take the top gate", "Take the top gate for free, if one is left."),
    Power.PRIEST: LeaderFace(
        _AT_ONCE,
        "2 points per worker with 1 wood or gold",
        "Give up as many spare workers as you like, each together with 1 wood or 1 gold, for 2 points a pair. "
        "The workers come back next round.",
    ),
    Power.FORESTER: LeaderFace(
        _ALL_ROUND, "+1 wood from each wood card", "Whenever you use a card that gives wood, take 1 more."
    ),
    Power.TREASURER: LeaderFace(
        _ALL_ROUND, "+1 gold from each gold card", "Whenever you use a card that gives gold, take 1 more."
    ),
    Power.SCRIBE: LeaderFace(
        "Before scoring",
        "Move any cube to another area",
        "Just before this round is scored, you may move one cube, yours or a rival's, to another area.",
    ),
    Power.ARCHITECT: LeaderFace(
        "When a column is dealt",
        "Swap two of its cards",
        "Right after a column is dealt, on anyone's turn, swap two of its cards. The deal that opens a round is too "
        "late for the old leaders and too early for the new.",
    ),
    Power.RECRUITER: LeaderFace(
        _ANY_TIME,
        "Send an extra worker",
        "Between any two actions, yours or a rival's, send a spare worker to a column's first free card.",
    ),
    Power.OVERSEER: LeaderFace(
        _ANY_TIME,
        "1 point per column with your exhausted worker",
        "Between any two actions, score 1 point for each column that holds an exhausted worker of yours.",
    ),
    Power.FOREMAN: LeaderFace(
        _AROUND,
        "Swap any two workers",
        "Swap any two workers, which stay standing or exhausted as they were. An exhausted worker that lands on a "
        "last card clears the column at once, and a neutral may not land there.",
    ),
    Power.GUIDE: LeaderFace(
        _AROUND,
        "Move your standing worker to any empty card",
        "Move one of your standing workers to any empty card, even one with empty cards above it.",
    ),
    Power.HERALD: LeaderFace(
        _INSTEAD, "Send two workers", "Send two workers, one after the other, to the same column or to two."
    ),
    Power.TASKMASTER: LeaderFace(
        _INSTEAD,
        "Activate two workers",
        "Activate two of your workers, finishing the first, with any clear, before the second. By a house rule, "
        "a clear that closes round I or II also closes your turn.",
    ),
    Power.ENVOY: LeaderFace(
        _INSTEAD,
        "Activate a rival's worker for yourself",
        "Activate a rival's standing worker, for no fee. You get the card, and may pay for cards above it as usual.",
    ),
    Power.GOVERNOR: LeaderFace(
        "Before a rival's turn",
        "Choose that rival's action",
        "Say where the rival sends a worker, or which worker they activate. They still decide whether to use the "
        "card, what to pay for and where a neutral goes. You keep your own turn.",
    ),
}


def benefactor(gifts: tuple[Gift, ...]) -> LeaderFace:
    if gifts == USUAL_GIFTS[Power.BENEFACTOR]:
        return LEADERS[Power.BENEFACTOR]
    cubes = {Effect(gift): gifts.count(gift) for gift in Gift if gift in gifts and gift is not Gift.GATE}
    gates = gifts.count(Gift.GATE)
    brief, rule = [], []
    if cubes:
        noun = "cube" if sum(cubes.values()) == 1 else "cubes"
        brief.append(f"{' + '.join(f'{amount} {area}' for area, amount in cubes.items())} {noun}")
        places = listed(f"{count(amount, 'cube')} {ON_AREA[AREA_OF[area]]}" for area, amount in cubes.items())
        rule.append(f"Put {places}. With an empty supply you may bring a cube from another area.")
    if gates:
        brief.append(count(gates, "gate"))
        rule.append(f"Take the top {'gate' if gates == 1 else f'{gates} gates'} for free, while any is left.")
    return LeaderFace(_AT_ONCE, ", ".join(brief), " ".join(rule))


def goods(wood: int, gold: int) -> str:
    if wood and gold:
        return f"{wood} wood and {gold} gold"
    return f"{wood} wood" if wood else f"{gold} gold" if gold else ""


def bid_text(workers: int, wood: int, gold: int) -> str:
    parts = (workers and count(workers, "worker"), wood and f"{wood} wood", gold and f"{gold} gold")
    return " + ".join(part for part in parts if part) or "nothing"


def benefit(card: Card, leaders: tuple[Power, ...] = ()) -> str:
    if card.effect in AREA_OF:
        return f"{card.amount} {card.effect} {'cube' if card.amount == 1 else 'cubes'}"
    if card.effect is Effect.GATE:
        return "a gate"
    if card.effect is Effect.REFRESH:
        return f"refresh {count(card.amount, 'worker')}"
    if card.effect is Effect.USE:
        return f"use {count(card.amount, 'occupied card')}"
    return f"{card.goods_given(leaders)} {card.effect}"


def trade(card: Card, leaders: tuple[Power, ...] = (), gain: str = "", fees: int = 0) -> str:
    """Gives "2 wood → 2 wall cubes", with the fees in the price, or "+2 gold" for a card without a price."""
    gain = gain or benefit(card, leaders)
    if price := goods(card.wood, card.gold + fees):
        return f"{price.replace(' and ', ' + ')} → {gain}"
    return f"+{gain}" if gain[0].isdigit() else gain


def card_rule(card: Card) -> str:
    if card.effect in AREA_OF:
        deed = f"put {count(card.amount, 'cube')} {ON_AREA[AREA_OF[card.effect]]}"
    elif card.effect is Effect.GATE:
        deed = "take the top gate"
    elif card.effect is Effect.REFRESH:
        deed = f"stand up {'one' if card.amount == 1 else 'one or two'} of your exhausted workers"
    elif card.effect is Effect.USE:
        one = card.amount == 1
        deed = "use any occupied card, for a fee of 1 gold" if one else "use one or two occupied cards, for 1 gold each"
    else:
        deed = f"take {benefit(card)}"
    price = goods(card.wood, card.gold)
    return f"Pay {price} to {deed}." if price else f"{deed.capitalize()}."
