"""Explain and Hint."""

from bot.tables.computers import computer_rng
from bot.tables.errors import Stale
from bot.tables.snapshot import Snapshot
from bot.ui.call import Ack, Call
from bot.ui.card import button
from bot.ui.cards.drawing import new_card
from bot.ui.cards.panel import decision_of
from bot.ui.errors import Declined
from bot.ui.router import control
from engines.core import Decision


async def _deciding(call: Call, table_id: int) -> tuple[Snapshot, int, Decision]:
    snapshot = await call.table(table_id)
    index, _ = snapshot.seat(call.user_id)
    snapshot.require_running()
    if (decision := decision_of(snapshot, index)) is None:
        raise Declined("You have nothing to decide just now.")
    return snapshot, index, decision


@control("explain", Ack.PRIVATE)
async def explain(call: Call, table_id: int) -> None:
    snapshot, _, decision = await _deciding(call, table_id)
    formatter, key = await call.formatter(snapshot), snapshot.game.key
    card = new_card(key).text("### This step", formatter.say(decision.explain))
    if decision.missing:
        card.text("**Not available now**", *(f"- {formatter.say(line)}" for line in decision.missing))
    topics = {
        topic.key: (number, topic) for number, topic in enumerate(snapshot.game.wording.topics(snapshot.state.box))
    }
    related = [topics[key] for key in dict.fromkeys(decision.topics)][:5]
    await call.show(
        card.below(*(button(topic.title, "~rules", key, table_id, at, emoji="📖") for at, topic in related))
    )


@control("hint", Ack.PRIVATE)
async def hint(call: Call, table_id: int) -> None:
    snapshot, index, decision = await _deciding(call, table_id)
    if not snapshot.table.hints:
        raise Declined("Hints are off at this table. The host can switch them on in a lobby, under Options.")
    with call.one_job():
        advice = await call.host.advice(snapshot, index) if index in snapshot.state.may_act() else None
    if (
        not snapshot.game.realtime
        and (await call.table(table_id)).state.serials[index] != snapshot.state.serials[index]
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
    if advice.gain is None:
        worth = ""
    elif advice.gain < 0.1:
        worth = "It is a close call: the next best choice looks as good."
    else:
        worth = f"Looking ahead, that is about {advice.gain:.1f} points better than the next best choice."
    lines = (
        f"💡 I would choose **{choice.label}**.",
        choice.detail,
        *(f"> {text}" for text in certain[:4] if text),
        worth,
    )
    await call.tell("\n".join(filter(None, lines)))
