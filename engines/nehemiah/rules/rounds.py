"""Replacing a column, and the ends of rounds that it brings about."""

from engines.core import TABLE, Event, listed, who
from engines.core.rules import Log, Rule, by_itself
from engines.nehemiah.components.schema import NOWHERE, ROUNDS, ROWS, Power
from engines.nehemiah.components.terms import COLUMNS, TAGS
from engines.nehemiah.position import Position, column_of
from engines.nehemiah.rules import scoring
from engines.nehemiah.steps import Step, Task

IDLE_CIRCUITS = 20
"""Two players need 12 turns each just to send and activate their six workers."""
FORCED_COLUMNS = 2


def _clear(state: Position, step: Step, log: Log) -> None:
    """The column's workers go home and its cards are discarded."""
    column = column_of(step.slot)
    by = TABLE if _is_forced(state) else step.seat
    log.append(Event(_clear_text(state, column), brief=f"cleared {COLUMNS[step.slot // ROWS]}", by=by, weight=4))
    for each in column:
        if worker := state.workers[each]:
            if not worker.exhausted and worker.owner != by:
                log.append(Event("", (worker.owner,), brief=f"{who(worker.owner)} lost {TAGS[each]}", by=by))
            if worker.neutral:
                state.players[worker.owner].neutrals += 1
            else:
                state.players[worker.owner].spare += 1
        state.workers[each] = None
        state.cards[each] = NOWHERE
    state.idle_turns = 0
    if not state.next_clear_ends_round():
        deal(state, column, log)
        if state.with_leaders:
            offer_interrupts(state, column[0])
        return
    text = "No cards are left to replace it"
    if state.round < ROUNDS:
        text += f": round {'I' * state.round} ends"
        state.steps[:] = [each for each in state.steps if each.task not in (Task.TURN, Task.SECOND_ACTIVATION)]
        state.steps.append(Step(Task.END_ROUND, state.active, step.slot))
        call_scribes(state)
    elif state.turns_left is None:
        text += ": the last turns begin"
        _begin_last_turns(state)
        log.append(Event("", brief="the last turns began", by=TABLE, weight=5))
    log.append(Event(f"{text}.", marks=TAGS[column.start : column.stop]))


def _is_forced(state: Position) -> bool:
    return any(step.task is Task.NEXT_TURN for step in state.steps)


def _clear_text(state: Position, column: range) -> str:
    idle = [f"{who(x.owner)}'s on {TAGS[slot]}" for slot in column if (x := state.workers[slot]) and not x.exhausted]
    text = f"Column {COLUMNS[column.start // ROWS]} is cleared"
    if any(state.workers[column.start : column.stop]):
        text += " and its workers go home"
    return f"{text}, {listed(idle)} unused." if idle else f"{text}."


def deal(state: Position, column: range, log: Log) -> None:
    deck = state.decks[state.round - 1]
    state.cards[column.start : column.stop] = deck[:ROWS]
    state.decks[state.round - 1] = deck[ROWS:]
    names = listed([state.box.cards[face].name for face in deck[:ROWS]])
    text = f"New in column {COLUMNS[column.start // ROWS]}: {names}."
    log.append(Event(text, marks=TAGS[column.start : column.stop], reveals=True))


def offer_interrupts(state: Position, slot: int = NOWHERE) -> None:
    """Whoever holds a leader is asked in turn, clockwise from the active seat."""
    holders = [seat for seat in state.clockwise(state.active) if state.players[seat].leaders]
    state.steps += [Step(Task.INTERRUPT, seat, slot) for seat in reversed(holders)]


def call_scribes(state: Position) -> None:
    for seat in reversed(state.clockwise(state.active)):
        state.steps += [Step(Task.MOVE_CUBE, seat)] * state.players[seat].leaders.count(Power.SCRIBE)


def _end_round(state: Position, step: Step, log: Log) -> None:
    """Only the pending column is dealt. All other cards and workers stay."""
    gains = [sum(by_area) for by_area in zip(*scoring.awards_now(state), strict=True)]
    scoring.score_areas(state, log)
    log.append(Event("", brief=f"round {'I' * state.round} scored", by=TABLE, weight=5))
    log += [Event("", (seat,), brief=f"+{gain} for {who(seat)}", by=TABLE) for seat, gain in enumerate(gains) if gain]
    for player in state.players:
        player.leaders = ()
    state.round += 1
    state.auctions_due = state.with_leaders
    log.append(Event(f"Round {'I' * state.round} begins."))
    deal(state, column_of(step.slot), log)


def _begin_last_turns(state: Position) -> None:
    """Play reaches the starting player, and then everyone has one more turn."""
    count = len(state.players)
    state.turns_left = (state.first - state.active - 1) % count + count
    state.stalled = _is_forced(state)


def is_stuck(state: Position) -> bool:
    count = len(state.players)
    return state.turns_left is None and (state.passes >= count or state.idle_turns >= IDLE_CIRCUITS * count)


def force_clears(state: Position, log: Log) -> None:
    locked = state.passes >= len(state.players)
    cause = "Everyone has had to pass" if locked else f"No column was replaced in {IDLE_CIRCUITS} turns each"
    log.append(Event(f"{cause}, so columns A and B are cleared."))
    state.passes = 0
    state.forced_clears += 1
    state.steps.append(Step(Task.NEXT_TURN, state.active))
    state.steps += [Step(Task.CLEAR, state.active, column * ROWS) for column in reversed(range(FORCED_COLUMNS))]


RULES = {
    Task.CLEAR: Rule(settle=by_itself(_clear)),
    Task.END_ROUND: Rule(settle=by_itself(_end_round)),
}
