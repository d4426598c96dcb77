"""What is still to be done: the state keeps these on a stack, and the top one runs or asks its seat."""

from enum import StrEnum

import msgspec

from engines.nocturion.components.box import INDEX, NONE
from engines.nocturion.components.schema import Does, Effect, Trigger


class Task(StrEnum):
    # The round
    LEAD = "lead"
    ROUND = "round"
    PICK = "pick"
    START_TURN = "start_turn"
    TURN = "turn"
    CLEAN_UP = "clean_up"
    TRIM_STASH = "trim_stash"
    TRIM_HAND = "trim_hand"
    END_ROUND = "end_round"
    # Acting out of turn
    REACT = "react"
    STOP = "stop"
    # The later parts of effects
    KEEP = "keep"
    AFFLICT = "afflict"
    CURSE_LANDS = "curse_lands"
    MAKE_ROOM = "make_room"
    THEFT_LANDS = "theft_lands"
    EXHAUSTION_LANDS = "exhaustion_lands"
    REVEAL_QUEST = "reveal_quest"
    # The effects, as in `Does`
    GAIN = "gain"
    CHOOSE = "choose"
    ECHO = "echo"
    EXCHANGE = "exchange"
    SELL = "sell"
    STEAL = "steal"
    FORAGE = "forage"
    POINTS = "points"
    HOARD = "hoard"
    KIN = "kin"
    ROLL = "roll"
    TURN_DIE = "turn_die"
    HAMMER = "hammer"
    CHURCH = "church"
    CURSE = "curse"
    CLEANSE = "cleanse"
    CANCEL = "cancel"
    PORTAL = "portal"
    SUMMON = "summon"
    SEARCH = "search"
    CASH_IN = "cash_in"
    EXHAUST = "exhaust"
    REFRESH = "refresh"
    REFRESH_OR_EXHAUST = "refresh_or_exhaust"
    EQUIP = "equip"
    EXTRA_DIE = "extra_die"


class Step(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    task: Task
    seat: int = NONE
    amount: int = 1
    subject: int = NONE
    """The resource, beast, curse or quest slot that the task is about."""
    optional: bool = False
    source: str = ""
    """The name of the card or rule that caused it."""
    rival: int = NONE
    """The seat whose action caused it."""
    trigger: Trigger | None = None
    cards: tuple[int, ...] = ()
    spared: int = NONE
    """The beast whose own ability it is, where that could refresh it."""


_TASKS = {does: Task(does.value) for does in Does}


def step_for(effect: Effect, seat: int, source: str, optional: bool = False, resource: int = NONE) -> Step:
    """`resource` is for an effect that names none: what the location produces, or what was just gathered."""
    subject = INDEX[effect.resource] if effect.resource else resource
    return Step(_TASKS[effect.does], seat, effect.amount, subject, optional, source)
