"""Every step's rule, in one table.

A step is skipped or taken by itself on public facts alone, so nobody learns that a purse is empty.
"""

from engines.core import Move
from engines.core.rules import Rule
from engines.nehemiah.moves import Direct, Lead, Recruit
from engines.nehemiah.position import Position
from engines.nehemiah.rules import actions, auction, hiring, interrupts, leaders, rounds, scoring, turns
from engines.nehemiah.steps import Task

RULES: dict[Task, Rule] = {
    **turns.RULES,
    **actions.RULES,
    **rounds.RULES,
    **scoring.RULES,
    **auction.RULES,
    **hiring.RULES,
    **leaders.RULES,
    **interrupts.RULES,
}


def why_not_offered(state: Position, seat: int, move: Move) -> str:
    """The refusal of a move for which no action has a reason of its own."""
    step = state.steps[-1]
    if step.task is Task.BID and (reason := auction.why_not_bid(state, seat, move)):
        return reason
    if step.task is Task.OVER:
        return "The game is over."
    if seat != step.seat:
        if isinstance(move, Lead | Recruit | Direct):
            return "You cannot play that leader at this moment."
        return "It is not your turn."
    if state.focus:
        return f"Finish playing the {state.box.names[state.focus.power]}, or go back."
    return f"That is not possible now. {RULES[step.task].asks.capitalize()}."
