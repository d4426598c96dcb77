"""What a player is about to lose, and may have overlooked."""

from collections.abc import Sequence

from engines.core import Move, listed, who
from engines.nehemiah.components.schema import LAST_ROW, ROUNDS, ROWS, Power
from engines.nehemiah.components.terms import COLUMNS, TAGS
from engines.nehemiah.moves import Activate, Rest, Swap
from engines.nehemiah.position import Position
from engines.nehemiah.rules import leaders, rounds
from engines.nehemiah.steps import Task

_FEW_WORKERS = 3
_NEVER_FORGOTTEN = (Power.FORESTER, Power.TREASURER, Power.SCRIBE)


def warning(state: Position, seat: int, moves: Sequence[Move]) -> str:
    step, focus, player = state.steps[-1], state.focus, state.players[seat]
    if state.lot is not None:
        left = state.box.workers(len(state.players)) - player.aside - player.bid.workers
        too_few = player.bid.workers and left < _FEW_WORKERS
        return "Winning with this bid leaves you very few workers for the round." if too_few else ""
    if seat != step.seat:
        return _expiry(state, seat)
    if focus and focus.power is Power.TASKMASTER and len(state.standing(seat)) == 1:
        return "You have only one standing worker: unless you refresh another, the second activation is lost."
    if step.task is not Task.TURN or focus:
        return _round_end(state, moves)
    if state.turns_left is not None and state.turns_left < len(state.players):
        return "This is your last turn." + " Play your leaders before it ends." * bool(leaders.turn_moves(state, seat))
    found = _threats(state, seat), _round_end(state, moves), _expiry(state, seat), _stall(state)
    return " ".join(filter(None, found))


def _threats(state: Position, seat: int) -> str:
    """Standing workers above a rival's worker in row 4."""
    exposed: dict[int, list[str]] = {}
    for slot in state.standing(seat):
        exposed.setdefault(slot // ROWS, []).append(TAGS[slot])
    return " ".join(
        f"{who(last.owner)} can clear column {COLUMNS[column]}, wasting your {listed(tags)}."
        for column, tags in exposed.items()
        if (last := state.workers[column * ROWS + LAST_ROW]) and last.owner != seat
    )


def _round_end(state: Position, moves: Sequence[Move]) -> str:
    if state.turns_left is not None or not state.next_clear_ends_round():
        return ""
    round_, power = "I" * state.round, state.focus.power if state.focus else None
    if power is Power.FOREMAN and state.round < ROUNDS and any(isinstance(move, Swap) for move in moves):
        return f"A swap that clears a column ends round {round_}, and your turn with it."
    last = {move.slot for move in moves if isinstance(move, Activate | Rest) and move.slot % ROWS == LAST_ROW}
    if not last:
        return ""
    tags = listed((TAGS[slot] for slot in sorted(last)), "or")
    if state.round == ROUNDS:
        return f"Activating {tags} starts the last turns of the game."
    if power is Power.TASKMASTER:
        return f"Activating {tags} first ends round {round_}, and your second activation is lost."
    return f"Activating {tags} ends round {round_}, and the areas score."


def _expiry(state: Position, seat: int) -> str:
    if all(power in _NEVER_FORGOTTEN for power in state.players[seat].leaders):
        return ""
    if state.round < ROUNDS and state.next_clear_ends_round():
        return "At the next clear, unplayed leaders are lost."
    return "" if state.turns_left is None else "The game is about to end, and unplayed leaders are lost."


def _stall(state: Position) -> str:
    if state.turns_left is not None or state.idle_turns <= (rounds.IDLE_CIRCUITS - 1) * len(state.players):
        return ""
    return "Unless a column is cleared before your next turn, a house rule clears columns A and B."
