"""A turn: how it begins, its one action, and who is next."""

from engines.core import Move
from engines.core.rules import Action, Log, Rule, by_itself, skip_unless
from engines.nehemiah.moves import DONE, Activate, Done, Place, Rest
from engines.nehemiah.position import STANDING, Position
from engines.nehemiah.rules import actions, auction, cards, interrupts, leaders, rounds
from engines.nehemiah.steps import Step, Task


def begin_turn(state: Position) -> None:
    state.turn += 1
    state.idle_turns += 1
    state.turn_begun = False
    if not state.with_leaders:
        state.steps.append(Step(Task.TURN, state.active))
        return
    state.on_offer = ()
    if any(power in leaders.AROUND_ACTION for power in state.players[state.active].leaders):
        state.steps.append(Step(Task.AFTER_ACTION, state.active))
        rounds.offer_interrupts(state)
    state.steps.append(Step(Task.TURN, state.active))
    rounds.offer_interrupts(state)


def _turn_moves(state: Position, step: Step) -> list[Move]:
    if state.focus:
        return leaders.focused_moves(state, step, state.focus)
    seat = step.seat
    moves = actions.placements(state, seat) + actions.activations(state, seat, state.standing(seat))
    return (moves or [DONE]) + leaders.turn_moves(state, seat) if state.players[seat].leaders else moves


def _why_not_send(state: Position, step: Step, move: Place) -> str | None:
    if state.focus:
        return _why_not_with_leader(state, step, move)
    return actions.why_not_place(state, step.seat, move.slot)


def _why_not_activate(state: Position, step: Step, move: Activate | Rest) -> str | None:
    if state.focus:
        return _why_not_with_leader(state, step, move)
    if not 0 <= move.slot < len(state.workers) or state.workers[move.slot] != STANDING[step.seat]:
        return "You have no standing worker on that card."
    return cards.why_not_use(state, step.seat, move.slot, move.picks) if isinstance(move, Activate) else None


def _why_not_with_leader(state: Position, step: Step, move: Move) -> str | None:
    return None if move in _turn_moves(state, step) else state.why_not_offered(step.seat, move)


def _send(state: Position, step: Step, move: Place, log: Log) -> None:
    """The Herald's workers bring no neutral along."""
    send = actions.place if state.focus else actions.send_worker
    _begin_action(state, step.seat, log)
    send(state, step.seat, move.slot, log)


def _activate(state: Position, step: Step, move: Activate | Rest, log: Log) -> None:
    _begin_action(state, step.seat, log)
    actions.activate(state, step.seat, move, log)


def _begin_action(state: Position, seat: int, log: Log) -> None:
    state.passes, state.turn_begun = 0, True
    if state.focus:
        leaders.replace_action(state, seat, state.focus.power, log)


def _after_action_moves(state: Position, step: Step) -> list[Move]:
    if state.focus:
        return leaders.focused_moves(state, step, state.focus)
    return [*leaders.playable(state, step.seat, leaders.AROUND_ACTION), *leaders.any_time_moves(state, step.seat), DONE]


def end_turn(state: Position, log: Log) -> None:
    if rounds.is_stuck(state):
        rounds.force_clears(state, log)
    else:
        _next_turn(state, log)


def _next_turn(state: Position, log: Log) -> None:
    state.just_exhausted = ()
    if state.turns_left == 0:
        state.steps.append(Step(Task.END_GAME, state.active))
        rounds.call_scribes(state)
        rounds.offer_interrupts(state)
        return
    if state.turns_left is not None:
        state.turns_left -= 1
    state.active = (state.active + 1) % len(state.players)
    if state.auctions_due:
        state.turn += 1
        auction.open_auctions(state, log)
    else:
        begin_turn(state)


RULES = {
    Task.BEGIN_TURN: Rule(settle=by_itself(lambda state, step, log: begin_turn(state))),
    Task.TURN: Rule(
        asks="send a worker or activate one of your standing workers",
        offers=_turn_moves,
        actions={
            Place: Action(_send, _why_not_send),
            Activate: Action(_activate, _why_not_activate),
            Rest: Action(_activate, _why_not_activate),
            Done: Action(lambda state, step, move, log: actions.pass_turn(state, step, log)),
            **leaders.PLAYS,
        },
        free=interrupts.OUT_OF_TURN,
        settle=skip_unless(
            lambda state, step: actions.can_act(state, step.seat) or leaders.turn_moves(state, step.seat),
            actions.pass_turn,
        ),
    ),
    Task.AFTER_ACTION: Rule(
        asks="play a leader, or end your turn",
        offers=_after_action_moves,
        actions={**leaders.PLAYS, Done: Action(lambda state, step, move, log: None)},
        free=interrupts.OUT_OF_TURN,
        settle=skip_unless(lambda state, step: leaders.can_lead_after_action(state)),
    ),
    Task.NEXT_TURN: Rule(settle=by_itself(lambda state, step, log: _next_turn(state, log))),
}
