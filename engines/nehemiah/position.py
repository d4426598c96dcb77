"""The data of a game in progress, and what can be read straight off the table."""

import msgspec

from engines.core.rules import StepState
from engines.nehemiah.components.box import NehemiahBox
from engines.nehemiah.components.schema import AREAS, NOWHERE, ROWS, Card, Power
from engines.nehemiah.components.terms import bid_text
from engines.nehemiah.steps import Step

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

    @property
    def text(self) -> str:
        return bid_text(self.workers, self.wood, self.gold)


class Sale(msgspec.Struct, frozen=True, gc=False):
    power: Power
    buyer: int
    price: Bid


class Tally(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """What lies behind a screen, by the count of somebody who watched each gain and payment."""

    wood: int
    gold: int
    points: int = 0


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
    tally: Tally | None = None
    """Public, so it outlasts a guess at the screen. None in a game that was saved before it was kept."""

    def gain(self, wood: int, gold: int) -> None:
        """A payment is a negative gain."""
        self.wood += wood
        self.gold += gold
        if tally := self.tally:
            self.tally = Tally(tally.wood + wood, tally.gold + gold, tally.points)

    def score(self, kind: int, points: int) -> None:
        self.points = added(self.points, kind, points)
        if tally := self.tally:
            self.tally = Tally(tally.wood, tally.gold, tally.points + points)


class Focus(msgspec.Struct, frozen=True, gc=False):
    """A leader that the deciding seat has picked, and whose details it is still choosing. Only that seat knows."""

    power: Power
    slot: int = NOWHERE


class Position(StepState, kw_only=True):
    box: NehemiahBox
    with_leaders: bool
    players: list[Player]
    cards: list[int]
    """By slot, an index into the box's cards, or NOWHERE in a column that could not be dealt."""
    workers: list[Worker | None]
    decks: list[tuple[int, ...]]
    first: int
    active: int
    steps: list[Step] = msgspec.field(name="agenda")
    """What is still to be done this turn, the next step last. With none left, the turn is over."""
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
    """The leader that is up for auction."""
    sales: tuple[Sale, ...] = ()
    """This round's auctions so far."""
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
        """The slots of the seat's exhausted workers, without the neutrals that it placed."""
        return [slot for slot, worker in enumerate(self.workers) if worker == EXHAUSTED[seat]]

    def tables(self) -> tuple[tuple[int, ...], ...]:
        """By area, this round's points for each place."""
        return self.box.tables[len(self.players), self.round]

    def influence(self, area: int) -> tuple[int, ...]:
        """By seat, the cubes in an area."""
        return tuple([player.cubes[area] for player in self.players])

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
