"""Acting out of turn: standing answers, and Stop for me."""

from discord import ButtonStyle

from bot.store.records import Answer
from bot.tables import moves
from bot.ui.call import Ack, Call
from bot.ui.card import button, custom_id, option
from bot.ui.cards.drawing import new_card
from bot.ui.lookup import table_of_panel
from bot.ui.router import Unreadable, control, picked
from bot.ui.text import small


@control("powers", Ack.PRIVATE)
async def powers(call: Call, table_id: int) -> None:
    snapshot = await call.table(table_id)
    index, seat = snapshot.seat(call.user_id)
    card = new_card(snapshot.game.key).text(
        "### Acting out of turn",
        "When one of these powers could be used, the game can ask you, always use it, or never use it.",
        small("An answer lasts as long as you hold the power, in this game only. Choose Ask to cancel it."),
    )
    abilities = snapshot.state.abilities(index)[:12]
    for ability in abilities:
        present = seat.answers.get(ability.key, Answer.ASK)
        answers = (option(f"{ability.label}: {answer}", answer, picked=answer is present) for answer in Answer)
        card.menu(ability.label, answers, custom_id("~answer", table_id, ability.key))
    if not abilities:
        card.text("You hold no such power now.")
    if seat.stop or snapshot.state.can_stop(index):
        card.text(small("Stop for me holds the game between others' actions, until you switch it off."))
        style = ButtonStyle.success if seat.stop else ButtonStyle.secondary
        card.buttons(
            button(f"Stop for me: {'on' if seat.stop else 'off'}", "~halt", table_id, int(not seat.stop), style=style)
        )
    await call.show(card)


@control("~answer", Ack.UPDATE)
async def standing_answer(call: Call, table_id: int, ability: str) -> None:
    if picked(call) not in set(Answer):
        raise Unreadable
    await call.table(table_id)
    async with call.host.edit(table_id) as change:
        moves.set_answer(change, call.user_id, ability, Answer(picked(call)))
    await powers(call, table_id)


@control("~halt", Ack.UPDATE)
async def halt(call: Call, table_id: int, on: int) -> None:
    await call.table(table_id)
    async with call.host.edit(table_id) as change:
        moves.set_stop(change, call.user_id, bool(on))
    await powers(call, table_id)


@control("stop", Ack.UPDATE)
async def stop(call: Call, table_id: int, on: int) -> None:
    await table_of_panel(call, table_id)
    async with call.host.edit(table_id) as change:
        moves.set_stop(change, call.user_id, bool(on))
