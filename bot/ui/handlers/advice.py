"""Explain and Hint."""

from bot.tables.computers import computer_rng
from bot.tables.errors import Stale
from bot.tables.snapshot import Snapshot
from bot.ui.call import Ack, Call
from bot.ui.cards.advice import explanation_card, hint_text
from bot.ui.cards.panel import decision_of
from bot.ui.controls.advice import Explain, Hint
from bot.ui.errors import Declined
from bot.ui.router import handles
from engines.core import Decision


async def _present_decision(call: Call, table_id: int) -> tuple[Snapshot, int, Decision]:
    snapshot = await call.table(table_id)
    index, _ = snapshot.seat(call.user_id)
    snapshot.require_running()
    if (decision := decision_of(snapshot, index)) is None:
        raise Declined("You have nothing to decide just now.")
    return snapshot, index, decision


@handles(Explain)
async def explain(call: Call, control: Explain) -> None:
    snapshot, _, decision = await _present_decision(call, control.table)
    await call.show(explanation_card(snapshot, await call.formatter(snapshot), decision))


@handles(Hint, Ack.PRIVATE)
async def hint(call: Call, control: Hint) -> None:
    snapshot, index, decision = await _present_decision(call, control.table)
    if not snapshot.table.hints:
        raise Declined("Hints are off at this table. The host can switch them on in a lobby, under Options.")
    with call.one_job():
        advice = await call.host.advice(snapshot, index) if index in snapshot.state.may_act() else None
    if (
        not snapshot.game.realtime
        and (await call.table(control.table)).state.serials[index] != snapshot.state.serials[index]
    ):
        raise Stale
    choice = next((each for each in decision.choices() if advice and each.move and each.move == advice.move), None)
    if advice is None or choice is None or choice.move is None:
        raise Declined(
            "I see nothing worth doing just now." if advice else "I have no hint just now. Try again in a moment."
        )
    # On a resampled state, so that a hint can tell no secret.
    events = snapshot.state.resample(index, computer_rng(snapshot, index)).apply(index, choice.move)
    certain = [] if any(event.reveals for event in events) else [each.text for each in events if each.visible_to(index)]
    await call.tell(hint_text(choice, certain, advice.gain))
