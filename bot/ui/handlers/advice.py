"""Explain and Hint."""

from collections.abc import Callable, Sequence

from bot.tables.computers import computer_rng
from bot.tables.errors import Stale
from bot.tables.snapshot import Snapshot
from bot.ui.call import Ack, Call
from bot.ui.cards.advice import HintStep, explanation_card, hint_text
from bot.ui.cards.panel import decision_of
from bot.ui.controls.advice import Explain, Hint
from bot.ui.errors import Declined
from bot.ui.router import handles
from engines.core import Decision, Move

_MOST_FIELDS = 12
"""Of a draft. Each takes a search."""


async def _present_decision(call: Call, table_id: int) -> tuple[Snapshot, int, Decision]:
    snapshot = await call.table(table_id)
    index, _ = snapshot.seat(call.user_id)
    snapshot.require_running()
    if (decision := decision_of(snapshot, index)) is None:
        raise Declined("You have nothing to decide just now.")
    return snapshot, index, decision


@handles(Explain)
async def explain(call: Call, control: Explain) -> None:
    snapshot, index, decision = await _present_decision(call, control.table)
    asked = decision.at(call.opened_on_panel(snapshot).path)
    await call.show(explanation_card(snapshot, await call.formatter(snapshot), index, decision, asked))


@handles(Hint, Ack.PRIVATE)
async def hint(call: Call, control: Hint) -> None:
    snapshot, index, _ = await _present_decision(call, control.table)
    require_hints(snapshot)
    text = await hint_for(call, snapshot, index, lambda: call.opened_on_panel(snapshot).path)
    now = await call.table(control.table)
    moved_on = (now.table.epoch, now.state.serials[index]) != (snapshot.table.epoch, snapshot.state.serials[index])
    if moved_on and not snapshot.game.realtime:
        raise Stale
    await call.tell(text)


def require_hints(snapshot: Snapshot) -> None:
    if not snapshot.table.hints:
        raise Declined("Hints are off at this table. The host can switch them on in a lobby, under Options.")


async def hint_for(call: Call, snapshot: Snapshot, seat: int, opened: Callable[[], Sequence[int]]) -> str:
    """`opened` gives the path to the question that is open once the search is over."""
    trial = Snapshot(snapshot.table, snapshot.state.copy(), snapshot.recent)
    with call.one_job():
        steps, gain = await _plan(call, trial, seat)
    return hint_text(steps, opened(), _reason(trial, seat, steps[-1]), gain)


async def _plan(call: Call, trial: Snapshot, seat: int) -> tuple[list[HintStep], float | None]:
    """The moves up to the first that is no draft's field, and its gain. The fields are filled in on `trial`."""
    steps: list[HintStep] = []
    tried: set[Move] = set()
    while len(steps) <= _MOST_FIELDS and (decision := trial.game.wording.decision(trial.state, seat)) is not None:
        if (advice := await call.host.advice(trial, seat)) is None:
            raise Declined("I have no hint just now. Try again in a moment.")
        if advice.move is None or advice.move in tried or not decision.route(advice.move):
            break
        steps.append(HintStep(decision, advice.move))
        if not advice.move.draft:
            return steps, advice.gain
        tried.add(advice.move)
        trial.state.apply(seat, advice.move)
    raise Declined("I see nothing worth doing just now.")


def _reason(trial: Snapshot, seat: int, step: HintStep) -> str:
    """From a resampled state, so that it can tell no secret."""
    guess = trial.state.resample(seat, computer_rng(trial, seat))
    return trial.game.wording.reason(guess, seat, step.move) or step.decision.route(step.move)[-1].detail
