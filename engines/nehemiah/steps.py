"""What is still to be done in a turn. Each task has its `Rule` in `rules/`."""

from enum import StrEnum

import msgspec

from engines.nehemiah.components.schema import NOWHERE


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
    """Stays on the stack of a finished game."""


class Step(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    task: Task
    seat: int
    slot: int = NOWHERE
    chained: tuple[int, ...] = ()
    """The cards above that were paid for already."""
    borrowed: int = NOWHERE
    """The first target of a Use card that still allows a second."""
