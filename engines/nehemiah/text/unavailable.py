"""Why a choice that a player may expect is not on offer."""

from collections.abc import Iterable

from engines.nehemiah.components.schema import LAST_ROW, ROWS, Power
from engines.nehemiah.components.terms import COLUMNS, TAGS
from engines.nehemiah.moves import Good, Lead
from engines.nehemiah.position import Position
from engines.nehemiah.rules import actions, auction, cards, leaders
from engines.nehemiah.rules.cards import FEE
from engines.nehemiah.steps import Task
from engines.nehemiah.text.card_choices import named


def unusable(state: Position, seat: int, slots: Iterable[int], fees: int = 0) -> list[str]:
    return [
        f"{named(state, slot)}: {cards.obstacle(state, seat, slot, fees)}"
        for slot in slots
        if not cards.ways_to_use(state, seat, slot, fees)
    ]


def missing(state: Position, seat: int) -> tuple[str, ...]:
    """Why an expected choice is not there."""
    step, player = state.steps[-1], state.players[seat]
    reasons: list[str] = []
    if step.task is Task.BID:
        return tuple(f"{good.title()}: you have none to bid" for good in Good if not auction.available(player, good))
    if seat != step.seat:
        return ()
    if state.focus:
        if state.focus.power in (Power.TASKMASTER, Power.ENVOY):
            reasons += unusable(state, seat, leaders.activatable(state, seat, state.focus.power))
    elif step.task is Task.TURN:
        reasons += _closed_columns(state) if player.spare else ["Sending: you have no spare worker"]
        if not state.standing(seat):
            reasons.append("Activating: you have no standing worker")
        reasons += unusable(state, seat, state.standing(seat))
        reasons += _idle_leaders(state, seat)
    elif step.task in (Task.OBEY, Task.SECOND_ACTIVATION):
        reasons += unusable(state, seat, [step.slot] if step.task is Task.OBEY else state.standing(seat))
    elif step.task is Task.CHAIN:
        reasons += unusable(
            state, seat, sorted({*actions.chain_slots(state, step), *actions.borrow_slots(state, step)[:6]}), FEE
        )
        if actions.borrow_slots(state, step):
            reasons.append(f"A second target: not {TAGS[step.borrowed]} again, an empty card or a Use card")
        for slot in range(step.slot - step.slot % ROWS, step.slot):
            if slot not in actions.chain_slots(state, step):
                cause = "you have paid for it already" if slot in step.chained else "it holds no exhausted worker"
                reasons.append(f"{named(state, slot)}: {cause}")
    elif step.task is Task.NEUTRAL:
        reasons += _closed_columns(state)
        for slot in state.free_slots():
            if slot not in actions.neutral_slots(state, step.slot):
                cause = (
                    "a neutral never takes a last card" if slot % ROWS == LAST_ROW else "your worker just went there"
                )
                reasons.append(f"Column {COLUMNS[slot // ROWS]}: {cause}")
    elif step.task is Task.OFFERING and not player.wood + player.gold:
        reasons.append("A pair: needs 1 wood or 1 gold, you have neither")
    return tuple(reasons)


def _closed_columns(state: Position) -> list[str]:
    open_columns = {slot // ROWS for slot in state.free_slots()}
    return [
        f"Column {COLUMNS[column]}: {'it is full' if state.workers[column * ROWS] else 'its cards are gone'}"
        for column in range(len(state.cards) // ROWS)
        if column not in open_columns
    ]


def _idle_leaders(state: Position, seat: int) -> list[str]:
    needs = {
        Power.HERALD: "needs 2 spare workers and 2 empty cards",
        Power.TASKMASTER: "needs a standing worker of yours",
        Power.ENVOY: "needs a rival's standing worker",
        Power.FOREMAN: "needs two unlike workers to swap",
        Power.GUIDE: "needs a standing worker of yours and an empty card",
        Power.RECRUITER: "needs a spare worker and an empty card",
        Power.OVERSEER: "needs an exhausted worker of yours",
        Power.ARCHITECT: "you are asked when a column is dealt",
        Power.GOVERNOR: "you are asked before a rival's turn",
        Power.SCRIBE: "you are asked before the scoring",
    }
    offered = {move.power if isinstance(move, Lead) else Power.RECRUITER for move in leaders.turn_moves(state, seat)}
    held = state.players[seat].leaders
    return [
        f"{state.box.names[power]}: {need}" for power, need in needs.items() if power in held and power not in offered
    ]
