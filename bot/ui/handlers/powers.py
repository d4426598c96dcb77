"""Acting out of turn: standing answers, and Stop for me."""

from bot.tables import moves
from bot.ui.call import Call
from bot.ui.controls.powers import AnswerMenu, ShowPowers, StopFromPanel, StopFromPowers
from bot.ui.lookup import table_of_panel
from bot.ui.router import handles, picked


@handles(ShowPowers)
async def powers(call: Call, control: ShowPowers) -> None:
    snapshot = await call.table(control.table)
    snapshot.seat(call.user_id)
    snapshot.require_unfinished()
    call.show_powers(snapshot)


@handles(AnswerMenu)
async def set_answer(call: Call, menu: AnswerMenu) -> None:
    answer = picked(call, menu)
    await call.table(menu.table)
    async with call.host.edit(menu.table) as change:
        moves.set_answer(change, call.user_id, menu.ability, answer)
    await powers(call, ShowPowers(menu.table))


@handles(StopFromPowers)
async def stop_from_powers(call: Call, control: StopFromPowers) -> None:
    await call.table(control.table)
    async with call.host.edit(control.table) as change:
        moves.set_stop(change, call.user_id, control.on)
    await powers(call, ShowPowers(control.table))


@handles(StopFromPanel)
async def stop_from_panel(call: Call, control: StopFromPanel) -> None:
    await table_of_panel(call, control.table)
    async with call.host.edit(control.table) as change:
        moves.set_stop(change, call.user_id, control.on)
