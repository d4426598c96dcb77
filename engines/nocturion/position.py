"""The data of a game in progress: the table, and what each player has."""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache

import msgspec

from engines.core.rules import StepState
from engines.nocturion.components.box import GOLD, HAND_LIMIT, NONE, STASH_LIMIT, NocturionBox, Price
from engines.nocturion.components.schema import Modifier, Trigger
from engines.nocturion.components.terms import units
from engines.nocturion.steps import Step, Task


class Earned(IntEnum):
    HEIRLOOMS = 0
    BEASTS = 1
    QUESTS = 2
    ABILITIES = 3


class Player(msgspec.Struct, gc=False):
    """Every field is immutable, so that a shallow copy is a full one."""

    hand: tuple[int, ...] = ()
    house: int = NONE
    stash: tuple[int, ...] = (0,) * 6
    dice: tuple[int, ...] = ()
    saved: int = 0
    """The face of the saved die, or 0."""
    heirlooms: tuple[int, ...] = ()
    power_spent: bool = False
    beasts: tuple[int, ...] = ()
    exhausted: tuple[int, ...] = ()
    curses: tuple[int, ...] = ()
    """Oldest first."""
    quests: tuple[int, ...] = ()
    points: tuple[int, ...] = (0,) * len(Earned)
    redrawn: tuple[int, ...] = ()
    """For each card in the hand that came from reshuffled discards, that reshuffle's number. Anybody can count this."""
    extra_picks: int = 0
    """Further dice to draft in the next round only."""

    def active_beasts(self) -> list[int]:
        return [beast for beast in self.beasts if beast not in self.exhausted]

    def modifier(self, box: NocturionBox, rule: Modifier) -> int:
        """How far the House's lasting abilities and the curses change a rule. They all add up."""
        total = box.house_modifiers[self.house][len(self.heirlooms)].get(rule, 0)
        for curse in self.curses:
            lasting = box.curses[curse].lasting
            if lasting.rule is rule:
                total += lasting.by
        return total

    def stash_limit(self, box: NocturionBox) -> int:
        return max(0, STASH_LIMIT + self.modifier(box, Modifier.STASH_LIMIT))

    def hand_limit(self, box: NocturionBox) -> int:
        return max(0, HAND_LIMIT + self.modifier(box, Modifier.HAND_LIMIT))

    def bloodthurst_loss(self, box: NocturionBox) -> int:
        losses = (0, *box.parts.bloodthurst.losses)
        return losses[min(self.modifier(box, Modifier.BLOODTHURST), len(losses) - 1)]

    def score(self, box: NocturionBox) -> int:
        return sum(self.points) - self.bloodthurst_loss(box)

    def kinds_missing(self) -> int:
        """The resources of which the stash has none, one bit each."""
        return _kinds_missing(self.stash)

    def lacks(self, price: Price, wild_gold: int) -> int:
        """How many resources short of a price the stash is. With `wild_gold`, spare Gold stands in for the others."""
        stash, short = self.stash, 0
        spare = stash[GOLD]
        for resource, amount in price:
            if stash[resource] < amount:
                short += amount - stash[resource]
            if resource == GOLD:
                spare = max(0, spare - amount)
        return max(0, short - spare) if wild_gold else short

    def missing(self, price: Price) -> Price:
        """The part of a price that the stash does not hold."""
        return tuple((each, amount - self.stash[each]) for each, amount in price if amount > self.stash[each])

    def payment(self, price: Price) -> Price:
        """What leaves the stash for an affordable price: the resources shown, and Gold for those that are missing."""
        paid = {resource: min(amount, self.stash[resource]) for resource, amount in price}
        paid[GOLD] = paid.get(GOLD, 0) + sum(amount - paid[resource] for resource, amount in price)
        return tuple((resource, amount) for resource, amount in paid.items() if amount)

    def gold_note(self, price: Price, wild_gold: int) -> str:
        covered = self.lacks(price, 0) - self.lacks(price, wild_gold)
        return f" Your Gold covers {covered} of these." if covered else ""

    def shortfall(self, price: Price) -> str:
        return "; ".join(
            f"needs {units(amount, resource)}, you have {self.stash[resource]}"
            for resource, amount in price
            if self.stash[resource] < amount
        )


@lru_cache(maxsize=4096)
def _kinds_missing(stash: tuple[int, ...]) -> int:
    return sum(1 << resource for resource, amount in enumerate(stash) if not amount)


def changed(amounts: tuple[int, ...], index: int, by: int) -> tuple[int, ...]:
    new = list(amounts)
    new[index] += by
    return tuple(new)


def put(items: tuple[int, ...], index: int, item: int) -> tuple[int, ...]:
    new = list(items)
    new[index] = item
    return tuple(new)


def sorted_with(items: tuple[int, ...], *more: int) -> tuple[int, ...]:
    return tuple(sorted(items + more))


class Position(StepState, kw_only=True):
    box: NocturionBox
    players: list[Player]
    steps: list[Step]
    """The game is over when none is left."""
    first: int
    opener: int
    """The first round's First Player."""
    active: int
    """Whose pick or turn it is; NONE after the round's last turn."""
    round: int = 0
    year: int = 1
    marker: int = NONE
    """The season marker's space, clockwise from the first of Winter."""
    idle_rounds: int = 0
    """The rounds begun since the marker last moved."""
    stalled: bool = False

    city: tuple[int, ...]
    """By spot, its location. Each block has three spots, and the blocks go clockwise from the north."""
    stocked: list[bool]
    placed: list[int]
    """By spot, the face of its die, or 0."""
    placers: list[int]
    reserve: list[int]
    pool: tuple[int, ...] = ()
    hammer: int = NONE
    cup: int = NONE

    quests: tuple[int, ...]
    """The nine face-up slots, level 1 first."""
    quest_decks: tuple[tuple[int, ...], ...]
    beast_deck: tuple[int, ...]
    beast_discards: tuple[int, ...] = ()
    reshuffles: tuple[int, ...] = ()
    """By beast, the number of the last reshuffle that it was in, or 0. Empty until the first."""
    curse_deck: tuple[int, ...]
    curse_discards: tuple[int, ...] = ()

    worked: tuple[int, ...] = ()
    """Each use of a beast in this turn."""
    last_actor: int = NONE
    """Whose action is under way. When it is over, the others with "stop for me" on are asked."""
    begun: int = 0
    """The last turn in which its player has made a move."""

    @property
    def last_year(self) -> int:
        return self.box.last_years[len(self.players)]

    def reshuffled(self, cards: Sequence[int]) -> tuple[int, ...]:
        """Sorted first, so that the result tells nothing of their old order."""
        return self.rng.shuffled(sorted(cards))

    def has_turn(self, seat: int) -> bool:
        return any(step.task is Task.TURN and step.seat == seat for step in self.steps)

    def listens(self, seat: int, trigger: Trigger) -> bool:
        return not self.box.listeners[trigger].isdisjoint(self.players[seat].beasts)

    def announce(self, trigger: Trigger, actor: int, subject: int = NONE, amount: int = 1) -> None:
        """Let beasts react, clockwise from the active seat. The actor's own beasts react only to a gathering."""
        for seat in reversed(self.clockwise(actor if self.active == NONE else self.active)):
            if (seat != actor or trigger is Trigger.GATHER) and self.listens(seat, trigger):
                self.steps.append(Step(Task.REACT, seat, amount, subject, True, "", actor, trigger))

    def threaten(self, attack: Step, trigger: Trigger) -> None:
        """The victim's reactions come before the attack that they may cancel."""
        self.steps += (attack, Step(Task.REACT, attack.seat, 1, attack.subject, True, "", attack.rival, trigger))
