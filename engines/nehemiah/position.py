"""The data of a game in progress, and what can be read straight off the table."""

from enum import StrEnum

import msgspec

from engines.core import State
from engines.nehemiah.components import AREAS, ROWS, Card, NehemiahBox, Power

NOWHERE = -1
LAST_ROW = ROWS - 1
COLUMNS = "ABCDE"
TAGS = tuple(f"{column}{row + 1}" for column in COLUMNS for row in range(ROWS))
LEADER_POINTS = 3
"""The index in `Player.points` that follows the three areas."""


class Worker(msgspec.Struct, frozen=True, array_like=True, gc=False):
    owner: int
    """For a neutral, the seat that placed it."""
    exhausted: bool = False
    neutral: bool = False


class Bid(msgspec.Struct, frozen=True, gc=False):
    workers: int = 0
    wood: int = 0
    gold: int = 0

    @property
    def total(self) -> int:
        return self.workers + self.wood + self.gold


class Player(msgspec.Struct, gc=False):
    wood: int
    gold: int
    spare: int
    """Workers behind the screen."""
    neutrals: int
    supply: int
    """Cubes that are on no board."""
    cubes: tuple[int, ...] = (0, 0, 0)
    points: tuple[int, ...] = (0, 0, 0, 0)
    """Scored so far, by area and then from leaders."""
    gates: tuple[int, ...] = ()
    leaders: tuple[Power, ...] = ()
    aside: int = 0
    """Workers spent on leaders, which wait in front of the screen for the next round."""
    bid: Bid = Bid()
    sealed: bool = False


class Task(StrEnum):
    TURN = "turn"
    NEUTRAL = "neutral"
    """`slot` is where the seat's own worker went."""
    CHAIN = "chain"
    """`slot` holds the activated worker."""
    SECOND_PLACEMENT = "second placement"
    SECOND_ACTIVATION = "second activation"
    AFTER_ACTION = "after action"
    INTERRUPT = "interrupt"
    """A seat may play a leader out of turn. `slot` is the top of a column that was just dealt, if one was."""
    ORDER = "order"
    OBEY = "obey"
    """`slot` holds the worker that the Governor named."""
    CHOOSE_LEADER = "choose leader"
    BID = "bid"
    """`seat` opened the auction."""
    GIFT = "gift"
    """The Benefactor's cube for the area `slot`."""
    OFFERING = "offering"
    MOVE_CUBE = "move cube"
    # The rest ask nobody.
    CLEAR = "clear"
    END_ROUND = "end round"
    NEXT_TURN = "next turn"
    BEGIN_TURN = "begin turn"
    END_GAME = "end game"
    OVER = "over"


class Step(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    task: Task
    seat: int
    slot: int = NOWHERE
    chained: tuple[int, ...] = ()
    """The cards above that were paid for already."""
    borrowed: int = NOWHERE
    """The first target of a Use card that still allows a second."""


class Focus(msgspec.Struct, frozen=True, gc=False):
    """A leader that the deciding seat has in hand but has not played yet. Only that seat knows."""

    power: Power
    slot: int = NOWHERE


class Position(State, kw_only=True):
    box: NehemiahBox
    with_leaders: bool
    players: list[Player]
    cards: list[int]
    """By slot, an index into the box's cards, or NOWHERE in a column that could not be dealt."""
    workers: list[Worker | None]
    decks: list[tuple[int, ...]]
    first: int
    active: int
    agenda: list[Step]
    """What is still to be done this turn, the next step last."""
    round: int = 1
    gates_built: int = 0
    just_exhausted: tuple[int, ...] = ()
    passes: int = 0
    """Turns in a row in which nobody did anything."""
    idle_turns: int = 0
    """Turns begun since a column was last replaced."""
    turns_left: int | None = None
    """After the present one, once the cards have run out."""
    forced_clears: int = 0
    stalled: bool = False
    leader_deck: tuple[Power, ...] = ()
    on_offer: tuple[Power, ...] = ()
    lot: Power | None = None
    auctions_due: bool = False
    turn_begun: bool = False
    focus: Focus | None = None

    def card(self, slot: int) -> Card:
        return self.box.cards[self.cards[slot]]

    def free_slots(self) -> list[int]:
        """The first unoccupied card of each column that has one."""
        workers, cards, free = self.workers, self.cards, []
        for top in range(0, len(cards), ROWS):
            if cards[top] != NOWHERE:
                for slot in (top, top + 1, top + 2, top + 3):
                    if workers[slot] is None:
                        free.append(slot)
                        break
        return free

    def standing(self, seat: int) -> list[int]:
        return [slot for slot, x in enumerate(self.workers) if x and x.owner == seat and not x.exhausted]

    def exhausted(self, seat: int) -> list[int]:
        """Neutrals are nobody's own."""
        return [slot for slot, worker in enumerate(self.workers) if worker == EXHAUSTED[seat]]

    def next_clear_ends_round(self) -> bool:
        return len(self.decks[self.round - 1]) < ROWS


STANDING = tuple(Worker(seat) for seat in range(4))
EXHAUSTED = tuple(Worker(seat, exhausted=True) for seat in range(4))


def column_of(slot: int) -> range:
    top = slot - slot % ROWS
    return range(top, top + ROWS)


def cube_mark(area: int, seat: int) -> str:
    """Names a seat's cubes in an area, for `Event.marks`."""
    return f"{AREAS[area]}:{seat}"


def added(amounts: tuple[int, ...], index: int, change: int) -> tuple[int, ...]:
    return (*amounts[:index], amounts[index] + change, *amounts[index + 1 :])
