"""Playing a leader on a rival's turn, and the turn that the Governor directs."""

from collections.abc import Callable
from typing import TypeVar

from engines.core import Event, Move, who
from engines.core.rules import Action, FreeMoves, Log, Rule, skip_unless
from engines.nehemiah.components.schema import NOWHERE, Power
from engines.nehemiah.components.terms import TAGS
from engines.nehemiah.moves import DONE, Direct, Done, Lead, Order, Recruit
from engines.nehemiah.position import Position
from engines.nehemiah.rules import actions, leaders
from engines.nehemiah.steps import Step, Task

M = TypeVar("M", bound=Move)


def can_direct(state: Position, seat: int) -> bool:
    return (
        Power.GOVERNOR in state.players[seat].leaders
        and seat != state.active
        and not state.turn_begun
        and actions.can_act(state, state.active)
    )


def can_redesign(state: Position, step: Step) -> bool:
    return step.slot != NOWHERE and Power.ARCHITECT in state.players[step.seat].leaders


def stops_here(state: Position, step: Step) -> bool:
    """Whether "stop for me" holds up play: once before each thing that a rival is about to decide."""
    if step.seat not in state.stops or not leaders.any_time_moves(state, step.seat):
        return False
    following = next((later.task for later in reversed(state.steps) if later.task is not Task.INTERRUPT), None)
    if following is Task.AFTER_ACTION:
        return step.seat != state.active and step.slot == NOWHERE and leaders.can_lead_after_action(state)
    if following is Task.TURN:
        return step.seat != state.active
    return following in (Task.ORDER, Task.SECOND_ACTIVATION, Task.MOVE_CUBE, Task.END_GAME)


def last_call_for_overseer(state: Position, seat: int) -> bool:
    """Nobody moves after the game's last turn, so only a question lets the holder play the Overseer then."""
    return state.steps[0].task is Task.END_GAME and Lead(Power.OVERSEER) in leaders.any_time_moves(state, seat)


def _is_asked(state: Position, step: Step) -> bool:
    return (
        can_redesign(state, step)
        or can_direct(state, step.seat)
        or stops_here(state, step)
        or last_call_for_overseer(state, step.seat)
    )


def _out_of_turn_moves(state: Position, seat: int) -> list[Move]:
    if not state.players[seat].leaders:
        return []
    return leaders.any_time_moves(state, seat) + ([Direct(state.active)] if can_direct(state, seat) else [])


def _interrupt_moves(state: Position, step: Step) -> list[Move]:
    if state.focus:
        return leaders.focused_moves(state, step, state.focus)
    architect: list[Move] = [Lead(Power.ARCHITECT)] if can_redesign(state, step) else []
    return [*architect, *_out_of_turn_moves(state, step.seat), DONE]


def _let_play_go_on(state: Position, step: Step, move: Done, log: Log) -> None:
    state.focus = None


def _unasked(play: Callable[[Position, int, M, Log], None]) -> Action:
    """A leader played while a rival decides. The table changes, so that rival's controls must expire."""

    def interrupt(state: Position, seat: int, move: M, log: Log) -> None:
        state.serials[state.steps[-1].seat] += 1
        play(state, seat, move, log)

    return Action(interrupt)


def _direct(state: Position, seat: int, move: Direct, log: Log) -> None:
    leaders.spend(state, seat, Power.GOVERNOR, f"to direct the turn of {who(state.active)}", log)
    state.turn_begun = True
    state.steps[state.steps.index(Step(Task.TURN, state.active))] = Step(Task.ORDER, seat)


def orders(state: Position) -> list[Move]:
    return [Order(slot) for slot in (*actions.open_slots(state, state.active), *state.standing(state.active))]


def _order(state: Position, step: Step, move: Order, log: Log) -> None:
    """The directed player still decides about the card, the cards above and the neutral."""
    seat, slot = step.seat, move.slot
    if state.workers[slot] is None:
        actions.send_worker(state, state.active, slot, log)
    else:
        state.steps.append(Step(Task.OBEY, state.active, slot))
        log.append(Event(f"{who(seat)} orders {who(state.active)} to activate {TAGS[slot]}.", marks=(TAGS[slot],)))
    log.append(Event("", brief=f"ordered {who(state.active)} to {TAGS[slot]}"))


OUT_OF_TURN = FreeMoves(
    _out_of_turn_moves, {Lead: _unasked(leaders.lead), Recruit: _unasked(leaders.recruit), Direct: _unasked(_direct)}
)

RULES = {
    Task.INTERRUPT: Rule(
        asks="play a leader, or let play go on",
        offers=_interrupt_moves,
        actions={**leaders.PLAYS, Direct: leaders.beside_step(_direct), Done: Action(_let_play_go_on)},
        settle=skip_unless(_is_asked),
    ),
    Task.ORDER: Rule(
        asks="give an order that your rival could carry out",
        offers=lambda state, step: orders(state),
        actions={Order: Action(_order)},
        settle=skip_unless(lambda state, step: actions.can_act(state, state.active), actions.pass_turn),
    ),
    Task.OBEY: Rule(
        asks="activate the worker that you were ordered to",
        offers=lambda state, step: actions.activations(state, step.seat, [step.slot]),
        actions=actions.ACTIVATIONS,
    ),
}
